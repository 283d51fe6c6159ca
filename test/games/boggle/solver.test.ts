import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {buildGraph} from '../../../source/dictionary/build-graph.ts';
import {areNeighbors, getBoardSize} from '../../../source/games/boggle/grid.ts';
import {countWords, solveBoard} from '../../../source/games/boggle/solver.ts';
import {variants} from '../../../source/games/boggle/variants.ts';
import {dictionary} from '../../support/dictionary.ts';

function canTrace(board: string, hasQu: boolean, suffix: string, path: number[] = []): boolean {
	return (
		suffix === '' ||
		[...board].some((letter, tile) => {
			const tileText = hasQu && letter === 'q' ? 'qu' : letter;
			if (!suffix.startsWith(tileText) || path.includes(tile)) return false;
			const isAdjacent = path.length === 0 || areNeighbors(getBoardSize(board), path.at(-1) ?? 0, tile);
			return isAdjacent && canTrace(board, hasQu, suffix.slice(tileText.length), [...path, tile]);
		})
	);
}

test('solveBoard and countWords agree with a naive search', () => {
	const words = [...dictionary.graph.iterateWords('')].filter(word => /^[aeiuqstrnlz]+$/.test(word));
	const board = fc
		.constantFrom(9, 16, 25)
		.chain(size => fc.string({unit: fc.constantFrom(...'aaeeiuqsstrnlz'), minLength: size, maxLength: size}));
	fc.assert(
		fc.property(board, fc.constantFrom(...Object.values(variants)), (board, variant) => {
			const solved = solveBoard(board, variant, dictionary);
			const expectedWords = words.filter(
				word => word.length >= variant.minWordLength && canTrace(board, variant.hasQu, word),
			);
			expect(solved.map(({word}) => word)).toEqual(expectedWords);
			expect(countWords(board, variant, dictionary, 0)).toMatchObject({
				wordCount: expectedWords.length,
				points: expectedWords.reduce((sum, word) => sum + variant.getPoints(word.length), 0),
			});
		}),
		{seed: 1, numRuns: 60},
	);
});

test('no word is missed on a board with a million paths', () => {
	const words = ['aaa', 'aaaaaaaa', 'aaaaaaab', 'baaaaaaa'];
	const solved = solveBoard(`${'a'.repeat(24)}b`, variants.sprint, {
		graph: buildGraph([...words, 'abab']),
		isCommon: () => true,
	});
	expect(solved.map(({word}) => word)).toEqual(words);
});

test('the Qu tile counts as two letters under the official scores', () => {
	expect(solveBoard('qitxxexxx', variants.classic, dictionary)).toContainEqual({
		word: 'quite',
		points: 2,
		common: true,
	});
	expect([3, 4, 5, 6, 7, 8, 17].map(variants.classic.getPoints)).toEqual([1, 1, 2, 3, 5, 11, 11]);
});
