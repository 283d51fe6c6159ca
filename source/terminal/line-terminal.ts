import {EventEmitter} from 'node:events';
import type {Readable, Writable} from 'node:stream';
import {StringDecoder} from 'node:string_decoder';
import stringWidth from 'string-width';
import {addListener} from '../utils/events.ts';
import {err, ok, type Result} from '../utils/result.ts';
import {sanitizeText} from '../utils/text.ts';
import {createDecoder} from './input/decoder.ts';
import type {Input} from './input/keys.ts';
import {formatLengthLimit} from './input/paste.ts';

const maxLineLength = 2000;
/** Input is paused while more lines than this are waiting. */
const maxQueuedLineCount = 100;
const tooLongFailure = err('line-too-long', `That line is too long: ${formatLengthLimit(maxLineLength)}.`);

/** Line mode's interface to a terminal or a pipe. */
export type LineTerminal = {
	/** The oldest line that has not been taken, sanitized. */
	peekLine(): Result<string> | undefined;
	/** Returns false if the rate limit has ended the connection. */
	takeLine(): boolean;
	/** The input has ended, and every line has been taken. */
	isEnded(): boolean;
	/** The output's buffer is full. */
	isBlocked(): boolean;
	writeLines(lines: readonly string[]): void;
	/** Turns echo off or on. */
	setSecret(isSecret: boolean): void;
	/** `listener` is called when `peekLine`, `isEnded` or `isBlocked` may have changed. */
	subscribe(listener: () => void): () => void;
	close(): void;
};

type LineTerminalOptions = {
	input: Readable;
	output: Writable;
	/** For a local tty, which echoes and edits a line itself except in raw mode. */
	setRawMode?(isRaw: boolean): void;
	/** The client of an SSH pty is always in raw mode, so its keys are echoed here and its lines end in CRLF. */
	isRemotePty?: boolean;
	/** Called on Ctrl+C in raw mode. */
	interrupt(): void;
	/** Counts each key in raw mode and each line otherwise, and returns whether it is allowed. */
	countKeys?(keyCount: number): boolean;
};

export function createLineTerminal({
	input,
	output,
	setRawMode,
	isRemotePty = false,
	interrupt,
	countKeys = () => true,
}: LineTerminalOptions): LineTerminal {
	const events = new EventEmitter();
	const subscriptions = new DisposableStack();
	const utf8Decoder = new StringDecoder('utf8');
	const keyDecoder = createDecoder(handleKey, {maxPasteLength: maxLineLength});
	const newline = isRemotePty ? '\r\n' : '\n';
	const queue: Result<string>[] = [];
	/** The unfinished line. It keeps one character more than `maxLineLength`, so that it can be rejected. */
	let pendingText = '';
	let isSecret = false;
	let hasInputEnded = false;
	const isRaw = (): boolean => isRemotePty || (isSecret && setRawMode !== undefined);
	const isEchoed = (): boolean => isRemotePty && !isSecret;
	const emitChange = (): void => void events.emit('change');

	function writeText(text: string): void {
		if (output.writable && text !== '') output.write(text);
	}

	function setPendingText(text: string): void {
		const previousText = pendingText;
		pendingText = text.slice(0, maxLineLength + 1);
		if (!isEchoed()) return;
		writeText(
			pendingText.slice(previousText.length) || '\b \b'.repeat(stringWidth(previousText.slice(pendingText.length))),
		);
	}

	function endLine(): void {
		queue.push(pendingText.length > maxLineLength ? tooLongFailure : ok(sanitizeText(pendingText)));
		pendingText = '';
		if (queue.length > maxQueuedLineCount) input.pause();
	}

	function endInput(): void {
		if (pendingText !== '' && !isRaw()) endLine();
		hasInputEnded = true;
		emitChange();
	}

	function handleKey(key: Input): void {
		if (subscriptions.disposed || !countKeys(1)) return;
		if (key.type === 'character') setPendingText(pendingText + key.text);
		if (key.type === 'paste') setPendingText(pendingText + sanitizeText(key.text));
		if (key.type !== 'key') return;
		switch (key.name) {
			case 'enter':
				writeText(newline);
				endLine();
				break;
			case 'backspace':
				setPendingText(pendingText.replace(/.$/u, ''));
				break;
			case 'ctrl+u':
				setPendingText('');
				break;
			case 'ctrl+c':
				interrupt();
				break;
			case 'ctrl+d':
				if (pendingText === '') endInput();
		}
	}

	function handleData(bytes: Buffer): void {
		if (isRaw()) keyDecoder.push(bytes);
		else {
			for (const [index, text] of utf8Decoder.write(bytes).split('\n').entries()) {
				if (index > 0) endLine();
				setPendingText(pendingText + text.replaceAll('\r', ''));
			}
		}

		emitChange();
	}

	function setSecret(isNextSecret: boolean): void {
		if (isNextSecret === isSecret) return;
		isSecret = isNextSecret;
		// A secret that was cut short by a timeout must not be echoed as the start of the next line.
		if (!isSecret && (isRemotePty || setRawMode)) pendingText = '';
		setRawMode?.(isSecret);
	}

	subscriptions.defer(addListener(input, 'data', handleData));
	subscriptions.defer(addListener(input, 'end', endInput));
	subscriptions.defer(addListener(output, 'drain', emitChange));

	return {
		setSecret,
		peekLine: () => queue[0],
		takeLine() {
			queue.shift();
			if (queue.length === 0) input.resume();
			return isRemotePty || countKeys(1);
		},
		isEnded: () => hasInputEnded && queue.length === 0,
		isBlocked: () => output.writableNeedDrain,
		writeLines(lines) {
			if (lines.length === 0) return;
			const typedText = isEchoed() ? pendingText : '';
			writeText((typedText && newline) + lines.map(line => sanitizeText(line) + newline).join('') + typedText);
		},
		subscribe: listener => addListener(events, 'change', listener),
		close() {
			subscriptions.dispose();
			keyDecoder.close();
			setSecret(false);
		},
	};
}
