import {expect, test} from 'vitest';
import {getScarecrowSprites} from '../../../../source/games/hangman/scarecrow.ts';
import {getBalloonSprites} from '../../../../source/games/phrase/balloon.ts';
import {drawScene} from '../../../../source/games/shared/letter-guessing/drawing.tsx';

test.for([
	['scarecrow', 'small', getScarecrowSprites],
	['scarecrow', 'large', getScarecrowSprites],
	['balloon', 'small', getBalloonSprites],
	['balloon', 'large', getBalloonSprites],
])('the %s (%s) changes with each of seven misses, and has an ending for a win', ([, size, getSprites]) => {
	const draw = (missCount, status) =>
		drawScene({getSprites}, {wrongLetters: 'z'.repeat(missCount), lives: 7 - missCount, status}, size).join('\n');
	const drawings = [...[0, 1, 2, 3, 4, 5, 6].map(missCount => draw(missCount, 'unfinished')), draw(7, 'failed')];
	expect(new Set([...drawings, draw(0, 'solved')]).size).toBe(9);
});
