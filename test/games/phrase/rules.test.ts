import {expect, test} from 'vitest';
import {levels} from '../../../source/engine/rules.ts';
import {phrase} from '../../../source/games/phrase/index.ts';
import {gameModule} from '../../../source/games/phrase/module.ts';
import {startRound} from '../../support/round.ts';
import {chooseMove} from './player.ts';

test('Easy has no limit on misses, and a typed phrase is not recorded as a used secret', () => {
	const round = startRound(phrase, gameModule, {level: 'easy'});
	round.sendMove({type: 'set', text: 'Q'});
	expect(round.playToEnd(chooseMove)).toMatchObject([undefined, {won: true, score: 1}]);
	expect(round.getView().board.wrongLetters).toHaveLength(25);
	expect(round.match.getResult().secrets).toEqual([]);
});

test('a typed phrase is stripped of escape sequences', () => {
	const round = startRound(phrase, gameModule);
	round.sendMove({type: 'set', text: ' a\x1b[2J \t b '});
	expect(round.getView(1).board.maskedText).toBe('? ?');
});

test('a list replaces the setter', () => {
	const round = startRound(phrase, gameModule, {words: [{text: 'to be', clue: 'Or not'}]});
	expect([round.getActiveSeats(), round.getView().board]).toMatchObject([[0], {maskedText: '?? ??', clue: 'Or not'}]);
});

test('the levels are ordered for a player who guesses by frequency', () => {
	const [easy, medium, hard] = levels.map(level => {
		const boards = Array.from({length: 40}, (_, seed) => {
			const round = startRound(phrase, gameModule, {level, options: {solo: 'on'}, seed: String(seed)});
			round.playToEnd(chooseMove);
			return round.getView().board.maskedText;
		});
		return boards.join('').split('?').length - 1;
	});
	expect(easy).toBe(0);
	expect(medium).toBeGreaterThan(easy);
	expect(hard).toBeGreaterThan(medium * 1.5);
});

test('"Pick for me" starts the secret that the puzzle stores', () => {
	const puzzle = {secrets: [{text: 'to be', category: 'Plays'}], usesList: false};
	const round = startRound(phrase, gameModule, {puzzle});
	expect(JSON.stringify(round.getView())).not.toContain('to be');
	round.sendMove({type: 'pick'});
	expect(round.getView(1).board).toMatchObject({maskedText: '?? ??', category: 'Plays'});
});
