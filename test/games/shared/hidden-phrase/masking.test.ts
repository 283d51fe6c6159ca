import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {defaultAlphabet as alphabet} from '../../../../source/games/shared/alphabets/alphabet.ts';
import {done, expose, maskPhrase} from '../../../../source/games/shared/hidden-phrase/masking.ts';

const exposeAll = (phrase, guesses) =>
	[...guesses].reduce((maskedText, guess) => expose(phrase, maskedText, guess, alphabet), maskPhrase(phrase, alphabet));

test('a guess exposes all its occurrences, and nothing else', () => {
	const phrase = 'who do you love';
	expect(exposeAll(phrase, '')).toBe('??? ?? ??? ????');
	expect(exposeAll(phrase, 'F')).toBe('??? ?? ??? ????');
	expect(exposeAll(phrase, 'FO')).toBe('??o ?o ?o? ?o??');
	expect(exposeAll(phrase, 'FOSWH')).toBe('who ?o ?o? ?o??');
	expect(done(phrase, exposeAll(phrase, 'FOSWH'), alphabet)).toBe(false);
	expect(done(phrase, exposeAll(phrase, 'whodyulve'), alphabet)).toBe(true);
});

test('upper case is preserved, and E also exposes É', () => {
	expect(exposeAll('Élan Vert', 'ev')).toBe('É??? Ve??');
});

test('digits and punctuation show from the start, but a question mark does not', () => {
	expect(exposeAll("It's 4, no?", '')).toBe("??'? 4, ?? ");
	expect(done('no?', exposeAll('no?', 'no'), alphabet)).toBe(true);
});

test('any text is done after the whole alphabet, and shows no letter before its guess', () => {
	fc.assert(
		fc.property(fc.oneof(fc.string(), fc.string({unit: 'grapheme'})), text => {
			expect(exposeAll(text, '')).not.toMatch(/[a-z]/i);
			expect(done(text, exposeAll(text, alphabet.letters), alphabet)).toBe(true);
		}),
		{seed: 1},
	);
});
