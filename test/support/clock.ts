/** A clock that advances only when the test calls it. */
export function createManualClock() {
	let now = 0;
	const timers = new Set<{dueTime: number; callback(): void}>();
	const getNextTimer = () => [...timers].sort((a, b) => a.dueTime - b.dueTime)[0];

	function advance(durationMs: number) {
		const endTime = now + durationMs;
		for (let timer = getNextTimer(); timer && timer.dueTime <= endTime; timer = getNextTimer()) {
			timers.delete(timer);
			now = Math.max(now, timer.dueTime);
			timer.callback();
		}
		now = endTime;
	}

	return {
		now: () => now,
		schedule(delayMs: number, callback: () => void) {
			const timer = {dueTime: now + delayMs, callback};
			timers.add(timer);
			return () => void timers.delete(timer);
		},
		advance,
		/** Advances to the next timer, and returns whether there was one. */
		runNextTimer() {
			const timer = getNextTimer();
			if (timer) advance(Math.max(0, timer.dueTime - now));
			return timer !== undefined;
		},
		/** Advances the time without firing timers, as when the event loop is blocked. */
		advanceWithoutTimers(durationMs: number) {
			now += durationMs;
		},
		getTimerCount: () => timers.size,
		getMsUntilNextTimer: () => (getNextTimer()?.dueTime ?? Infinity) - now,
	};
}
