import type {Language} from './language.ts';
import type {WordGraph} from './word-graph.ts';

/** From most to least familiar. Everyday words are common too. */
export type Familiarity = 'everyday' | 'common' | 'known' | 'rare';

export const traitFlags = {everyday: 1, common: 2, known: 4, offerable: 8, defined: 16} as const;

export type Definition = {
	/** The word that is defined: "run" for "running". */
	lemma: string;
	partOfSpeech: string;
	text: string;
};

/** Words are folded (see `foldWord`), so they have only letters of `language.alphabet`. Each data file is loaded on first use. */
export type Dictionary = {
	readonly language: Language;
	readonly graph: WordGraph;
	/** One byte of `traitFlags` per word index. */
	readonly traits: Uint8Array;
	has(word: string): boolean;
	/** True for every word, and for five-letter words that are too obscure to be anything but a guess. */
	isValidGuess(word: string): boolean;
	getFamiliarity(word: string): Familiarity;
	isCommon(word: string): boolean;
	/** False for slurs, and for words that a player may use but the computer never hints, picks as a secret or lists. */
	isOfferable(word: string): boolean;
	/** The proper spelling: "Häuser" for "haeuser". Returns `word` itself if it is not in the dictionary. */
	getSpelling(word: string): string;
	/** One sense per part of speech, the most frequent first. */
	getDefinitions(word: string): Definition[];
	/** Reads no definition, so it is fast enough for every word of a board. */
	hasDefinition(word: string): boolean;
	/** Candidate secrets of four letters or more, in alphabetical order: common, offerable, defined and not inflected. */
	getAnswers(): readonly string[];
	getEverydayAnswers(): readonly string[];
	/** Parallel arrays of the offerable common words, sorted with everyday words first and then by length. */
	getCommonWords(): {wordIndexes: Int32Array; letterMasks: Int32Array};
};
