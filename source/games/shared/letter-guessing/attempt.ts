import {countLetter, done, expose, extractLetters, type MaskedPhrase, maskPhrase} from '../hidden-phrase/masking.ts';
import {getAlphabet, getBoardText, type Secret} from '../hidden-phrase/secret.ts';
import type {DrawnSecret} from './puzzle.ts';

export type AttemptStatus = 'unfinished' | 'solved' | 'failed';

/** One team's progress on one secret. */
export type Attempt = MaskedPhrase & {
	secret: Secret;
	/** The other secrets that match `maskedText`. Only Evil Hangman has any. */
	candidates: readonly Secret[];
	wrongLetters: string;
	/** Infinity if misses are unlimited. */
	lives: number;
	status: AttemptStatus;
};

type SecretGroup = {maskedText: string; secret: Secret; candidates: Secret[]};

export function createAttempt({candidates = [], ...secret}: DrawnSecret, lives: number): Attempt {
	const alphabet = getAlphabet(secret);
	return {
		secret,
		candidates: candidates.map(candidate => ({...candidate, alphabet: secret.alphabet})),
		alphabet,
		maskedText: maskPhrase(getBoardText(secret), alphabet),
		guessedLetters: '',
		wrongLetters: '',
		lives,
		status: 'unfinished',
	};
}

/** Groups the possible secrets by their mask after `letter`. Of equally large groups, the least exposed one wins. */
function selectLargestGroup(attempt: Attempt, letter: string): SecretGroup {
	const groups = Map.groupBy([attempt.secret, ...attempt.candidates], secret =>
		expose(getBoardText(secret), attempt.maskedText, letter, attempt.alphabet),
	);
	const countExposed = ({maskedText}: SecretGroup): number => extractLetters(maskedText, attempt.alphabet).length;
	return groups
		.entries()
		.map(([maskedText, [secret = attempt.secret, ...candidates]]) => ({maskedText, secret, candidates}))
		.reduce((best, group) => {
			const sizeDifference = group.candidates.length - best.candidates.length;
			return (sizeDifference || countExposed(best) - countExposed(group)) > 0 ? group : best;
		});
}

export function guessLetter(attempt: Attempt, letter: string): Attempt {
	const next = {...attempt, ...selectLargestGroup(attempt, letter), guessedLetters: attempt.guessedLetters + letter};
	const boardText = getBoardText(next.secret);
	// `boardText` restores the question marks and underscores that `maskPhrase` removed.
	if (done(boardText, next.maskedText, next.alphabet)) return {...next, maskedText: boardText, status: 'solved'};
	if (countLetter(letter, next.maskedText, next.alphabet) > 0) return next;
	const lives = next.lives - 1;
	return {...next, wrongLetters: next.wrongLetters + letter, lives, status: lives > 0 ? 'unfinished' : 'failed'};
}
