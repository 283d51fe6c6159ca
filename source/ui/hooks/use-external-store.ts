import {useLayoutEffect, useState} from 'react';
import type {ExternalStore} from '../../utils/events.ts';

/**
 * Subscribes to `store`. Unlike `useSyncExternalStore` it re-renders at normal priority,
 * so that on a server one session's input is rendered before the store updates of other sessions.
 */
export function useExternalStore<Value>(store: ExternalStore<Value>): Value {
	const [, setSnapshot] = useState(store.getSnapshot);
	useLayoutEffect(() => {
		const updateSnapshot = (): void => setSnapshot(store.getSnapshot());
		updateSnapshot();
		return store.subscribe(updateSnapshot);
	}, [store]);
	return store.getSnapshot();
}
