import {formatCount} from '../../utils/format.ts';
import {formatPoint} from '../point.ts';
import type {Buggle} from './buggle.ts';
import {bagelBit, getCell, getPaintColor, type World} from './world.ts';

type CellPredicate = (cell: number) => unknown;

const hasBagel: CellPredicate = cell => cell & bagelBit;

/**
 * The matching cells as JSON `[x, y]` pairs, sorted by x and then y. There can be a million, so each column is
 * joined directly.
 */
function serializePositions(world: World, predicate: CellPredicate): string {
	const columns: string[] = [];
	for (let x = 1; x <= world.width; x++) {
		const ys: number[] = [];
		for (let y = 1; y <= world.height; y++) if (predicate(getCell(world, {x, y}))) ys.push(y);
		if (ys.length > 0) columns.push(`[${x},${ys.join(`],[${x},`)}]`);
	}
	return `[${columns.join(',')}]`;
}

export function formatJsonReport(buggle: Buggle, error: string | undefined): string {
	const fields = {
		...buggle.getPosition(),
		heading: JSON.stringify(buggle.getHeading()),
		bagels: serializePositions(buggle.world, hasBagel),
		painted: serializePositions(buggle.world, getPaintColor),
		collected: buggle.getBagels(),
		error: JSON.stringify(error ?? null),
	};
	const members = Object.entries(fields).map(([name, json]) => `"${name}":${json}`);
	return `{${members.join(',')}}`;
}

export function formatTextReport(buggle: Buggle, error: string | undefined): string {
	const countCells = (predicate: CellPredicate): number => buggle.world.cells.filter(predicate).length;
	const position = formatPoint(buggle.getPosition());
	return [
		`After ${formatCount(buggle.getTicks(), 'tick')} the buggle is at ${position}, facing ${buggle.getHeading()}.`,
		`Bagels picked up: ${buggle.getBagels()}. Bagels left: ${countCells(hasBagel)}. Cells painted: ${countCells(getPaintColor)}.`,
		...(error ? [error] : []),
	].join('\n');
}
