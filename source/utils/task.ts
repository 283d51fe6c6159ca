/** A long computation that yields after each fraction of a millisecond of work, so that it can run in slices. */
export type Task<Value> = Generator<void, Value, void>;

const sliceMs = 3;
const itemsPerStep = 512;

export function runTaskSync<Value>(task: Task<Value>): Value {
	for (;;) {
		const step = task.next();
		if (step.done) return step.value;
	}
}

/** All sessions of a server share this queue, so a turn of the event loop runs one slice, however many tasks there are. */
const sliceQueue = new Set<() => void>();
let isSliceScheduled = false;

function scheduleSlice(): void {
	if (isSliceScheduled || sliceQueue.size === 0) return;
	isSliceScheduled = true;
	setImmediate(() => {
		const [runSlice] = sliceQueue;
		isSliceScheduled = false;
		try {
			runSlice?.();
		} finally {
			// A server continues after an exception, so the other sessions' tasks must too.
			scheduleSlice();
		}
	});
}

/** Runs `task` in slices of `sliceMs`, in rotation with other tasks. Returns a function that cancels it. */
export function startTask<Value>(task: Task<Value>, onDone: (value: Value) => void): () => void {
	function runSlice(): void {
		sliceQueue.delete(runSlice);
		const deadline = performance.now() + sliceMs;
		let step = task.next();
		while (!step.done && performance.now() < deadline) step = task.next();
		if (step.done) onDone(step.value);
		else sliceQueue.add(runSlice);
	}

	sliceQueue.add(runSlice);
	scheduleSlice();
	return () => void sliceQueue.delete(runSlice);
}

/** Each task that the result creates advances the same `task`, which therefore runs once, and survives a cancellation. */
export function shareTask<Value>(task: Task<Value>): () => Task<Value> {
	let step: IteratorResult<void, Value> | undefined;
	return function* () {
		while (!step?.done) {
			step = task.next();
			yield;
		}
		return step.value;
	};
}

export function* forEachItem<Item>(items: ArrayLike<Item>, visit: (item: Item) => void): Task<void> {
	for (let index = 0; index < items.length; index++) {
		visit(items[index] as Item);
		if (index % itemsPerStep === itemsPerStep - 1) yield;
	}
}

export function* filterItems<Item>(items: readonly Item[], isKept: (item: Item) => boolean): Task<Item[]> {
	const keptItems: Item[] = [];
	yield* forEachItem(items, item => isKept(item) && keptItems.push(item));
	return keptItems;
}
