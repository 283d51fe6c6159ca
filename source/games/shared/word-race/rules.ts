import type {Dictionary} from '../../../dictionary/dictionary.ts';
import {drawSecret} from '../../../engine/draw-secret.ts';
import type {Level, MoveResult, Rules} from '../../../engine/rules.ts';
import {err, ok} from '../../../utils/result.ts';
import {formatUpperCase} from '../../../utils/text.ts';
import {defaultAlphabet, foldText, getLanguageAlphabet} from '../alphabets/alphabet.ts';
import {createGuess, isSolved, type Note} from './marks.ts';
import {getActiveSeats, getGuesses, type RaceState, rankSolvedSeats} from './state.ts';
import type {RaceVariant} from './variant.ts';
import {getPlayerView, type RaceView} from './view.ts';
import {createListVocabulary, type ListVocabulary, validateWord} from './vocabulary.ts';

/** `text` is the secret as its list spells it, or as the dictionary folds it. */
type RacePuzzle = {text: string; clue?: string} & Partial<ListVocabulary>;

/** A note is a move, so that a saved round keeps it. */
type NoteMove = {type: 'note'; letter: string; note: Note};

export type RaceMove = {type: 'guess'; word: string} | {type: 'hint'} | NoteMove;

/** A hint reveals the secret's letter at `index`. */
type RaceAction = {type: 'guess'; word: string} | {type: 'hint'; index: number} | NoteMove;

type RaceRules = Rules<RacePuzzle, RaceState, RaceMove, RaceAction, RaceView>;

const easyHintCount = 2;

function resolveHint(variant: RaceVariant, state: RaceState, seat: number): MoveResult<RaceAction> {
	const {secret, hintedIndexes, remainingHints} = state;
	if (remainingHints === 0)
		return err('unavailable', hintedIndexes.length > 0 ? 'There are no hints left' : 'There are no hints here');
	const index = [...secret].findIndex(
		(_, letterIndex) =>
			!hintedIndexes.includes(letterIndex) && !variant.isLetterKnown?.(letterIndex, getGuesses(state, seat)),
	);
	return index < 0 ? err('unavailable', 'You already know every letter') : ok({type: 'hint', index});
}

function resolveGuess(variant: RaceVariant, state: RaceState, seat: number, word: string): MoveResult<RaceAction> {
	const guesses = getGuesses(state, seat);
	if (guesses.some(guess => guess.word === word))
		return err('duplicate', `You have already tried ${formatUpperCase(word)}`);
	const lastGuess = guesses.at(-1);
	const strictResult = state.isStrict && lastGuess ? variant.validateStrictGuess?.(word, lastGuess) : undefined;
	return strictResult?.ok === false ? strictResult : ok({type: 'guess', word});
}

/** All seats guess the same secret, without turns. A solo round is a race with one seat. */
export function createRaceRules(variant: RaceVariant): RaceRules {
	// Rounds on one level share one array, which is the key of the solver's cache.
	const answerCache = new WeakMap<Dictionary, Map<Level, string[]>>();
	const getAnswers = (level: Level, dictionary: Dictionary): string[] =>
		answerCache
			.getOrInsertComputed(dictionary, () => new Map())
			.getOrInsertComputed(level, () => variant.getAnswers(level, dictionary));

	return {
		createPuzzle({level}, context) {
			const {list, dictionary} = context;
			if (!list) {
				const pool = getAnswers(level, dictionary).map(text => ({text}));
				return {...drawSecret(pool, context), alphabet: getLanguageAlphabet(dictionary.language)};
			}
			const {text, clue} = drawSecret(list.entries, context);
			return {text, clue, ...createListVocabulary(text, list.entries, dictionary)};
		},
		createState({listWords, alphabet = defaultAlphabet, acceptsAnyGuess = false, ...entry}, config, {dictionary}) {
			const {level, options, players, inRoom} = config;
			const answers = listWords ?? getAnswers(level, dictionary);
			return {
				config,
				answers,
				entry,
				usesList: listWords !== undefined,
				alphabet,
				acceptsAnyGuess,
				secret: foldText(entry.text, alphabet),
				maxGuesses: variant.maxGuesses[level],
				isStrict: Boolean(variant.validateStrictGuess) && (level === 'hard' || options.strict === 'on'),
				guessesBySeat: players.map(() => []),
				notesBySeat: players.map(() => ({})),
				solvedSeats: [],
				hintedIndexes: [],
				remainingHints: level === 'easy' && !inRoom ? easyHintCount : 0,
				isStopped: false,
			};
		},
		getActiveSeats,
		resolveMove(state, seat, move, {dictionary}) {
			if (move.type === 'note') return ok(move);
			if (move.type === 'hint') return resolveHint(variant, state, seat);
			const word = foldText(move.word, state.alphabet);
			const wordResult = validateWord(state, word, dictionary);
			return wordResult.ok ? resolveGuess(variant, state, seat, word) : wordResult;
		},
		applyAction(state, seat, action) {
			const {secret, guessesBySeat, notesBySeat, solvedSeats, hintedIndexes, remainingHints} = state;
			if (action.type === 'note')
				return {...state, notesBySeat: notesBySeat.with(seat, {...notesBySeat[seat], [action.letter]: action.note})};
			if (action.type === 'hint')
				return {...state, hintedIndexes: [...hintedIndexes, action.index], remainingHints: remainingHints - 1};
			const guess = createGuess(variant.getPattern, action.word, secret);
			return {
				...state,
				guessesBySeat: guessesBySeat.with(seat, [...getGuesses(state, seat), guess]),
				solvedSeats: action.word === secret ? [...solvedSeats, seat] : solvedSeats,
			};
		},
		applyStop: state => ({...state, isStopped: true}),
		getPlayerView,
		getOutcomes(state) {
			const [winnerSeat] = rankSolvedSeats(state);
			return state.guessesBySeat.map((guesses, seat) => {
				const score = isSolved(guesses) ? guesses.length : undefined;
				const scoreText = `${score ?? 'X'}/${state.maxGuesses}${state.isStrict ? '*' : ''}`;
				const shareText = scoreText + variant.formatShareMarks(guesses);
				const isMissed = score === undefined;
				const isUnfinished = (isMissed && guesses.length < state.maxGuesses) || undefined;
				const words = guesses.length > 0 ? [{...state.entry, isMissed, isUnfinished}] : [];
				return {won: seat === winnerSeat, score, words, usedHint: state.hintedIndexes.length > 0, shareText};
			});
		},
		getTimer: ({config}) => (config.inRoom ? {seconds: variant.roomSeconds, key: 0} : undefined),
		getSecrets: ({entry}) => [entry.text],
	};
}
