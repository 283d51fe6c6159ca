import {use, useEffect, useState} from 'react';
import {UiSettingsContext} from '../theme.ts';
import {WindowContext} from './use-layout.ts';

type AnimationOptions = {
	frameCount: number;
	frameMs?: number;
	/** Also plays for the first `key`, when the component mounts. */
	playsOnMount?: boolean;
};

/**
 * Plays once whenever `key` changes to a value other than undefined. Returns the frame index, from 0 to
 * `frameCount - 1`, or undefined at rest: after the last frame, after a resize, and always with reduced motion.
 */
export function useAnimationFrame(key: string | number | undefined, options: AnimationOptions): number | undefined {
	const {frameCount, frameMs = 70, playsOnMount = false} = options;
	const {reducedMotion} = use(UiSettingsContext);
	const windowSize = use(WindowContext);
	const [storedState, setState] = useState({key, windowSize, frame: playsOnMount ? 0 : Infinity});
	const state = Object.is(storedState.key, key) ? storedState : {key, windowSize, frame: 0};
	if (state !== storedState) setState(state);
	const isPlaying = key !== undefined && !reducedMotion && state.windowSize === windowSize && state.frame < frameCount;
	useEffect(() => {
		if (!isPlaying) return;
		const timer = setTimeout(() => setState({...state, frame: state.frame + 1}), frameMs);
		return () => clearTimeout(timer);
	}, [isPlaying, state, frameMs]);
	return isPlaying ? state.frame : undefined;
}
