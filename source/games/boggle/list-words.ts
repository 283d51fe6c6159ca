import {foldWord, isInAlphabet, type Language} from '../../dictionary/language.ts';
import type {ListEntry} from '../../word-lists/word-list.ts';
import type {Variant} from './variants.ts';

/** An entry of the player's list that is on the board. `word` is `text` as the tiles spell it. */
export type ListWord = ListEntry & {word: string};

/** The tile count of the smallest generated board. */
const maxWordLength = 16;

export const describeListRequirement = ({minWordLength, hasQu}: Variant): string =>
	`single words of ${minWordLength} to ${maxWordLength} letters in the board's alphabet${hasQu ? ', with U after Q' : ''}`;

export function isPlayableEntry(text: string, {minWordLength, hasQu}: Variant, language: Language): boolean {
	const word = foldWord(text, language);
	if (word.length < minWordLength || word.length > maxWordLength) return false;
	return isInAlphabet(word, language) && !(hasQu && /q(?!u)/.test(word));
}
