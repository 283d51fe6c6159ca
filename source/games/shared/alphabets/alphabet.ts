import {foldWord, type Language} from '../../../dictionary/language.ts';
import {languages} from '../../../dictionary/languages.ts';
import {formatUpperCase, isPrintableAscii} from '../../../utils/text.ts';

/** The letters that can be guessed in one secret. It is a stored format. */
export type Alphabet = {
	/** In lower case, the most frequent first. Each is one UTF-16 code unit. */
	letters: string;
	vowels: string;
	keyboardRows: readonly string[];
	/** Replacements for letters outside `letters`, besides those of `foldWord`. */
	foldings?: Record<string, string>;
};

export function getLanguageAlphabet({lettersByFrequency, vowels, keyboardRows, foldings}: Language): Alphabet {
	return {letters: lettersByFrequency, vowels, keyboardRows, ...(foldings && {foldings})};
}

/** The alphabet of the built-in sayings, and of a stored puzzle that has none. */
export const defaultAlphabet = getLanguageAlphabet(languages.en);

/** Spells `text` in lower case with the letters of `alphabet`. Characters that do not fold to one are kept. */
export function foldText(text: string, {letters, foldings}: Alphabet): string {
	if (isPrintableAscii(text)) return text.toLowerCase();
	// Marks that compose with no letter, such as Hebrew vowel points, remain after `foldWord`.
	return foldWord(text, {alphabet: letters, foldings}).replace(/\p{M}/gu, '');
}

export const hasOnlyLetters = (foldedText: string, {letters}: Alphabet): boolean =>
	[...foldedText].every(character => letters.includes(character));

/** "A to Z", or "Α to Ω". */
export function formatLetterRange({letters}: Alphabet): string {
	const sortedLetters = [...letters].sort(new Intl.Collator('en').compare);
	return `${formatUpperCase(sortedLetters[0] ?? '')} to ${formatUpperCase(sortedLetters.at(-1) ?? '')}`;
}

/** Like `formatUpperCase`, but for a whole word in capitals, which in Greek has no accent except the diaeresis. */
export function formatCapitals(text: string): string {
	return formatUpperCase(
		text.replace(/[\u0370-\u03ff\u1f00-\u1fff]/g, letter => letter.normalize('NFD').replace(/(?!\u0308)\p{M}/gu, '')),
	);
}

/** `text` in upper case, unless that would lose part of its spelling, as in "θάλασσα" or "straße". */
export function formatSpelling(text: string): string {
	const upperCaseText = formatCapitals(text);
	const isLossless = upperCaseText === text.toUpperCase() && upperCaseText.toLowerCase() === text.toLowerCase();
	return isLossless ? upperCaseText : text;
}
