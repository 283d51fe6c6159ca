import type {Dictionary} from '../../dictionary/dictionary.ts';
import type {Level} from '../../engine/rules.ts';
import {type Guess, getMarkPattern, type Mark} from '../shared/word-race/marks.ts';
import {createRaceRules} from '../shared/word-race/rules.ts';
import type {RaceVariant} from '../shared/word-race/variant.ts';
import {describeConflict, validateStrictGuess} from './constraints.ts';

const shareSquares: Record<Mark, string> = {right: '🟩', close: '🟨', wrong: '⬛'};

function getAnswers(level: Level, dictionary: Dictionary): string[] {
	const words = (level === 'easy' ? dictionary.getEverydayAnswers() : dictionary.getAnswers()).filter(
		word => word.length === 5,
	);
	return level === 'hard' ? words.filter(word => dictionary.getFamiliarity(word) !== 'everyday') : words;
}

/** The best mark of each guessed letter. */
export function getLetterMarks(guesses: readonly Guess[]): Record<string, Mark> {
	const entriesWorstFirst = (['wrong', 'close', 'right'] as const).flatMap(mark =>
		guesses.flatMap(({word, marks}) =>
			[...word].flatMap((letter, index) => (marks[index] === mark ? [[letter, mark]] : [])),
		),
	);
	return Object.fromEntries(entriesWorstFirst);
}

export const variant: RaceVariant = {
	getAnswers,
	maxGuesses: {easy: 6, medium: 6, hard: 6},
	roomSeconds: 240,
	getPattern: getMarkPattern,
	isLetterKnown: (index, guesses) => guesses.some(({marks}) => marks[index] === 'right'),
	validateStrictGuess,
	formatShareMarks: guesses => guesses.map(({marks}) => `\n${marks.map(mark => shareSquares[mark]).join('')}`).join(''),
	describeConflict,
	guessGrowth: 0.028,
};

export const rules = createRaceRules(variant);
