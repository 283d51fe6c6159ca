import type {Dictionary} from '../../dictionary/dictionary.ts';
import {describeAlphabet, foldWord, isInAlphabet} from '../../dictionary/language.ts';
import {getLanguage} from '../../engine/language-option.ts';
import type {MoveResult, Outcome, Rules} from '../../engine/rules.ts';
import {err, ok} from '../../utils/result.ts';
import {getOutcomesByScore} from '../shared/ranking.ts';
import {
	advanceTurn,
	createTurnState,
	decrementRemaining,
	getRemainingSeats,
	getTurnTimer,
} from '../shared/turns/turn-state.ts';
import {chooseBotMove} from './bot.ts';
import {minLargeRoomSize, turnSeconds, turnsPerPlayer} from './constants.ts';
import {drawRack, scoreWord} from './rack.ts';
import type {Action, Move, Puzzle, State, View} from './types.ts';

const isOver = ({turns, isStopped}: State): boolean => isStopped || getRemainingSeats(turns).length === 0;

function getScores({config, plays}: State): number[] {
	return config.players.map((_, seat) => plays.reduce((sum, play) => sum + (play.seat === seat ? play.points : 0), 0));
}

/** A stopped round has no winner, whatever the scores. */
function getOutcomes(state: State): Outcome[] {
	return getOutcomesByScore(getScores(state)).map(outcome => (state.isStopped ? {...outcome, won: false} : outcome));
}

function createAction({rackSeed, rack}: State, word: string, dictionary: Dictionary): Action {
	return {word, nextRack: drawRack(rackSeed, dictionary, rack)};
}

function resolveWord(state: State, text: string, dictionary: Dictionary): MoveResult<Action> {
	const {language} = dictionary;
	const word = foldWord(text, language);
	if (!isInAlphabet(word, language))
		return err('invalid-input', `A word has only the letters ${describeAlphabet(language)}`);
	if (!dictionary.has(word)) return err('unknown-word', 'Not in the dictionary');
	if (state.plays.some(play => play.word === word)) return err('duplicate', 'Already played in this game');
	if (scoreWord(word, state.rack.letters, language) === 0)
		return err('rule-violation', 'That uses no letter of the rack');
	return ok(createAction(state, word, dictionary));
}

export const rules: Rules<Puzzle, State, Move, Action, View> = {
	createPuzzle(_config, {dictionary, random}) {
		const rackSeed = String(random.nextInt(2 ** 31));
		return {rackSeed, firstRack: drawRack(rackSeed, dictionary)};
	},
	createState({rackSeed, firstRack}, config) {
		const turnCount = config.players.length < minLargeRoomSize ? turnsPerPlayer.standard : turnsPerPlayer.largeRoom;
		return {config, turns: createTurnState(config, turnCount), rackSeed, rack: firstRack, plays: [], isStopped: false};
	},
	getActiveSeats: state => (isOver(state) ? [] : [state.turns.seat]),
	resolveMove: (state, _seat, move, {dictionary}) =>
		move.type === 'pass' ? ok(createAction(state, '', dictionary)) : resolveWord(state, move.word, dictionary),
	applyAction(state, seat, {word, nextRack}) {
		const {letters, bestWord} = state.rack;
		const language = getLanguage(state.config.options);
		const play = {
			seat,
			rack: letters,
			word,
			points: scoreWord(word, letters, language),
			bestWord,
			bestPoints: scoreWord(bestWord, letters, language),
		};
		return {
			...state,
			plays: [...state.plays, play],
			turns: advanceTurn(decrementRemaining(state.turns)),
			rack: nextRack,
		};
	},
	applyStop: state => ({...state, isStopped: true}),
	getPlayerView(state) {
		const {turns, rack, plays} = state;
		return {turns, rack: rack.letters, plays, scores: getScores(state)};
	},
	getOutcomes,
	getTimer: ({turns, config}) => getTurnTimer(turns, turnSeconds, config),
	resolveTimeout: (state, {dictionary}) => createAction(state, '', dictionary),
	chooseBotMove,
};
