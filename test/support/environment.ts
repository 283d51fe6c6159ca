import {createMemoryProfile} from '../../source/storage/profile.ts';
import {openBuiltInLists} from '../../source/word-lists/built-in-lists.ts';
import {createManualClock} from './clock.ts';
import {getDictionary, wordsDirectory} from './dictionary.ts';

export const builtInLists = openBuiltInLists(wordsDirectory);

/** The real words, with a manual clock, a fixed date, repeatable seeds and a profile in memory. `dictionary` replaces every language's. */
export function createTestEnvironment({dictionary, ...overrides} = {}) {
	let seedCount = 0;
	return {
		getDictionary: code => dictionary ?? getDictionary(code),
		builtInLists,
		clock: createManualClock(),
		getDate: () => new Date(2027, 2, 14, 12),
		createSeed: () => `test ${seedCount++}`,
		getDailySeed: (date: string) => `daily ${date}`,
		profile: createMemoryProfile(),
		...overrides,
	};
}
