import type {GameContext, ViewerSeat} from '../../../engine/rules.ts';
import type {Alphabet} from '../alphabets/alphabet.ts';
import {redactClue} from '../redact-clue.ts';
import type {Guess, Mark, Notes} from './marks.ts';
import {getActiveSeats, getGuesses, type RaceState, rankSolvedSeats} from './state.ts';

/** The data that is hidden until the round is over. */
export type RaceReview = {
	secret: string;
	/** The secret in its proper spelling. */
	text: string;
	clue?: string;
	guessesBySeat: Guess[][];
	/** The seats that found the secret, the winner first. */
	rankedSeats: number[];
	/** Every possible secret with the length of `secret`. */
	answers: readonly string[];
	isStrict: boolean;
	/** The dictionary does not fit the list. */
	acceptsAnyGuess: boolean;
};

export type RaceView = {
	alphabet: Alphabet;
	wordLength: number;
	maxGuesses: number;
	guesses: Guess[];
	notes: Notes;
	/** Every seat's guesses, without their letters. */
	progress: {marks: Mark[]}[][];
	/** True even while `clue` is withheld, if a later guess reveals it. */
	hasClue: boolean;
	clue?: string;
	/** The secret, with a dot for each letter that no hint has revealed. */
	hint?: string;
	remainingHints: number;
	review?: RaceReview;
};

function createReview(state: RaceState, {dictionary}: GameContext): RaceReview {
	const {answers, secret, entry, guessesBySeat, isStrict, acceptsAnyGuess} = state;
	const text = state.usesList ? entry.text : dictionary.getSpelling(secret);
	return {
		...entry,
		text,
		secret,
		guessesBySeat,
		rankedSeats: rankSolvedSeats(state),
		answers,
		isStrict,
		acceptsAnyGuess,
	};
}

export function getPlayerView(state: RaceState, seat: ViewerSeat, context: GameContext): RaceView {
	const {config, entry, secret, maxGuesses, guessesBySeat, hintedIndexes, remainingHints} = state;
	const guesses = seat === undefined ? [] : getGuesses(state, seat);
	const isClueVisible = {easy: true, medium: guesses.length >= maxGuesses / 2, hard: false}[config.level];
	const hint = secret.replace(/./g, (letter, index) => (hintedIndexes.includes(index) ? letter : '·'));
	return {
		alphabet: state.alphabet,
		wordLength: secret.length,
		maxGuesses,
		guesses,
		notes: (seat !== undefined && state.notesBySeat[seat]) || {},
		progress: guessesBySeat.map(seatGuesses => seatGuesses.map(({marks}) => ({marks}))),
		hasClue: Boolean(entry.clue) && config.level !== 'hard',
		clue: isClueVisible ? redactClue(entry.clue, entry.text) : undefined,
		hint: hintedIndexes.length > 0 ? hint : undefined,
		remainingHints,
		review: getActiveSeats(state).length === 0 ? createReview(state, context) : undefined,
	};
}
