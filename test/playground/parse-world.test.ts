import {expect, test} from 'vitest';
import {parseWorld} from '../../source/playground/buggles/parse-world.ts';
import {bagelBit, getCell, wallBit} from '../../source/playground/buggles/world.ts';

test('the bottom left cell is (1, 1)', () => {
	const {value: world} = parseWorld('..v\no#.');
	expect(world.buggle).toEqual({x: 3, y: 2, heading: 'south'});
	expect([1, 2, 3].map(x => getCell(world, {x, y: 1}))).toEqual([bagelBit, wallBit, 0]);
});

test.for(['..v\r\no#.\r\n', '..v\ro#.', '\n\n..v \t\n  \no#.\n\n'])(
	'blank lines, trailing spaces and line endings are ignored: %j',
	text => {
		expect(parseWorld(text)).toEqual(parseWorld('..v\no#.'));
	},
);

test.for([
	['\n>..\n\n..', 'Line 4, column 3: this row has 2 cells, but the one on line 2 has 3.'],
	['>.\n....', 'Line 2, column 3: this row has 4 cells'],
	['>..\n.O.', 'Line 2, column 2: "O" is not part of a world.'],
	['>🥯', 'Line 1, column 2: "🥯" is not'],
	[' >.', 'Line 1, column 1: a space is not'],
	['>\x1b[2J', 'Line 1, column 2: the invisible character U+001B is not'],
	['>.\n.<', 'Line 2, column 2: a world has one buggle, and there is already one on line 1.'],
	['.o.', 'There is no buggle.'],
])('an error has its line and column: %j', ([text, expectedMessage]) => {
	expect(parseWorld(text).error.message).toContain(expectedMessage);
});

test('a world has at most 1,000 rows of 1,000 cells', () => {
	expect(parseWorld(`>${'.'.repeat(999)}`).value.width).toBe(1000);
	expect(parseWorld(`>${'\n.'.repeat(999)}`).value.height).toBe(1000);
	expect(parseWorld(`>${'.'.repeat(1000)}`).error.message).toMatch(/^Line 1, column 1001: .* at most 1,000 rows/);
	expect(parseWorld(`>${'\n.'.repeat(1000)}`).error.message).toMatch(/^Line 1001, .* at most 1,000 rows/);
});
