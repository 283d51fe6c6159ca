import {expect, test} from 'vitest';
import {languages} from '../../../source/dictionary/languages.ts';
import {bulls} from '../../../source/games/bulls/index.ts';
import {gameModule} from '../../../source/games/bulls/module.ts';
import {formatBullsAndCows} from '../../../source/games/bulls/rules.ts';
import {startRound} from '../../support/round.ts';
import {createGuess, simulateLevels} from '../shared/word-race/player.ts';
import {chooseMove} from './player.ts';

function getMarks(word: string) {
	const round = startRound(bulls, gameModule, {words: ['word'], level: 'easy'});
	round.sendMove(createGuess(word));
	return round.getView().guesses[0].marks;
}

test('against WORD, the guess DOOR is 1 bull and 2 cows', () => {
	expect(formatBullsAndCows(getMarks('door'))).toBe('1 bull and 2 cows');
});

test('the marks of a guess do not reveal which letters matched', () => {
	expect(getMarks('wait')).toEqual(getMarks('mild'));
});

test.for([
	['easy', 4],
	['medium', 5],
	['hard', 6],
])('a secret on %s has %i different letters', ([level, length]) => {
	for (let seed = 0; seed < 20; seed++) {
		const round = startRound(bulls, gameModule, {level, seed: String(seed)});
		round.match.stop();
		const {secret} = round.getView().review;
		expect([secret.length, new Set(secret).size]).toEqual([length, length]);
	}
});

test("a list supplies words of the level's length with no repeated letter", () => {
	const entries = ['word', 'door', 'café', 'épée', 'crane', 'a be'];
	expect(entries.filter(text => bulls.lists.acceptsEntry(text, 'easy', languages.en))).toEqual(['word', 'café']);
});

test('the share text has the bull count of each guess', () => {
	const round = startRound(bulls, gameModule, {words: ['crane']});
	for (const word of ['moist', 'crate', 'crane']) round.sendMove(createGuess(word));
	expect(round.getOutcomes()[0].shareText).toBe('3/14 0-4-5');
});

test('the same player needs more guesses on each level than on the one below', () => {
	const [easy, medium, hard] = simulateLevels(bulls, gameModule, chooseMove, 40);
	expect(easy.guesses).toBeLessThan(medium.guesses);
	expect(medium.guesses).toBeLessThan(hard.guesses);
});
