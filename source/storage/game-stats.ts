import {compareBestFirst, type RoundResult, type ScoredWord} from './result-record.ts';

/** Every `at` member, and each member whose name ends in `At`, is the `at` of a `RoundResult`. */
type BestWord = ScoredWord & {at: string};

/** The aggregate of the rounds of one `StatsKey`. Checkpoints store it, so a change needs a new `checkpointVersion`. */
export type Tally = {
	played: number;
	won: number;
	lost: number;
	streak: number;
	longestStreak: number;
	highest?: number;
	highestAt?: string;
	lowest?: number;
	lowestAt?: string;
	fastestWin?: {seconds: number; at: string};
	lastPlayedAt?: string;
	/** The last `trendRoundCount` rounds, oldest first. */
	trend: Pick<RoundResult, 'won' | 'score'>[];
	/** At each index, the number of wins whose score was `index + 1`, for scores up to `maxCountedScore`. */
	winsByScore: number[];
	ranks: {rank: string; count: number}[];
	/** The `bestWordCount` distinct words with the most points, best first. */
	bestWords: BestWord[];
};

/** `recent` is the last `recentRoundCount` rounds of `trend`. */
export type GameStats = Tally & {recent: Tally['trend']};

const recentRoundCount = 10;
const trendRoundCount = 40;
const bestWordCount = 10;
/** More than any game's number of guesses. Counting larger scores, such as dollars, would only grow the checkpoint. */
const maxCountedScore = 30;

export function createTally(): Tally {
	return {
		played: 0,
		won: 0,
		lost: 0,
		streak: 0,
		longestStreak: 0,
		trend: [],
		winsByScore: [],
		ranks: [],
		bestWords: [],
	};
}

export const createGameStats = (tally: Tally): GameStats => ({...tally, recent: tally.trend.slice(-recentRoundCount)});

/** The best distinct words of `words`. A tie goes to the earlier in `words`. */
export function mergeBestWords(words: BestWord[]): BestWord[] {
	return words
		.toSorted(compareBestFirst)
		.filter(({word}, index, sorted) => sorted.findIndex(other => other.word === word) === index)
		.slice(0, bestWordCount);
}

function updateCounts(tally: Tally, {won, score = 0, rank}: RoundResult): void {
	const {winsByScore, ranks} = tally;
	tally.played++;
	tally.won += won === true ? 1 : 0;
	tally.lost += won === false ? 1 : 0;
	if (won && Number.isInteger(score) && score >= 1 && score <= maxCountedScore) {
		while (winsByScore.length < score) winsByScore.push(0);
		winsByScore[score - 1] = (winsByScore[score - 1] ?? 0) + 1;
	}
	if (rank === undefined) return;
	const rankCount = ranks.find(item => item.rank === rank);
	if (rankCount) rankCount.count++;
	else ranks.push({rank, count: 1});
}

function updateBestWords(tally: Tally, {bestWords = [], at}: RoundResult): void {
	const minPoints = tally.bestWords[bestWordCount - 1]?.points ?? 0;
	const candidates = bestWords.filter(({points}) => points >= minPoints).map(word => ({...word, at}));
	if (candidates.length > 0) tally.bestWords = mergeBestWords([...tally.bestWords, ...candidates]);
}

function updateRecords(tally: Tally, {won, score, seconds, at, late}: RoundResult): void {
	if (won !== undefined && !late) {
		tally.streak = won ? tally.streak + 1 : 0;
		tally.longestStreak = Math.max(tally.longestStreak, tally.streak);
	}
	if (won && seconds < (tally.fastestWin?.seconds ?? Infinity)) tally.fastestWin = {seconds, at};
	if (score === undefined) return;
	if (score > (tally.highest ?? -Infinity)) Object.assign(tally, {highest: score, highestAt: at});
	// In a game where lower is better, giving up immediately must not set the best score.
	if (won !== false && score < (tally.lowest ?? Infinity)) Object.assign(tally, {lowest: score, lowestAt: at});
}

export function updateTally(tally: Tally, result: RoundResult): void {
	const {won, score, at, standing} = result;
	tally.lastPlayedAt = at;
	if (tally.trend.push({won, score}) > trendRoundCount) tally.trend.shift();
	updateCounts(tally, result);
	updateBestWords(tally, result);
	if (standing !== 'practice') updateRecords(tally, result);
}
