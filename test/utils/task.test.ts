import {expect, onTestFinished, test, vi} from 'vitest';
import {filterItems, forEachItem, runTaskSync, shareTask, startTask} from '../../source/utils/task.ts';

const waitForTurn = () => new Promise(setImmediate);

function* countForever(counter) {
	for (;;) {
		counter.stepCount++;
		yield;
	}
}

test('each turn of the event loop runs one task, in rotation, until it is cancelled', async () => {
	const counters = [{stepCount: 0}, {stepCount: 0}];
	const cancelTasks = counters.map(counter => startTask(countForever(counter), () => {}));
	const getStarted = () => counters.map(({stepCount}) => stepCount > 0);
	expect(getStarted()).toEqual([false, false]);
	await waitForTurn();
	expect(getStarted()).toEqual([true, false]);
	await waitForTurn();
	expect(getStarted()).toEqual([true, true]);
	for (const cancelTask of cancelTasks) cancelTask();
	const expected = structuredClone(counters);
	await waitForTurn();
	await waitForTurn();
	expect(counters).toEqual(expected);
});

test('a task that throws does not stall the others', () => {
	vi.useFakeTimers({toFake: ['setImmediate']});
	onTestFinished(() => void vi.useRealTimers());
	const onDone = vi.fn();
	startTask(
		forEachItem([1], () => {
			throw new RangeError('test');
		}),
		onDone,
	);
	startTask(filterItems([0, 1], Boolean), onDone);
	expect(() => vi.runAllTimers()).toThrow(RangeError);
	vi.runAllTimers();
	expect(onDone.mock.calls).toEqual([[[1]]]);
});

test('a shared task runs once, and continues after one of its users abandons it', () => {
	const steps = [];
	function* recordSteps() {
		for (const step of 'abc') yield void steps.push(step);
		return 'result';
	}
	const createTask = shareTask(recordSteps());
	createTask().next();
	expect([runTaskSync(createTask()), runTaskSync(createTask())]).toEqual(['result', 'result']);
	expect(steps).toEqual([...'abc']);
});
