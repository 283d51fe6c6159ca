import * as fc from 'fast-check';
import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {createDecoder} from '../../../source/terminal/input/decoder.ts';
import type {Input} from '../../../source/terminal/input/keys.ts';
import {encodeKey} from '../../../source/terminal/input/keys.ts';
import {keys} from '../../support/terminal-emulator.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A number among the chunks is a delay of that many milliseconds. */
function decodeChunks(chunks: (string | Uint8Array | number)[], maxPasteLength?: number) {
	const inputs: Input[] = [];
	const decoder = createDecoder(input => inputs.push(input), {maxPasteLength});
	for (const chunk of chunks) {
		if (typeof chunk === 'number') vi.advanceTimersByTime(chunk);
		else decoder.push(Buffer.from(chunk));
	}
	return inputs;
}

const decodeToLabels = (...chunks) => decodeChunks(chunks).map(input => input.name ?? input.text ?? input.direction);

test('keys in one chunk are emitted one by one', () => {
	expect(decodeToLabels('cax\x7ft\r\x1b[A\t\x15')).toEqual([
		...'cax',
		'backspace',
		't',
		'enter',
		'up',
		'tab',
		'ctrl+u',
	]);
});

test('chunk boundaries do not change the decoded input', () => {
	const tokens = [...Object.values(keys).filter(key => typeof key === 'string'), 'a', 'é', '😀', '\r\n', '\x1b[15~'];
	const tokenArbitrary = fc.constantFrom(...tokens, keys.paste('one\r\ntwo'), keys.click({column: 120, row: 3}));
	const property = fc.property(fc.array(tokenArbitrary), fc.integer({min: 1, max: 7}), (typedTokens, chunkSize) => {
		const bytes = Buffer.from(typedTokens.join(''));
		const chunks = Array.from({length: Math.ceil(bytes.length / chunkSize)}, (_, index) =>
			bytes.subarray(index * chunkSize, (index + 1) * chunkSize),
		);
		expect(decodeChunks([...chunks, 100])).toEqual(decodeChunks([bytes, 100]));
	});
	fc.assert(property, {seed: 1, numRuns: 300});
});

test('Esc is a key after its timeout, also twice in a row, and before a mouse report or a paste', () => {
	expect(decodeToLabels('\x1b')).toEqual([]);
	expect(decodeToLabels('\x1b', 50)).toEqual(['escape']);
	expect(decodeToLabels('\x1b', 50, 'q')).toEqual(['escape', 'q']);
	expect(decodeToLabels('\x1b\x1b', 50)).toEqual(['escape', 'escape']);
	expect(decodeToLabels(`\x1b\x1b[<64;1;1M\x1b${keys.paste('a')}`)).toEqual(['escape', 'up', 'escape', 'a']);
});

test.for([
	['b', 'alt+b'],
	['é', 'alt+é'],
	['O', 'alt+o'],
	['[', 'alt+['],
	['\x7f', 'alt+backspace'],
	['\r', 'alt+enter'],
	['\x1b[D', 'alt+left'],
	['\x1bOD', 'alt+left'],
	['[1;3D', 'alt+left'],
	['[3;3~', 'alt+delete'],
	['\t', 'shift+tab'],
	['\x03', 'ctrl+c'],
])('Esc followed by %j is the one key %s', ([bytes, name]) => {
	expect(decodeToLabels(`\x1b${bytes}`, 1000)).toEqual([name]);
});

test('a sequence may arrive in delayed chunks', () => {
	expect(decodeToLabels('\x1b[', 300, '1;5', 300, 'C')).toEqual(['right']);
});

test('CR LF is one Enter, and two of either are two', () => {
	expect(decodeToLabels('\r', '\n')).toEqual(['enter']);
	expect(decodeToLabels('\r\r\n\n')).toEqual(['enter', 'enter', 'enter']);
});

test.each(['OQ', 'O2S', '[15~', '[24;2~', '[[B', '[2~', '[2$', '[11^', '[E', '[I', '[M #!', '[97;5u', '[<2;1;1M'])(
	'Esc %s is never decoded as a letter',
	sequence => expect(decodeToLabels(`\x1b${sequence}z`)).toEqual(['z']),
);

test('every encoding of F1 and Home is decoded', () => {
	expect(decodeToLabels('\x1bOP\x1b[11~\x1b[[A\x1b[1;2P')).toEqual(['f1', 'f1', 'f1', 'f1']);
	expect(decodeToLabels('\x1b[H\x1bOH\x1b[1~\x1b[7;5~')).toEqual(['home', 'home', 'home', 'home']);
});

test('a drag within one cell is dropped, and so is a drag or a release with no press', () => {
	const [start, end] = [
		{column: 4, row: 1},
		{column: 5, row: 1},
	];
	const reports = [keys.mouseDown(start), keys.drag(start), keys.drag(end), keys.drag(end), keys.mouseUp(end)];
	expect(decodeChunks([...reports, keys.drag(start), keys.mouseUp(start)])).toEqual([
		{type: 'click', ...start},
		{type: 'drag', ...end},
		{type: 'release', ...end},
	]);
});

test('a click has zero-based coordinates, and the wheel has a direction', () => {
	expect(decodeChunks(['\x1b[<0;5;2M'])).toEqual([{type: 'click', column: 4, row: 1}]);
	expect(decodeToLabels('\x1b[<64;1;1M\x1b[<65;1;1M')).toEqual(['up', 'down']);
});

test('a paste is one input with no control characters except tabs and newlines', () => {
	expect(decodeToLabels(`${keys.paste('a\tb\r\nc\rd\x03\x1b')}e`)).toEqual(['a\tb\nc\nd', 'e']);
});

test('a paste of megabytes arrives whole', () => {
	const chunk = 'word\n'.repeat(800);
	const [text] = decodeToLabels('\x1b[200~', ...Array(1000).fill(chunk), '\x1b[201~');
	expect(text === chunk.repeat(1000)).toBe(true);
});

test('a paste over maxPasteLength is rejected whole, and discarded to its end', () => {
	expect(decodeChunks(['\x1b[200~abcdefghijkl', 'mnop\x1b[201~', keys.paste('abcd')], 4)).toEqual([
		{type: 'rejectedPaste', message: 'Not pasted: the limit is 4 characters.'},
		{type: 'paste', text: 'abcd'},
	]);
});

test('an unterminated paste or sequence times out, and later keys are decoded', () => {
	expect(decodeToLabels('\x1b[200~half', 5000, 'a')).toEqual(['half', 'a']);
	expect(decodeToLabels('\x1b[', '1'.repeat(100_000), 1000, 'a')).toEqual(['a']);
});

test.each(['left', 'delete', 'backspace', 'enter', 'ctrl+u', 'ctrl+t', 'shift+tab'] as const)(
	'%s survives encoding and decoding',
	name => {
		expect(decodeToLabels(encodeKey({type: 'key', name}))).toEqual([name]);
	},
);
