import {expect, test} from 'vitest';
import {languages} from '../../../source/dictionary/languages.ts';
import {wordle} from '../../../source/games/wordle/index.ts';
import {gameModule} from '../../../source/games/wordle/module.ts';
import {getLetterMarks} from '../../../source/games/wordle/rules.ts';
import {toAscii} from '../../../source/terminal/output/ascii.ts';
import {startRound} from '../../support/round.ts';
import {createGuess, simulateLevels} from '../shared/word-race/player.ts';
import {chooseMove} from './player.ts';

function playGuesses(secret: string, words: string[], level = 'medium') {
	const round = startRound(wordle, gameModule, {words: [secret], level});
	for (const word of words) expect(round.sendMove(createGuess(word))).toBeUndefined();
	return round;
}

test('against THOSE, the guess GEESE is grey, grey, grey, green, green', () => {
	expect(playGuesses('those', ['geese']).getView().guesses[0].marks).toEqual([
		'wrong',
		'wrong',
		'wrong',
		'right',
		'right',
	]);
});

test("the keyboard keeps each letter's best mark", () => {
	const {guesses} = playGuesses('those', ['geese', 'shout']).getView();
	expect(getLetterMarks(guesses)).toMatchObject({e: 'right', s: 'right', t: 'close', g: 'wrong'});
});

test('six wrong guesses lose, and the sixth can still win', () => {
	const incorrectWords = ['crane', 'build', 'jumpy', 'fight', 'world'];
	expect(playGuesses('those', [...incorrectWords, 'month']).getOutcomes()).toMatchObject([
		{won: false, score: undefined},
	]);
	expect(playGuesses('those', [...incorrectWords, 'those']).getOutcomes()).toMatchObject([{won: true, score: 6}]);
});

test.for([
	['those', 'geese', 'crane', 'The fourth letter must be S'],
	['those', 'stamp', 'house', 'Your guess must contain T'],
	['speed', 'eerie', 'bleak', 'Your guess must contain E twice'],
])('hard names the letter that was not reused: %s, %s, %s', ([secret, first, second, expectedMessage]) => {
	expect(playGuesses(secret, [first], 'hard').sendMove(createGuess(second))).toBe(expectedMessage);
	expect(playGuesses(secret, [first]).sendMove(createGuess(second))).toBeUndefined();
});

test('a hint skips a letter that is already marked right', () => {
	const round = playGuesses('those', ['thick'], 'easy');
	round.sendMove({type: 'hint'});
	expect(round.getView().hint).toBe('··o··');
});

test('the strict option applies the rule of hard to another level, and stars the share text', () => {
	const round = startRound(wordle, gameModule, {words: ['those'], level: 'easy', options: {strict: 'on'}});
	round.sendMove(createGuess('stamp'));
	expect(round.sendMove(createGuess('house'))).toBe('Your guess must contain T');
	round.sendMove(createGuess('those'));
	expect(round.getOutcomes()[0].shareText).toMatch(/^2\/6\*\n/);
});

test('the share text is a grid of squares, which ASCII can tell apart', () => {
	const [{shareText}] = playGuesses('those', ['shame', 'those']).getOutcomes();
	expect(shareText).toBe('2/6\n🟨🟩⬛⬛🟩\n🟩🟩🟩🟩🟩');
	expect([...shareText].map(toAscii).join('')).toBe('2/6\no@..@\n@@@@@');
});

test('a list supplies single words of four to eight letters', () => {
	const entries = [
		'cat',
		'café',
		'elephant',
		'crocodile',
		'ice age',
		"don't",
		'straße',
		'fußbälle',
		'ήλιος',
		'домo',
		'图书馆员',
	];
	expect(entries.filter(text => wordle.lists.acceptsEntry(text, 'easy', languages.en))).toEqual([
		'café',
		'elephant',
		'straße',
		'ήλιος',
	]);
});

test('the same player needs more guesses on each level than on the one below', () => {
	const [easy, medium, hard] = simulateLevels(wordle, gameModule, chooseMove, 60);
	expect(easy.guesses).toBeLessThan(medium.guesses);
	expect(medium.guesses).toBeLessThan(hard.guesses);
});
