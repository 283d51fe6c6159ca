import type {MatchConfig, MoveResult} from '../../engine/rules.ts';
import {err, ok} from '../../utils/result.ts';
import type {Alphabet} from '../shared/alphabets/alphabet.ts';
import {extractLetters, type MaskedPhrase} from '../shared/hidden-phrase/masking.ts';
import {getBoardText, type Secret} from '../shared/hidden-phrase/secret.ts';
import {formatDollars, fullVowelPrice} from './constants.ts';

/** One secret per phrase, with its hints already redacted. */
export type Puzzle = {secrets: Secret[]};

export type Move =
	| {type: 'spin'}
	| {type: 'consonant' | 'vowel'; letter: string}
	| {type: 'solve'; text: string}
	/** Starts the next phrase after a solved one. */
	| {type: 'next'};

export type Action =
	| {type: 'spin'; wedgeIndex: number}
	| {type: 'consonant' | 'vowel'; letter: string}
	/** `letters` is a whole solution, right or wrong, as `extractLetters` gives it. */
	| {type: 'solve'; letters: string}
	| {type: 'next'}
	/** The turn timed out. */
	| {type: 'skip'};

type TurnEvent = {seat: number} & (
	| {type: 'spin' | 'wrong-solution' | 'timeout'}
	| {type: 'letter'; letter: string; count: number; balanceChange: number}
	| {type: 'solved'; prize: number}
);

/** The state that every view shares. */
export type PublicState = MaskedPhrase & {
	phraseIndex: number;
	currentSeat: number;
	/** In `calling`, the wheel has stopped on an amount and the player must call a consonant. */
	phase: 'choosing' | 'calling' | 'solved' | 'over';
	wrongSolutions: string[];
	/** Each seat's money for the current phrase. */
	balances: number[];
	/** One per solved phrase. */
	wins: {seat: number; prize: number}[];
	wedgeIndex: number;
	spinCount: number;
	lastEvent: TurnEvent | undefined;
};

export type State = Puzzle & {
	config: MatchConfig;
	publicState: PublicState;
	consecutiveTimeouts: number;
	actionCount: number;
};

type LetterAvailability = {
	hasConsonants: boolean;
	hasVowels: boolean;
	/** The price for `currentSeat`. */
	vowelPrice: number;
};

export type View = PublicState &
	LetterAvailability &
	Pick<Secret, 'category' | 'clue'> & {
		inRoom: boolean;
		phraseCount: number;
		/** Each seat's total prizes. */
		banks: number[];
		/** The phrases that were played. Undefined until the round is over. */
		secrets: Secret[] | undefined;
	};

export const isVowel = (letter: string, {vowels}: Alphabet): boolean => vowels.includes(letter);

export const getCurrentPhrase = ({secrets, publicState}: State): string =>
	getBoardText(secrets[publicState.phraseIndex] ?? {text: ''});

export const getCurrentBalance = ({balances, currentSeat}: PublicState): number => balances[currentSeat] ?? 0;

export function getBanks({balances, wins}: PublicState): number[] {
	return balances.map((_, seat) => wins.reduce((sum, win) => sum + (win.seat === seat ? win.prize : 0), 0));
}

/** As in the television show, every player is told when no consonants or no vowels remain. */
export function getLetterAvailability(state: State): LetterAvailability {
	const {publicState} = state;
	const {alphabet} = publicState;
	const hiddenLetters = [...extractLetters(getCurrentPhrase(state), alphabet)].filter(
		letter => !publicState.guessedLetters.includes(letter),
	);
	const hasConsonants = hiddenLetters.some(letter => !isVowel(letter, alphabet));
	// Spinning needs a hidden consonant, so without one the price is capped to leave the player a legal move.
	const vowelPrice = hasConsonants ? fullVowelPrice : Math.min(fullVowelPrice, getCurrentBalance(publicState));
	return {hasConsonants, hasVowels: hiddenLetters.some(letter => isVowel(letter, alphabet)), vowelPrice};
}

export function validateVowelPurchase(view: PublicState & LetterAvailability): MoveResult {
	if (!view.hasVowels) return err('unavailable', 'No vowels are left. Spin, or solve.');
	if (getCurrentBalance(view) < view.vowelPrice)
		return err('unavailable', `A vowel costs ${formatDollars(fullVowelPrice)} of this round's money. Spin first.`);
	return ok();
}
