import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {foldLetters, sanitizeText} from '../../source/utils/text.ts';

test.each([
	['\x1b[1;31mred\x1b[0m', 'red'],
	['a\x1b]8;;https://example.com\x1b\\b\x1b]0;title\x07c', 'abc'],
	['a\x9b2Jb\x1bcc\x1b(0d', 'abcd'],
	['a\u202Eb\u2066c\u200Bd\u00ADe\0\x7f\uD800', 'abcde'],
	[' a\t\r\nb\u00A0 c\u2028d ', 'a b c d'],
	['👩\u200D💻 a\u200Db', '👩\u200D💻 ab'],
	['Cafe\u0301', 'Café'],
])('sanitizeText removes escape sequences and invisible characters: %j', (text, expected) => {
	expect(sanitizeText(text)).toBe(expected);
});

test('sanitizeText leaves no control character and is idempotent', () => {
	fc.assert(
		fc.property(fc.string({unit: fc.constantFrom(...'e[]; \n\x07\x1b\x9b\x9d\u0301\u202E')}), text => {
			expect(sanitizeText(text)).not.toMatch(/[\p{Cc}\p{Cf}]/u);
			expect(sanitizeText(sanitizeText(text))).toBe(sanitizeText(text));
		}),
		{seed: 1, numRuns: 1000},
	);
});

test('foldLetters removes case and accents and keeps the letter count', () => {
	expect(foldLetters('ÉCOLE, Łódź, İzmir, Søren, Straße 3?')).toBe('ecole, lodz, izmir, soren, straße 3?');
});
