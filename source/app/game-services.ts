import type {Dictionary} from '../dictionary/dictionary.ts';
import type {LanguageCode} from '../dictionary/language.ts';
import {openDictionary} from '../dictionary/open-dictionary.ts';
import {systemClock} from '../engine/clock.ts';
import type {GameServices} from '../engine/round.ts';
import {openBuiltInLists} from '../word-lists/built-in-lists.ts';

/** The production services. Separate from `environment.ts`, so that `--help` does not load the dictionary's code. */
export function createGameServices(wordsDirectory: string): GameServices {
	const dictionaries = new Map<LanguageCode, Dictionary>();
	return {
		getDictionary: code => dictionaries.getOrInsertComputed(code, () => openDictionary(wordsDirectory, code)),
		builtInLists: openBuiltInLists(wordsDirectory),
		clock: systemClock,
		getDate: () => new Date(),
		createSeed: () => `${Math.random()} ${Math.random()}`,
		getDailySeed: date => `daily ${date}`,
	};
}
