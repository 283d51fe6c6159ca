import {runAfterRender} from '../after-render.ts';
import {type Input, type Key, parseCharacter} from './keys.ts';

/** The terminal is paused while more keys and pasted characters than this are queued. */
const highWaterMark = 4096;

type InputQueue = {
	enqueue(input: Input): void;
	replayAsKeys(text: string, shouldContinue?: () => boolean): void;
	takeQueuedText(): string;
	subscribe(listener: (input: Input) => void): () => void;
	/** Whether all input has been delivered and rendered. */
	isIdle(): boolean;
	close(): void;
};

type InputQueueOptions = {pause?(): void; resume?(): void; onError(error: unknown): void};

function getInputSize(input: Input): number {
	return 1 + (input.type === 'paste' ? input.text.length : 0);
}

function getTypedText(input: Input): string | undefined {
	if (input.type === 'character') return input.text;
	if (input.type !== 'key') return undefined;
	return input.name === 'enter' ? '\n' : input.name === 'tab' ? '\t' : undefined;
}

function* parseKeys(text: string, shouldContinue: () => boolean): Generator<Key, undefined> {
	for (const character of text) {
		if (!shouldContinue()) return;
		const key = parseCharacter(character);
		if (key) yield key;
	}
}

/** Delivers one input at a time, each after the previous one has been rendered. Buffers while there is no listener. */
export function createInputQueue(options: InputQueueOptions): InputQueue {
	const listeners = new Set<(input: Input) => void>();
	const queuedInputs: Input[] = [];
	/** Lazy, because a replayed paste may have millions of characters. The last iterator is read first. */
	const replayStack: Iterator<Key, undefined>[] = [];
	let queuedSize = 0;
	let isPaused = false;
	let isBusy = false;

	function dequeueInput(): Input | undefined {
		for (; replayStack.length > 0; replayStack.pop()) {
			const key = replayStack.at(-1)?.next().value;
			if (key) return key;
		}
		const input = queuedInputs.shift();
		queuedSize -= input ? getInputSize(input) : 0;
		return input;
	}

	function scheduleDelivery(): void {
		isBusy = true;
		// Waits for two renders, because an effect of the first may set state.
		runAfterRender(() => runAfterRender(deliverNextInput));
	}

	function deliverNextInput(): void {
		const input = listeners.size > 0 ? dequeueInput() : undefined;
		isBusy = input !== undefined;
		if (input) {
			try {
				for (const listener of [...listeners]) listener(input);
			} catch (error) {
				options.onError(error);
			}
			scheduleDelivery();
		} else if (isPaused && queuedSize === 0) {
			isPaused = false;
			options.resume?.();
		}
	}

	return {
		enqueue(input) {
			queuedInputs.push(input);
			queuedSize += getInputSize(input);
			if (!isBusy) deliverNextInput();
			if (queuedSize > highWaterMark && !isPaused) {
				isPaused = true;
				options.pause?.();
			}
		},
		replayAsKeys(text, shouldContinue = () => true) {
			replayStack.push(parseKeys(text, shouldContinue));
			if (!isBusy) scheduleDelivery();
		},
		takeQueuedText() {
			const end = queuedInputs.findIndex(input => getTypedText(input) === undefined);
			const textInputs = queuedInputs.splice(0, end === -1 ? queuedInputs.length : end);
			queuedSize -= textInputs.length;
			return textInputs.map(getTypedText).join('');
		},
		subscribe(listener) {
			listeners.add(listener);
			if (!isBusy) scheduleDelivery();
			return () => listeners.delete(listener);
		},
		isIdle: () => !isBusy && queuedInputs.length === 0,
		close() {
			listeners.clear();
			queuedInputs.length = 0;
			replayStack.length = 0;
			isPaused = false;
		},
	};
}
