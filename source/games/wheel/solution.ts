import type {MoveResult} from '../../engine/rules.ts';
import {formatCount} from '../../utils/format.ts';
import {err, ok} from '../../utils/result.ts';
import {formatUpperCase} from '../../utils/text.ts';
import {
	blank,
	countBlanks,
	expandLetters,
	extractLetters,
	getBaseLetter,
	type MaskedPhrase,
} from '../shared/hidden-phrase/masking.ts';

const extractTypedLetters = (input: string, {alphabet}: MaskedPhrase): string =>
	extractLetters(expandLetters(input, alphabet), alphabet);

export function extractUnguessedLetters(input: string, phrase: MaskedPhrase): string[] {
	return [...extractTypedLetters(input, phrase)].filter(letter => !phrase.guessedLetters.includes(letter));
}

/** Replaces the blanks of `maskedText`, in order, with the unguessed letters of `input`, which may be incomplete. */
export function fillBlanks(phrase: MaskedPhrase, input: string): string {
	const letters = extractUnguessedLetters(input, phrase);
	return phrase.maskedText.replaceAll(blank, () => letters.shift() ?? blank);
}

/** `input` may have only the missing letters, which takes far fewer key presses on the on-screen keyboard. */
function expandSolution(phrase: MaskedPhrase, input: string): string {
	const letters = extractTypedLetters(input, phrase);
	const blankCount = countBlanks(phrase.maskedText);
	const hasOnlyMissingLetters =
		letters.length === blankCount && extractUnguessedLetters(input, phrase).length === blankCount;
	return hasOnlyMissingLetters ? extractLetters(fillBlanks(phrase, input), phrase.alphabet) : letters;
}

/** Returns all letters of the solution. It is checked only against the mask, so an error reveals nothing secret. */
export function parseSolution(phrase: MaskedPhrase, input: string): MoveResult<string> {
	const letters = expandSolution(phrase, input);
	const pattern = [...phrase.maskedText].flatMap(character =>
		character === blank ? blank : (getBaseLetter(character, phrase.alphabet) ?? []),
	);
	if (letters.length !== pattern.length)
		return err(
			'invalid-length',
			`The phrase has ${formatCount(pattern.length, 'letter')}, and that has ${letters.length}.`,
		);
	const mismatchIndex = [...letters].findIndex(
		(letter, index) => pattern[index] !== (phrase.guessedLetters.includes(letter) ? letter : blank),
	);
	if (mismatchIndex < 0) return ok(letters);
	const mismatch = formatUpperCase(letters.charAt(mismatchIndex));
	return err('rule-violation', `That does not fit the board at letter ${mismatchIndex + 1}, ${mismatch}.`);
}
