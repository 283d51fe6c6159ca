import type {Countdown} from './clock.ts';
import type {TimerChange, TimerConfig} from './rules.ts';

/** All times are the round's running time. `addedMs` includes the whole of the current freeze. */
export type RunningTimer = TimerConfig & {startMs: number; addedMs: number; frozenUntilMs: number};

export const getDeadlineMs = (timer: RunningTimer | undefined): number =>
	timer ? timer.startMs + timer.seconds * 1000 + timer.addedMs : Infinity;

/** Continues `previous` if it has the key of `config`, and applies `change` at `timeMs`. */
export function updateTimer(
	previous: RunningTimer | undefined,
	config: TimerConfig,
	timeMs: number,
	{addedSeconds = 0, frozenSeconds = 0, isRestart}: TimerChange = {},
): RunningTimer {
	const timer = previous?.key === config.key && !isRestart ? previous : {startMs: timeMs, addedMs: 0, frozenUntilMs: 0};
	// Freezes overlap and do not add up.
	const freezeStartMs = Math.max(timeMs, timer.frozenUntilMs);
	const frozenUntilMs = Math.max(freezeStartMs, timeMs + frozenSeconds * 1000);
	const addedMs = timer.addedMs + addedSeconds * 1000 + frozenUntilMs - freezeStartMs;
	return {...config, startMs: timer.startMs, addedMs, frozenUntilMs};
}

export function createCountdown(timer: RunningTimer, getElapsedMs: () => number): Countdown {
	const getRemainingMs = (): number =>
		Math.max(0, getDeadlineMs(timer) - Math.max(getElapsedMs(), timer.frozenUntilMs));
	return {
		durationMs: Math.max(timer.seconds * 1000, getRemainingMs()),
		getRemainingMs,
		getFrozenMs: () => Math.max(0, timer.frozenUntilMs - getElapsedMs()),
	};
}
