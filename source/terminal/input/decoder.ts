import {StringDecoder} from 'node:string_decoder';
import type {Terminal} from '../terminal.ts';
import {addAltModifier, type Input, type MouseInput, parseCharacter, parseEscapeSequence} from './keys.ts';
import {createPasteBuffer, type PasteBuffer} from './paste.ts';

/** The idle time after which a lone Esc is a key, an incomplete sequence is abandoned, and a paste is ended. */
const timeoutsMs = {escape: 50, sequence: 1000, paste: 5000};
const maxSequenceLength = 64;
const pasteStart = '[200~';
const pasteEnd = '\x1b[201~';
const escapeKey: Input = {type: 'key', name: 'escape'};

// What follows Esc: an X10 mouse report, a Linux console function key, CSI (rxvt ends some with $), or SS3.
const completeSequence = /\[M[\s\S]{3}|\[\[[A-E]|\[(?![M[])[0-?]*[$@-~]|O[\d;]*[@-~]/y;
const incompleteSequence = /(?:\[M[\s\S]{0,2}|\[\[|\[[0-?]*|O[\d;]*)?$/y;

function matchStickyPattern(pattern: RegExp, text: string, index: number): string | undefined {
	pattern.lastIndex = index;
	return pattern.exec(text)?.[0];
}

type Decoder = {push(bytes: Uint8Array): void; close(): void};

/** Decodes bytes into inputs. The result does not depend on the chunk boundaries. */
export function createDecoder(
	onInput: (input: Input) => void,
	{maxPasteLength = 25_000_000, countPastedBytes}: Pick<Terminal, 'maxPasteLength' | 'countPastedBytes'> = {},
): Decoder {
	const utf8Decoder = new StringDecoder('utf8');
	/** The end of the last chunk, which the next chunk may complete. */
	let pendingText = '';
	/** Undefined outside a bracketed paste. */
	let pasteBuffer: PasteBuffer | undefined;
	/** The latest click or drag. Undefined while the button is up. */
	let pointer: MouseInput | undefined;
	let previousCharacter = '';
	let timer: NodeJS.Timeout | undefined;

	function endPaste(buffer: PasteBuffer): void {
		pasteBuffer = undefined;
		onInput(buffer.toInput());
	}

	/** Drops a drag or a release that no click began, and a drag within one cell. */
	function emitMouseInput(input: MouseInput): void {
		if (input.type !== 'click' && !pointer) return;
		if (input.type === 'drag' && input.row === pointer?.row && input.column === pointer.column) return;
		pointer = input.type === 'release' ? undefined : input;
		onInput(input);
	}

	// Each `read…` function returns the next index to read, which is `text.length` when it sets `pendingText`.

	function readPaste(buffer: PasteBuffer, text: string, start: number): number {
		const markerIndex = text.indexOf(pasteEnd, start);
		const end = markerIndex === -1 ? Math.max(start, text.length - pasteEnd.length) : markerIndex;
		const pastedText = text.slice(start, end);
		buffer.append(pastedText);
		countPastedBytes?.(Buffer.byteLength(pastedText));
		if (markerIndex === -1) {
			pendingText = text.slice(end);
			return text.length;
		}
		endPaste(buffer);
		return markerIndex + pasteEnd.length;
	}

	function readCharacter(text: string, start: number, hasAlt = false): number {
		const character = String.fromCodePoint(text.codePointAt(start) ?? 0);
		const key = previousCharacter === '\r' && character === '\n' ? undefined : parseCharacter(character);
		previousCharacter = character;
		if (key) onInput(hasAlt ? addAltModifier(key) : key);
		return start + character.length;
	}

	/** Esc before a key is Alt, also where that key is itself a sequence: Alt+Left can be Esc Esc [ D. */
	function readEscape(text: string, start: number): number {
		const isDoubled = text[start + 1] === '\x1b';
		const sequenceStart = start + (isDoubled ? 2 : 1);
		const sequence = matchStickyPattern(completeSequence, text, sequenceStart);
		previousCharacter = '';
		if (sequence === undefined) {
			if (matchStickyPattern(incompleteSequence, text, sequenceStart) !== undefined) {
				pendingText = text.slice(start, start + maxSequenceLength);
				return text.length;
			}
			return readCharacter(text, isDoubled ? start : start + 1, !isDoubled);
		}
		const input = parseEscapeSequence(sequence);
		// A mouse report or a paste takes no Alt prefix, so an Esc before it is a key of its own.
		if (isDoubled && (sequence === pasteStart || sequence.startsWith('[<'))) onInput(escapeKey);
		if (sequence === pasteStart) pasteBuffer = createPasteBuffer(maxPasteLength);
		else if (input && 'row' in input) emitMouseInput(input);
		else if (input) onInput(isDoubled && input.type === 'key' ? addAltModifier(input) : input);
		return sequenceStart + sequence.length;
	}

	const isOnlyEscapes = (): boolean => pendingText === '\x1b' || pendingText === '\x1b\x1b';

	function handleTimeout(): void {
		if (pasteBuffer) {
			pasteBuffer.append(pendingText);
			endPaste(pasteBuffer);
		} else if (isOnlyEscapes()) {
			for (const _ of pendingText) onInput(escapeKey);
		} else if (pendingText.length === 2) {
			readCharacter(pendingText, 1, true);
		}
		pendingText = '';
	}

	return {
		push(bytes) {
			clearTimeout(timer);
			const text = pendingText + utf8Decoder.write(bytes);
			pendingText = '';
			for (let index = 0; index < text.length;) {
				if (pasteBuffer) index = readPaste(pasteBuffer, text, index);
				else index = text[index] === '\x1b' ? readEscape(text, index) : readCharacter(text, index);
			}
			if (pasteBuffer) timer = setTimeout(handleTimeout, timeoutsMs.paste);
			else if (pendingText) timer = setTimeout(handleTimeout, timeoutsMs[isOnlyEscapes() ? 'escape' : 'sequence']);
		},
		close: () => clearTimeout(timer),
	};
}
