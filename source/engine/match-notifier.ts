import type {Clock} from './clock.ts';

/** Re-rendering every screen for every move of a race would overload a server. */
const throttleMs = 1000;
/** So would re-rendering a hundred at once, so a throttled update reaches `batchSize` subscribers at a time. */
const batchSize = 10;
const batchIntervalMs = 250;

type Subscriber = {seats: readonly number[]; listener(): void};

type MatchNotifier = {
	subscribe(subscriber: Subscriber): () => void;
	notifyAll(): void;
	/** Notifies all subscribers in batches that start within `throttleMs`. */
	notifyInBatches(): void;
	/** Notifies the subscribers of `seat` now, and the others in batches that start within `throttleMs`. */
	notifySeatFirst(seat: number): void;
};

export function createMatchNotifier(clock: Clock): MatchNotifier {
	const subscribers = new Set<Subscriber>();
	let cancelPending: (() => void) | undefined;
	/** Whether the match has changed since the first batch of the current update. */
	let isStale = false;

	function notifyBatch(queue: Subscriber[]): void {
		const batch = queue.splice(0, batchSize);
		cancelPending = queue.length > 0 ? clock.schedule(batchIntervalMs, () => notifyBatch(queue)) : undefined;
		if (isStale) scheduleUpdate();
		for (const subscriber of batch) if (subscribers.has(subscriber)) subscriber.listener();
	}

	function scheduleUpdate(): void {
		cancelPending ??= clock.schedule(throttleMs, () => {
			isStale = false;
			notifyBatch([...subscribers]);
		});
	}

	function notifyInBatches(): void {
		if (subscribers.size === 0) return;
		isStale = true;
		scheduleUpdate();
	}

	return {
		notifyInBatches,
		notifyAll() {
			cancelPending?.();
			cancelPending = undefined;
			for (const {listener} of subscribers) listener();
		},
		subscribe(subscriber) {
			subscribers.add(subscriber);
			return () => subscribers.delete(subscriber);
		},
		notifySeatFirst(seat) {
			for (const {seats, listener} of subscribers) if (seats.includes(seat)) listener();
			notifyInBatches();
		},
	};
}
