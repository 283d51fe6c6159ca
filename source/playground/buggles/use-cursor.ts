import {useRef, useState} from 'react';
import {moveCell} from '../../ui/keymap.ts';
import type {Point} from '../point.ts';
import {clampToViewport, getViewport, type Viewport} from './viewport.ts';
import type {World} from './world.ts';

type Cursor = {position: Point; viewport: Viewport; moveTo(position: Point): void; handleKey(key: string): void};

const arrowsByPageKey: Record<string, string> = {pageup: 'up', pagedown: 'down', home: 'left', end: 'right'};
export const pageKeys = Object.keys(arrowsByPageKey);

/** The viewport follows the cursor or the buggle, whichever moved last. The cursor is clamped to the viewport. */
export function useCursor(world: World, ticks: number, bounds: {width: number; height: number}): Cursor {
	const [lastMove, setLastMove] = useState<{position: Point; world: World; ticks: number}>();
	const previousViewport = useRef<Viewport>(undefined);
	const isFollowingCursor = lastMove?.world === world && lastMove.ticks === ticks;
	const viewport = getViewport(
		world,
		bounds,
		isFollowingCursor ? lastMove.position : world.buggle,
		previousViewport.current,
	);
	previousViewport.current = viewport;
	const {left, top, columnCount, rowCount} = viewport;
	const position = clampToViewport(
		viewport,
		lastMove?.position ?? {x: left + (columnCount >> 1), y: top - (rowCount >> 1)},
	);
	const moveTo = (next: Point): void => setLastMove({position: next, world, ticks});

	function handleKey(key: string): void {
		const stepCount = key in arrowsByPageKey ? (key.startsWith('page') ? rowCount : columnCount) : 1;
		let cell = {row: world.height - position.y, column: position.x - 1};
		for (let step = 0; step < stepCount; step++)
			cell = moveCell(cell, arrowsByPageKey[key] ?? key, world.height, world.width);
		moveTo({x: cell.column + 1, y: world.height - cell.row});
	}

	return {position, viewport, moveTo, handleKey};
}
