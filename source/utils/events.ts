import type {EventEmitter} from 'node:events';

/** Adds a listener, and returns the function that removes it. */
export function addListener<Value>(emitter: EventEmitter, event: string, listener: (value: Value) => void): () => void {
	emitter.on(event, listener);
	return () => emitter.off(event, listener);
}

/** A value that changes outside React. `getSnapshot` returns the same object until the value changes. */
export type ExternalStore<Value> = {getSnapshot(): Value; subscribe(listener: () => void): () => void};

export type WritableStore<Value> = ExternalStore<Value> & {setSnapshot(value: Value): void};

export function createStore<Value>(initialValue: Value): WritableStore<Value> {
	const listeners = new Set<() => void>();
	let value = initialValue;
	return {
		getSnapshot: () => value,
		subscribe(listener) {
			listeners.add(listener);
			return () => listeners.delete(listener);
		},
		setSnapshot(nextValue) {
			value = nextValue;
			// A copy, because a listener may subscribe another.
			for (const listener of [...listeners]) listener();
		},
	};
}
