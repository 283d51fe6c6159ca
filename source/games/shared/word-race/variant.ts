import type {Dictionary} from '../../../dictionary/dictionary.ts';
import type {Level, MoveResult} from '../../../engine/rules.ts';
import type {Guess} from './marks.ts';

/** The parameters in which Wordle differs from Bulls and Cows. */
export type RaceVariant = {
	/** The possible secrets of a round without a list. They all have the same length. */
	getAnswers(level: Level, dictionary: Dictionary): string[];
	maxGuesses: Record<Level, number>;
	roomSeconds: number;
	/** The only feedback that a guess receives, in the encoding of `getMarkPattern`. */
	getPattern(word: string, secret: string): number;
	/** Whether `guesses` have revealed the letter at `index`. A hint skips such letters. */
	isLetterKnown?(index: number, guesses: readonly Guess[]): boolean;
	/** The constraint on `word` in a strict round, after `lastGuess`. */
	validateStrictGuess?(word: string, lastGuess: Guess): MoveResult;
	/** Formats `guesses` without their letters, to follow the score in `Outcome.shareText`. */
	formatShareMarks(guesses: readonly Guess[]): string;
	/** A sentence that says why `word` cannot be the secret. Its marks would differ in each of `conflictingGuesses`. */
	describeConflict(word: string, conflictingGuesses: readonly [Guess, ...Guess[]]): string;
	/** How fast the number of guesses grows with the number of candidates. See `estimateGuessCount`. */
	guessGrowth: number;
};
