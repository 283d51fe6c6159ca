import {describe, expect, test} from 'vitest';
import {createRandom} from '../../../source/engine/random.ts';
import {levels} from '../../../source/engine/rules.ts';
import {generateBoard} from '../../../source/games/boggle/generate-board.ts';
import {getVariant, getWordCountRange} from '../../../source/games/boggle/settings.ts';
import {solveBoard} from '../../../source/games/boggle/solver.ts';
import {variants} from '../../../source/games/boggle/variants.ts';
import {dictionary} from '../../support/dictionary.ts';

describe.each(Object.entries(variants))('%s', (name, variant) => {
	const {dice} = dictionary.language.boards[name];
	test.each(['easy', 'medium', 'hard'] as const)(
		'%s boards are distinct, have a word count in range and contain a long word',
		level => {
			const boards = Array.from({length: 30}, (_, seed) =>
				generateBoard(variant, level, dictionary, createRandom(`${seed}`)),
			);
			expect(new Set(boards).size).toBe(30);
			expect(generateBoard(variant, level, dictionary, createRandom('0'))).toBe(boards[0]);
			for (const board of boards) {
				const words = solveBoard(board, variant, dictionary).filter(
					({word, common}) => common && dictionary.isOfferable(word),
				);
				expect(words.length).toBeGreaterThanOrEqual(getWordCountRange(variant, level, dictionary.language)[0]);
				expect(words.length).toBeLessThanOrEqual(getWordCountRange(variant, level, dictionary.language)[1]);
				expect(words.some(({word}) => word.length >= 6)).toBe(true);
				expect(dice ? board.length : new Set(board).size).toBe(variant.boardSize ** 2);
			}
		},
	);
});

test.for(Object.keys(variants).flatMap(rules => ['3', '4', '5', '6'].map(minLength => [rules, minLength])))(
	'%s boards for a minimum length of %s have a word count in range',
	([rules, minLength]) => {
		const variant = getVariant({rules, 'min-length': minLength});
		for (const level of levels) {
			const [minCount, maxCount] = getWordCountRange(variant, level, dictionary.language);
			const board = generateBoard(variant, level, dictionary, createRandom(level));
			const words = solveBoard(board, {...variant, minWordLength: 3}, dictionary).filter(
				({word, common}) => common && dictionary.isOfferable(word) && word.length >= Number(minLength),
			);
			expect(words.length).toBeGreaterThanOrEqual(minCount);
			expect(words.length).toBeLessThanOrEqual(maxCount);
		}
	},
);

test('no row or column spells an offensive word', () => {
	for (let seed = 0; seed < 300; seed++) {
		const board = generateBoard(variants.classic, 'medium', dictionary, createRandom(`${seed}`));
		const lines = [0, 1, 2, 3].flatMap(line => [
			board.slice(line * 4, line * 4 + 4),
			board.replace(/./g, (letter, tile) => (tile % 4 === line ? letter : '')),
		]);
		expect(lines.join(' ')).not.toMatch(/ass|tit|sex|hos/);
	}
});
