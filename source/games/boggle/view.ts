import type {Level, ViewerSeat} from '../../engine/rules.ts';
import {rankScores} from '../shared/ranking.ts';
import {redactClue} from '../shared/redact-clue.ts';
import type {Grid} from './grid.ts';
import type {ListWord} from './list-words.ts';
import {getRank, type Rank} from './ranks.ts';
import {getStartSeconds, getVariant} from './settings.ts';
import {type BoardWord, type ScoredWord, sumPoints} from './solver.ts';
import {allowsHints, countAttemptsLeft, type State, strikesSharedWords} from './state.ts';
import {getTimerRule} from './timers.ts';

/** The data that is hidden until the round is over. */
export type Review = {
	/** The board's offerable words, and any other that a player found. */
	words: BoardWord[];
	listWords: readonly ListWord[];
	foundBySeat: ScoredWord[][];
	/** The words that score nothing because several seats found them. */
	struckWords: string[];
	scores: number[];
};

/** The common words of `length` letters, and if `includesLonger` of more. */
type LengthProgress = {length: number; includesLonger: boolean; foundCount: number; totalCount: number};

/** `label` is the list's spelling of a found word, or else the level's pattern for it, which can be empty. */
type ListClue = {label: string; clue?: string; isFound: boolean};

export type View = {
	grid: Grid;
	foundWords: ScoredWord[];
	wrongWords: string[];
	score: number;
	rank: Rank;
	lengths: LengthProgress[];
	/** One per list word on the board. */
	clues: ListClue[];
	/** The number of listed words that this seat has not found. */
	missingCount: number;
	hasAllCommonWords: boolean;
	/** In a round with no clock: the strikes, guesses or words that are left until it ends. */
	counter?: {value: number; total: number; label: string};
	/** The number of words that each seat has found. */
	wordCounts: number[];
	/** Each seat's points. Undefined if shared words are struck out, which only the review reveals. */
	scores?: number[];
	/** The seats ranked by `scores`, or else by `wordCounts`. */
	standings: ReturnType<typeof rankScores>;
	inArena: boolean;
	allowsHints: boolean;
	/** The prefix of a word that has not been found, padded with a dot for each other letter. */
	hint?: string;
	review?: Review;
};

const lengthGroupCount = 4;

export function scoreRound({config, foundBySeat}: State): Pick<Review, 'struckWords' | 'scores'> {
	const findsByWord = Map.groupBy(foundBySeat.flat(), ({word}) => word);
	const isStruck = (word: string): boolean => strikesSharedWords(config) && findsByWord.get(word)?.length !== 1;
	return {
		struckWords: findsByWord.keys().filter(isStruck).toArray(),
		scores: foundBySeat.map(foundWords => sumPoints(foundWords.filter(({word}) => !isStruck(word)))),
	};
}

function createReview(state: State): Review {
	const {boardWords, foundBySeat, listWords} = state;
	const found = new Map(foundBySeat.flat().map(entry => [entry.word, entry]));
	const listedWords = boardWords.values().filter(({word}) => state.listedWords.has(word) || found.has(word));
	// A replayed round can have words that were removed from the dictionary after they were found.
	const removedWords = found.values().filter(({word}) => !boardWords.has(word));
	const words = [...listedWords, ...removedWords.map(entry => ({...entry, common: false}))];
	return {words, listWords, foundBySeat, ...scoreRound(state)};
}

function getLengthProgress({config, commonWords}: State, found: ReadonlySet<string>): LengthProgress[] {
	const maxLength = getVariant(config.options).minWordLength + lengthGroupCount - 1;
	const groups = Map.groupBy(commonWords, word => Math.min(word.length, maxLength));
	return Array.from(groups, ([length, words]) => ({
		length,
		includesLonger: length === maxLength,
		foundCount: words.filter(word => found.has(word)).length,
		totalCount: words.length,
	})).sort((a, b) => a.length - b.length);
}

/** A word with no clue always shows its length and its first letter. */
function createListClue({word, text, clue}: ListWord, level: Level, isFound: boolean): ListClue {
	if (isFound) return {label: text, clue, isFound};
	const prefix = level === 'easy' || !clue ? word.slice(0, 1) : '';
	const label = level === 'hard' && clue ? '' : prefix.padEnd(word.length, '·');
	return {label, clue: redactClue(redactClue(clue, text), word), isFound};
}

function getCounter(state: State, seat: number, missingCount: number): View['counter'] {
	if (getStartSeconds(state.config) !== undefined) return undefined;
	const {limit} = getTimerRule(state.config.options.timer);
	const {count, unit, singularUnit} = limit ?? {count: state.listedWords.size, unit: 'words', singularUnit: 'word'};
	const value = limit ? countAttemptsLeft(state, seat) : missingCount;
	return {value, total: count, label: `${value === 1 ? singularUnit : unit} left`};
}

type SharedView = Pick<View, 'wordCounts' | 'scores' | 'standings' | 'review'>;

/** The part of a view that is the same for every seat is computed once per state, however many seats there are. */
const sharedViews = new WeakMap<State, SharedView>();

function createSharedView(state: State): SharedView {
	const wordCounts = state.foundBySeat.map(words => words.length);
	const scores = strikesSharedWords(state.config) ? undefined : state.foundBySeat.map(sumPoints);
	const review = state.isOver ? createReview(state) : undefined;
	return {wordCounts, scores, review, standings: rankScores(scores ?? wordCounts)};
}

export function getPlayerView(state: State, seat: ViewerSeat): View {
	const {config, grid, hint, foundBySeat, wrongBySeat, listedWords, commonWords} = state;
	const foundWords = (seat !== undefined && foundBySeat[seat]) || [];
	const found = new Set(foundWords.map(({word}) => word));
	const score = sumPoints(foundWords);
	const missingCount = listedWords.size - found.intersection(listedWords).size;
	const isHintVisible = hint && !found.has(hint.word);
	return {
		grid,
		foundWords,
		wrongWords: (seat !== undefined && wrongBySeat[seat]) || [],
		score,
		rank: getRank(score, state.topRankPoints),
		lengths: getLengthProgress(state, found),
		clues: state.listWords.map(entry => createListClue(entry, config.level, found.has(entry.word))),
		missingCount,
		hasAllCommonWords: commonWords.size > 0 && found.isSupersetOf(commonWords),
		counter: getCounter(state, seat ?? 0, missingCount),
		inArena: config.inArena ?? false,
		allowsHints: allowsHints(config),
		hint: isHintVisible ? hint.word.slice(0, hint.revealedCount).padEnd(hint.word.length, '·') : undefined,
		...sharedViews.getOrInsertComputed(state, () => createSharedView(state)),
	};
}
