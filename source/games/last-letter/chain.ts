import {alphabet} from '../../dictionary/word-graph.ts';
import type {Random} from '../../engine/random.ts';
import type {Catalog, Spelling} from './catalog.ts';
import type {Answer, ChainEntry, TurnResult} from './types.ts';

/** A letter is easy if at least this many of its well-known answers are unused. */
export const minEasyAnswerCount = 4;

export function getUsedAnswers(chain: readonly TurnResult[]): Answer[] {
	return chain.filter(entry => entry.type === 'answer').map(({answer}) => answer);
}

/** One move filters the answers of many letters by the same chain. */
const usedNameCache = new WeakMap<readonly ChainEntry[], Set<string>>();

export function filterUnused<Item extends {name: string}>(items: Item[], chain: readonly ChainEntry[]): Item[] {
	const usedNames = usedNameCache.getOrInsertComputed(
		chain,
		() => new Set(getUsedAnswers(chain).map(({name}) => name)),
	);
	return items.filter(({name}) => !usedNames.has(name));
}

/** The unused well-known answers for `letter`, or all its unused answers if there are none. */
export function getLikelyAnswers(catalog: Catalog, letter: string, chain: readonly ChainEntry[]): Spelling[] {
	const unused = filterUnused(catalog.getOfferableAnswers(letter), chain);
	const wellKnown = unused.filter(spelling => spelling.wellKnown);
	return wellKnown.length > 0 ? wellKnown : unused;
}

export function countWellKnownAnswers(catalog: Catalog, letter: string, chain: readonly ChainEntry[]): number {
	return filterUnused(catalog.getWellKnownMembers(letter), chain).length;
}

/** The last letter of `answer` that begins another unused answer. */
export function findNextLetter(catalog: Catalog, answer: Answer, chain: readonly ChainEntry[]): string | undefined {
	return [...answer.letters].findLast(letter =>
		filterUnused(catalog.getOfferableAnswers(letter), chain).some(({name}) => name !== answer.name),
	);
}

/** A random easy letter, or else one with any unused answer. Returns '' once every answer is used. */
export function drawLetter(catalog: Catalog, chain: readonly ChainEntry[], random: Random): string {
	const letters = random.shuffle(alphabet);
	const isEasy = (letter: string): boolean => countWellKnownAnswers(catalog, letter, chain) >= minEasyAnswerCount;
	return letters.find(isEasy) ?? letters.find(letter => getLikelyAnswers(catalog, letter, chain).length > 0) ?? '';
}
