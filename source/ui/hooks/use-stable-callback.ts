import {useCallback, useLayoutEffect, useRef} from 'react';

/** A function that calls the latest `callback`. Its identity is constant, so it does not re-render a memoized child. */
export function useStableCallback<Value>(callback: ((value: Value) => void) | undefined): (value: Value) => void {
	const latest = useRef(callback);
	useLayoutEffect(() => {
		latest.current = callback;
	});
	return useCallback(value => latest.current?.(value), []);
}
