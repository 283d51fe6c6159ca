import type {KeyMark} from '../../../ui/components/keyboard.tsx';
import type {KeyBinding} from '../../../ui/keymap.ts';
import {formatCount} from '../../../utils/format.ts';
import {formatUpperCase} from '../../../utils/text.ts';
import type {Alphabet} from '../alphabets/alphabet.ts';
import {countLetter, expandLetters, type MaskedPhrase} from './masking.ts';

/** Symbols and pasted text also reach `handler`, so that the rules can reject them with a message. */
export function createLetterBinding(hintText: string, handler: (input: string) => void): KeyBinding {
	return {keys: ['letter', 'symbol', 'paste'], hint: ['type', hintText], handler};
}

export function getKeyMarks({guessedLetters, maskedText, alphabet}: MaskedPhrase): Record<string, KeyMark> {
	return Object.fromEntries(
		[...guessedLetters].map(letter => [letter, countLetter(letter, maskedText, alphabet) > 0 ? 'right' : 'wrong']),
	);
}

/** Explains a typed character that folds to several letters, such as ß. Undefined for any other `input`. */
export function describeExpansion(input: string, alphabet: Alphabet): string | undefined {
	const letters = expandLetters(input, alphabet);
	if (input.length !== 1 || letters === input) return undefined;
	return `${formatUpperCase(input)} counts as ${formatUpperCase(letters)}. Type one letter.`;
}

/** "There is no Z", "E is in 2 places". */
export function formatLetterCount(letter: string, count: number): string {
	const capital = formatUpperCase(letter);
	return count > 0 ? `${capital} is in ${formatCount(count, 'place')}` : `There is no ${capital}`;
}
