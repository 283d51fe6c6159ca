import type {MatchConfig} from '../../../engine/rules.ts';
import type {ListEntry} from '../../../word-lists/word-list.ts';
import type {Alphabet} from '../alphabets/alphabet.ts';
import {type Guess, isSolved, type Notes} from './marks.ts';

export type RaceState = {
	config: MatchConfig;
	/** Every possible secret with the length of `secret`. */
	answers: readonly string[];
	entry: ListEntry;
	usesList: boolean;
	alphabet: Alphabet;
	acceptsAnyGuess: boolean;
	/** `entry.text` in the letters of `alphabet`. */
	secret: string;
	maxGuesses: number;
	/** Each guess must pass the variant's `validateStrictGuess`. */
	isStrict: boolean;
	guessesBySeat: Guess[][];
	notesBySeat: Notes[];
	/** The seats that have found `secret`, in order of time. */
	solvedSeats: number[];
	hintedIndexes: number[];
	remainingHints: number;
	isStopped: boolean;
};

export const getGuesses = ({guessesBySeat}: RaceState, seat: number): Guess[] => guessesBySeat[seat] ?? [];

export function getActiveSeats({guessesBySeat, maxGuesses, isStopped}: RaceState): number[] {
	if (isStopped) return [];
	return guessesBySeat.flatMap((guesses, seat) => (isSolved(guesses) || guesses.length === maxGuesses ? [] : [seat]));
}

/** Sorts `solvedSeats` by guess count. The sort is stable, so the earlier finisher wins a tie. */
export function rankSolvedSeats(state: RaceState): number[] {
	return state.solvedSeats.toSorted((a, b) => getGuesses(state, a).length - getGuesses(state, b).length);
}
