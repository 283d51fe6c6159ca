import type {Outcome, ViewerSeat} from '../../engine/rules.ts';

/** Every seat with the highest positive score wins. With one seat, `won` is undefined. */
export function getOutcomesByScore(scores: readonly number[]): Outcome[] {
	const maxScore = Math.max(...scores);
	return scores.map(score => ({score, won: scores.length > 1 ? score === maxScore && score > 0 : undefined}));
}

/** Sorts `items` by descending score. Items with equal scores have the same rank. */
export function rankItems<Item extends {score: number}>(items: readonly Item[]): (Item & {rank: number})[] {
	return items
		.map(item => ({...item, rank: 1 + items.filter(({score}) => score > item.score).length}))
		.sort((a, b) => a.rank - b.rank);
}

/** `rankItems` for one score per seat. */
export function rankScores(scores: readonly number[]): {seat: number; rank: number; score: number}[] {
	return rankItems(scores.map((score, seat) => ({seat, score})));
}

/** The first `rowCount` of `standings`. That of `seat` replaces the last if it is not among them. */
export function selectVisibleStandings<Standing extends {seat: number}>(
	standings: readonly Standing[],
	seat: ViewerSeat,
	rowCount: number,
): Standing[] {
	const ownStandings = standings.slice(rowCount).filter(standing => standing.seat === seat);
	return [...standings.slice(0, Math.max(0, rowCount - ownStandings.length)), ...ownStandings];
}
