import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {languages} from '../../../../source/dictionary/languages.ts';
import {
	foldText,
	formatCapitals,
	formatLetterRange,
	formatSpelling,
} from '../../../../source/games/shared/alphabets/alphabet.ts';
import {createAlphabet} from '../../../../source/games/shared/alphabets/create-alphabet.ts';
import {scripts} from '../../../../source/games/shared/alphabets/scripts.ts';

const sortLetters = letters => [...letters].sort().join('');

test.for([
	['en', 'Θάλασσας ΐ', 'θαλασσασ ι', 24],
	['en', 'ЙОД ёж моло\u0301ко', 'йод ёж молоко', 33],
	['en', 'їжак', 'їжак', 33],
	['en', 'љубав', 'љубав', 30],
	['en', 'İzmir ılık şeker', 'izmir ilik seker', 26],
	['en', 'שָׁלוֹם', 'שלומ', 22],
	['en', 'Բարև', 'բարեւ', 38],
	['en', 'ᲬᲧᲐᲚᲘ', 'წყალი', 33],
	['en', 'Bœuf straße niño', 'boeuf strasse nino', 26],
	['en', 'þú', 'þu', 27],
	['en', 'ⴰⵎⴰⵏ', 'ⴰⵎⴰⵏ', 3],
	['es', 'Niño café', 'niño cafe', 27],
	['es', 'νερό', 'νερο', 24],
	['de', 'Häuser', 'haeuser', 26],
	['pl', 'żółw video', 'żółw video', 33],
])('in %s, "%s" folds to "%s" in an alphabet of %i letters', ([code, text, expectedText, expectedCount]) => {
	const alphabet = createAlphabet(text, languages[code]);
	expect([foldText(text, alphabet), alphabet.letters.length]).toEqual([expectedText, expectedCount]);
});

test("the alphabet has the whole list's letters of the secret's script, whichever entry is drawn", () => {
	const entries = ['дом', 'әке', 'þú', 'νερό'].map(text => ({text}));
	const [first, second] = entries.map(({text}) => createAlphabet(text, languages.en, entries));
	expect(first).toEqual(second);
	expect(first).toMatchObject({letters: expect.stringMatching(/^[а-яё]{33}ә$/), vowels: 'аеёиоуыэюяә'});
});

test('every known alphabet has one key per letter', () => {
	for (const {letters, keyboardRows} of scripts.flatMap(({alphabets = []}) => alphabets))
		expect(sortLetters(keyboardRows.join(''))).toBe(sortLetters(new Set(letters)));
});

test('any text gets at most three rows of 19 keys, one per letter', () => {
	const character = fc.integer({min: 0x20, max: 0x6ff}).map(code => String.fromCodePoint(code));
	fc.assert(
		fc.property(fc.string({unit: character, maxLength: 300, size: 'max'}), text => {
			const {letters, keyboardRows} = createAlphabet(text, languages.en);
			expect(sortLetters(keyboardRows.join(''))).toBe(sortLetters(new Set(letters)));
			expect(keyboardRows.length).toBeLessThanOrEqual(3);
			expect(Math.max(...keyboardRows.map(row => row.length))).toBeLessThanOrEqual(19);
		}),
		{seed: 1},
	);
});

test('capitals keep the letter count, drop the tonos and leave Georgian unchanged', () => {
	expect(formatCapitals('ήλιος ΐ straße წყალი й i\u0307')).toBe('ΗΛΙΟΣ Ϊ STRAßE წყალი Й İ');
});

test('a spelling is in capitals only if they lose nothing', () => {
	const spellings = ['école', 'ёж', 'ήλιος', 'Straße', 'ılık'].map(formatSpelling);
	expect(spellings).toEqual(['ÉCOLE', 'ЁЖ', 'ήλιος', 'Straße', 'ılık']);
});

test('a range names the first and the last letter in alphabetical order', () => {
	const ranges = ['cat', 'ёж', 'νερό'].map(text => formatLetterRange(createAlphabet(text, languages.es)));
	expect(ranges).toEqual(['A to Z', 'А to Я', 'Α to Ω']);
});
