import {type Dictionary, traitFlags} from '../../dictionary/dictionary.ts';
import {followEdge, getFirstLetterIndex, getRank, isEndOfWord, rootEdge} from '../../dictionary/word-graph.ts';
import {foldText} from '../shared/alphabets/alphabet.ts';
import {blank, countBlanks, type MaskedPhrase} from '../shared/hidden-phrase/masking.ts';

/** The dictionary has no one-letter words, and no suffixes after an apostrophe, such as the t of "don't". */
const singleLetters = {word: 'ai', suffix: 'st'};

/** The everyday words that match a `pattern` such as "l?ve" or, if there are none, the common ones. */
function findMatchingWords(pattern: string, guessedLetters: string, {graph, traits}: Dictionary): string[] {
	const {edges, alphabet, getLetterIndex} = graph;
	const everyday: string[] = [];
	const common: string[] = [];
	const unguessedMask = [...alphabet].reduce(
		(bits, letter, index) => (guessedLetters.includes(letter) ? bits : bits | (1 << index)),
		0,
	);

	function visitEdge(edge: number, wordIndex: number, word: string): void {
		const edgeBits = edges[edge] ?? 0;
		if (word.length === pattern.length) {
			const flags = isEndOfWord(edges, edge) ? (traits[wordIndex] ?? 0) : 0;
			if (flags & traitFlags.common) (flags & traitFlags.everyday ? everyday : common).push(word);
			return;
		}
		const allowedMask = pattern[word.length] === blank ? unguessedMask : 1 << getLetterIndex(pattern, word.length);
		for (let bits = edgeBits & allowedMask; bits !== 0; bits &= bits - 1) {
			const letterIndex = getFirstLetterIndex(bits);
			const child = followEdge(edges, edge, 1 << letterIndex);
			visitEdge(child, wordIndex + getRank(edges, child), word + alphabet[letterIndex]);
		}
	}

	visitEdge(rootEdge, 0, '');
	return everyday.length > 0 ? everyday : common;
}

/**
 * The candidates for each word of `maskedText`. A mostly blank word gets none, because thousands could match, and so
 * does a word that `dictionary` cannot spell, or whose alphabet does not extend that of its language.
 */
export function findWordCandidates(
	{maskedText, guessedLetters, alphabet}: MaskedPhrase,
	dictionary: Dictionary,
): string[][] {
	const {language} = dictionary;
	const wordPattern = new RegExp(`[${alphabet.letters}${blank}]+`, 'g');
	return Array.from(foldText(maskedText, alphabet).matchAll(wordPattern), ({0: pattern, index, input}) => {
		const blankCount = countBlanks(pattern);
		if (blankCount === 0) return [pattern];
		const hasKnownLetters = [...pattern].every(letter => letter === blank || language.alphabet.includes(letter));
		if (!hasKnownLetters || !alphabet.letters.startsWith(language.lettersByFrequency)) return [];
		if (pattern.length > 1)
			return blankCount <= 2 + pattern.length / 3 ? findMatchingWords(pattern, guessedLetters, dictionary) : [];
		const letters = /['’]/.test(input.charAt(index - 1)) ? singleLetters.suffix : singleLetters.word;
		return [...letters].filter(letter => !guessedLetters.includes(letter));
	});
}
