import {describe, expect, test} from 'vitest';
import {bulls} from '../../../../source/games/bulls/index.ts';
import {gameModule as bullsModule} from '../../../../source/games/bulls/module.ts';
import {wordle} from '../../../../source/games/wordle/index.ts';
import {gameModule as wordleModule} from '../../../../source/games/wordle/module.ts';
import {startRound} from '../../../support/round.ts';
import {createGuess} from './player.ts';

describe.for([
	{game: wordle, gameModule: wordleModule, minutes: 4},
	{game: bulls, gameModule: bullsModule, minutes: 8},
])('$game.id', ({game, gameModule, minutes}) => {
	const startRace = (settings = {}) => startRound(game, gameModule, {words: ['those'], ...settings});

	test('a word that is valid only as a guess counts as a guess', () => {
		const round = startRace();
		expect(round.sendMove(createGuess('acool'))).toBeUndefined();
		expect(round.getView().guesses).toMatchObject([{word: 'acool'}]);
	});

	test.for([
		['xyzzq', 'XYZZQ is not in the dictionary'],
		['cat', 'Too short: the word has 5 letters'],
		['CRANE', 'You have already tried CRANE'],
	])('%s does not count as a guess', ([word, expectedMessage]) => {
		const round = startRace();
		round.sendMove(createGuess('crane'));
		expect(round.sendMove(createGuess(word))).toBe(expectedMessage);
		expect(round.getView().guesses).toHaveLength(1);
	});

	test("every word of the player's list is a valid guess, without its accents", () => {
		const round = startRace({words: ['zörby', 'qwint']});
		for (const word of ['zorby', 'qwint'])
			if (!round.getOutcomes()) expect(round.sendMove(createGuess(word))).toBeUndefined();
		expect(round.getOutcomes()).toMatchObject([{won: true}]);
		expect(startRace({words: ['zörby']}).sendMove(createGuess('zorby'))).toBeUndefined();
	});

	test('a secret that the dictionary lacks is a valid guess', () => {
		const round = startRace({puzzle: {text: 'qwint'}});
		round.sendMove(createGuess('qwint'));
		expect(round.getOutcomes()).toMatchObject([{won: true}]);
	});

	test('a clue shows from half way on medium, and only at the end on hard', () => {
		const words = [{text: 'those', clue: 'Not these'}];
		const incorrectWords = ['crane', 'build', 'jumpy', 'fight', 'world', 'place', 'month'];
		const round = startRace({words});
		for (const word of incorrectWords.slice(0, round.getView().maxGuesses / 2)) {
			expect(round.getView().clue).toBeUndefined();
			round.sendMove(createGuess(word));
		}
		expect(round.getView().clue).toBe('Not these');
		const hard = startRace({words: [{text: 'planet', clue: 'Mars'}], level: 'hard'});
		expect(JSON.stringify(hard.getView())).not.toContain('Mars');
		hard.match.stop();
		expect(hard.getView().review.clue).toBe('Mars');
	});

	test('easy gives two letters as hints, but not in a room', () => {
		const settings = {level: 'easy', words: ['word']};
		const round = startRace(settings);
		const errorMessages = [1, 2, 3].map(() => round.sendMove({type: 'hint'}));
		expect(errorMessages).toEqual([undefined, undefined, 'There are no hints left']);
		expect(round.getView().hint).toBe('wo··');
		round.sendMove(createGuess('word'));
		expect(round.getOutcomes()).toMatchObject([{won: true, score: 1, usedHint: true}]);
		expect(startRace({...settings, room: 2}).sendMove({type: 'hint'})).toBe('There are no hints here');
	});

	test("in a room a view has the opponents' marks, but neither their letters nor the secret", () => {
		const round = startRace({room: 3});
		round.sendMove(createGuess('crane'), 0);
		round.sendMove(createGuess('those'), 0);
		for (const viewer of [round.clients[1], round.spectator]) {
			const {view} = viewer.getSnapshot();
			expect(view.progress.map(guesses => guesses.length)).toEqual([2, 0, 0]);
			expect(JSON.stringify(view)).not.toMatch(/crane|those/);
		}
	});

	test('a note is shown only to its player, and is not a guess', () => {
		const round = startRace({room: 2});
		round.sendMove({type: 'note', letter: 'q', note: 'wrong'}, 1);
		expect([0, 1].map(seat => round.getView(seat).notes)).toEqual([{}, {q: 'wrong'}]);
		expect(round.getView(1).guesses).toEqual([]);
	});

	test('the possible answers are hidden until the round is over, and have the length of the secret', () => {
		const round = startRace({room: 2, words: ['fight', 'light', 'word']});
		expect(JSON.stringify(round.getView(1))).not.toMatch(/ight|"word"/);
		round.match.stop();
		const {secret, answers} = round.spectator.getSnapshot().view.review;
		expect(answers).toEqual(secret === 'word' ? ['word'] : ['fight', 'light']);
	});

	test('the fewest guesses win a race, and the earlier finisher wins a tie', () => {
		const round = startRace({room: 4});
		round.sendMove(createGuess('crane'), 0);
		for (const seat of [0, 2, 1]) round.sendMove(createGuess('those'), seat);
		round.clock.advance(minutes * 60_000 - 1);
		expect(round.getActiveSeats()).toEqual([3]);
		round.clock.advance(1);
		expect(round.getView().review.rankedSeats).toEqual([2, 1, 0]);
		expect(round.getOutcomes().map(({won}) => won)).toEqual([false, false, true, false]);
	});
});
