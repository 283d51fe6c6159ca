/**
 * A directed acyclic word graph: words with a common prefix or suffix share edges. An edge is three numbers: a mask of
 * the letters that can follow, the offset of the first child edge, and a rank (plus `endOfWordBit`). The ranks along a
 * word's path sum to its word index, which is its position in alphabetical order.
 */
export type WordGraph = {
	readonly edges: Int32Array;
	/** Up to `maxAlphabetSize` letters of one UTF-16 code unit each. A letter's index is its bit in a mask. */
	readonly alphabet: string;
	readonly wordCount: number;
	/** The index in `alphabet` of the letter at `position` in `text`, or -1. */
	getLetterIndex(text: string, position: number): number;
	/** A mask with one bit for each letter in `text`, which has only letters of `alphabet`. */
	getLetterMask(text: string): number;
	has(word: string): boolean;
	/** -1 if `word` is not in the graph. */
	getWordIndex(word: string): number;
	getWord(wordIndex: number): string;
	/** The letters that can follow `prefix`, in alphabetical order. */
	getNextLetters(prefix: string): string[];
	/** Every word that starts with `prefix`, in alphabetical order. */
	iterateWords(prefix: string): Iterable<string>;
};

/** The default alphabet of a graph. */
export const alphabet = 'abcdefghijklmnopqrstuvwxyz';
export const maxAlphabetSize = 32;
/** What the largest Boggle board can spell: 25 Qu tiles. */
export const maxWordLength = 50;
/** The solver packs a word into one integer: its word index, shifted left by `lengthBits`, plus its length. */
export const lengthBits = 6;
export const edgeSize = 3;
/** The sign bit, which the solver discards at no cost when it shifts a rank left. */
export const endOfWordBit = 1 << 31;
/** The edge of the empty prefix. Its rank field holds `wordCount`. */
export const rootEdge = 0;

export function getRank(edges: Int32Array, edge: number): number {
	return (edges[edge + 2] as number) & ~endOfWordBit;
}

export function isEndOfWord(edges: Int32Array, edge: number): boolean {
	return (edges[edge + 2] as number) < 0;
}

/** Returns the `getLetterIndex` function of a graph whose alphabet is `letters`. */
export function createLetterIndexer(letters: string): WordGraph['getLetterIndex'] {
	const charCodes = Array.from(letters, letter => letter.charCodeAt(0));
	const indexesByCharCode = new Int8Array(Math.max(...charCodes) + 1).fill(-1);
	for (const [letterIndex, charCode] of charCodes.entries()) indexesByCharCode[charCode] = letterIndex;
	return (text, position) => indexesByCharCode[text.charCodeAt(position)] ?? -1;
}

/** The index of the alphabetically first letter in `letterMask`. */
export function getFirstLetterIndex(letterMask: number): number {
	return 31 - Math.clz32(letterMask & -letterMask);
}

/** JavaScript has no popcount instruction, and a lookup table is the next fastest. V8 treats the closure's as a constant. */
function createLetterCounter(): (letterMask: number) => number {
	// 11 bits at a time, because a larger table would evict the graph from the CPU's cache.
	const bitCounts = new Uint8Array(2048);
	for (let bits = 1; bits < bitCounts.length; bits++) bitCounts[bits] = (bitCounts[bits >> 1] as number) + (bits & 1);
	return letterMask =>
		(bitCounts[letterMask & 2047] as number) +
		(bitCounts[(letterMask >>> 11) & 2047] as number) +
		(bitCounts[letterMask >>> 22] as number);
}

const countLetters = createLetterCounter();

/** Returns the child of `edge` for `letterBit`, which must be set in the mask of `edge`. */
export function followEdge(edges: Int32Array, edge: number, letterBit: number): number {
	const childIndex = countLetters((edges[edge] as number) & ((letterBit - 1) | 0));
	return ((edges[edge + 1] as number) + Math.imul(edgeSize, childIndex)) | 0;
}

export function createWordGraph(edges: Int32Array, letters = alphabet): WordGraph {
	const getMask = (edge: number): number => edges[edge] as number;
	const getLetterIndex = createLetterIndexer(letters);
	const getLetterMask = (text: string): number =>
		[...text].reduce((mask, letter) => mask | (1 << getLetterIndex(letter, 0)), 0);
	const wordCount = getRank(edges, rootEdge);

	function findPrefix(prefix: string): {edge: number; wordIndex: number} | undefined {
		let edge = rootEdge;
		let wordIndex = 0;
		for (let position = 0; position < prefix.length; position++) {
			const letterIndex = getLetterIndex(prefix, position);
			if (letterIndex < 0 || !(getMask(edge) & (1 << letterIndex))) return undefined;
			edge = followEdge(edges, edge, 1 << letterIndex);
			wordIndex += getRank(edges, edge);
		}
		return {edge, wordIndex};
	}

	function getWordIndex(word: string): number {
		const match = findPrefix(word);
		return match && isEndOfWord(edges, match.edge) ? match.wordIndex : -1;
	}

	function getWord(wordIndex: number): string {
		let word = '';
		let edge = rootEdge;
		for (let remaining = wordIndex; remaining > 0 || !isEndOfWord(edges, edge); remaining -= getRank(edges, edge)) {
			let letterMask = getMask(edge);
			if (letterMask === 0) throw new RangeError(`wordIndex ${wordIndex} is out of range (wordCount is ${wordCount})`);
			edge = edges[edge + 1] as number;
			while (letterMask & (letterMask - 1) && getRank(edges, edge + edgeSize) <= remaining) {
				letterMask &= letterMask - 1;
				edge += edgeSize;
			}
			word += letters[getFirstLetterIndex(letterMask)];
		}
		return word;
	}

	function getNextLetters(prefix: string): string[] {
		const match = findPrefix(prefix);
		return match ? [...letters].filter((_, letterIndex) => getMask(match.edge) & (1 << letterIndex)) : [];
	}

	function* iterateWords(prefix: string): Iterable<string> {
		const match = findPrefix(prefix);
		const stack = match ? [{edge: match.edge, word: prefix}] : [];
		for (let node = stack.pop(); node; node = stack.pop()) {
			if (isEndOfWord(edges, node.edge)) yield node.word;
			for (let letterMask = getMask(node.edge); letterMask !== 0;) {
				const lastIndex = 31 - Math.clz32(letterMask);
				letterMask ^= 1 << lastIndex;
				stack.push({edge: followEdge(edges, node.edge, 1 << lastIndex), word: node.word + letters[lastIndex]});
			}
		}
	}

	return {
		edges,
		alphabet: letters,
		wordCount,
		getLetterIndex,
		getLetterMask,
		has: word => getWordIndex(word) >= 0,
		getWordIndex,
		getWord,
		getNextLetters,
		iterateWords,
	};
}
