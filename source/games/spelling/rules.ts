import {maxStudyWordLength} from '../../engine/learning.ts';
import type {MoveResult, Outcome, Rules} from '../../engine/rules.ts';
import {err, ok} from '../../utils/result.ts';
import {getOutcomesByScore} from '../shared/ranking.ts';
import {isSameSpelling, normalizeSpelling} from './compare.ts';
import {maxRetryCount, minRoomSeconds, roomSecondsPerWord} from './index.ts';
import {createPuzzle, type Puzzle} from './puzzle.ts';
import {scheduleWord} from './scheduler.ts';
import {
	createState,
	findFirstAnswer,
	findSpeller,
	getActiveSeats,
	getFirstStage,
	getScore,
	getWord,
	type Speller,
	type State,
} from './state.ts';
import {getPlayerView, type View} from './view.ts';

export type Move =
	| {type: 'answer'; text: string}
	/** Ends the preview. */
	| {type: 'hide'}
	/** Shows the word, and counts as a miss. */
	| {type: 'reveal'};

type Action = {type: 'hide'} | {type: 'answer'; text: string; isCorrect: boolean} | {type: 'correction'};

/** Leaves room for extra letters in the longest word. */
export const maxAnswerLength = maxStudyWordLength + 10;
/** The number of other words before a missed one comes back. */
const retryDistance = 3;

function getSpeller(state: State, seat: number): Speller {
	const speller = findSpeller(state, seat);
	if (!speller) throw new RangeError(`seat ${seat} only watches`);
	return speller;
}

function resolveMove(state: State, seat: number, move: Move): MoveResult<Action> {
	const {stage, queue} = getSpeller(state, seat);
	if (move.type === 'hide') return stage === 'preview' ? ok({type: 'hide'}) : err('unavailable', 'Type the word.');
	if (move.type === 'reveal')
		return stage !== 'correction'
			? ok({type: 'answer', text: '', isCorrect: false})
			: err('unavailable', 'You have been given the word. Type it correctly.');
	if (move.text.length > maxAnswerLength)
		return err('invalid-length', `An answer has at most ${maxAnswerLength} characters.`);
	const text = normalizeSpelling(move.text);
	if (text === '') return err('invalid-input', 'Type the word, then press Enter.');
	const isCorrect = isSameSpelling(
		text,
		normalizeSpelling(getWord(state, queue[0]).text),
		state.config.level === 'easy',
	);
	if (stage !== 'correction') return ok({type: 'answer', text, isCorrect});
	return isCorrect ? ok({type: 'correction'}) : err('rule-violation', 'Not yet. Copy it letter by letter.');
}

function updateSpeller(state: State, speller: Speller, action: Action): Speller {
	if (action.type === 'hide') return {...speller, stage: 'answer'};
	const [wordIndex = 0, ...laterIndexes] = speller.queue;
	if (action.type === 'correction') {
		const answerCount = speller.answers.filter(answer => answer.wordIndex === wordIndex).length;
		const queue = answerCount > maxRetryCount ? laterIndexes : laterIndexes.toSpliced(retryDistance, 0, wordIndex);
		return {...speller, queue, stage: getFirstStage(state, queue)};
	}
	const answers = [...speller.answers, {wordIndex, text: action.text, isCorrect: action.isCorrect}];
	return action.isCorrect
		? {...speller, answers, queue: laterIndexes, stage: getFirstStage(state, laterIndexes)}
		: {...speller, answers, stage: 'correction'};
}

function applyAction(state: State, seat: number, action: Action): State {
	const speller = getSpeller(state, seat);
	const updated = updateSpeller(state, speller, action);
	return {...state, spellers: state.spellers.map(other => (other === speller ? updated : other))};
}

function getOutcomes(state: State): (Outcome | undefined)[] {
	const spellersBySeat = state.config.players.map((_, seat) => findSpeller(state, seat));
	const scores = spellersBySeat.map(speller => (speller ? getScore(state, speller) : 0));
	return getOutcomesByScore(scores).map((outcome, seat) => {
		const speller = spellersBySeat[seat];
		if (!speller) return undefined;
		const words = state.words.flatMap(({text, clue}, wordIndex) => {
			const answer = findFirstAnswer(speller, wordIndex);
			return answer ? {text, clue, isMissed: !answer.isCorrect} : [];
		});
		// Due words are known in advance, so like a hint they keep the round off the leaderboards.
		return {...outcome, words, usedHint: state.hasDueWords};
	});
}

export const rules: Rules<Puzzle, State, Move, Action, View> = {
	createPuzzle,
	createState,
	getActiveSeats,
	resolveMove,
	applyAction,
	applyStop: state => ({...state, isStopped: true}),
	getPlayerView,
	getOutcomes,
	getTimer: ({config, words}) =>
		config.inRoom ? {seconds: Math.max(minRoomSeconds, roomSecondsPerWord * words.length), key: 0} : undefined,
	getSecrets: ({words}) => words.map(({text}) => text),
	scheduleWord,
};
