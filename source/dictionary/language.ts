import {foldLetters} from '../utils/text.ts';

export type LanguageCode = 'en' | 'es' | 'fr' | 'de' | 'pt' | 'nl' | 'pl';

/** How the boards of one Boggle variant are generated. */
type BoardConfig = {
	/** The faces of each die, with spaces between dice. q is the Qu tile. Without `dice`, a board's letters are distinct. */
	dice?: string;
	/** By minimum word length, the common words on a rich board as a ratio to English. It scales the levels' ranges. */
	wordCountScales?: Record<number, number>;
};

export type Language = {
	code: LanguageCode;
	/** In English. */
	name: string;
	/** The lower-case letters of tiles and keys, in alphabetical order. At most 32. */
	alphabet: string;
	vowels: string;
	/** Replacements for letters outside `alphabet`, where removing the accent is not the convention. */
	foldings?: Record<string, string>;
	keyboardRows: readonly string[];
	/** `alphabet`, from the most to the least frequent letter in common words. */
	lettersByFrequency: string;
	/** Each letter repeated in proportion to its frequency. Q is omitted because it is rarely usable without a U. */
	weightedLetters: string;
	/** Prolix's five groups of letters, from the lowest value to the highest. Saved rounds are scored with them. */
	letterTiers: readonly string[];
	boards: Record<'sprint' | 'classic' | 'big', BoardConfig>;
};

const ligatures: Record<string, string> = {œ: 'oe', æ: 'ae', ß: 'ss', ĳ: 'ij'};

/** Spells `text` as the tiles do: "Häuser" is "haeuser" in German, and "Niños" is "niños" in Spanish. */
export function foldWord(text: string, {alphabet, foldings}: Pick<Language, 'alphabet' | 'foldings'>): string {
	return text
		.toLowerCase()
		.normalize()
		.replace(/[^ -~]/gu, letter =>
			alphabet.includes(letter) ? letter : (foldings?.[letter] ?? ligatures[letter] ?? foldLetters(letter)),
		);
}

export const isInAlphabet = (word: string, {alphabet}: Language): boolean =>
	[...word].every(letter => alphabet.includes(letter));

/** Completes the sentence "A word has only the letters …". */
export const describeAlphabet = ({alphabet, name}: Language): string =>
	/^[a-z]{26}$/.test(alphabet) ? 'A to Z' : `of the ${name} alphabet`;
