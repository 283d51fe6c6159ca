import type {TileSpec} from '../../ui/components/tile-grid.tsx';
import {markSurfaces} from '../shared/word-race/board.tsx';
import {countMarks, type Mark} from '../shared/word-race/marks.ts';

export const countedMarks = ['right', 'close'] as const;

/** The number of bulls and the number of cows. */
export function createCountTiles(marks: readonly Mark[]): TileSpec[] {
	return countedMarks.map(mark => {
		const count = countMarks(marks, mark);
		return {text: String(count), state: count > 0 ? markSurfaces[mark] : 'dimmed'};
	});
}
