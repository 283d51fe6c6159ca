import {createTextMatcher} from '../word-lists/entry-set.ts';
import type {PuzzleContext} from './rules.ts';

type Secret = {text: string};

/** Draws up to `count` distinct items of `pool`: unused ones at random, and then the least recently used. */
export function drawSecrets<Item extends Secret>(
	pool: readonly Item[],
	count: number,
	{usedSecrets, random, daily}: Pick<PuzzleContext, 'usedSecrets' | 'random' | 'daily'>,
): Item[] {
	if (daily) {
		const order = daily.createRandom().shuffle(pool);
		return [...order.slice(daily.dayNumber % order.length), ...order].slice(0, Math.min(count, order.length));
	}
	const useIndexes = new Map(usedSecrets.map((text, index) => [text, index]));
	// The unused secrets are addressed by index, because a copy of `pool` could have millions of them.
	const usedPoolIndexes: number[] = [];
	if (useIndexes.size > 0) {
		const isUsed = createTextMatcher(usedSecrets);
		for (let index = 0; index < pool.length; index++) if (isUsed(pool[index] as Item)) usedPoolIndexes.push(index);
	}
	const unusedCount = pool.length - usedPoolIndexes.length;
	const drawn = new Set<Item>();
	while (drawn.size < Math.min(count, unusedCount)) {
		let index = random.nextInt(unusedCount);
		for (const usedIndex of usedPoolIndexes) if (usedIndex <= index) index++;
		drawn.add(pool[index] as Item);
	}
	if (drawn.size === count) return [...drawn];
	const getUseIndex = ({text}: Secret): number => useIndexes.get(text) ?? 0;
	const used = usedPoolIndexes.map(index => pool[index] as Item).sort((a, b) => getUseIndex(a) - getUseIndex(b));
	return [...drawn, ...used].slice(0, count);
}

export function drawSecret<Item extends Secret>(
	pool: readonly Item[],
	context: Pick<PuzzleContext, 'usedSecrets' | 'random' | 'daily'>,
): Item {
	const [secret] = drawSecrets(pool, 1, context);
	if (!secret) throw new RangeError('pool is empty');
	return secret;
}
