import {drawSecret} from '../../engine/draw-secret.ts';
import type {Level, MatchConfig, PuzzleContext} from '../../engine/rules.ts';
import {redactClue} from '../shared/redact-clue.ts';
import {type CipherKey, encipherText} from './cipher.ts';
import {getLetterFrequencies, normalizeText} from './text.ts';

/** A longer text is easier, because it has more patterns. */
const levelConfigs: Record<Level, {minLength: number; maxLength: number; givenCount: number; maxHints: number}> = {
	easy: {minLength: 70, maxLength: Infinity, givenCount: 5, maxHints: 5},
	medium: {minLength: 55, maxLength: Infinity, givenCount: 2, maxHints: 3},
	hard: {minLength: 0, maxLength: 69, givenCount: 0, maxHints: 1},
};

/** Stored format. `credit` is the displayed author or clue, and `solution` maps cipher letters to plain letters. */
export type Answer = {text: string; credit?: string; solution: CipherKey};

/** Stored format. For a player's own cryptogram, `cipher` is empty and there is no `answer`. */
export type Puzzle = {cipher: string; answer?: Answer; givenLetters: string[]; maxHints: number};

function drawText(level: Level, context: PuzzleContext): Omit<Answer, 'solution'> {
	if (context.list) {
		const {text, clue} = drawSecret(context.list.entries, context);
		return {text, credit: clue && `Clue: ${redactClue(clue, text)}`};
	}
	const {minLength, maxLength} = levelConfigs[level];
	const quotations = context.builtInLists
		.getQuotations()
		.filter(({text}) => text.length >= minLength && text.length <= maxLength);
	const {text, author} = drawSecret(quotations, context);
	return {text, credit: author && `— ${author}`};
}

export function createPuzzle({level, options}: MatchConfig, context: PuzzleContext): Puzzle {
	if (options.puzzle === 'paste') return {cipher: '', givenLetters: [], maxHints: 0};
	const {random, dictionary} = context;
	const {givenCount, maxHints} = levelConfigs[level];
	const {text, credit} = drawText(level, context);
	const {cipher, solution} = encipherText(normalizeText(text), random, dictionary);
	const letters = getLetterFrequencies(cipher).map(({letter}) => letter);
	// A sample of the frequent letters, because the most frequent ones are nearly always E and T.
	const givenLetters = random
		.shuffle(letters.slice(0, 2 * givenCount))
		.slice(0, Math.min(givenCount, Math.floor(letters.length / 3)));
	return {cipher, answer: {text, credit, solution}, givenLetters, maxHints};
}
