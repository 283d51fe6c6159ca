import {use, useEffect, useRef, useState} from 'react';
import type {Clock} from '../../engine/clock.ts';
import {FrameOptionsContext} from '../../ui/frame-options.ts';
import type {Run} from './run.ts';

/** In ticks per second. */
export const speeds = [1, 2, 5, 10, 20, 100, 1000];
const minFrameMs = 50;

type Playback = {
	/** 0 while the run is paused or stopped. */
	remainingTicks: number;
	setRemainingTicks(ticks: number): void;
};

/** Runs `speed` ticks per second. No timer is scheduled while an overlay, such as the help page, is open. */
export function usePlayback(run: Run, speed: number, clock: Clock): Playback {
	const [remainingTicks, setRemainingTicks] = useState(0);
	const hasOverlay = use(FrameOptionsContext).renderOverlay !== undefined;
	const lastFrameMs = useRef<number>(undefined);
	useEffect(() => {
		if (remainingTicks === 0 || hasOverlay) {
			lastFrameMs.current = undefined;
			return;
		}
		const frameMs = Math.max(minFrameMs, 1000 / speed);
		const delayMs = lastFrameMs.current === undefined ? 0 : lastFrameMs.current + frameMs - clock.now();
		return clock.schedule(Math.max(0, delayMs), () => {
			const startMs = clock.now();
			const batchSize = Math.min(remainingTicks, Math.round((speed * frameMs) / 1000));
			let tickCount = 0;
			// The batch is limited by time too, so that a slow script does not block the pause key.
			for (; tickCount < batchSize && clock.now() - startMs < minFrameMs; tickCount++) run.runTicks(1);
			lastFrameMs.current = startMs;
			setRemainingTicks(run.error ? 0 : remainingTicks - Math.max(1, tickCount));
		});
	}, [run, remainingTicks, speed, clock, hasOverlay]);
	return {remainingTicks, setRemainingTicks};
}
