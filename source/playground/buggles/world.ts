import {err, ok, type Result} from '../../utils/result.ts';
import type {Point} from '../point.ts';

/** In clockwise order. */
const headings = ['north', 'east', 'south', 'west'] as const;
export type Heading = (typeof headings)[number];

export const colors = ['blue', 'green', 'red', 'yellow', 'purple', 'grey'] as const;
export type Color = (typeof colors)[number];

/** The bottom left cell is (1, 1). */
export type World = {
	width: number;
	height: number;
	/** Row-major from the bottom row. Each cell has `bagelBit`, `wallBit` and, from `paintShift` up, its color. */
	cells: Uint8Array;
	buggle: Point & {heading: Heading};
};

export type NamedWorld = {name: string; world: World};

export const bagelBit = 1;
export const wallBit = 2;
const paintShift = 2;

export const cloneWorld = (world: World): World => ({...world, cells: world.cells.slice(), buggle: {...world.buggle}});

export function rotateHeading(heading: Heading, quarterTurns: number): Heading {
	return headings[(headings.indexOf(heading) + quarterTurns) & 3] ?? heading;
}

/** A position outside the world is a wall. */
export function getCell({width, height, cells}: World, {x, y}: Point): number {
	return x < 1 || x > width || y < 1 || y > height ? wallBit : (cells[(y - 1) * width + x - 1] ?? wallBit);
}

export function setCell({width, cells}: World, {x, y}: Point, cell: number): void {
	cells[(y - 1) * width + x - 1] = cell;
}

export function getPaintColor(cell: number): Color | undefined {
	return cell >> paintShift === 0 ? undefined : colors[(cell >> paintShift) - 1];
}

export function paintCell(cell: number, color: Color): number {
	return (cell & bagelBit) | ((colors.indexOf(color) + 1) << paintShift);
}

export const pieces = ['bagel', 'wall', 'buggle'] as const;
export type Piece = (typeof pieces)[number];

/** Toggles a bagel or a wall at `position`, or moves the buggle there. If it is already there, it turns right. */
export function placePiece(world: World, piece: Piece, position: Point): Result {
	const {buggle} = world;
	const cell = getCell(world, position);
	const isUnderBuggle = buggle.x === position.x && buggle.y === position.y;
	if (piece === 'wall') {
		if (isUnderBuggle) return err('cell-occupied', 'A wall cannot go where the buggle stands.');
		setCell(world, position, cell & wallBit ? 0 : wallBit);
	} else if (cell & wallBit)
		return err('cell-occupied', `A ${piece} cannot go in a wall. Press # to take the wall away.`);
	else if (piece === 'bagel') setCell(world, position, cell ^ bagelBit);
	else world.buggle = {...position, heading: rotateHeading(buggle.heading, Number(isUnderBuggle))};
	return ok();
}
