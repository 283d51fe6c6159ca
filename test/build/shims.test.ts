import * as originalTokenizer from '@alcalzone/ansi-tokenize';
import {Chalk} from 'chalk';
import * as fc from 'fast-check';
import originalStringWidth from 'string-width';
import {expect, test} from 'vitest';
import * as cachedTokenizer from '../../source/build/shims/ansi-tokenize.ts';
import shimStringWidth from '../../source/build/shims/string-width.ts';
import {isSingleCellText} from '../../source/terminal/output/graphemes.ts';

const chalk = new Chalk({level: 2});
const runOptions = {seed: 1, numRuns: 200};
const simpleGraphemes = [...'ab 1é…─╭▸█✓→'];
const complexGraphemes = [...'世한ж🙂☰', 'e\u0301', '👍🏽', '👩‍👩‍👧', '🇬🇧', '❤️', 'कि', 'क्षि', 'น้ำ'];
const style = fc.constantFrom(String, chalk.bold, chalk.dim.ansi256(33), chalk.inverse.red, chalk.bgAnsi256(200).bold);

/** Generates runs of `graphemes`, each with its own style, inside an outer style. */
function createStyledTextArbitrary(graphemes: string[]) {
	const run = fc.tuple(style, fc.string({unit: fc.constantFrom(...graphemes), maxLength: 5}));
	return fc
		.tuple(style, fc.array(run))
		.map(([applyOuterStyle, runs]) => applyOuterStyle(runs.map(([applyStyle, text]) => applyStyle(text)).join('')));
}

const styledText = fc.oneof(
	createStyledTextArbitrary(simpleGraphemes),
	createStyledTextArbitrary([...simpleGraphemes, '\n']),
	createStyledTextArbitrary([...simpleGraphemes, ...complexGraphemes]),
);

test('the cached tokenizer matches the original on a cache miss and on a cache hit', () => {
	const property = fc.property(styledText, text => {
		const expected = originalTokenizer.styledCharsFromTokens(originalTokenizer.tokenize(text));
		for (const _ of ['miss', 'hit']) {
			const actual = cachedTokenizer.styledCharsFromTokens(cachedTokenizer.tokenize(text));
			expect(actual).toEqual(expected);
			expect(cachedTokenizer.styledCharsToString(actual)).toBe(originalTokenizer.styledCharsToString(expected));
		}
	});
	fc.assert(property, runOptions);
});

test('the tokenizer cache is cleared once it exceeds its limit', () => {
	const cached = cachedTokenizer.styledCharsFromTokens('word');
	expect(cachedTokenizer.styledCharsFromTokens('word')).toBe(cached);
	cachedTokenizer.styledCharsFromTokens('a'.repeat(200_001));
	const reparsed = cachedTokenizer.styledCharsFromTokens('word');
	expect(reparsed).not.toBe(cached);
	expect(reparsed).toEqual(cached);
});

test('the width shim matches the original', () => {
	fc.assert(
		fc.property(styledText, text => shimStringWidth(text) === originalStringWidth(text)),
		runOptions,
	);
});

test('every simple character is one cell wide and a grapheme of its own', () => {
	const characters = Array.from({length: 0x3000}, (_, codePoint) => String.fromCodePoint(codePoint)).filter(
		isSingleCellText,
	);
	expect(characters.filter(character => originalStringWidth(character) !== 1)).toEqual([]);
	expect(Array.from(new Intl.Segmenter().segment(characters.join('')), ({segment}) => segment)).toEqual(characters);
});
