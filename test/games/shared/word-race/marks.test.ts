import {expect, test} from 'vitest';
import {createRandom} from '../../../../source/engine/random.ts';
import {countMarks, formatMarks, markGuess} from '../../../../source/games/shared/word-race/marks.ts';

test.for([
	['those', 'geese', '···●●'],
	['abbey', 'babes', '○○●●·'],
	['speed', 'erase', '○··○○'],
	['crane', 'eerie', '··○·●'],
	['robot', 'floor', '··○●○'],
])('a letter is marked only as often as %s has it: %s is %s', ([secret, word, expected]) => {
	expect(formatMarks(markGuess(word, secret))).toBe(expected);
});

test('as many letters are marked as the two words have in common', () => {
	const random = createRandom('marks');
	const createWord = () => Array.from({length: 6}, () => random.pick('abcd')).join('');
	for (let pair = 0; pair < 500; pair++) {
		const [word, secret] = [createWord(), createWord()];
		const marks = markGuess(word, secret);
		for (const letter of 'abcd') {
			const letterMarks = marks.filter((_, index) => word[index] === letter);
			expect(letterMarks.length - countMarks(letterMarks, 'wrong')).toBe(
				Math.min(letterMarks.length, secret.split(letter).length - 1),
			);
		}
		expect(marks.map(mark => mark === 'right')).toEqual([...word].map((letter, index) => letter === secret[index]));
	}
});
