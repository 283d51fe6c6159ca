import {describeAlphabet, foldWord, isInAlphabet, type Language} from '../../dictionary/language.ts';
import type {MatchConfig, MoveContext, MoveResult, Outcome, PuzzleContext, Rules} from '../../engine/rules.ts';
import {compareBestFirst} from '../../storage/result-record.ts';
import {formatCount} from '../../utils/format.ts';
import {err, ok} from '../../utils/result.ts';
import {getOutcomesByScore} from '../shared/ranking.ts';
import {planBotMove} from './bot.ts';
import {generateBoard} from './generate-board.ts';
import {drawCandidates, generateListBoard} from './generate-list-board.ts';
import {parseBoard} from './grid.ts';
import type {ListWord} from './list-words.ts';
import {type CommonTotals, getRank, getTopRankPoints} from './ranks.ts';
import {getStartSeconds, getVariant} from './settings.ts';
import {countCommonWords, solveBoard, sumPoints} from './solver.ts';
import {allowsHints, countAttemptsLeft, getFoundSet, type Hint, type Move, type State} from './state.ts';
import {getTimerRule} from './timers.ts';
import {findPath, validatePath} from './trace.ts';
import {getPlayerView, scoreRound, type View} from './view.ts';

/** With `commonTotals`, a replay has the same rank under any dictionary. Older saved rounds lack it. */
type Puzzle = {board: string; commonTotals?: CommonTotals; listWords?: ListWord[]};

/** `isLast` marks the last listed word that a human player had not found. */
type Action = {type: 'word'; word: string; isLast?: true} | {type: 'wrong'; word: string} | ({type: 'hint'} & Hint);

/** The number of list entries that are looked for on a `--board`. */
const maxFixedBoardCandidates = 1000;

function createPuzzle({options, level}: MatchConfig, context: PuzzleContext): Puzzle {
	const {dictionary, random, list} = context;
	const variant = getVariant(options);
	const parsed = parseBoard(options.board ?? '', variant.hasQu, dictionary.language);
	const candidates = list && drawCandidates(list, context, parsed.ok ? maxFixedBoardCandidates : undefined);
	const board = parsed.ok
		? parsed.value
		: candidates
			? generateListBoard(candidates, variant, level, context)
			: generateBoard(variant, level, dictionary, random);
	const {wordCount, points} = countCommonWords(board, variant, dictionary);
	const listWords = candidates?.filter(({word}) => findPath({board, hasQu: variant.hasQu}, word));
	return {board, commonTotals: {wordCount, points}, ...(listWords && {listWords})};
}

function resolveWord(state: State, seat: number, text: string, language: Language): MoveResult<Action> {
	const word = foldWord(text, language);
	const {options, players} = state.config;
	const {minWordLength} = getVariant(options);
	const found = getFoundSet(state, seat);
	if (word.length < minWordLength) return err('invalid-length', `Too short: use ${minWordLength} letters or more`);
	if (!isInAlphabet(word, language))
		return err('invalid-input', `A word has only the letters ${describeAlphabet(language)}`);
	if (found.has(word)) return err('duplicate', 'Already found');
	if (state.boardWords.has(word)) {
		const isLast = !players[seat]?.isComputer && found.add(word).isSupersetOf(state.listedWords);
		return ok({type: 'word', word, ...(isLast && {isLast})});
	}
	const pathResult = validatePath(state.grid, word);
	if (!pathResult.ok) return pathResult;
	if (state.wrongBySeat[seat]?.includes(word)) return err('duplicate', 'Already tried');
	const {limit, getWrongWordChange} = getTimerRule(options.timer);
	return limit || getWrongWordChange ? ok({type: 'wrong', word}) : err('unknown-word', 'Not in the dictionary');
}

/** Each hint reveals one more letter of the same word. Without `hasFullHints`, the last letter stays hidden. */
function resolveHint(state: State, seat: number, {dictionary, random}: MoveContext): MoveResult<Action> {
	const {config, hint} = state;
	if (!allowsHints(config)) return err('unavailable', 'Hints are only given on Easy, or with the untimed timer');
	const {hasFullHints} = getTimerRule(config.options.timer);
	const found = getFoundSet(state, seat);
	if (hint && !found.has(hint.word) && state.listedWords.has(hint.word)) {
		const {word, revealedCount} = hint;
		if (revealedCount < word.length - (hasFullHints ? 0 : 1))
			return ok({type: 'hint', word, revealedCount: revealedCount + 1});
		if (hasFullHints) return err('unavailable', `Enter ${word.toUpperCase()} first`);
	}
	const commonWords = [...state.commonWords.difference(found)];
	const words = [
		state.listWords.map(({word}) => word).filter(word => !found.has(word)),
		commonWords.filter(word => word.length >= 5 && dictionary.getFamiliarity(word) === 'everyday'),
		commonWords,
		hasFullHints ? [...state.listedWords.difference(found)] : [],
	].find(candidates => candidates.length > 0);
	if (!words) return err('unavailable', 'You have found every common word');
	return ok({type: 'hint', word: random.pick(words), revealedCount: 2});
}

function applyAction(state: State, seat: number, action: Action): State {
	const {config, foundBySeat, wrongBySeat} = state;
	const {word} = action;
	if (action.type === 'hint') return {...state, hint: {word, revealedCount: action.revealedCount}};
	const entry = {word, points: getVariant(config.options).getPoints(word.length)};
	const next =
		action.type === 'word'
			? {...state, foundBySeat: foundBySeat.with(seat, [...(foundBySeat[seat] ?? []), entry])}
			: {...state, wrongBySeat: wrongBySeat.with(seat, [...(wrongBySeat[seat] ?? []), word])};
	return {...next, isOver: 'isLast' in action || countAttemptsLeft(next, seat) <= 0};
}

/** A rank counts struck words too, so that it is the one that was shown during play. */
function getOutcomes(state: State): Outcome[] {
	return getOutcomesByScore(scoreRound(state).scores).map((outcome, seat) => {
		const foundWords = state.foundBySeat[seat] ?? [];
		const rank = getRank(sumPoints(foundWords), state.topRankPoints).name;
		const found = getFoundSet(state, seat);
		const words = state.listWords.map(({word, ...entry}) => ({
			...entry,
			isMissed: !found.has(word),
			isUnfinished: !found.has(word) || undefined,
		}));
		return {
			...outcome,
			...(words.length > 0 && {words}),
			rank,
			bestWords: foundWords.toSorted(compareBestFirst).slice(0, 3),
			usedHint: state.hint !== undefined,
			shareText: `${formatCount(outcome.score ?? 0, 'point')}, ${formatCount(foundWords.length, 'word')}, ${rank}`,
		};
	});
}

export const rules: Rules<Puzzle, State, Move, Action, View> = {
	createPuzzle,
	createState({board, commonTotals, listWords = []}, config, {dictionary}) {
		const variant = getVariant(config.options);
		const words = solveBoard(board, variant, dictionary);
		const scoredListWords = listWords.map(({word}) => ({word, points: variant.getPoints(word.length), common: true}));
		const listedWords = [...words.filter(({word}) => dictionary.isOfferable(word)), ...scoredListWords];
		return {
			config,
			grid: {board, hasQu: variant.hasQu},
			listWords,
			boardWords: new Map([...words, ...scoredListWords].map(entry => [entry.word, entry])),
			listedWords: new Set(listedWords.map(({word}) => word)),
			commonWords: new Set(listedWords.filter(({common}) => common).map(({word}) => word)),
			topRankPoints: getTopRankPoints(commonTotals ?? countCommonWords(board, variant, dictionary), config),
			foundBySeat: config.players.map(() => []),
			wrongBySeat: config.players.map(() => []),
			isOver: false,
		};
	},
	getActiveSeats: state => (state.isOver ? [] : [...state.foundBySeat.keys()]),
	resolveMove: (state, seat, move, context) =>
		move.type === 'hint'
			? resolveHint(state, seat, context)
			: resolveWord(state, seat, move.word, context.dictionary.language),
	applyAction,
	applyJoin: (state, player) => ({
		...state,
		config: {...state.config, players: [...state.config.players, player]},
		foundBySeat: [...state.foundBySeat, []],
		wrongBySeat: [...state.wrongBySeat, []],
	}),
	applyStop: state => ({...state, isOver: true}),
	getPlayerView,
	getOutcomes,
	getSecrets: ({listWords}) => listWords.map(({text}) => text),
	getTimer({config}) {
		const seconds = getStartSeconds(config);
		return seconds === undefined ? undefined : {seconds, key: 0};
	},
	getTimerChange({config: {options, players}}, seat, {type, word}) {
		if (type === 'hint' || players[seat]?.isComputer) return undefined;
		const {getWordChange, getWrongWordChange} = getTimerRule(options.timer);
		return (type === 'word' ? getWordChange : getWrongWordChange)?.(getVariant(options).getPoints(word.length));
	},
	planBotMove,
};
