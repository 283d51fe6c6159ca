import {unstable_IdlePriority as idlePriority, unstable_scheduleCallback as scheduleCallback} from 'scheduler';

/** Runs `callback` after React's pending renders and effects, which `setImmediate` does not wait for. */
export function runAfterRender(callback: () => void): void {
	queueMicrotask(() => {
		// The scheduler would treat a function returned by `callback` as a continuation.
		scheduleCallback(idlePriority, () => {
			callback();
		});
	});
}
