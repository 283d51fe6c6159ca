import type {Dictionary} from '../../dictionary/dictionary.ts';
import {describeAlphabet, foldWord, isInAlphabet} from '../../dictionary/language.ts';
import type {MoveResult, Player, Rules} from '../../engine/rules.ts';
import {err, ok} from '../../utils/result.ts';
import {
	advanceTurn,
	createTurnState,
	decrementRemaining,
	getRemainingSeats,
	getTurnTimer,
	startTurn,
	type TurnState,
} from '../shared/turns/turn-state.ts';
import {chooseBotMove} from './bot.ts';
import {minWordLength, penaltyWord, resultSeconds, turnSeconds} from './constants.ts';
import type {Action, Loss, Move, Puzzle, State, View} from './types.ts';

/** The only seat with lives left, or undefined while there are several. */
export function getWinner(turns: TurnState): number | undefined {
	const seats = getRemainingSeats(turns);
	return seats.length === 1 ? seats[0] : undefined;
}

function resolveAddingMove({letters}: State, move: Move, dictionary: Dictionary): MoveResult<Action> {
	if (move.type === 'challenge')
		return letters.length < 2 ? err('unavailable', 'It takes two letters before you can challenge') : ok(move);
	if (move.type !== 'letter') return err('unavailable', 'Add a letter, or challenge');
	const {language} = dictionary;
	const letter = foldWord(move.letter, language);
	if (letter.length !== 1 || !isInAlphabet(letter, language))
		return err('invalid-input', `Add one of the letters ${describeAlphabet(language)}`);
	const completesWord = letters.length + 1 >= minWordLength && dictionary.has(letters + letter);
	return ok({...move, letter, completesWord});
}

function resolveNamingMove({letters}: State, move: Move, dictionary: Dictionary): MoveResult<Action> {
	if (move.type === 'concede') return ok(move);
	if (move.type !== 'word') return err('unavailable', 'Name a word, or give in');
	const word = foldWord(move.word, dictionary.language);
	if (!word.startsWith(letters)) return err('rule-violation', `The word must begin with ${letters.toUpperCase()}`);
	if (word.length < minWordLength)
		return err('invalid-length', `Too short: name a word of ${minWordLength} letters or more`);
	if (!dictionary.has(word)) return err('unknown-word', 'Not in the dictionary. Try another word, or give in');
	return ok({type: 'word', word});
}

/** A human player dismisses a result while any has lives left, so that there is time to read it. */
function skipBots(turns: TurnState, players: readonly Player[]): TurnState {
	const seat = [turns.seat, ...getRemainingSeats(turns)].find(candidate => !players[candidate]?.isComputer);
	return {...turns, seat: seat ?? turns.seat};
}

function applyLoss(state: State, seat: number, cause: Loss['cause'], word?: string): State {
	const {letters, targets, config} = state;
	const turns = advanceTurn(decrementRemaining(state.turns, seat), state.openingSeat);
	return {
		...state,
		phase: 'result',
		openingSeat: turns.seat,
		turns: skipBots(turns, config.players),
		losses: [...state.losses, {seat, cause, letters, word, targetWord: targets.at(-1)?.word}],
	};
}

function applyAction(state: State, seat: number, action: Action): State {
	const {turns} = state;
	switch (action.type) {
		case 'letter': {
			const letters = state.letters + action.letter;
			const targets = action.targetWord ? [...state.targets, {seat, word: action.targetWord}] : state.targets;
			const next = {...state, letters, lastLetterSeat: seat, targets};
			return action.completesWord ? applyLoss(next, seat, 'completed', letters) : {...next, turns: advanceTurn(turns)};
		}
		case 'challenge':
			return {...state, phase: 'naming', challengerSeat: seat, turns: startTurn(turns, state.lastLetterSeat)};
		case 'word':
			return applyLoss(state, state.challengerSeat, 'challenged', action.word);
		case 'concede':
			return applyLoss(state, seat, 'conceded');
		case 'timeout':
			return applyLoss(state, seat, 'timeout');
		case 'continue':
			return {
				...state,
				phase: 'adding',
				letters: '',
				targets: [],
				turns: startTurn(turns, state.openingSeat),
			};
	}
}

function getWarningLetters({config, letters}: State, dictionary: Dictionary): string[] {
	if (config.level === 'hard' || config.inRoom || letters.length + 1 < minWordLength) return [];
	const {graph, isCommon} = dictionary;
	return graph.getNextLetters(letters).filter(letter => graph.has(letters + letter) && !isCommon(letters + letter));
}

function getLossDefinition({phase, losses}: State, dictionary: Dictionary): string | undefined {
	const word = phase === 'result' ? losses.at(-1)?.word : undefined;
	return word && dictionary.isOfferable(word) ? dictionary.getDefinitions(word)[0]?.text : undefined;
}

export const rules: Rules<Puzzle, State, Move, Action, View> = {
	createPuzzle: () => null,
	createState(_puzzle, config) {
		const turns = createTurnState(config, penaltyWord.length);
		const seats = {openingSeat: turns.seat, lastLetterSeat: turns.seat, challengerSeat: turns.seat};
		return {config, turns, ...seats, phase: 'adding', letters: '', targets: [], losses: [], isStopped: false};
	},
	getActiveSeats: ({turns, isStopped}) => (isStopped || getWinner(turns) !== undefined ? [] : [turns.seat]),
	resolveMove(state, _seat, move, {dictionary}) {
		if (state.phase === 'adding') return resolveAddingMove(state, move, dictionary);
		if (state.phase === 'naming') return resolveNamingMove(state, move, dictionary);
		return move.type === 'continue' ? ok(move) : err('unavailable', 'This round is over');
	},
	applyAction,
	applyStop: state => ({...state, isStopped: true}),
	getPlayerView(state, seat, {dictionary}) {
		const {turns, phase, letters, lastLetterSeat, challengerSeat, losses, targets} = state;
		return {
			turns,
			phase,
			letters,
			lastLetterSeat,
			challengerSeat,
			losses,
			targetWord: targets.findLast(target => target.seat === seat)?.word,
			warningLetters: getWarningLetters(state, dictionary),
			definition: getLossDefinition(state, dictionary),
		};
	},
	getOutcomes: ({turns, isStopped}) =>
		turns.remaining.map((lives, seat) => ({score: isStopped ? 0 : lives, won: seat === getWinner(turns)})),
	getTimer({config, phase, turns}) {
		if (phase === 'result') return config.inRoom ? {seconds: resultSeconds, key: turns.turnIndex} : undefined;
		const isAgainstBot = !config.inRoom && config.players.some(player => player.isComputer);
		return isAgainstBot ? undefined : getTurnTimer(turns, turnSeconds, config);
	},
	resolveTimeout: ({phase}) => ({type: phase === 'result' ? 'continue' : 'timeout'}),
	chooseBotMove,
};
