import type {ViewerSeat} from '../../engine/rules.ts';
import {rankItems} from '../shared/ranking.ts';
import {maskSpelling, normalizeSpelling} from './compare.ts';
import {
	findFirstAnswer,
	findSpeller,
	getActiveSeats,
	getScore,
	getStatuses,
	getWord,
	type Speller,
	type Stage,
	type State,
	type WordStatus,
} from './state.ts';

export type Question = {
	stage: Stage;
	wordIndex: number;
	/** The word was missed earlier in this round. */
	isRetry: boolean;
	clue: string | undefined;
	/** The normalized word, except in the `answer` stage. */
	spelling: string | undefined;
	/** The word with "_" for each letter and digit, except on Hard. */
	pattern: string | undefined;
	/** The preview ends by itself. */
	isTimed: boolean;
};

/** The result of the viewer's last move. After a correction it has no text, because the word will be asked again. */
type Feedback =
	| {type: 'correct'; text: string; spelling: string}
	| {type: 'missed'; text: string}
	| {type: 'corrected'; willReturn: boolean};

/** `remainingCount` includes the missed words that are still to be copied or asked again. */
export type Standing = {seat: number; rank: number; score: number; answeredCount: number; remainingCount: number};

export type ReviewWord = {
	text: string;
	clue: string | undefined;
	correctCount: number;
	missedCount: number;
	/** The wrong first answers that the viewer may see: their own, or everyone's for a host who watches or keeps the report. */
	misses: {seat: number; text: string}[];
};

export type View = {
	inRoom: boolean;
	wordCount: number;
	extraLetters: string;
	/** Undefined for a viewer who has finished or only watches. */
	question: Question | undefined;
	feedback: Feedback | undefined;
	/** Undefined for a viewer who only watches. */
	statuses: WordStatus[] | undefined;
	/** Best first. */
	standings: Standing[];
	/** Undefined until the round is over. */
	words: ReviewWord[] | undefined;
};

const hostSeat = 0;

function createQuestion(state: State, {queue: [wordIndex], stage, answers}: Speller): Question | undefined {
	if (wordIndex === undefined) return undefined;
	const {text, shownClue} = getWord(state, wordIndex);
	const {level} = state.config;
	const spelling = normalizeSpelling(text);
	const earlierAnswers = stage === 'correction' ? answers.slice(0, -1) : answers;
	return {
		stage,
		wordIndex,
		isRetry: earlierAnswers.some(answer => answer.wordIndex === wordIndex),
		clue: shownClue,
		spelling: stage === 'answer' ? undefined : spelling,
		pattern: level === 'hard' ? undefined : maskSpelling(spelling),
		isTimed: stage === 'preview' && level !== 'easy',
	};
}

function createFeedback(state: State, {answers, queue, stage}: Speller): Feedback | undefined {
	const answer = answers.at(-1);
	if (!answer) return undefined;
	const {text, isCorrect, wordIndex} = answer;
	if (isCorrect) return {type: 'correct', text, spelling: normalizeSpelling(getWord(state, wordIndex).text)};
	return stage === 'correction' ? {type: 'missed', text} : {type: 'corrected', willReturn: queue.includes(wordIndex)};
}

function createStandings(state: State): Standing[] {
	return rankItems(
		state.spellers.map(speller => ({
			seat: speller.seat,
			score: getScore(state, speller),
			answeredCount: new Set(speller.answers.map(({wordIndex}) => wordIndex)).size,
			remainingCount: speller.queue.length,
		})),
	);
}

function createReviewWords(state: State, viewerSeat: ViewerSeat): ReviewWord[] {
	const {words, spellers, config} = state;
	const seesAllMisses =
		viewerSeat === hostSeat && (!findSpeller(state, hostSeat) || config.players[hostSeat]?.keepsReport);
	return words.map(({text, clue, shownClue}, wordIndex) => {
		const answers = spellers.flatMap(speller => {
			const answer = findFirstAnswer(speller, wordIndex);
			return answer ? {...answer, seat: speller.seat} : [];
		});
		const misses = answers.filter(({isCorrect}) => !isCorrect);
		return {
			text,
			clue: clue ?? shownClue,
			correctCount: answers.length - misses.length,
			missedCount: misses.length,
			misses: misses
				.filter(({seat}) => seesAllMisses || viewerSeat === seat)
				.map(miss => ({seat: miss.seat, text: miss.text})),
		};
	});
}

export function getPlayerView(state: State, seat: ViewerSeat): View {
	const speller = findSpeller(state, seat);
	const isOver = getActiveSeats(state).length === 0;
	return {
		inRoom: state.config.inRoom,
		wordCount: state.words.length,
		extraLetters: state.extraLetters,
		question: speller && createQuestion(state, speller),
		feedback: speller && createFeedback(state, speller),
		statuses: speller && getStatuses(state, speller),
		standings: createStandings(state),
		words: isOver ? createReviewWords(state, seat) : undefined,
	};
}
