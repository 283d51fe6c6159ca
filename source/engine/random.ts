import {uniformFloat64} from 'pure-rand/distribution/uniformFloat64';
import {uniformInt} from 'pure-rand/distribution/uniformInt';
import {xoroshiro128plusFromState} from 'pure-rand/generator/xoroshiro128plus';

export type Random = {
	/** An integer from 0 up to, but not including, `limit`. */
	nextInt(limit: number): number;
	nextBoolean(probability: number): boolean;
	/** `items` must not be empty. */
	pick<Item>(items: ArrayLike<Item>): Item;
	/** Returns a new array. */
	shuffle<Item>(items: Iterable<Item>): Item[];
};

/** Every character affects every output bit, so similar seeds, such as two dates, give unrelated sequences. */
function hashSeed(text: string, salt: number): number {
	let bits = salt;
	for (const character of `${text}..`) {
		bits = Math.imul(bits ^ (character.codePointAt(0) ?? 0), 0x85ebca6b);
		bits ^= bits >>> 15;
	}
	return bits;
}

export function createRandom(seed: string): Random {
	const generator = xoroshiro128plusFromState([1, 2, 3, 4].map(part => hashSeed(seed, Math.imul(part, 0x9e3779b9))));
	const nextInt = (limit: number): number => {
		if (limit < 1) throw new RangeError(`limit must be at least 1, not ${limit}`);
		return uniformInt(generator, 0, limit - 1);
	};
	return {
		nextInt,
		nextBoolean: probability => uniformFloat64(generator) < probability,
		pick: <Item>(items: ArrayLike<Item>) => items[nextInt(items.length)] as Item,
		shuffle<Item>(items: Iterable<Item>) {
			const shuffled = [...items];
			for (let last = shuffled.length - 1; last > 0; last--) {
				const other = nextInt(last + 1);
				[shuffled[last], shuffled[other]] = [shuffled[other] as Item, shuffled[last] as Item];
			}
			return shuffled;
		},
	};
}
