import {formatCount} from '../../utils/format.ts';
import {formatPoint, type Point} from '../point.ts';
import {type Buggle, type BuggleError, catchBuggleError} from './buggle.ts';
import {parseBuiltInWorld} from './built-in-worlds.ts';
import type {KindName} from './constants.ts';
import {type ExerciseWorld, exercises, exerciseTickLimit} from './exercises.ts';
import {type BuggleKind, getBuiltInKind} from './kinds.ts';
import {bagelBit, getCell, getPaintColor, type Heading, setCell, type World, wallBit} from './world.ts';

/** A buggle after a tick, and the error that stopped it. */
type TickResult = {buggle: Buggle; error: BuggleError | undefined};

type Difference = {label: string; expected: string; actual: string};

/** The first tick after which the two buggles differ. */
type Mismatch = {tick: number; expected: TickResult; actual: TickResult; differences: Difference[]};

const arrows: Record<Heading, string> = {north: '^', east: '>', south: 'v', west: '<'};
const legend = '^ > v < the buggle, o a bagel, * paint, # a wall. The edge is a wall too.';

const errorDescriptions: Record<BuggleError['code'], string> = {
	wall: 'hits a wall',
	'no-bagel': 'no bagel to pick up',
	'bagel-exists': 'a bagel is already there',
	other: 'the script fails',
};

function createWorld({name, rows, startsOnBagel}: ExerciseWorld): World {
	const world = parseBuiltInWorld(name, rows.replaceAll(' ', '\n'));
	if (startsOnBagel) setCell(world, world.buggle, bagelBit);
	return world;
}

/** The top row first. */
function getPositionRows({width, height}: World): Point[][] {
	return Array.from({length: height}, (_, row) =>
		Array.from({length: width}, (_, column) => ({x: column + 1, y: height - row})),
	);
}

/** The compared properties, by label. The brush is not one, because only its paint has an effect. */
function describeResult({buggle, error}: TickResult): Map<string, string> {
	const cellProperties = getPositionRows(buggle.world)
		.flat()
		.flatMap((position): [string, string][] => {
			const cell = getCell(buggle.world, position);
			return [
				[`Bagel at ${formatPoint(position)}`, cell & bagelBit ? 'yes' : 'no'],
				[`Paint at ${formatPoint(position)}`, getPaintColor(cell) ?? 'none'],
			];
		});
	return new Map([
		['Error', error ? errorDescriptions[error.code] : 'none'],
		['Position', formatPoint(buggle.getPosition())],
		['Heading', buggle.getHeading()],
		['Bagels picked up', String(buggle.getBagels())],
		...cellProperties,
	]);
}

function findDifferences(expected: TickResult, actual: TickResult): Difference[] {
	const expectedValues = describeResult(expected);
	const actualValues = describeResult(actual);
	// An error interrupts a tick, and equivalent scripts can face different ways within one, as when one goes backward.
	if (expected.error && expected.error.code === actual.error?.code) expectedValues.delete('Heading');
	return Array.from(expectedValues, ([label, value]) => ({
		label,
		expected: value,
		actual: actualValues.get(label) ?? '',
	})).filter(difference => difference.expected !== difference.actual);
}

function findMismatch(expectedBuggle: Buggle, actualBuggle: Buggle): Mismatch | undefined {
	const runTick = (buggle: Buggle): TickResult => ({buggle, error: catchBuggleError(() => buggle.ticks(1))});
	for (let tick = 1; tick <= exerciseTickLimit; tick++) {
		const [expected, actual] = [runTick(expectedBuggle), runTick(actualBuggle)];
		const differences = findDifferences(expected, actual);
		if (differences.length > 0) return {tick, expected, actual, differences};
		if (expected.error) break;
	}
	return undefined;
}

function formatWorld(world: World): string[] {
	function formatCell(position: Point): string {
		const cell = getCell(world, position);
		const {x, y, heading} = world.buggle;
		const marks = [
			position.x === x && position.y === y && arrows[heading],
			cell & wallBit && '#',
			cell & bagelBit && 'o',
			getPaintColor(cell) && '*',
		];
		return marks.filter(Boolean).join('') || '.';
	}
	const columnNumbers = Array.from({length: world.width}, (_, column) => String(column + 1));
	const rows = getPositionRows(world).map((row, index) => [String(world.height - index), ...row.map(formatCell)]);
	return [...rows, ['', ...columnNumbers]].map(row => row.map(text => text.padEnd(3)).join(''));
}

/** Joins columns of lines side by side. */
function joinColumns(columns: string[][]): string[] {
	const widths = columns.map(lines => Math.max(...lines.map(line => line.length)) + 3);
	return (columns[0] ?? []).map((_, row) =>
		columns.map((lines, index) => (lines[row] ?? '').padEnd(widths[index] ?? 0)).join(''),
	);
}

function formatMismatch(world: World, {tick, expected, actual, differences}: Mismatch): string[] {
	return [
		'At the start',
		...formatWorld(world),
		'',
		...joinColumns([
			[`Expected after tick ${tick}`, ...formatWorld(expected.buggle.world)],
			[`Actual after tick ${tick}`, ...formatWorld(actual.buggle.world)],
		]),
		'',
		legend,
		'',
		...joinColumns([
			['', ...differences.map(({label}) => label)],
			['Expected', ...differences.map(difference => difference.expected)],
			['Actual', ...differences.map(difference => difference.actual)],
		]),
		...(actual.error ? ['', actual.error.message] : []),
	];
}

/**
 * Runs `kind` beside the built-in kind `kindName` in each world of its exercise, up to the first difference.
 * `createPrint` is called for each world, and returns the function that receives the script's output there.
 */
export function checkExercise(
	kindName: KindName,
	kind: BuggleKind,
	createPrint: () => (line: string) => void,
): {isPassed: boolean; text: string} {
	const {worlds} = exercises[kindName];
	for (const [index, exerciseWorld] of worlds.entries()) {
		const world = createWorld(exerciseWorld);
		const print = createPrint();
		const mismatch = findMismatch(getBuiltInKind(kindName).createBuggle(world, print), kind.createBuggle(world, print));
		if (!mismatch) continue;
		const lines = [
			`${kind.name} differs from the ${kindName} buggle at tick ${mismatch.tick}.`,
			`World ${index + 1} of ${worlds.length}: ${exerciseWorld.name}.`,
			'',
			...formatMismatch(world, mismatch),
		];
		return {isPassed: false, text: lines.map(line => line.trimEnd()).join('\n')};
	}
	const text = `${kind.name} behaves like the ${kindName} buggle in all ${formatCount(worlds.length, 'world')}. Well done!`;
	return {isPassed: true, text};
}
