import type {MoveResult} from '../../engine/rules.ts';
import {err, ok} from '../../utils/result.ts';
import {formatUpperCase} from '../../utils/text.ts';
import type {Guess} from '../shared/word-race/marks.ts';

const ordinals = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth'];

const countLetter = (letter: string, word: string): number => word.split(letter).length - 1;

const getRevealedLetters = ({word, marks}: Guess): string =>
	[...word].filter((_, index) => marks[index] !== 'wrong').join('');

/** The first index that is `right` in `guess` and has another letter in `word`, or -1. */
const findChangedIndex = (word: string, guess: Guess): number =>
	guess.marks.findIndex((mark, index) => mark === 'right' && word[index] !== guess.word[index]);

/** A letter that `word` has less often than `guess` revealed it. */
function findMissingLetter(word: string, guess: Guess): string | undefined {
	const revealed = getRevealedLetters(guess);
	return [...revealed].find(letter => countLetter(letter, word) < countLetter(letter, revealed));
}

/** `word` must reuse every revealed letter. Earlier guesses passed this check, so only the last is compared. */
export function validateStrictGuess(word: string, lastGuess: Guess): MoveResult {
	const changedIndex = findChangedIndex(word, lastGuess);
	if (changedIndex >= 0) {
		const expectedLetter = formatUpperCase(lastGuess.word.charAt(changedIndex));
		return err('rule-violation', `The ${ordinals[changedIndex]} letter must be ${expectedLetter}`);
	}
	const missingLetter = findMissingLetter(word, lastGuess);
	if (!missingLetter) return ok();
	const expectedCount = countLetter(missingLetter, getRevealedLetters(lastGuess));
	const countSuffix = ['', ' twice'][expectedCount - 1] ?? ` ${expectedCount} times`;
	return err('rule-violation', `Your guess must contain ${formatUpperCase(missingLetter)}${countSuffix}`);
}

/** "the E" for the first occurrence of `letter`, and "the second E" for the one after it. */
const formatOccurrence = (letter: string, occurrenceIndex: number): string =>
	`the ${occurrenceIndex > 0 ? `${ordinals[occurrenceIndex]} ` : ''}${formatUpperCase(letter)}`;

/** Each describes one way in which `word` can contradict `guess`. The most costly is first. */
const conflictDescribers: ((word: string, guess: Guess) => string | undefined)[] = [
	(word, guess) => {
		const letter = findMissingLetter(word, guess);
		return letter && `This ignored ${formatOccurrence(letter, countLetter(letter, word))} that you had found.`;
	},
	(word, guess) => {
		const letter = guess.word[findChangedIndex(word, guess)];
		return letter && `This moved the ${formatUpperCase(letter)} that you had placed.`;
	},
	(word, guess) => {
		const getMaxCount = (letter: string): number => countLetter(letter, getRevealedLetters(guess));
		const letter = [...guess.word].find(
			(each, index) => guess.marks[index] === 'wrong' && countLetter(each, word) > getMaxCount(each),
		);
		return letter && `This used ${formatOccurrence(letter, getMaxCount(letter))} that you had ruled out.`;
	},
	(word, guess) => {
		const letter = [...guess.word].find((each, index) => guess.marks[index] !== 'right' && word[index] === each);
		return letter && `This put ${formatUpperCase(letter)} where you knew it was not.`;
	},
];

export function describeConflict(word: string, conflictingGuesses: readonly Guess[]): string {
	return (
		conflictDescribers.flatMap(describe => conflictingGuesses.flatMap(guess => describe(word, guess) ?? []))[0] ?? ''
	);
}
