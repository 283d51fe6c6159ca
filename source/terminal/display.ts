import {EventEmitter} from 'node:events';
import {addListener} from '../utils/events.ts';
import {ok, type Result} from '../utils/result.ts';
import {createDecoder} from './input/decoder.ts';
import {encodeKey, type Input, type Key} from './input/keys.ts';
import {createInputQueue} from './input/queue.ts';
import {createRowPlaceholders, type RowPlaceholders} from './output/placeholders.ts';
import type {Size, Terminal, TerminalCapabilities} from './terminal.ts';

/** The app's interface to a local or remote terminal. */
export type Display = Pick<RowPlaceholders, 'createPlaceholder'> & {
	getSize(): Size;
	/** How the screen is drawn: `unicode` is also false after `setAscii(true)`. */
	getCapabilities(): TerminalCapabilities;
	onResize(listener: () => void): () => void;
	/** `listener` is called synchronously on Ctrl+Z or SIGTSTP, before the process stops. */
	onSuspend(listener: () => void): () => void;
	/** `listener` receives one input at a time, each after React has rendered the previous one. */
	onInput(listener: (input: Input) => void): () => void;
	/** Inserts `text` at the front of the input queue as single keys, until `shouldContinue` returns false. */
	replayAsKeys(text: string, shouldContinue?: () => boolean): Result;
	/** Dequeues the pending text keys, with Tab as \t and Enter as \n, to read an unbracketed paste in one step. */
	takeQueuedText(): string;
	/** Writes `key` synchronously to Ink's stdin, which ink-text-input reads. */
	sendKeyToInk(key: Key): void;
	setMouse(isEnabled: boolean): void;
	/** Asks the terminal to put `text` on the clipboard. It may refuse, and does not answer. */
	copyText(text: string): void;
	/** Forces ASCII output on a terminal that supports Unicode. */
	setAscii(isEnabled: boolean): void;
};

type DisplayOptions = Pick<Display, 'getSize' | 'getCapabilities' | 'onResize' | 'setMouse' | 'setAscii' | 'copyText'> &
	Partial<Pick<Terminal, 'pause' | 'resume' | 'interrupt' | 'suspend' | 'maxPasteLength' | 'countPastedBytes'>> & {
		writeToInk(text: string): void;
		/** Called when an input listener throws. */
		onError(error: unknown): void;
	};

type DisplayController = Pick<RowPlaceholders, 'expandPlaceholders'> & {
	display: Display;
	pushBytes(bytes: Uint8Array): void;
	emitSuspend(): void;
	/** Whether all decoded input has been delivered and rendered. An incomplete escape sequence is not counted. */
	isIdle(): boolean;
	close(): void;
};

export function createDisplay(options: DisplayOptions): DisplayController {
	const {getSize, getCapabilities, onResize, setMouse, setAscii, copyText} = options;
	const events = new EventEmitter();
	const {createPlaceholder, expandPlaceholders} = createRowPlaceholders();
	const queue = createInputQueue(options);
	// As in a shell, Ctrl+C and Ctrl+Z bypass the queue.
	const decoder = createDecoder(input => {
		const keyName = input.type === 'key' && input.name;
		if (keyName === 'ctrl+c') options.interrupt?.();
		else if (keyName === 'ctrl+z') options.suspend?.();
		else queue.enqueue(input);
	}, options);

	return {
		display: {
			getSize,
			getCapabilities,
			onResize,
			onSuspend: listener => addListener(events, 'suspend', listener),
			setMouse,
			setAscii,
			copyText,
			createPlaceholder,
			onInput: queue.subscribe,
			replayAsKeys(text, shouldContinue) {
				queue.replayAsKeys(text, shouldContinue);
				return ok();
			},
			takeQueuedText: queue.takeQueuedText,
			sendKeyToInk: key => options.writeToInk(encodeKey(key)),
		},
		expandPlaceholders,
		pushBytes: decoder.push,
		emitSuspend: () => void events.emit('suspend'),
		isIdle: queue.isIdle,
		close() {
			decoder.close();
			queue.close();
		},
	};
}
