import type {MatchConfig} from '../../engine/rules.ts';
import type {Grid} from './grid.ts';
import type {ListWord} from './list-words.ts';
import type {BoardWord, ScoredWord} from './solver.ts';
import {getTimerRule} from './timers.ts';

export type Move = {type: 'word'; word: string} | {type: 'hint'};

/** The first `revealedCount` letters of `word` are visible. */
export type Hint = {word: string; revealedCount: number};

export type State = {
	config: MatchConfig;
	grid: Grid;
	/** The entries of the player's list that are on the board. They count as common words. */
	listWords: readonly ListWord[];
	/** The board's words in the current dictionary, and `listWords`. */
	boardWords: ReadonlyMap<string, BoardWord>;
	/** The offerable words, which the review lists. */
	listedWords: ReadonlySet<string>;
	/** The listed words that count towards the level's range. */
	commonWords: ReadonlySet<string>;
	topRankPoints: number;
	/** Each seat's words, oldest first. */
	foundBySeat: ScoredWord[][];
	/** Empty unless the timer counts wrong words. */
	wrongBySeat: string[][];
	hint?: Hint;
	isOver: boolean;
};

export const allowsHints = ({level, options, inRoom}: MatchConfig): boolean =>
	!inRoom && (level === 'easy' || Boolean(getTimerRule(options.timer).hasFullHints));

export const strikesSharedWords = ({options}: MatchConfig): boolean => options.shared === 'strike';

/** The number of strikes or guesses that `seat` has left, or Infinity if the timer has no limit. */
export function countAttemptsLeft({config, foundBySeat, wrongBySeat}: State, seat: number): number {
	const {limit} = getTimerRule(config.options.timer);
	if (!limit) return Infinity;
	const foundCount = limit.includesFoundWords ? (foundBySeat[seat]?.length ?? 0) : 0;
	return limit.count - foundCount - (wrongBySeat[seat]?.length ?? 0);
}

export const getFoundSet = ({foundBySeat}: State, seat: number): Set<string> =>
	new Set(foundBySeat[seat]?.map(({word}) => word));
