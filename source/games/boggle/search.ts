import type {WordGraph} from '../../dictionary/word-graph.ts';
import * as wordGraph from '../../dictionary/word-graph.ts';
import {areNeighbors, getBoardSize} from './grid.ts';

/** The first `count` of `words` are those on a board, packed as `lengthBits` says. The next search overwrites them. */
type SearchResult = {count: number; words: Int32Array};
type Search = (board: string, hasQu: boolean, graph: WordGraph) => SearchResult;

/**
 * Sets of tiles and of letters are bit masks, and every search reuses the arrays. The arrays and imports are
 * closure constants so that V8 can inline them; at module level the bundler would emit variables and getters.
 * `| 0` lets V8 omit an overflow check.
 */
function createSearch(): Search {
	const {followEdge, getFirstLetterIndex, lengthBits, maxAlphabetSize, rootEdge} = wordGraph;
	/** One element per bit, so that V8 can omit bounds checks on a tile index. */
	const maxTiles = 32;
	const pathSize = 4;
	/** Bounds the paths and matches of one `extendPath` call. Most boards need fewer steps. */
	const maxSteps = 2048;
	const neighbors = new Int32Array(maxTiles);
	const letterBits = new Int32Array(maxTiles);
	const tilesByLetter = new Int32Array(maxAlphabetSize);
	const groupBits = 11;
	const groupSize = 1 << groupBits;
	/** For each group of `groupBits` letters, and each subset of the board's letters in it, the tiles that have one. */
	const tilesByLetterSet = new Int32Array(3 * groupSize);
	/** A queue for each nested `extendPath` call. A path has an edge, a prefix, its unused tiles and its pending tiles. */
	const paths = new Int32Array(maxTiles * maxSteps * pathSize);
	/** The prefixes that are complete words, with duplicates. */
	const matches = new Int32Array(maxSteps);
	const result: SearchResult = {count: 0, words: new Int32Array(0)};
	/** One bit per word, because a byte each would evict the graph from the CPU's cache. */
	let foundBits = new Int32Array(0);
	let tileCount = 0;

	/** Returns `amount` if `bits` is positive and 0 if it is zero, without a branch. */
	const selectIfNonZero = (bits: number, amount: number): number => (-bits >> 31) & amount;

	function loadNeighbors(board: string): void {
		tileCount = board.length;
		neighbors.fill(0);
		for (let tile = 0; tile < tileCount; tile++) {
			for (let otherTile = 0; otherTile < tileCount; otherTile++) {
				if (areNeighbors(getBoardSize(board), tile, otherTile)) (neighbors[tile] as number) |= 1 << otherTile;
			}
		}
	}

	/** Returns the set of the letters on `board`. */
	function loadLetters(board: string, {getLetterIndex}: WordGraph): number {
		let boardLetters = 0;
		tilesByLetter.fill(0);
		for (let tile = 0; tile < board.length; tile++) {
			const letter = getLetterIndex(board, tile);
			letterBits[tile] = 1 << letter;
			boardLetters |= 1 << letter;
			(tilesByLetter[letter] as number) |= 1 << tile;
		}
		for (let shift = 0, offset = 0; shift < maxAlphabetSize; shift += groupBits, offset += groupSize) {
			const letters = (boardLetters >>> shift) & (groupSize - 1);
			// Visits the subsets of `letters` in increasing order, so each extends an earlier one by a letter.
			for (let set = letters & -letters; set !== 0; set = (set - letters) & letters) {
				const tiles = tilesByLetter[shift + getFirstLetterIndex(set)] as number;
				tilesByLetterSet[offset + set] = tiles | (tilesByLetterSet[offset + (set & (set - 1))] as number);
			}
		}
		return boardLetters;
	}

	/** `letters` must all be on the board. */
	function getTilesWithLetters(letters: number): number {
		return (
			(tilesByLetterSet[letters & (groupSize - 1)] as number) |
			(tilesByLetterSet[groupSize + ((letters >>> groupBits) & (groupSize - 1))] as number) |
			(tilesByLetterSet[2 * groupSize + (letters >>> (2 * groupBits))] as number)
		);
	}

	function collectUniqueWords(matchCount: number): void {
		const {words} = result;
		let {count} = result;
		for (let index = 0; index < matchCount; index++) {
			const word = matches[index] as number;
			const wordIndex = word >> lengthBits;
			const bits = foundBits[wordIndex >> 5] as number;
			foundBits[wordIndex >> 5] = bits | (1 << wordIndex);
			words[count] = word;
			count = (count + ((~bits >>> wordIndex) & 1)) | 0;
		}
		result.count = count;
	}

	/** Writes a path at `end` and returns the new end, which advances only if `pendingTiles` is not empty. */
	function enqueuePath(end: number, edge: number, prefix: number, unusedTiles: number, pendingTiles: number): number {
		paths[end] = edge;
		paths[(end + 1) | 0] = prefix;
		paths[(end + 2) | 0] = unusedTiles;
		paths[(end + 3) | 0] = pendingTiles;
		return (end + selectIfNonZero(pendingTiles, pathSize)) | 0;
	}

	/** Extends `prefix` by a letter. The shift discards the `endOfWordBit` of `rank`. */
	const appendLetter = (prefix: number, rank: number): number => (prefix + (rank << lengthBits) + 1) | 0;

	/**
	 * Finds the words that continue the path at `start`. The search is breadth-first and nearly branchless: the branches
	 * would be unpredictable, and the CPU can overlap independent paths.
	 */
	function extendPath(edges: Int32Array, start: number, boardLetters: number, quBit: number, uBit: number): void {
		let matchCount = 0;
		let head = start;
		let end = start + pathSize;
		for (let step = 0; step < maxSteps && head !== end; step++) {
			const offset = head;
			const pendingTiles = paths[(offset + 3) | 0] as number;
			const tile = (31 - Math.clz32(pendingTiles)) & (maxTiles - 1);
			const remainingTiles = pendingTiles ^ (1 << tile);
			// A path stays at the head of the queue until it has no pending tiles.
			paths[(offset + 3) | 0] = remainingTiles;
			head = (head + pathSize - selectIfNonZero(remainingTiles, pathSize)) | 0;

			const letterBit = letterBits[tile] as number;
			const unusedTiles = (paths[(offset + 2) | 0] as number) ^ (1 << tile);
			let prefix = paths[(offset + 1) | 0] as number;
			let edge = followEdge(edges, paths[offset] as number, letterBit);
			if (letterBit === quBit) {
				if (!((edges[edge] as number) & uBit)) continue;
				prefix = appendLetter(prefix, edges[(edge + 2) | 0] as number);
				edge = followEdge(edges, edge, uBit);
			}
			const rank = edges[(edge + 2) | 0] as number;
			const nextLetters = (edges[edge] as number) & boardLetters;
			const nextTiles = getTilesWithLetters(nextLetters) & (neighbors[tile] as number) & unusedTiles;
			prefix = appendLetter(prefix, rank);
			end = enqueuePath(end, edge, prefix, unusedTiles, nextTiles);
			matches[matchCount] = prefix;
			// Adds `endOfWordBit`.
			matchCount = (matchCount + (rank >>> 31)) | 0;
		}
		collectUniqueWords(matchCount);
		// The paths left in the queue are longer than the one at `start`, so the recursion is at most `tileCount` deep.
		for (; head !== end; head += pathSize) {
			paths.copyWithin(end, head, head + pathSize);
			extendPath(edges, end, boardLetters, quBit, uBit);
		}
	}

	return (board, hasQu, graph) => {
		if (result.words.length <= graph.wordCount) {
			result.words = new Int32Array(graph.wordCount + 1);
			foundBits = new Int32Array((graph.wordCount >> 5) + 1);
		}
		if (board.length !== tileCount) loadNeighbors(board);
		const boardLetters = loadLetters(board, graph);
		const qIndex = hasQu ? graph.getLetterIndex('q', 0) : -1;
		result.count = 0;
		if (enqueuePath(0, rootEdge, 0, -1, getTilesWithLetters((graph.edges[rootEdge] as number) & boardLetters)) > 0)
			extendPath(graph.edges, 0, boardLetters, qIndex < 0 ? 0 : 1 << qIndex, 1 << graph.getLetterIndex('u', 0));
		const {count, words} = result;
		for (let index = 0; index < count; index++) foundBits[(words[index] as number) >> (lengthBits + 5)] = 0;
		return result;
	};
}

/** Finds each distinct word on a board, of any length. */
export const searchBoard = createSearch();
