import {expect, test} from 'vitest';
import {languages} from '../../../source/dictionary/languages.ts';
import {areNeighbors, parseBoard} from '../../../source/games/boggle/grid.ts';
import {err, ok} from '../../../source/utils/result.ts';

test('neighbors include diagonals, but not the tile itself or tiles across the edge', () => {
	expect([...Array(16).keys()].filter(tile => areNeighbors(4, 4, tile))).toEqual([0, 1, 5, 8, 9]);
});

test.each(['ABCDEFGHI', 'abc def ghi', 'abc/DEF/ghi', 'abc-def|ghi;', ' a,b,c, def,\tghi\r'])(
	'a board may be written %j',
	text => {
		expect(parseBoard(text, false, languages.en)).toEqual(ok('abcdefghi'));
	},
);

test('Qu is one tile only if the letter count is invalid otherwise', () => {
	expect(parseBoard('Quit abc def', true, languages.en)).toEqual(ok('qitabcdef'));
	expect(parseBoard('qui abc def', true, languages.en)).toEqual(ok('quiabcdef'));
	expect(parseBoard('Quit abc def', false, languages.en)).toEqual(
		err('invalid-board', expect.stringContaining('classic or big')),
	);
});

test.each([
	['abcd', 'not 4'],
	['abcdefgh1', 'not "1"'],
	['abcdefghé', 'not "é"'],
	['abcdefgh\x1b', 'not U+001B'],
])('an invalid board is rejected with the cause: %j', (text, cause) => {
	expect(parseBoard(text, false, languages.en)).toEqual(err('invalid-board', expect.stringContaining(cause)));
});
