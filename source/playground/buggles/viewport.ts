import type {Rectangle} from '../../ui/drawing/canvas.ts';
import {type Cell, clampIndex} from '../../ui/keymap.ts';
import type {Point} from '../point.ts';
import type {World} from './world.ts';

/** A cell's size in terminal columns and rows. */
type Zoom = {width: number; height: number};

/** From the largest. Cells of 3 rows or more are square, for sprites. Lower ones have a middle column, for a character. */
const preferredZooms: Zoom[] = [
	...[12, 7, 6, 5, 4, 3].map(height => ({width: 2 * height, height})),
	{width: 5, height: 2},
	{width: 3, height: 2},
];
const minZoom: Zoom = {width: 3, height: 1};

/** The visible part of a world. (`left`, `top`) is its top left cell, and `gutterWidth` fits the row numbers. */
export type Viewport = {
	zoom: Zoom;
	gutterWidth: number;
	left: number;
	top: number;
	columnCount: number;
	rowCount: number;
};

/** The pixel row at which the cells start, below the wall. It centers a row of text in each cell. */
const getTopMargin = (zoom: Zoom): number => 1 + (zoom.height % 2);

/** The size of the drawing, including the walls and the row and column numbers. */
export function measureViewport({zoom, gutterWidth, columnCount, rowCount}: Omit<Viewport, 'left' | 'top'>): {
	width: number;
	height: number;
} {
	return {width: gutterWidth + columnCount * zoom.width + 2, height: getTopMargin(zoom) + rowCount * zoom.height + 1};
}

/** The pixels of the cell at a world position. */
export function getCellBox({zoom, gutterWidth, left, top}: Viewport, {x, y}: Point): Rectangle {
	const [width, height] = [zoom.width, 2 * zoom.height];
	return {x: gutterWidth + 1 + (x - left) * width, y: getTopMargin(zoom) + (top - y) * height, width, height};
}

/** Returns `firstVisible` while `target` is visible, and otherwise centers `target`, so that few ticks scroll. */
function scrollAxis(firstVisible: number, target: number, visibleCount: number, totalCount: number): number {
	const isVisible = target >= firstVisible && target < firstVisible + visibleCount;
	return (
		1 +
		clampIndex((isVisible ? firstVisible : target - Math.floor(visibleCount / 2)) - 1, totalCount - visibleCount + 1)
	);
}

export function getViewport(
	world: World,
	bounds: {width: number; height: number},
	focus: Point,
	previous?: Viewport,
): Viewport {
	const gutterWidth = String(world.height).length + 1;

	/** The number of cells that fit in `bounds`, excluding the borders and the row and column numbers. */
	function getCapacity(zoom: Zoom): Point {
		const margins = measureViewport({zoom, gutterWidth, columnCount: 0, rowCount: 0});
		return {
			x: Math.floor((bounds.width - margins.width) / zoom.width),
			y: Math.floor((bounds.height - margins.height) / zoom.height),
		};
	}

	const zoom =
		preferredZooms.find(
			candidate => getCapacity(candidate).x >= world.width && getCapacity(candidate).y >= world.height,
		) ?? minZoom;
	const columnCount = Math.min(world.width, getCapacity(zoom).x);
	const rowCount = Math.min(world.height, getCapacity(zoom).y);
	const left = scrollAxis(previous?.left ?? 1, focus.x, columnCount, world.width);
	const bottom = scrollAxis(previous ? previous.top - previous.rowCount + 1 : 1, focus.y, rowCount, world.height);
	return {zoom, gutterWidth, left, top: bottom + rowCount - 1, columnCount, rowCount};
}

export function clampToViewport({left, top, columnCount, rowCount}: Viewport, {x, y}: Point): Point {
	return {x: left + clampIndex(x - left, columnCount), y: top - clampIndex(top - y, rowCount)};
}

/** Converts a screen cell to a world position. Returns undefined for the borders and the numbers. */
export function getWorldPosition(viewport: Viewport, {row, column}: Cell): Point | undefined {
	const origin = getCellBox(viewport, {x: viewport.left, y: viewport.top});
	const x = viewport.left + Math.floor((column - origin.x) / origin.width);
	const y = viewport.top - Math.floor((2 * row + 1 - origin.y) / origin.height);
	const clamped = clampToViewport(viewport, {x, y});
	return clamped.x === x && clamped.y === y ? clamped : undefined;
}
