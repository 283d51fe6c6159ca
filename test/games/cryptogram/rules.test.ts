import {expect, test} from 'vitest';
import {createRandom} from '../../../source/engine/random.ts';
import {applyKey, encipherText} from '../../../source/games/cryptogram/cipher.ts';
import {cryptogram} from '../../../source/games/cryptogram/index.ts';
import {gameModule} from '../../../source/games/cryptogram/module.ts';
import {getLetterFrequencies, parseText} from '../../../source/games/cryptogram/text.ts';
import {dictionary} from '../../support/dictionary.ts';
import {builtInLists} from '../../support/environment.ts';
import {startRound} from '../../support/round.ts';
import {chooseMove} from './player.ts';

const createFill = (cipherLetter: string, plainLetter?: string) => ({type: 'fill', cipherLetter, plainLetter});

/** Starts a round on `text`, and maps each of its letters to its cipher letter. */
function startWithText(text = 'hello there', level = 'hard') {
	const round = startRound(cryptogram, gameModule, {words: [text], level});
	return {
		round,
		cipherLetters: Object.fromEntries([...text].map((letter, index) => [letter, round.getView().cipher[index]])),
	};
}

function startOwnCryptogram(text: string) {
	const round = startRound(cryptogram, gameModule, {options: {puzzle: 'paste'}});
	round.sendMove({type: 'text', text});
	return round;
}

test('no letter stands for itself, and every quotation can be deciphered', () => {
	const random = createRandom('ciphers');
	for (const {text} of builtInLists.getQuotations()) {
		const {cipher, solution} = encipherText(text.toLowerCase(), random, dictionary);
		expect(Object.entries(solution).filter(([letter, plainLetter]) => letter === plainLetter)).toEqual([]);
		expect(applyKey(cipher, solution)).toBe(text.toLowerCase());
	}
});

test('a view holds only the given letters of the answer', () => {
	const {round} = startWithText('pack my box with five dozen jugs', 'easy');
	expect(Object.keys(round.getView().key)).toHaveLength(5);
	expect(JSON.stringify(round.getView())).not.toMatch(/dozen|solution/);
});

test('at most a third of the distinct letters are given', () => {
	expect(startWithText('cat', 'easy').round.getView().givenLetters).toHaveLength(1);
	expect(startWithText('a', 'easy').round.getView().givenLetters).toEqual([]);
});

test('one plain letter for two cipher letters is a clash, until either changes', () => {
	const {round, cipherLetters} = startWithText('cat');
	const plainLetter = [...'xyz'].find(letter => !round.getView().cipher.includes(letter));
	round.sendMove(createFill(cipherLetters.c, plainLetter));
	round.sendMove(createFill(cipherLetters.t, plainLetter));
	expect(round.getView().clashes).toEqual([cipherLetters.c, cipherLetters.t].sort());
	round.sendMove(createFill(cipherLetters.c));
	expect(round.getView().clashes).toEqual([]);
});

test('on hard a clue is hidden, unless the text is too short to solve without it', () => {
	const getCredit = text =>
		startRound(cryptogram, gameModule, {words: [{text, clue: 'A pet'}], level: 'hard'}).getView().credit;
	expect(getCredit('the cat sat on the mat all day')).toBeUndefined();
	expect(getCredit('cat')).toBe('Clue: A pet');
});

test('the wrong letters are counted only once all are filled without a clash', () => {
	const {round, cipherLetters} = startWithText('cat');
	const [one, other] = [...'uvwxyz'].filter(letter => !round.getView().cipher.includes(letter));
	const getMistakeCount = move => round.sendMove(move) ?? round.getView().mistakeCount;
	const moves = [
		createFill(cipherLetters.c, 'c'),
		createFill(cipherLetters.a, one),
		createFill(cipherLetters.t, one),
		createFill(cipherLetters.t, other),
	];
	expect(moves.map(getMistakeCount)).toEqual([undefined, undefined, undefined, 2]);
});

test('undo reverts one move at a time, also past clearing all, and keeps a hint', () => {
	const {round, cipherLetters} = startWithText();
	const getPlainText = () => applyKey(round.getView().cipher, round.getView().key);
	for (const move of [
		createFill(cipherLetters.h, 'h'),
		createFill(cipherLetters.e, 'e'),
		{type: 'hint', cipherLetter: cipherLetters.l},
		{type: 'clear'},
	])
		round.sendMove(move);
	expect(getPlainText()).toBe('__ll_ _____');
	const undone = [1, 2, 3, 4].map(() => round.sendMove({type: 'undo'}) ?? getPlainText());
	expect(undone).toEqual(['hell_ _he_e', 'h_ll_ _h___', '__ll_ _____', 'Nothing to undo']);
});

test('a hinted letter cannot be changed, and hints run out', () => {
	const {round, cipherLetters} = startWithText();
	round.sendMove({type: 'hint', cipherLetter: cipherLetters.l});
	expect(round.sendMove(createFill(cipherLetters.l, 'e'))).toBe(`${cipherLetters.l.toUpperCase()} is certainly L`);
	expect(round.sendMove(createFill(cipherLetters.h, cipherLetters.h))).toBe('No letter stands for itself');
	expect(round.sendMove({type: 'hint', cipherLetter: cipherLetters.h})).toBe('There are no hints left');
});

test('the last right letter wins, with the time as the score', () => {
	const round = startRound(cryptogram, gameModule);
	round.clock.advance(192_000);
	expect(round.playToEnd(chooseMove)).toEqual([
		{won: true, score: 192, usedHint: false, shareText: 'solved in 3:12, 0 hints'},
	]);
});

test('giving up sets no time', () => {
	const {round, cipherLetters} = startWithText('cat');
	round.sendMove(createFill(cipherLetters.a, 'a'));
	round.match.stop();
	expect(round.getOutcomes()).toMatchObject([{won: false, score: undefined, shareText: '1 of 3 letters, 0 hints'}]);
});

test("a player's own cryptogram ends when they say so, and is neither won nor scored", () => {
	const round = startOwnCryptogram('XAZ');
	expect(round.sendMove({type: 'finish'})).toBe('Fill every letter first');
	for (const move of [createFill('x', 'c'), createFill('a', 'a'), createFill('z', 'q')]) round.sendMove(move);
	expect(round.getView().unknownWords).toEqual(['caq']);
	round.sendMove(createFill('z', 't'));
	expect(round.getOutcomes()).toBeUndefined();
	round.sendMove({type: 'finish'});
	expect(round.getOutcomes()).toEqual([{}]);
});

test("a newspaper's lines, accents and punctuation are normalized", () => {
	expect(parseText('“XÉ’Z\n\tQ…” — \x1b[31mAB')).toEqual({ok: true, value: `"xe'z q..." - ab`});
	expect(parseText('abc 字').error.message).toContain('not "字"');
});

test('the frequency table starts with the most frequent letter', () => {
	expect(getLetterFrequencies('banana!').map(({letter, count}) => letter + count)).toEqual(['a3', 'n2', 'b1']);
});

test('given and hinted letters do not count as right', () => {
	const round = startRound(cryptogram, gameModule, {level: 'easy'});
	const {cipher, givenLetters} = round.getView();
	const ownLetters = [...new Set(cipher.match(/[a-z]/g)).difference(new Set(givenLetters))];
	round.sendMove({type: 'hint', cipherLetter: ownLetters[0]});
	round.match.stop();
	expect(givenLetters).toHaveLength(5);
	expect(round.getOutcomes()[0].shareText).toBe(`0 of ${ownLetters.length - 1} letters, 1 hint`);
});
