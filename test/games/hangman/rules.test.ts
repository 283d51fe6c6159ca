import {expect, test} from 'vitest';
import {hangman} from '../../../source/games/hangman/index.ts';
import {gameModule} from '../../../source/games/hangman/module.ts';
import {getWordPool} from '../../../source/games/hangman/word-pools.ts';
import {defaultAlphabet} from '../../../source/games/shared/alphabets/alphabet.ts';
import {matchesMask} from '../../../source/games/shared/hidden-phrase/masking.ts';
import {dictionary} from '../../support/dictionary.ts';
import {builtInLists} from '../../support/environment.ts';
import {startRound} from '../../support/round.ts';
import {chooseMove} from './player.ts';

function playLetters(letters, settings) {
	const round = startRound(hangman, gameModule, settings);
	for (const letter of letters) round.sendMove({type: 'guess', letter});
	return round;
}

test('a repeated guess does not decrease lives, in upper or lower case', () => {
	const round = playLetters('z', {words: ['house']});
	expect(round.sendMove({type: 'guess', letter: 'Z'})).toBe('You have already tried Z.');
	expect(round.getView().board.lives).toBe(6);
});

test('a solved word scores 10 minus the misses, and its share text has no letters', () => {
	expect(playLetters('ztae', {words: ['tea']}).getOutcomes()).toEqual([
		{won: true, score: 9, words: [{text: 'tea', isMissed: false}], shareText: '✗✓✓✓ 1 miss'},
	]);
});

test('Easy shows the category from the start, and the clue at three lives', () => {
	const round = playLetters('', {level: 'easy'});
	expect(round.getView().board).toMatchObject({category: expect.any(String), clue: undefined});
	const rareLetters = [...'zqxjvkwy'].values();
	while (round.getView().board.lives > 3) round.sendMove({type: 'guess', letter: rareLetters.next().value});
	expect(round.getView().board.clue).toEqual(expect.any(String));
});

test('no hint on Easy contains its word, and every word has a definition', () => {
	const pool = getWordPool('easy', {dictionary, builtInLists});
	expect(pool.length).toBeGreaterThan(250);
	expect(pool.filter(({text, category, lateClue}) => `${category} ${lateClue}`.toLowerCase().includes(text))).toEqual(
		[],
	);
	expect(pool.filter(({text}) => dictionary.getDefinitions(text).length === 0)).toEqual([]);
});

test('the levels are ordered for a player who guesses by frequency among the words that still match', () => {
	const measureMeanMisses = level => {
		let missCount = 0;
		for (let seed = 0; seed < 40; seed++) {
			const round = playLetters('', {level, seed: String(seed)});
			let candidates = dictionary.getAnswers().filter(word => word.length === round.getView().board.maskedText.length);
			round.playToEnd(({board: {maskedText, guessedLetters, alphabet}}) => {
				const pattern = new RegExp(maskedText.replaceAll('?', `[^${guessedLetters}]`));
				candidates = candidates.filter(word => pattern.test(word));
				const counts = [...alphabet.letters].map(letter =>
					guessedLetters.includes(letter) ? -1 : candidates.filter(word => word.includes(letter)).length,
				);
				return {type: 'guess', letter: alphabet.letters[counts.indexOf(Math.max(...counts))]};
			});
			missCount += round.getView().board.wrongLetters.length;
		}
		return missCount / 40;
	};
	const [easy, medium, hard] = ['easy', 'medium', 'hard'].map(measureMeanMisses);
	expect(easy).toBeLessThan(medium);
	expect(medium).toBeLessThan(hard - 1);
});

test('the levels are ordered for a player who guesses by English letter frequency', () => {
	const measureExposedFraction = level => {
		const boards = Array.from({length: 60}, (_, seed) => {
			const round = playLetters('', {level, seed: String(seed)});
			round.playToEnd(chooseMove);
			return round.getView().board.maskedText;
		}).join('');
		return boards.replaceAll('?', '').length / boards.length;
	};
	const [easy, medium, hard] = ['easy', 'medium', 'hard'].map(measureExposedFraction);
	expect(easy).toBeGreaterThan(medium + 0.05);
	expect(medium).toBeGreaterThan(hard + 0.2);
});

test('Evil switches to a candidate without the guessed letter', () => {
	for (const seed of 'abcdef') {
		const round = playLetters('ab', {options: {evil: 'on'}, words: ['cat', 'cot', 'cut', 'bet'], seed});
		expect(round.getView().board).toMatchObject({maskedText: '???', lives: 5});
	}
});

test.for(['easy', 'medium', 'hard'])('Evil on %s ends on a word that matches every board and hint it showed', level => {
	for (const seed of 'abcde') {
		const round = playLetters('', {level, options: {evil: 'on'}, seed});
		const boards = [];
		round.playToEnd(chooseMove, () => boards.push(round.getView().board));
		const [{text, category, lateClue}] = round.getView().secrets;
		for (const board of boards) {
			expect(matchesMask(text, board)).toBe(true);
			expect([board.category, board.clue ?? lateClue]).toEqual([category, lateClue]);
		}
	}
});

test('a puzzle stores the secret with its Evil candidates', () => {
	const {puzzle} = playLetters('', {options: {evil: 'on'}, words: ['cat', 'cot']}).match.getRecord();
	const [text, candidateText] = puzzle.secrets[0].text === 'cat' ? ['cat', 'cot'] : ['cot', 'cat'];
	expect(puzzle).toEqual({
		secrets: [{text, alphabet: defaultAlphabet, candidates: [{text: candidateText}]}],
		usesList: true,
	});
});
