import {expect, test} from 'vitest';
import {createRandom} from '../../../source/engine/random.ts';
import {levels} from '../../../source/engine/rules.ts';
import {defaultAlphabet} from '../../../source/games/shared/alphabets/alphabet.ts';
import {chooseBotMove} from '../../../source/games/wheel/bot.ts';
import {wedges} from '../../../source/games/wheel/constants.ts';
import {wheel} from '../../../source/games/wheel/index.ts';
import {gameModule} from '../../../source/games/wheel/module.ts';
import {rules} from '../../../source/games/wheel/rules.ts';
import {addListCode} from '../../../source/word-lists/list-code.ts';
import {dictionary} from '../../support/dictionary.ts';
import {builtInLists} from '../../support/environment.ts';
import {getWinRate, simulateRounds} from '../../support/opponents.ts';
import {startRound} from '../../support/round.ts';
import {chooseMove} from './player.ts';

/** Starts a two-player round in which the test chooses each spin. A move returns the new view or its error message. */
function startWheel(...phrases) {
	const config = {players: [{}, {}], roundIndex: 0};
	let state = rules.createState({secrets: phrases.map(text => ({text}))}, config);
	function sendMove(move, random = undefined) {
		const [seat] = rules.getActiveSeats(state);
		const action = rules.resolveMove(state, seat, move, {random});
		if (!action.ok) return action.error.message;
		state = rules.applyAction(state, seat, action.value);
		return rules.getPlayerView(state, 0);
	}
	const spinWheel = wedge => sendMove({type: 'spin'}, {nextInt: () => wedges.indexOf(wedge)});
	return {
		sendMove,
		spinWheel,
		callConsonant(wedge, letter) {
			spinWheel(wedge);
			return sendMove({type: 'consonant', letter});
		},
		buyVowel: letter => sendMove({type: 'vowel', letter}),
		solvePhrase: text => sendMove({type: 'solve', text}),
		getOutcomes: () => rules.getOutcomes(state, 0),
	};
}

test('a consonant pays per occurrence, a vowel has a flat price, and a miss passes the turn', () => {
	const game = startWheel('banana split');
	expect(game.buyVowel('a')).toMatch(/costs \$250/);
	expect(game.callConsonant(300, 'N')).toMatchObject({maskedText: '??n?n? ?????', balances: [600, 0], currentSeat: 0});
	expect(game.buyVowel('a')).toMatchObject({maskedText: '?anana ?????', balances: [350, 0], currentSeat: 0});
	expect(game.buyVowel('e')).toMatchObject({balances: [100, 0], currentSeat: 1});
	expect(game.callConsonant(300, 'n')).toMatch(/called already/);
	expect(game.sendMove({type: 'consonant', letter: 'z'})).toMatchObject({balances: [100, 0], currentSeat: 0});
});

test('only the solver banks, Bankrupt clears only the current balance, and the largest bank wins', () => {
	const game = startWheel('red', 'green', 'blue');
	game.callConsonant(700, 'r');
	expect(game.spinWheel('Lose a turn')).toMatchObject({balances: [700, 0], currentSeat: 1});
	game.callConsonant(900, 'd');
	expect(game.solvePhrase('red')).toMatchObject({banks: [0, 900], phase: 'solved'});
	expect(game.sendMove({type: 'next'})).toMatchObject({balances: [0, 0], currentSeat: 1});
	game.callConsonant(600, 'g');
	expect(game.spinWheel('Bankrupt')).toMatchObject({balances: [0, 0], banks: [0, 900], currentSeat: 0});
	expect(game.solvePhrase('green').banks).toEqual([500, 900]);
	game.sendMove({type: 'next'});
	expect(game.solvePhrase('blue').phase).toBe('over');
	expect(game.getOutcomes()).toEqual([
		{score: 1000, won: true},
		{score: 900, won: false},
	]);
});

test('solving ignores case, spacing, accents and punctuation', () => {
	expect(startWheel("it's a café, no?").solvePhrase(' ITSA cafe  no').phase).toBe('over');
});

test('the missing letters alone are a solution', () => {
	const game = startWheel('banana');
	game.callConsonant(300, 'n');
	expect(game.solvePhrase('bana')).toBe('The phrase has 6 letters, and that has 4.');
	expect(game.solvePhrase('caaa')).toMatchObject({currentSeat: 1, wrongSolutions: ['canana']});
	expect(game.solvePhrase('baaa').phase).toBe('over');
});

test('a solution that contradicts the board is rejected, and a consistent but wrong one passes the turn', () => {
	const game = startWheel('cat');
	game.callConsonant(300, 't');
	expect(game.solvePhrase('cart')).toBe('The phrase has 3 letters, and that has 4.');
	expect(game.solvePhrase('car')).toBe('That does not fit the board at letter 3, R.');
	expect(game.solvePhrase('hat')).toMatchObject({currentSeat: 1, maskedText: '??t'});
});

test('with no consonants left a spin is rejected, and the vowel price is capped at the balance', () => {
	const game = startWheel('tea');
	game.callConsonant(300, 't');
	expect(game.spinWheel(300)).toMatch(/No consonants are left/);
	game.buyVowel('o');
	expect(game.buyVowel('e').balances).toEqual([50, 0]);
	expect(game.buyVowel('a')).toMatchObject({phase: 'over', banks: [0, 500]});
});

test('with no vowels left, buying one is rejected', () => {
	const game = startWheel('myth');
	game.callConsonant(300, 'm');
	expect(game.buyVowel('e')).toMatch(/No vowels are left/);
});

test('the bot solves a phrase from the board and the dictionary, and never repeats a wrong solution', () => {
	const view = {
		alphabet: defaultAlphabet,
		maskedText: '?ur?le ele?h?nt',
		guessedLetters: 'urlehntdg',
		phase: 'choosing',
		wrongSolutions: [],
		balances: [0],
		currentSeat: 0,
		hasConsonants: true,
	};
	const config = {level: 'hard'};
	const context = {dictionary, builtInLists, random: createRandom('bot')};
	expect(chooseBotMove(view, config, context)).toEqual({type: 'solve', text: 'purpleelephant'});
	expect(chooseBotMove({...view, wrongSolutions: ['purpleelephant']}, config, context)).toEqual({type: 'spin'});
});

test('no view contains the phrase before it is solved', () => {
	const round = startRound(wheel, gameModule, {room: 3, words: ['secret words', 'other things']});
	expect(JSON.stringify([round.getView(), round.spectator.getSnapshot().view])).not.toMatch(/secret|other/);
});

test('in a room a timeout passes the turn, or starts the next phrase after a solved one', () => {
	const round = startRound(wheel, gameModule, {room: 3, words: ['ab', 'ba']});
	round.clock.advance(40_000);
	expect(round.getActiveSeats()).toEqual([1]);
	for (const text of ['ab', 'ba']) round.sendMove({type: 'solve', text}, round.getActiveSeats()[0]);
	round.clock.advance(8000);
	expect(round.getView()).toMatchObject({phraseIndex: 1, phase: 'choosing', maskedText: '??'});
});

test('giving up while ahead is not a win', () => {
	const game = startWheel('red', 'green');
	game.solvePhrase('red');
	expect(game.getOutcomes()[0]).toEqual({score: 500, won: false});
});

test('a player who knows only common words wins less often at each level', () => {
	const [easy, medium, hard] = levels.map(level =>
		getWinRate(simulateRounds({game: wheel, rules, chooseMove}, level, 120)),
	);
	expect(easy).toBeGreaterThan(medium + 0.1);
	expect(medium).toBeGreaterThan(hard + 0.1);
});

test('the log stores the wedge of a spin and all letters of a solution', () => {
	const round = startRound(wheel, gameModule, {options: {opponent: 'friend'}, words: ['a b', 'a c']});
	round.sendMove({type: 'solve', text: 'Z, z!'});
	round.sendMove({type: 'spin'}, 1);
	expect(round.match.getRecord().log.map(({action}) => action)).toEqual([
		{type: 'solve', letters: 'zz'},
		{type: 'spin', wedgeIndex: round.getView().wedgeIndex},
	]);
});

test("a shared list's name is the category, without its code", () => {
	const list = {name: addListCode('Sayings', 'BCDFG-HJKLM'), entries: [{text: 'time flies'}]};
	const config = {players: [{}, {}], roundIndex: 0, inRoom: true};
	const puzzle = rules.createPuzzle(config, {list, dictionary, random: createRandom('code'), usedSecrets: []});
	expect(rules.getPlayerView(rules.createState(puzzle, config), 1).category).toBe('Sayings');
});
