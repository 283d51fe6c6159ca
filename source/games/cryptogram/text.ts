import type {MoveResult} from '../../engine/rules.ts';
import {err, ok} from '../../utils/result.ts';
import {foldLetters, sanitizeText} from '../../utils/text.ts';

export const maxTextLength = 1000;
export const tooLongMessage = `That is too long: a cryptogram has at most ${maxTextLength} characters`;

const unsupportedCharacter = /[^ -~]/u;

/** Converts `text` to lower case, removes accents, and replaces typographic punctuation with ASCII. */
export function normalizeText(text: string): string {
	if (!unsupportedCharacter.test(text)) return text.toLowerCase();
	return foldLetters(text)
		.replace(/[‘’‚′]/g, "'")
		.replace(/[“”„«»″]/g, '"')
		.replace(/[‐-―−]/g, '-')
		.replaceAll('…', '...');
}

export const isLetter = (character: string): boolean => character >= 'a' && character <= 'z';

export const getLetters = (text: string): string[] => text.match(/[a-z]/g) ?? [];

export const splitWords = (text: string): string[] => text.match(/[a-z]+(?:'[a-z]+)*/g) ?? [];

/** The letters of `text`, the most frequent first and then alphabetically. */
export function getLetterFrequencies(text: string): {letter: string; count: number}[] {
	const groups = Map.groupBy(getLetters(text).sort(), letter => letter);
	return [...groups].map(([letter, {length}]) => ({letter, count: length})).sort((a, b) => b.count - a.count);
}

/** Normalizes and validates a player's cryptogram or list entry. */
export function parseText(input: string): MoveResult<string> {
	const text = normalizeText(sanitizeText(input));
	if (text.length > maxTextLength) return err('invalid-length', tooLongMessage);
	const [character] = text.match(unsupportedCharacter) ?? [];
	if (character) return err('invalid-input', `A cryptogram has A to Z, digits and punctuation, but not "${character}"`);
	return /[a-z]/.test(text) ? ok(text) : err('invalid-input', 'Type or paste some letters first');
}
