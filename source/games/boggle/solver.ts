import {type Dictionary, traitFlags} from '../../dictionary/dictionary.ts';
import {lengthBits, maxWordLength} from '../../dictionary/word-graph.ts';
import {searchBoard} from './search.ts';
import type {Variant} from './variants.ts';

export type ScoredWord = {word: string; points: number};
/** `solve --json` prints these fields. */
export type BoardWord = ScoredWord & {common: boolean};
type WordTotals = {wordCount: number; points: number; maxLength: number};

const countsByLength = new Int32Array(maxWordLength + 1);

export const sumPoints = (words: readonly ScoredWord[]): number => words.reduce((sum, {points}) => sum + points, 0);

/** Every word on `board` in alphabetical order, including those that are not offerable. */
export function solveBoard(
	board: string,
	variant: Variant,
	dictionary: Pick<Dictionary, 'graph' | 'isCommon'>,
): BoardWord[] {
	const {count, words} = searchBoard(board, variant.hasQu, dictionary.graph);
	return Array.from(words.slice(0, count).sort(), word => dictionary.graph.getWord(word >> lengthBits))
		.filter(word => word.length >= variant.minWordLength)
		.map(word => ({word, points: variant.getPoints(word.length), common: dictionary.isCommon(word)}));
}

/** Counts the words that have all of `requiredTraits`, without building their strings. */
export function countWords(
	board: string,
	variant: Variant,
	dictionary: Pick<Dictionary, 'graph' | 'traits'>,
	requiredTraits: number,
): WordTotals {
	const {graph, traits} = dictionary;
	const {count, words} = searchBoard(board, variant.hasQu, graph);
	// Grouping by length first avoids an unpredictable branch per word.
	countsByLength.fill(0);
	for (let index = 0; index < count; index++) {
		const word = words[index] as number;
		if (((traits[word >> lengthBits] as number) & requiredTraits) === requiredTraits)
			(countsByLength[word & ((1 << lengthBits) - 1)] as number)++;
	}
	const totals = {wordCount: 0, points: 0, maxLength: 0};
	for (let length = variant.minWordLength; length < countsByLength.length; length++) {
		const wordCount = countsByLength[length] as number;
		if (wordCount === 0) continue;
		totals.wordCount += wordCount;
		totals.points += wordCount * variant.getPoints(length);
		totals.maxLength = length;
	}
	return totals;
}

/** Counts the words that decide a board's level and its ranks. */
export const countCommonWords = (board: string, variant: Variant, dictionary: Dictionary): WordTotals =>
	countWords(board, variant, dictionary, traitFlags.common | traitFlags.offerable);
