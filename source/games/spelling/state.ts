import type {MatchConfig} from '../../engine/rules.ts';
import {getRacingSeats} from '../shared/list-origin.ts';
import type {Puzzle, PuzzleWord} from './puzzle.ts';

/** In `preview` the word is visible, in `answer` it is hidden, and in `correction` the player copies it after a miss. */
export type Stage = 'preview' | 'answer' | 'correction';

/** `text` is normalized, and is empty if the player asked to see the word. */
export type Answer = {wordIndex: number; text: string; isCorrect: boolean};

/** One seat's progress. `queue` has the indexes of the words to come, starting with the current one. */
export type Speller = {seat: number; queue: number[]; stage: Stage; answers: Answer[]};

export type State = Puzzle & {config: MatchConfig; spellers: Speller[]; isStopped: boolean};

/** The result of a word's first answer. */
export type WordStatus = 'unanswered' | 'correct' | 'missed';

export function getWord({words}: Pick<State, 'words'>, index: number | undefined): PuzzleWord {
	const word = words[index ?? -1];
	if (!word) throw new RangeError(`index ${index} is not that of one of ${words.length} words`);
	return word;
}

export function getFirstStage({words, config}: Pick<State, 'words' | 'config'>, [wordIndex = 0]: number[]): Stage {
	return config.level === 'easy' || words[wordIndex]?.shownClue === undefined ? 'preview' : 'answer';
}

export function createState(puzzle: Puzzle, config: MatchConfig): State {
	const queue = [...puzzle.words.keys()];
	const stage = getFirstStage({...puzzle, config}, queue);
	const seats = getRacingSeats(config, puzzle);
	return {...puzzle, config, spellers: seats.map(seat => ({seat, queue, stage, answers: []})), isStopped: false};
}

export const findSpeller = ({spellers}: State, seat: number | undefined): Speller | undefined =>
	spellers.find(speller => speller.seat === seat);

export const getActiveSeats = ({spellers, isStopped}: State): number[] =>
	isStopped ? [] : spellers.filter(({queue}) => queue.length > 0).map(({seat}) => seat);

export const findFirstAnswer = ({answers}: Speller, wordIndex: number): Answer | undefined =>
	answers.find(answer => answer.wordIndex === wordIndex);

export function getStatuses({words}: State, speller: Speller): WordStatus[] {
	return words.map((_, wordIndex) => {
		const answer = findFirstAnswer(speller, wordIndex);
		return answer ? (answer.isCorrect ? 'correct' : 'missed') : 'unanswered';
	});
}

export const getScore = (state: State, speller: Speller): number =>
	getStatuses(state, speller).filter(status => status === 'correct').length;
