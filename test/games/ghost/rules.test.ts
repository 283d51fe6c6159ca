import {expect, test} from 'vitest';
import {ghost} from '../../../source/games/ghost/index.ts';
import {gameModule} from '../../../source/games/ghost/module.ts';
import {startRound} from '../../support/round.ts';

/** Starts a round between human players and adds `letters`. */
function startWithLetters(letters: string, settings = {}) {
	const round = startRound(ghost, gameModule, {options: {opponent: 'friend'}, ...settings});
	const sendActiveMove = move => round.sendMove(move, round.getActiveSeats()[0]);
	const addLetters = (text: string) => [...text].map(letter => sendActiveMove({type: 'letter', letter}));
	addLetters(letters);
	return {...round, sendActiveMove, addLetters};
}

test('completing a word of four letters loses the round, and one of three does not', () => {
	const round = startWithLetters('cat');
	expect(round.getView().losses).toEqual([]);
	round.addLetters('S');
	expect(round.getView().losses).toMatchObject([{seat: 1, cause: 'completed', word: 'cats'}]);
	expect(round.getView().turns.remaining).toEqual([5, 4]);
});

test('a challenger loses to a real word, and a wrong one costs nothing', () => {
	const round = startWithLetters('hou');
	round.sendActiveMove({type: 'challenge'});
	expect(round.getActiveSeats()).toEqual([0]);
	expect(round.sendActiveMove({type: 'word', word: 'mouse'})).toBe('The word must begin with HOU');
	expect(round.sendActiveMove({type: 'word', word: 'houze'})).toMatch(/^Not in the dictionary/);
	round.sendActiveMove({type: 'word', word: 'HOUSE'});
	expect(round.getView().losses).toMatchObject([{seat: 1, cause: 'challenged', word: 'house'}]);
});

test('a word of three letters does not answer a challenge', () => {
	const round = startWithLetters('ca');
	round.sendActiveMove({type: 'challenge'});
	expect(round.sendActiveMove({type: 'word', word: 'cat'})).toMatch(/^Too short/);
});

test('a bluff stands until it is challenged, and then the last to add a letter loses', () => {
	const round = startWithLetters('qzx');
	round.sendActiveMove({type: 'challenge'});
	round.sendActiveMove({type: 'concede'});
	expect(round.getView().losses).toMatchObject([{seat: 0, cause: 'conceded', letters: 'qzx'}]);
});

test('one letter cannot be challenged', () => {
	expect(startWithLetters('x').sendActiveMove({type: 'challenge'})).toMatch(/two letters/);
});

test('players take turns to open, and five losses lose the game', () => {
	const round = startWithLetters('cats');
	for (const word of ['house', 'cats', 'house', 'cats']) {
		round.sendActiveMove({type: 'continue'});
		round.addLetters(word);
	}
	expect(round.getOutcomes()).toEqual([
		{won: true, score: 5},
		{won: false, score: 0},
	]);
});

test('in a room a timeout loses a life, and an eliminated seat is skipped', () => {
	const round = startWithLetters('', {room: 3, options: {}});
	while (round.getView().turns.remaining[0] > 0) {
		if (round.getView().phase === 'adding' && round.getActiveSeats()[0] !== 0) round.addLetters('q');
		else round.clock.runNextTimer();
	}
	round.clock.runNextTimer();
	const activeSeats = [...'qqqq'].map(letter => [round.getActiveSeats()[0], round.addLetters(letter)][0]);
	expect(activeSeats.sort()).toEqual([1, 1, 2, 2]);
	expect(round.getView().losses.map(({cause}) => cause)).toEqual(Array(5).fill('timeout'));
});

test('a letter that completes a rare word has a warning, except on Hard and in a room', () => {
	expect(startWithLetters('cle').getView().warningLetters).toContain('g');
	expect(startWithLetters('cle', {level: 'easy'}).getView().warningLetters).not.toContain('f');
	expect(startWithLetters('cle', {level: 'hard'}).getView().warningLetters).toEqual([]);
	expect(startWithLetters('cle', {level: 'easy', room: 2}).getView().warningLetters).toEqual([]);
});

test('the target word of the bot is secret until the round is lost', () => {
	const round = startRound(ghost, gameModule, {round: 1});
	round.clock.runNextTimer();
	const {targetWord} = round.getView(1);
	expect(JSON.stringify([round.getView(0), round.spectator.getSnapshot().view])).not.toContain(targetWord);
	round.sendMove({type: 'letter', letter: targetWord[1]});
	round.clock.runNextTimer();
	round.sendMove({type: 'challenge'});
	round.clock.runNextTimer();
	const [loss] = round.getView().losses;
	expect(loss).toMatchObject({seat: 0, cause: 'challenged', word: loss.targetWord});
});
