import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {catchBuggleError} from '../../source/playground/buggles/buggle.ts';
import {getBuiltInWorld} from '../../source/playground/buggles/built-in-worlds.ts';
import {resolveConfig} from '../../source/playground/buggles/config.ts';
import {kindNames} from '../../source/playground/buggles/constants.ts';
import {getBuiltInKind} from '../../source/playground/buggles/kinds.ts';
import {parseWorld} from '../../source/playground/buggles/parse-world.ts';
import {formatJsonReport} from '../../source/playground/buggles/report.ts';
import {Run} from '../../source/playground/buggles/run.ts';
import {pieces} from '../../source/playground/buggles/world.ts';

const createBuggle = (map, kind = 'knight') =>
	getBuiltInKind(kind).createBuggle(parseWorld(map.replaceAll('/', '\n')).value);

const getReport = (buggle, error) => JSON.parse(formatJsonReport(buggle, error));

function runTicks(ticks, kind, map) {
	const buggle = createBuggle(map, kind);
	return getReport(buggle, catchBuggleError(() => buggle.ticks(ticks))?.message);
}

const getXCoordinates = positions => positions.map(([x]) => x);

test('a knight goes two forward and one to the left, and keeps its heading', () => {
	expect(runTicks(2, 'knight', '...../...../>....')).toMatchObject({x: 5, y: 3, heading: 'east', error: null});
	expect(runTicks(1, 'knight', '../../.^')).toMatchObject({x: 1, y: 3, heading: 'north'});
});

test('a toggling buggle swaps bagels and empty cells', () => {
	expect(getXCoordinates(runTicks(4, 'toggle', '>oo.o').bagels)).toEqual([1, 4, 5]);
});

test('a counting buggle counts from 0 the bagels that it picks up', () => {
	expect(createBuggle('>o', 'counting').getBagels()).toBe(0);
	expect(runTicks(4, 'counting', '>o.oo')).toMatchObject({collected: 2, bagels: [[5, 1]]});
});

test('a painting buggle paints from each odd bagel to just before the next', () => {
	expect(getXCoordinates(runTicks(10, 'painting', '>.o..o.o.o.').painted)).toEqual([3, 4, 5, 8, 9]);
});

test('a wandering buggle turns left on a bagel, and leaves it there', () => {
	expect(runTicks(3, 'wandering', '.o/>o')).toMatchObject({x: 1, y: 2, heading: 'west', collected: 0, error: null});
});

test('an error leaves the world as it was at that moment, even within a tick', () => {
	expect(runTicks(5, 'knight', '>...')).toMatchObject({
		x: 3,
		heading: 'north',
		error: 'The buggle walked into a wall at (3, 1), facing north.',
	});
	expect(runTicks(5, 'painting', '>o#.')).toMatchObject({x: 2, collected: 1, painted: []});
});

test('going backward keeps the heading, paints, and stops at a wall', () => {
	const buggle = createBuggle('#.>');
	buggle.brushDown();
	expect(() => buggle.backward(2)).toThrow('The buggle backed into a wall at (2, 1), facing east.');
	expect(getReport(buggle).painted).toEqual([[3, 1]]);
});

test('isFacingWall detects walls and the edge of the world', () => {
	const buggle = createBuggle('./>/#');
	const results = [1, 2, 3, 4].map(() => {
		buggle.left();
		return buggle.isFacingWall();
	});
	expect(results).toEqual([false, true, true, true]);
});

test('a bagel cannot be picked up where there is none, or dropped on another', () => {
	const buggle = createBuggle('>');
	expect(() => buggle.pickUpBagel()).toThrow('There is no bagel to pick up at (1, 1).');
	buggle.dropBagel();
	expect(() => buggle.dropBagel()).toThrow('There is already a bagel at (1, 1).');
});

test('a buggle in an infinite loop is stopped at the tick limit', () => {
	const buggle = getBuiltInKind('wandering').createBuggle(getBuiltInWorld('loop').world);
	expect(() => buggle.tickForever()).toThrow('limit of 10,000,000 ticks');
	expect(buggle.getTicks()).toBe(10_000_000);
});

test.for(kindNames)('the %s buggle runs several ticks in its default world before it hits a wall', name => {
	const {kind, namedWorld} = resolveConfig({kind: name});
	const buggle = kind.createBuggle(namedWorld.world);
	expect(() => buggle.tickForever()).toThrow('wall');
	expect(buggle.getTicks()).toBeGreaterThan(4);
});

test('stepping back undoes ticks and edits one at a time', () => {
	const position = fc.record({x: fc.integer({min: 1, max: 9}), y: fc.integer({min: 1, max: 7})});
	const step = fc.option(fc.tuple(fc.constantFrom(...pieces), position), {freq: 2});
	const getState = ({buggle, error}) => [getReport(buggle, error), buggle.getTicks(), buggle.world.cells.join('')];
	const property = fc.property(fc.constantFrom(...kindNames), fc.array(step, {size: 'medium'}), (kind, steps) => {
		let run = new Run(getBuiltInKind(kind), getBuiltInWorld('spiral').world);
		const previousStates = [];
		for (const edit of steps) {
			const before = getState(run);
			const isRejected = edit ? !run.placePiece(...edit).ok : run.error;
			if (!edit) run.runTicks(1);
			if (!isRejected) previousStates.push(before);
		}
		for (const state of previousStates.reverse()) {
			run = run.stepBack();
			expect(getState(run)).toEqual(state);
		}
		expect(run.isInitial()).toBe(true);
	});
	fc.assert(property, {seed: 6, numRuns: 30});
});
