import type {Drawing} from '../../ui/components/picture.tsx';
import type {Point} from '../point.ts';
import type {Buggle} from './buggle.ts';
import {drawCell} from './draw-cell.ts';
import {getCellBox, measureViewport, type Viewport} from './viewport.ts';
import {getCell, type World} from './world.ts';

/** A side is a wall if `world` ends there, and arrows if it continues beyond `viewport`. */
function drawEdges({width, height, rectangles, labels}: Drawing, world: World, viewport: Viewport): void {
	const {zoom, left, top, columnCount, rowCount} = viewport;
	const origin = getCellBox(viewport, {x: left, y: top});
	const [x, y] = [origin.x - 1, origin.y - 1];
	const [outerWidth, outerHeight] = [columnCount * zoom.width + 2, rowCount * zoom.height * 2 + 2];
	const [row, column] = [(height - 1) >> 1, (x + width) >> 1];
	const sides = [
		{isOpen: top < world.height, arrow: {text: '▴', row: 0, column}, wall: {x, y, width: outerWidth, height: 1}},
		{
			isOpen: top > rowCount,
			arrow: {text: '▾', row: height - 2, column},
			wall: {x, y: y + outerHeight - 1, width: outerWidth, height: 1},
		},
		{isOpen: left > 1, arrow: {text: '◂', row, column: x}, wall: {x, y, width: 1, height: outerHeight}},
		{
			isOpen: left + columnCount <= world.width,
			arrow: {text: '▸', row, column: width - 1},
			wall: {x: width - 1, y, width: 1, height: outerHeight},
		},
	];
	for (const {isOpen, arrow, wall} of sides) {
		if (isOpen) labels.push({...arrow, tone: 'accent'});
		else rectangles.push({...wall, color: 'brick'});
	}
}

/** Numbers every row. Numbers every column if they fit, and otherwise every fifth. */
function drawAxes({height, labels}: Drawing, viewport: Viewport): void {
	const {zoom, gutterWidth, left, top, columnCount, rowCount} = viewport;
	const isCrowded = String(left + columnCount - 1).length >= zoom.width;
	for (let x = left; x < left + columnCount; x++) {
		const text = String(x);
		const column = getCellBox(viewport, {x, y: top}).x + ((zoom.width - text.length) >> 1);
		if (!isCrowded || x % 5 === 0) labels.push({text, row: height - 1, column, tone: 'muted'});
	}
	for (let y = top; y > top - rowCount; y--) {
		const row = (getCellBox(viewport, {x: left, y}).y + zoom.height - 1) / 2;
		labels.push({text: String(y).padStart(gutterWidth - 1), row, column: 0, tone: 'muted'});
	}
}

export function drawWorld(buggle: Buggle, viewport: Viewport, cursor: Point | undefined, isSolid: boolean): Drawing {
	const {world} = buggle;
	const {left, top, columnCount, rowCount} = viewport;
	const drawing: Drawing = {...measureViewport(viewport), rectangles: [], labels: []};
	drawEdges(drawing, world, viewport);
	drawAxes(drawing, viewport);
	for (let y = top; y > top - rowCount; y--) {
		for (let x = left; x < left + columnCount; x++) {
			const isAtCell = (position?: Point): boolean => position?.x === x && position.y === y;
			const content = {
				cell: getCell(world, {x, y}),
				isDark: (x + y) % 2 === 0,
				buggle: isAtCell(world.buggle) ? {heading: buggle.getHeading(), color: buggle.getColour()} : undefined,
				hasCursor: isAtCell(cursor),
			};
			drawCell(drawing, content, getCellBox(viewport, {x, y}), isSolid);
		}
	}
	return drawing;
}
