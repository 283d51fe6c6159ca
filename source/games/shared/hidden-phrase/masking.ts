import {type Alphabet, foldText, hasOnlyLetters} from '../alphabets/alphabet.ts';

export const blank = '?';
/** A player would mistake these for blanks, so `maskPhrase` replaces them with spaces. */
const blankLookalikes = ['?', '_'];

/** A partly exposed phrase. `guessedLetters` is in the order of the guesses. */
export type MaskedPhrase = {maskedText: string; guessedLetters: string; alphabet: Alphabet};

/** Each element is one character with its combining marks. */
const splitCharacters = (text: string): string[] => text.match(/\P{M}\p{M}*/gu) ?? [];

/** The letter of `alphabet` that exposes `character`, if there is one: "É" gives "e". */
export function getBaseLetter(character: string, alphabet: Alphabet): string | undefined {
	const folded = character.length === 1 && character <= '~' ? character.toLowerCase() : foldText(character, alphabet);
	return folded.length === 1 && alphabet.letters.includes(folded) ? folded : undefined;
}

/** Replaces each character that folds to several letters with those letters: "Œuvré" gives "Oeuvré". */
export function expandLetters(text: string, alphabet: Alphabet): string {
	return text.replace(/[^ -~]/gu, character => {
		const folded = foldText(character, alphabet);
		if (folded.length < 2 || !hasOnlyLetters(folded, alphabet)) return character;
		return character === character.toLowerCase() ? folded : folded.charAt(0).toUpperCase() + folded.slice(1);
	});
}

/** The base letters of `phrase`: "Café au lait!" gives "cafeaulait". */
export function extractLetters(phrase: string, alphabet: Alphabet): string {
	return splitCharacters(phrase)
		.map(character => getBaseLetter(character, alphabet))
		.join('');
}

export const countLetter = (letter: string, phrase: string, alphabet: Alphabet): number =>
	extractLetters(phrase, alphabet).split(letter).length - 1;

export const countBlanks = (maskedText: string): number => maskedText.split(blank).length - 1;

/** The masked text before the first guess: "who do you love" gives "??? ?? ??? ????". */
export function maskPhrase(phrase: string, alphabet: Alphabet): string {
	return splitCharacters(phrase)
		.map(character =>
			getBaseLetter(character, alphabet) ? blank : blankLookalikes.includes(character.charAt(0)) ? ' ' : character,
		)
		.join('');
}

/** Returns `maskedText` with every occurrence of `guess` in `phrase` exposed. Phrase's specification names this and `done`. */
export function expose(phrase: string, maskedText: string, guess: string, alphabet: Alphabet): string {
	const letter = getBaseLetter(guess, alphabet);
	const maskedCharacters = splitCharacters(maskedText);
	return splitCharacters(phrase)
		.map((character, index) =>
			letter && getBaseLetter(character, alphabet) === letter ? character : maskedCharacters[index],
		)
		.join('');
}

/** Whether `maskedText` exposes every letter of `phrase`. */
export function done(phrase: string, maskedText: string, alphabet: Alphabet): boolean {
	return extractLetters(maskedText, alphabet) === extractLetters(phrase, alphabet);
}

/** Whether exposing `guessedLetters` in `phrase` gives `maskedText`. */
export function matchesMask(phrase: string, {maskedText, guessedLetters, alphabet}: MaskedPhrase): boolean {
	const exposeGuess = (text: string, guess: string): string => expose(phrase, text, guess, alphabet);
	return [...guessedLetters].reduce(exposeGuess, maskPhrase(phrase, alphabet)) === maskedText;
}
