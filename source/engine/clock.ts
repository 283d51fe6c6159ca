/** A monotonic clock, in milliseconds. */
export type Clock = {
	now(): number;
	/** Returns a function that cancels `callback`. */
	schedule(delayMs: number, callback: () => void): () => void;
};

export type Countdown = {
	durationMs: number;
	getRemainingMs(): number;
	/** How much longer the remaining time stays constant. */
	getFrozenMs?(): number;
};

export const systemClock: Clock = {
	now: () => performance.now(),
	schedule(delayMs, callback) {
		const timer = setTimeout(callback, Math.ceil(delayMs));
		return () => clearTimeout(timer);
	},
};

export function startCountdown(clock: Clock, durationMs: number): Countdown {
	const deadlineMs = clock.now() + durationMs;
	return {durationMs, getRemainingMs: () => Math.max(0, deadlineMs - clock.now())};
}

/** Passes an exception in a scheduled callback to `onError`, so that one session's bug does not end the process. */
export function createGuardedClock(clock: Clock, onError: (error: unknown) => void): Clock {
	return {
		now: clock.now,
		schedule: (delayMs, callback) =>
			clock.schedule(delayMs, () => {
				try {
					callback();
				} catch (error) {
					onError(error);
				}
			}),
	};
}

type Stopwatch = {
	getElapsedMs(): number;
	isRunning(): boolean;
	setRunning(isRunning: boolean): void;
	/** Does nothing if the stopwatch is already past `timeMs`. */
	advanceTo(timeMs: number): void;
};

/** The stopwatch starts paused at `initialMs`. */
export function createStopwatch(clock: Clock, initialMs: number): Stopwatch {
	let accumulatedMs = initialMs;
	let startedAt: number | undefined;
	const getElapsedMs = (): number => accumulatedMs + (startedAt === undefined ? 0 : clock.now() - startedAt);
	return {
		getElapsedMs,
		isRunning: () => startedAt !== undefined,
		advanceTo(timeMs) {
			accumulatedMs += Math.max(0, timeMs - getElapsedMs());
		},
		setRunning(isRunning) {
			accumulatedMs = getElapsedMs();
			startedAt = isRunning ? clock.now() : undefined;
		},
	};
}
