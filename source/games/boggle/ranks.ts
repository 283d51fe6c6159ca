import type {MatchConfig} from '../../engine/rules.ts';
import {getStartSeconds, getVariant} from './settings.ts';
import {getTimerRule} from './timers.ts';

/** Of the common words of a board. */
export type CommonTotals = {wordCount: number; points: number};

export type Rank = {name: string; next?: {name: string; missingPoints: number}};

/** `share` is of the points that the top rank needs. */
const ranks = [
	{name: 'Beginner', share: 0},
	{name: 'Fair', share: 0.15},
	{name: 'Good', share: 0.35},
	{name: 'Great', share: 0.6},
	{name: 'Superb', share: 0.8},
	{name: 'Genius', share: 1},
] as const;

export const rankNames: readonly string[] = ranks.map(({name}) => name);

/** An excellent player starts at this pace, and slows down on approaching `maxShare` of the common words. */
const excellentWordsPerSecond = 0.4;
const maxShare = 0.8;
/** The factor on that pace for each letter by which the minimum word length exceeds 3. */
const pacePerLetter = 0.65;

/** The points that the top rank needs: the share of `points` that an excellent player finds under the round's timer. */
export function getTopRankPoints({wordCount, points}: CommonTotals, config: MatchConfig): number {
	const {gainedSeconds = 0, limit} = getTimerRule(config.options.timer);
	const seconds = (getStartSeconds(config) ?? Infinity) + gainedSeconds;
	const wordsPerSecond = excellentWordsPerSecond * pacePerLetter ** (getVariant(config.options).minWordLength - 3);
	const attemptCount = limit?.includesFoundWords ? limit.count : seconds * wordsPerSecond;
	return Math.max(1, Math.round(points * maxShare * (1 - Math.exp(-attemptCount / (maxShare * wordCount)))));
}

export function getRank(points: number, topRankPoints: number): Rank {
	const getMissingPoints = ({share}: {share: number}): number => Math.ceil(share * topRankPoints) - points;
	const {name} = ranks.findLast(rank => getMissingPoints(rank) <= 0) ?? ranks[0];
	const next = ranks.find(rank => getMissingPoints(rank) > 0);
	return {name, next: next && {name: next.name, missingPoints: getMissingPoints(next)}};
}
