import {expect, test} from 'vitest';
import {createRandom} from '../../../source/engine/random.ts';
import {levels} from '../../../source/engine/rules.ts';
import {chooseBotMove} from '../../../source/games/ghost/bot.ts';
import {findFragment, isWinningMove} from '../../../source/games/ghost/fragments.ts';
import {ghost} from '../../../source/games/ghost/index.ts';
import {rules} from '../../../source/games/ghost/rules.ts';
import {dictionary} from '../../support/dictionary.ts';
import {simulateRounds} from '../../support/opponents.ts';
import {chooseMove} from './player.ts';

const getReply = (letters: string, level: string, seed = 0) =>
	chooseBotMove({letters, phase: 'adding'}, {level}, {dictionary, random: createRandom(`seed ${seed}`)});
const getReplies = (letters: string, level: string) =>
	Array.from({length: 24}, (_, seed) => getReply(letters, level, seed));

const commonWords = Array.from(dictionary.getCommonWords().wordIndexes, index => dictionary.graph.getWord(index));

/** A reference implementation, independent of the bot's search. `words` includes every common completion. */
function isWinning(letters: string, words: string[]) {
	const completions = words.filter(word => word.length >= 4 && word.startsWith(letters));
	if (completions.length === 0 || (letters.length >= 4 && dictionary.has(letters))) return false;
	return !dictionary.graph.getNextLetters(letters).some(letter => isWinning(letters + letter, completions));
}

test('the search finds the forced wins among common words', () => {
	const fragments = [...'abeghjlmoruvwz', 'st', 'pr', 'tra', 'gho', 'zyg', 'lla', 'qu'];
	const expected = fragments.filter(letters => isWinning(letters, commonWords));
	expect(expected).not.toEqual([]);
	expect(fragments.filter(letters => isWinningMove(dictionary, findFragment(dictionary.graph, letters)))).toEqual(
		expected,
	);
});

test('hard never has a rare word in mind against a player of common words', () => {
	const rounds = simulateRounds({game: ghost, rules, chooseMove}, 'hard', 10);
	const targetWords = rounds.flatMap(round => round.getView().losses.flatMap(({targetWord}) => targetWord ?? []));
	expect(targetWords.length).toBeGreaterThan(50);
	expect(targetWords.filter(word => dictionary.getFamiliarity(word) === 'rare')).toEqual([]);
});

test('hard varies its play', () => {
	expect(new Set(getReplies('s', 'hard').map(({letter}) => letter)).size).toBeGreaterThan(1);
});

test('easy challenges letters that begin no everyday word, and hard knows more', () => {
	expect(getReply('zyg', 'easy')).toEqual({type: 'challenge'});
	expect(getReply('zyg', 'hard').type).toBe('letter');
	expect(getReply('zqg', 'hard')).toEqual({type: 'challenge'});
});

test('easy sometimes completes a word when it need not, and hard does not', () => {
	const getMistakes = (level: string) => getReplies('car', level).filter(({letter}) => dictionary.has(`car${letter}`));
	expect(getMistakes('easy')).not.toEqual([]);
	expect(getMistakes('hard')).toEqual([]);
});

test.for(levels)('on %s the bot has an offerable target word for every letter, and spells nothing offensive', level => {
	for (const letters of ['x', 'fu', 'fuc', 'shi', 'fa', 'cu', 'rap', 'bitc']) {
		for (const {letter, targetWord} of getReplies(letters, level).filter(({type}) => type === 'letter')) {
			expect(targetWord.startsWith(letters + letter) && dictionary.has(targetWord), targetWord).toBe(true);
			expect([letters + letter, targetWord].filter(word => !dictionary.isOfferable(word))).toEqual([]);
		}
	}
});
