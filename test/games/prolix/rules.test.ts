import {expect, test} from 'vitest';
import {levels} from '../../../source/engine/rules.ts';
import {prolix} from '../../../source/games/prolix/index.ts';
import {gameModule} from '../../../source/games/prolix/module.ts';
import {drawRack, scoreWord} from '../../../source/games/prolix/rack.ts';
import {dictionary} from '../../support/dictionary.ts';
import {startRound} from '../../support/round.ts';
import {chooseMove} from './player.ts';

const friendSettings = {options: {opponent: 'friend'}};

test('a word scores each rack letter that it holds, once, and may use any others', () => {
	expect(scoreWord('puzzles', 'ulnsmpbz', dictionary.language)).toBe(1 + 2 + 2 + 3 + 6);
});

test('every rack has eight different letters, one vowel, the same total value, and a best word of 17 to 19 points', () => {
	let drawn = drawRack('racks', dictionary);
	for (let count = 0; count < 40; count++) {
		drawn = drawRack('racks', dictionary, drawn);
		const {letters: rack, bestWord} = drawn;
		expect([new Set(rack).size, rack.match(/[aeiou]/g).length, scoreWord(rack, rack, dictionary.language)]).toEqual([
			8, 1, 23,
		]);
		expect([17, 18, 19]).toContain(scoreWord(bestWord, rack, dictionary.language));
		expect(dictionary.isCommon(bestWord) && dictionary.isOfferable(bestWord), bestWord).toBe(true);
	}
});

test('a rack is drawn even if no word reaches the range', () => {
	const {wordIndexes, letterMasks} = dictionary.getCommonWords();
	const getCommonWords = () => ({wordIndexes: wordIndexes.slice(0, 1), letterMasks: letterMasks.slice(0, 1)});
	expect(drawRack('racks', {...dictionary, getCommonWords}).letters).toHaveLength(8);
});

test('no common word beats the one that is shown as best', () => {
	const words = [...dictionary.graph.iterateWords('')].filter(
		word => dictionary.isCommon(word) && dictionary.isOfferable(word),
	);
	const {letters: rack, bestWord} = drawRack('best', dictionary);
	expect(
		words.filter(word => scoreWord(word, rack, dictionary.language) > scoreWord(bestWord, rack, dictionary.language)),
	).toEqual([]);
});

test('a word that is unknown, scores nothing or was played before is rejected, and the turn continues', () => {
	const round = startRound(prolix, gameModule, friendSettings);
	const zeroPointWord = dictionary
		.getAnswers()
		.find(word => scoreWord(word, round.getView().rack, dictionary.language) === 0);
	expect(round.sendMove({type: 'word', word: 'strenghts'})).toBe('Not in the dictionary');
	expect(round.sendMove({type: 'word', word: zeroPointWord})).toBe('That uses no letter of the rack');
	expect(round.sendMove({type: 'word', word: 'NOSTRILS'})).toBeUndefined();
	expect(round.sendMove({type: 'word', word: 'nostrils'}, 1)).toBe('Already played in this game');
});

test('each turn has a new rack, and the racks do not depend on the moves', () => {
	const [passedRacks, playedRacks] = [() => ({type: 'pass'}), chooseMove].map(strategy => {
		const round = startRound(prolix, gameModule, friendSettings);
		round.playToEnd(strategy);
		return round.getView().plays.map(({rack}) => rack);
	});
	expect(new Set(passedRacks).size).toBe(10);
	expect(playedRacks).toEqual(passedRacks);
});

test('the best word is secret while its rack is in play', () => {
	const round = startRound(prolix, gameModule, friendSettings);
	const serializedView = JSON.stringify(round.getView());
	round.sendMove({type: 'pass'});
	expect(serializedView).not.toContain(round.getView().plays[0].bestWord);
});

test('a turn that runs out of time scores nothing, and a large room has three turns each', () => {
	const round = startRound(prolix, gameModule, {room: 4, level: 'easy'});
	round.playToEnd((view, context) => (context.seat === 2 ? chooseMove(view, context) : undefined));
	expect(round.getView().plays).toHaveLength(12);
	expect(round.getOutcomes().map(({won, score}) => [won, score > 0])).toEqual(
		[0, 1, 2, 3].map(seat => [seat === 2, seat === 2]),
	);
});

test('giving up while ahead is not a win', () => {
	const round = startRound(prolix, gameModule);
	round.sendMove({type: 'word', word: 'nostrils'});
	round.match.stop();
	expect(round.getOutcomes()[0].won).toBe(false);
});

test('every level deals the same racks, and the bot plays only common words', () => {
	const playsByLevel = levels.map(level =>
		['one', 'two', 'three'].flatMap(seed => {
			const round = startRound(prolix, gameModule, {level, seed});
			round.playToEnd(() => ({type: 'pass'}));
			return round.getView().plays.filter(({seat}) => seat === 1);
		}),
	);
	expect(new Set(playsByLevel.map(plays => plays.map(({rack}) => rack).join())).size).toBe(1);
	expect(playsByLevel.flat().filter(({word}) => !dictionary.isCommon(word) || !dictionary.isOfferable(word))).toEqual(
		[],
	);
});
