import type {Dictionary} from '../../dictionary/dictionary.ts';
import {foldWord} from '../../dictionary/language.ts';
import {drawSecrets} from '../../engine/draw-secret.ts';
import type {Random} from '../../engine/random.ts';
import type {Level, PuzzleContext} from '../../engine/rules.ts';
import type {WordList} from '../../word-lists/word-list.ts';
import {showsOffensiveWord} from './generate-board.ts';
import {areNeighbors} from './grid.ts';
import type {ListWord} from './list-words.ts';
import {getWordCountRange} from './settings.ts';
import {countCommonWords} from './solver.ts';
import {toTileLetters} from './trace.ts';
import type {Variant} from './variants.ts';

/** These limits bound the generator by steps and not by time, so that a seed gives the same board on any machine. */
const maxCandidateCount = 60;
const layoutCount = 40;
const maxStepsPerWord = 250;
const fillCount = 40;
const emptyTile = ' ';

/** The entries to look for on a board, without duplicate spellings: unused ones, and then the least recently used. */
export function drawCandidates({entries}: WordList, context: PuzzleContext, count = maxCandidateCount): ListWord[] {
	const candidates = new Map<string, ListWord>();
	for (const entry of drawSecrets(entries, count, context)) {
		const word = foldWord(entry.text, context.dictionary.language);
		candidates.getOrInsert(word, {...entry, word});
	}
	return [...candidates.values()];
}

/** `neighbors` has a list for each tile. The order of the lists and of `startTiles` decides between equal paths. */
type SearchOrder = {startTiles: number[]; neighbors: number[][]};

/** Adds a path that spells `letters` to `board`, on as few empty tiles as possible. Undefined if none is found. */
function insertWord(board: string, letters: string, {startTiles, neighbors}: SearchOrder): string | undefined {
	// For each suffix of `letters`, a lower bound on the empty tiles that it needs.
	const minCosts = new Uint8Array(letters.length + 1);
	for (let index = letters.length - 1; index >= 0; index--)
		minCosts[index] = (minCosts[index + 1] as number) + Number(!board.includes(letters[index] as string));
	let maxCost = board.split(emptyTile).length - 1;
	let stepCount = 0;
	let bestPath: number[] | undefined;
	const path: number[] = [];

	function extendPath(tiles: number[], usedTiles: number, cost: number): void {
		const index = path.length;
		if (index === letters.length) {
			bestPath = [...path];
			maxCost = cost - 1;
			return;
		}
		stepCount++;
		for (const tileLetter of [letters[index], emptyTile]) {
			const nextCost = cost + Number(tileLetter === emptyTile);
			for (const tile of tiles) {
				if (nextCost + (minCosts[index + 1] as number) > maxCost || stepCount > maxStepsPerWord) break;
				if (board[tile] !== tileLetter || usedTiles & (1 << tile)) continue;
				path.push(tile);
				extendPath(neighbors[tile] as number[], usedTiles | (1 << tile), nextCost);
				path.pop();
			}
		}
	}
	extendPath(startTiles, 0, 0);
	return bestPath && Array.from(board, (letter, tile) => letters[bestPath?.indexOf(tile) ?? -1] ?? letter).join('');
}

/** Draws letters for the empty tiles of `layout`, and keeps the board that is nearest to the range of `level`. */
function fillBoard(layout: string, variant: Variant, level: Level, dictionary: Dictionary, random: Random): string {
	const [minCount, maxCount] = getWordCountRange(variant, level, dictionary.language);
	let [bestBoard, bestPenalty] = [layout, Infinity];
	for (let step = 0; step < fillCount && bestPenalty > 0 && layout.includes(emptyTile); step++) {
		const board = layout.replaceAll(emptyTile, () => random.pick(dictionary.language.weightedLetters));
		const {wordCount} = countCommonWords(board, variant, dictionary);
		const penalty = showsOffensiveWord(board, dictionary)
			? Number.MAX_VALUE
			: Math.max(0, minCount - wordCount, wordCount - maxCount);
		if (penalty < bestPenalty) [bestBoard, bestPenalty] = [board, penalty];
	}
	return bestBoard;
}

/**
 * Inserts `candidates` in several random orders, and keeps the layout with the most unused words. The first candidate
 * is first in every order, so that a long word is not always displaced by short ones.
 */
export function generateListBoard(
	candidates: readonly ListWord[],
	variant: Variant,
	level: Level,
	{dictionary, random, usedSecrets}: PuzzleContext,
): string {
	const {boardSize, hasQu} = variant;
	const tiles = Array.from({length: boardSize * boardSize}, (_, tile) => tile);
	const neighbors = tiles.map(tile => tiles.filter(otherTile => areNeighbors(boardSize, tile, otherTile)));
	const usedTexts = new Set(usedSecrets);
	const words = candidates.map(({word, text}) => ({
		letters: toTileLetters({hasQu}, word),
		weight: usedTexts.has(text) ? 1 : maxCandidateCount,
	}));
	let [bestLayout, bestWeight] = ['', -1];
	for (let step = 0; step < layoutCount; step++) {
		const order = {startTiles: random.shuffle(tiles), neighbors: neighbors.map(random.shuffle)};
		const otherWords = random.shuffle(words.slice(1)).sort((a, b) => b.weight - a.weight);
		let [layout, totalWeight] = [emptyTile.repeat(tiles.length), 0];
		for (const {letters, weight} of [...words.slice(0, 1), ...otherWords]) {
			const nextLayout = insertWord(layout, letters, order);
			if (nextLayout && !showsOffensiveWord(nextLayout, dictionary))
				[layout, totalWeight] = [nextLayout, totalWeight + weight];
		}
		if (totalWeight > bestWeight) [bestLayout, bestWeight] = [layout, totalWeight];
	}
	return fillBoard(bestLayout, variant, level, dictionary, random);
}
