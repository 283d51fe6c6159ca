import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {styles} from '../../source/playground/circle/canvas.ts';
import {circle, describePoint, drawScene} from '../../source/playground/circle/scene.ts';
import {expectSnapshots, expectToFitAllSizes} from '../support/layout.ts';
import {keys, openApp} from '../support/screen.tsx';

const {right, left, tab, enter} = keys;

/** Decodes the braille that has `style`, and returns its center and size on each axis, in canvas units. */
function measureShape(canvas, style) {
	const unit = 240 / (4 * canvas.rows);
	const pixels = canvas.getSpans().flatMap((spans, row) =>
		spans.flatMap(([text, spanStyle], column) => {
			const bits = spanStyle === style && text >= '\u2800' ? text.charCodeAt(0) : 0;
			const isSet = (_, bit) => (bits >> bit) & 1;
			const offsets = ['00', '01', '02', '10', '11', '12', '03', '13'].filter(isSet);
			return offsets.map(([offsetX, offsetY]) => [2 * column + Number(offsetX), 4 * row + Number(offsetY)]);
		}),
	);
	return [0, 1].map(axis => {
		const [low, high] = [Math.min, Math.max].map(end => end(...pixels.map(pixel => pixel[axis])));
		return {center: ((low + high + 1) / 2) * unit, size: (high - low + 1) * unit, unit};
	});
}

const readLabels = screen => screen.split('\n').slice(1, -3).join('').match(/[✓✗]/g)?.join('') ?? '';

test('a circle has a center and a radius', () => {
	expect([circle.getCenter(), circle.getRadius()]).toEqual([{x: 110, y: 120}, 100]);
	expect(String(circle)).toBe('Circle with centre (110, 120) and radius 100');
});

test.for([
	[110, 120, 'inside: 0 < 100'],
	[209, 120, 'inside: 99 < 100'],
	[210, 120, 'outside: 100 = 100'],
	[170, 200, 'outside: 100 = 100'],
	[210, 121, 'outside: 100.1 > 100'],
	[209, 134, 'inside: 99.9 < 100'],
	[10, 20, 'outside: 141.5 > 100'],
])('(%i, %i) is %s', ([x, y, expected]) => {
	expect(circle.contains({x, y})).toBe(expected.startsWith('inside'));
	expect(describePoint({x, y})).toBe(`(${x}, ${y}) is ${expected}`);
});

test('in any window the circle is round, and a dot is 20 units across and centred on its point', () => {
	const createIntegerRange = (min, max) => fc.integer({min, max});
	const property = fc.property(
		createIntegerRange(40, 110),
		createIntegerRange(12, 37),
		createIntegerRange(30, 320),
		createIntegerRange(15, 225),
		(columns, rows, x, y) => {
			const dot = measureShape(drawScene([{x, y}], columns, rows), circle.contains({x, y}) ? styles.green : styles.red);
			const ring = measureShape(drawScene([], columns, rows), styles.blue);
			for (const [axis, {center, size, unit}] of dot.entries()) {
				expect(Math.abs(center - [x, y][axis])).toBeLessThan(0.7 * unit);
				expect(Math.abs(size - 20)).toBeLessThan(1.3 * unit);
				expect(Math.abs(ring[axis].center - [110, 120][axis])).toBeLessThan(0.7 * unit);
				expect(Math.abs(ring[axis].size - 200)).toBeLessThan(2.5 * unit);
			}
		},
	);
	fc.assert(property, {seed: 6, numRuns: 40});
});

test('the arrows reach any point, and its dot is marked as well as coloured', async () => {
	const app = await openApp('circle');
	expect(await app.press(...Array(5).fill(right), ' ')).toContain('(210, 120) is outside');
	expect(await app.press('s', 's', left, ' ')).toContain('(209, 120) is inside');
	expect([...readLabels(app.getScreen())].sort()).toEqual(['✓', '✗']);
});

test('a click leaves a dot in the middle of its cell', async () => {
	const app = await openApp('circle');
	expect(await app.press(keys.click({column: 28, row: 11}))).toContain('(111, 126) is inside');
});

test('Undo reverts a dot, and a Clear', async () => {
	const app = await openApp('circle');
	await app.press(' ', right, right, ' ');
	expect(readLabels(await app.click('Clear'))).toBe('');
	expect(readLabels(await app.press(tab, enter))).toBe('✓✓');
	expect(readLabels(await app.press(enter))).toBe('✓');
	expect(await app.press(enter, enter)).toContain('There is nothing to undo');
});

test('the canvas, the message and the buttons fit every window', async () => {
	const app = await openApp('circle');
	await app.press(' ', ...Array(7).fill(right), ' ');
	await expectSnapshots(app, 'circle');
	await expectToFitAllSizes(app, ['✓', 'is outside: 140 > 100', 'Stride 20']);
});

test('dots keep their positions on a resize', async () => {
	const [resized, large] = [await openApp('circle'), await openApp('circle', {columns: 120, rows: 40})];
	for (const app of [resized, large]) await app.press(left, ' ', right);
	expect(readLabels(await resized.resize(40, 16))).toBe('✓');
	expect(await resized.resize(120, 40)).toBe(large.getScreen());
});
