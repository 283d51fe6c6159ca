import type {Dictionary} from '../../dictionary/dictionary.ts';
import {alphabet} from '../../dictionary/word-graph.ts';
import type {Random} from '../../engine/random.ts';
import {getLetters, splitWords} from './text.ts';

/** Maps cipher letters to plain letters, or the reverse. */
export type CipherKey = Readonly<Record<string, string | undefined>>;

const maxAttempts = 20;

/** A letter that is missing from `key` becomes an underscore. */
export const applyKey = (text: string, key: CipherKey): string => text.replace(/[a-z]/g, letter => key[letter] ?? '_');

export const isFilled = (cipher: string, key: CipherKey): boolean => getLetters(cipher).every(letter => key[letter]);

/** Maps each letter to its successor in a random cycle of the alphabet, so that no letter maps to itself. */
export function encipherText(
	text: string,
	random: Random,
	dictionary: Dictionary,
): {cipher: string; solution: CipherKey} {
	for (let attempt = 1; ; attempt++) {
		const cycle = random.shuffle(alphabet);
		const pairs = cycle.map((letter, index) => [letter, cycle[(index + 1) % cycle.length]]);
		const cipher = applyKey(text, Object.fromEntries(pairs));
		// A random substitution can spell an offensive word.
		if (attempt < maxAttempts && !splitWords(cipher).every(word => dictionary.isOfferable(word))) continue;
		return {cipher, solution: Object.fromEntries(pairs.map(pair => pair.toReversed()))};
	}
}

/** The cipher letters that `key` maps to the same plain letter as another. */
export function findClashes(key: CipherKey): string[] {
	const filled = Object.keys(key).filter(letter => key[letter] !== undefined);
	return filled.filter(letter => filled.some(other => other !== letter && key[other] === key[letter])).sort();
}

/** Compares `key` with `solution` over the distinct letters of `cipher`. */
export function gradeKey(
	cipher: string,
	key: CipherKey,
	solution: CipherKey,
	givenLetters: readonly string[],
): {correctCount: number; letterCount: number} {
	// Given and hinted letters are not the player's own.
	const letters = [...new Set(getLetters(cipher)).difference(new Set(givenLetters))];
	return {correctCount: letters.filter(letter => key[letter] === solution[letter]).length, letterCount: letters.length};
}
