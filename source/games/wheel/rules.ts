import {drawSecrets} from '../../engine/draw-secret.ts';
import type {MoveContext, MoveResult, Rules} from '../../engine/rules.ts';
import {formatList} from '../../utils/format.ts';
import {err, ok} from '../../utils/result.ts';
import {formatUpperCase} from '../../utils/text.ts';
import {removeListCode} from '../../word-lists/list-code.ts';
import {type Alphabet, defaultAlphabet} from '../shared/alphabets/alphabet.ts';
import {createAlphabet} from '../shared/alphabets/create-alphabet.ts';
import {describeExpansion} from '../shared/hidden-phrase/letter-input.ts';
import {getBaseLetter} from '../shared/hidden-phrase/masking.ts';
import {redactHints, type Secret} from '../shared/hidden-phrase/secret.ts';
import {getOutcomesByScore} from '../shared/ranking.ts';
import {isLastTimeout} from '../shared/turns/turn-state.ts';
import {applyAction, startPhrase} from './actions.ts';
import {chooseBotMove} from './bot.ts';
import {formatDollars, maxPhraseCount, timeoutSeconds, wedges} from './constants.ts';
import {parseSolution} from './solution.ts';
import {
	type Action,
	getBanks,
	getLetterAvailability,
	isVowel,
	type Move,
	type Puzzle,
	type State,
	type View,
	validateVowelPurchase,
} from './state.ts';

function resolveLetter({publicState}: State, type: 'consonant' | 'vowel', letter: string): MoveResult<Action> {
	if (!publicState.guessedLetters.includes(letter)) return ok({type, letter});
	return err('duplicate', `${formatUpperCase(letter)} has been called already. Pick another letter.`);
}

function resolveConsonant(state: State, move: Move): MoveResult<Action> {
	const amount = Number(wedges[state.publicState.wedgeIndex]);
	const {alphabet} = state.publicState;
	const input = move.type === 'consonant' ? move.letter : '';
	const letter = getBaseLetter(input, alphabet);
	if (!letter)
		return err(
			'invalid-input',
			describeExpansion(input, alphabet) ?? `Call one consonant, for ${formatDollars(amount)} each.`,
		);
	if (isVowel(letter, alphabet))
		return err('rule-violation', `${formatUpperCase(letter)} is a vowel. After a spin, call a consonant.`);
	return resolveLetter(state, 'consonant', letter);
}

function resolveVowel(state: State, input: string): MoveResult<Action> {
	const {alphabet} = state.publicState;
	const purchase = validateVowelPurchase({...state.publicState, ...getLetterAvailability(state)});
	if (!purchase.ok) return purchase;
	const letter = getBaseLetter(input, alphabet);
	if (letter && isVowel(letter, alphabet)) return resolveLetter(state, 'vowel', letter);
	return err('invalid-input', `Pick a vowel: ${formatList([...formatUpperCase(alphabet.vowels)], 'or')}.`);
}

function resolveMove(state: State, _seat: number, move: Move, {random}: MoveContext): MoveResult<Action> {
	const {phase} = state.publicState;
	if (phase === 'solved')
		return move.type === 'next' ? ok({type: 'next'}) : err('unavailable', 'Press Enter to go on.');
	if (phase === 'calling') return resolveConsonant(state, move);
	switch (move.type) {
		case 'spin':
			return getLetterAvailability(state).hasConsonants
				? ok({type: 'spin', wedgeIndex: random.nextInt(wedges.length)})
				: err('unavailable', 'No consonants are left. Buy a vowel, or solve.');
		case 'vowel':
			return resolveVowel(state, move.letter);
		case 'solve': {
			const solution = parseSolution(state.publicState, move.text);
			return solution.ok ? ok({type: 'solve', letters: solution.value}) : solution;
		}
		default:
			return err('unavailable', 'First choose Spin, Buy a vowel or Solve.');
	}
}

const getPlayedSecrets = ({secrets, publicState}: State): Secret[] => secrets.slice(0, publicState.phraseIndex + 1);

export const rules: Rules<Puzzle, State, Move, Action, View> = {
	createPuzzle(_config, context) {
		const {list, builtInLists, dictionary} = context;
		const secrets = drawSecrets(list?.entries ?? builtInLists.getSayings(), maxPhraseCount, context);
		// The code in a shared list's name is no hint to the phrase.
		const category = list && removeListCode(list.name);
		const getAlphabet = ({text}: Secret): Alphabet =>
			list ? createAlphabet(text, dictionary.language, list.entries) : defaultAlphabet;
		return {
			secrets: secrets.map(secret => redactHints({category, ...secret, alphabet: getAlphabet(secret)})),
		};
	},
	createState({secrets}, config) {
		return {config, secrets, publicState: startPhrase({config, secrets}), consecutiveTimeouts: 0, actionCount: 0};
	},
	getActiveSeats({publicState: {phase, currentSeat}, config}) {
		if (phase === 'over') return [];
		// After a bot solves a phrase, the human at seat 0 starts the next one, so they have time to read the solution.
		return [phase === 'solved' && config.players[currentSeat]?.isComputer ? 0 : currentSeat];
	},
	resolveMove,
	applyAction,
	applyStop: state => ({...state, publicState: {...state.publicState, phase: 'over'}}),
	getPlayerView(state) {
		const {publicState, secrets, config} = state;
		const {category, clue} = secrets[publicState.phraseIndex] ?? {};
		return {
			...publicState,
			...getLetterAvailability(state),
			category,
			clue,
			inRoom: config.inRoom,
			phraseCount: secrets.length,
			banks: getBanks(publicState),
			secrets: publicState.phase === 'over' ? getPlayedSecrets(state) : undefined,
		};
	},
	getOutcomes({publicState, secrets, config}) {
		// A player who gives up while ahead does not win.
		const isAbandoned = !config.inRoom && publicState.wins.length < secrets.length;
		return getOutcomesByScore(getBanks(publicState)).map(outcome => (isAbandoned ? {...outcome, won: false} : outcome));
	},
	getTimer({config, publicState: {phase}, actionCount}) {
		if (!config.inRoom) return undefined;
		return {seconds: phase === 'solved' ? timeoutSeconds.nextPhrase : timeoutSeconds.move, key: actionCount};
	},
	resolveTimeout({config, publicState: {phase}, consecutiveTimeouts}) {
		if (phase === 'solved') return {type: 'next'};
		return isLastTimeout(consecutiveTimeouts, config.players.length) ? undefined : {type: 'skip'};
	},
	getSecrets: state => getPlayedSecrets(state).map(({text}) => text),
	chooseBotMove,
};
