import {expect, test} from 'vitest';
import {createRandom} from '../../source/engine/random.ts';

test('a seed repeats its choices, and a shuffle loses nothing', () => {
	const shuffled = createRandom('a').shuffle('abcdefghij');
	expect(createRandom('a').shuffle('abcdefghij')).toEqual(shuffled);
	expect(createRandom('b').shuffle('abcdefghij')).not.toEqual(shuffled);
	expect(shuffled.toSorted().join('')).toBe('abcdefghij');
});

test('the first choices of similar seeds are spread evenly', () => {
	const firstValues = Array.from({length: 4000}, (_, day) => createRandom(`day ${day}`).nextInt(4));
	for (const choice of [0, 1, 2, 3])
		expect(firstValues.filter(first => first === choice).length / 4000).toBeCloseTo(0.25, 1);
});

test('nextBoolean is true with the given probability', () => {
	const random = createRandom('');
	expect(Array.from({length: 4000}).filter(() => random.nextBoolean(0.2)).length / 4000).toBeCloseTo(0.2, 1);
});

test('pick throws for an empty array', () => {
	expect(() => createRandom('a').pick([])).toThrow(RangeError);
});
