import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {createFrameDiffer} from '../../../source/terminal/output/diff.ts';
import {detectCapabilities} from '../../../source/terminal/terminal.ts';
import {createEmulator} from '../../support/terminal-emulator.ts';

const size = {columns: 12, rows: 4};
const fullCapabilities = {colorCount: 256, unicode: true} as const;

function encodeFrame(frame: string, capabilities = {}) {
	const diffFrame = createFrameDiffer({columns: 80, rows: 24}, {...fullCapabilities, ...capabilities});
	diffFrame('');
	return diffFrame(frame);
}

/** The visible state of each cell after writing `bytes`. The foreground and weight of a plain space are ignored. */
async function getVisibleCells(bytes: string) {
	const {terminal, write} = createEmulator(size);
	await write(`\x1b[?7l${bytes}`);
	return Array.from({length: size.rows * size.columns}, (_, index) => {
		const cell = terminal.buffer.active.getLine(Math.floor(index / size.columns)).getCell(index % size.columns);
		const text = cell.getChars() || ' ';
		const attributes = [cell.isInverse(), cell.isUnderline(), cell.isStrikethrough()];
		if (cell.getWidth() === 0) return '';
		const hasInk = text !== ' ' || attributes.some(Boolean);
		return [text, cell.getBgColor(), hasInk && [...attributes, cell.isBold(), cell.isDim(), cell.getFgColor()]].join();
	});
}

test('after any series of frames, the screen shows the last', async () => {
	const sgr = ['1', '2', '4', '7', '9', '22', '27', '39', '49', '0', '31', '94', '38;5;39', '48;5;200', '1;38;5;3'];
	const widths = {a: 1, b: 1, ' ': 1, '   ': 3, '─': 1, é: 1, 'e\u0301': 1, 世: 2, 界: 2, कि: 2, क्षि: 3};
	const tokenArbitrary = fc.oneof(fc.constantFrom(...sgr.map(codes => `\x1b[${codes}m`)), {
		arbitrary: fc.constantFrom(...Object.keys(widths)),
		weight: 3,
	});
	const line = fc
		.array(tokenArbitrary, {maxLength: 14, size: 'max'})
		.filter(tokens => tokens.reduce((sum, text) => sum + (widths[text] ?? 0), 0) <= size.columns)
		.map(tokens => `${tokens.join('')}\x1b[0m`);
	const frames = fc.array(fc.array(line, {maxLength: size.rows}), {minLength: 1, maxLength: 6});
	const property = fc.asyncProperty(frames, async series => {
		const diffFrame = createFrameDiffer(size, fullCapabilities);
		const bytes = series.map(lines => diffFrame(lines.join('\n'))).join('');
		expect(await getVisibleCells(bytes)).toEqual(await getVisibleCells(series.at(-1).join('\r\n')));
	});
	await fc.assert(property, {seed: 1, numRuns: 300});
});

test('only what changed is sent', () => {
	const diffFrame = createFrameDiffer(size, fullCapabilities);
	diffFrame('Time\n\x1b[1m0:42\x1b[22m');
	expect(diffFrame('Time\n\x1b[1m0:42\x1b[22m')).toBe('');
	expect(diffFrame('Time\n\x1b[1m0:41\x1b[22m')).toBe('\b1');
});

test('a frame larger than the window is clipped, including a wide character', async () => {
	const emulator = createEmulator(size);
	await emulator.write(createFrameDiffer(size, fullCapabilities)('12345678901世\nb\nc\nd\ne'));
	expect(emulator.getScreen()).toBe('12345678901\nb\nc\nd');
});

test('a grapheme of three cells is dropped whole when it crosses the right edge', async () => {
	const emulator = createEmulator(size);
	await emulator.write(createFrameDiffer(size, fullCapabilities)('1234567890क्षि'));
	expect(emulator.getScreen().trimEnd()).toBe('1234567890');
});

test('no control sequence in the text reaches the terminal', () => {
	expect(encodeFrame('a\x1b]0;title\x07b\x1b[2Jc\x07\x9b\b\r\u202ed\x1b[5;8me\x1b')).toBe('abcde');
});

test.each([
	[39, 36],
	[33, 94],
	[27, 94],
	[114, 32],
	[64, 32],
	[178, 33],
	[208, 33],
	[203, 31],
	[170, 35],
	[244, 90],
])('with 16 colors, color %i keeps its hue as SGR %i', (color, code) => {
	expect(encodeFrame(`\x1b[38;5;${color}mx`, {colorCount: 16})).toBe(`\x1b[${code}mx`);
});

test('without color, bold and inverse remain', () => {
	expect(encodeFrame('\x1b[1;7;38;5;39;41mx', {colorCount: 0})).toBe('\x1b[1;7mx');
});

test('in ASCII each cell stays one cell, and the three borders still differ', () => {
	expect(encodeFrame('╭─│┏━┃╔═║ café Å 世!▸←…ж', {unicode: false})).toBe('+-|#=#*** cafe A ? !><.?');
});

test.each([
	[{TERM: 'xterm-256color', LANG: 'en_GB.UTF-8'}, 256, true],
	[{TERM: 'xterm', LANG: 'en_GB.utf8', LC_ALL: 'C'}, 16, false],
	[{TERM: 'xterm', COLORTERM: 'truecolor', NO_COLOR: ''}, 256, false],
	[{TERM: 'xterm-256color', NO_COLOR: '1', LC_CTYPE: 'UTF-8'}, 0, true],
	[{TERM: 'vt100'}, 0, false],
	[{WT_SESSION: 'x'}, 256, true],
])('%o has %i colors', (environment, colorCount, unicode) => {
	expect(detectCapabilities(environment)).toEqual({colorCount, unicode});
});

test('a Windows console has Unicode and 256 colors without WT_SESSION, unless NO_COLOR is set', () => {
	expect(detectCapabilities({}, 'win32')).toEqual({colorCount: 256, unicode: true});
	expect(detectCapabilities({NO_COLOR: '1'}, 'win32')).toEqual({colorCount: 0, unicode: true});
});
