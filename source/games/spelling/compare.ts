import {splitGraphemes} from '../../terminal/output/graphemes.ts';
import {foldLetters, isPrintableAscii, sanitizeText} from '../../utils/text.ts';

/** One grapheme of a spelling, and whether the spelling that it was compared with lacks it. */
export type ComparedLetter = {text: string; isDifferent: boolean};

/** Converts dashes to hyphens and removes other symbols. ASCII skips the patterns, which are slow to compile. */
const removeUnicodeSymbols = (text: string): string =>
	isPrintableAscii(text) ? text : text.replace(/\p{Pd}/gu, '-').replace(/[^ -~·\p{L}\p{M}\p{N}]|\ufe0f/gu, '');

/** The form that is compared: lower case, plain apostrophes and hyphens, and no sentence punctuation or emoji. */
export function normalizeSpelling(text: string): string {
	const plainText = sanitizeText(text)
		.toLowerCase()
		.replace(/[‘’ʼ´`]/g, "'")
		.replace(/[.,!?;:"()]/g, '');
	return sanitizeText(removeUnicodeSymbols(plainText));
}

/** Replaces each letter and digit of a normalized `spelling` with "_". */
export const maskSpelling = (spelling: string): string =>
	splitGraphemes(spelling)
		.map(grapheme => (/^[ -~·]$/.test(grapheme) && !/[a-z\d]/.test(grapheme) ? grapheme : '_'))
		.join('');

/** Both arguments must be normalized. */
export const isSameSpelling = (typed: string, expected: string, forgivesAccents: boolean): boolean =>
	forgivesAccents ? foldLetters(typed) === foldLetters(expected) : typed === expected;

/** Marks the letters outside a longest common subsequence, so one missing letter does not mark all that follow it. */
export function compareSpellings(
	typedText: string,
	expectedText: string,
): {typed: ComparedLetter[]; expected: ComparedLetter[]} {
	const createLetters = (text: string): ComparedLetter[] =>
		splitGraphemes(text).map(grapheme => ({text: grapheme, isDifferent: true}));
	const [typed, expected] = [createLetters(typedText), createLetters(expectedText)];
	// The length of the longest common subsequence of the suffixes from `row` of `typed` and `column` of `expected`.
	const stride = expected.length + 1;
	const lengths = new Uint8Array((typed.length + 1) * stride);
	const getLength = (row: number, column: number): number => lengths[row * stride + column] ?? 0;
	for (let row = typed.length - 1; row >= 0; row--) {
		for (let column = expected.length - 1; column >= 0; column--) {
			lengths[row * stride + column] =
				typed[row]?.text === expected[column]?.text
					? getLength(row + 1, column + 1) + 1
					: Math.max(getLength(row + 1, column), getLength(row, column + 1));
		}
	}
	for (let row = 0, column = 0; ;) {
		const [typedLetter, expectedLetter] = [typed[row], expected[column]];
		if (!typedLetter || !expectedLetter) return {typed, expected};
		if (typedLetter.text === expectedLetter.text) {
			typedLetter.isDifferent = expectedLetter.isDifferent = false;
			row++;
			column++;
		} else if (getLength(row + 1, column) >= getLength(row, column + 1)) row++;
		else column++;
	}
}
