import type {Dictionary} from '../../../dictionary/dictionary.ts';
import type {MoveResult} from '../../../engine/rules.ts';
import {err, ok} from '../../../utils/result.ts';
import {formatUpperCase} from '../../../utils/text.ts';
import type {ListEntry} from '../../../word-lists/word-list.ts';
import {type Alphabet, foldText, formatLetterRange, hasOnlyLetters} from '../alphabets/alphabet.ts';
import {createAlphabet} from '../alphabets/create-alphabet.ts';
import {sampleEvenly} from '../sampling.ts';
import type {RaceState} from './state.ts';

/** What can be guessed in a round with a list. It is part of the stored puzzle. */
export type ListVocabulary = {
	alphabet: Alphabet;
	/** The words of the list with the secret's length and script, up to `maxListWordCount`. They are valid guesses. */
	listWords: string[];
	/** The list is in another language, or has unknown words beyond `listWords`, so any letters are a guess. */
	acceptsAnyGuess: boolean;
};

export type Vocabulary = Pick<RaceState, 'secret' | 'answers' | 'alphabet' | 'acceptsAnyGuess'>;

const sampleSize = 200;
/** Bounds the size of a saved round, and the coach's work. */
const maxListWordCount = 10_000;

export function createListVocabulary(
	secretText: string,
	entries: readonly ListEntry[],
	dictionary: Dictionary,
): ListVocabulary {
	const alphabet = createAlphabet(secretText, dictionary.language, entries);
	const secret = foldText(secretText, alphabet);
	// Each entry is in one script, so its first letter identifies that script.
	const isInScript = (word: string): boolean => alphabet.letters.includes(word.charAt(0));
	const getWords = (source: readonly ListEntry[]): IteratorObject<string> =>
		source
			.values()
			.map(({text}) => foldText(text, alphabet))
			.filter(word => word.length === secret.length && isInScript(word));
	const sample = sampleEvenly(entries, sampleSize)
		.map(({text}) => foldText(text, alphabet))
		.filter(isInScript);
	const fitsDictionary = 2 * sample.filter(word => dictionary.has(word)).length >= sample.length;
	const firstWords = getWords(entries)
		.take(maxListWordCount + 1)
		.toArray();
	if (firstWords.length <= maxListWordCount) return {alphabet, listWords: firstWords, acceptsAnyGuess: !fitsDictionary};
	return {
		alphabet,
		listWords: [...new Set(getWords(sampleEvenly(entries, maxListWordCount - 1))).add(secret)].sort(),
		acceptsAnyGuess: !fitsDictionary || getWords(entries).some(word => !dictionary.isValidGuess(word)),
	};
}

export const describeLetterRule = (alphabet: Alphabet): string =>
	`A guess has only the letters ${formatLetterRange(alphabet)}`;

/** `word` is folded. */
export function validateWord(
	{secret, answers, alphabet, acceptsAnyGuess}: Vocabulary,
	word: string,
	dictionary: Dictionary,
): MoveResult {
	const {length} = secret;
	if (!hasOnlyLetters(word, alphabet)) return err('invalid-input', describeLetterRule(alphabet));
	if (word.length !== length)
		return err('invalid-length', `Too ${word.length < length ? 'short' : 'long'}: the word has ${length} letters`);
	// A replayed round's secret may have been removed from the dictionary.
	const isKnownWord = word === secret || dictionary.isValidGuess(word) || answers.includes(word);
	return acceptsAnyGuess || isKnownWord
		? ok()
		: err('unknown-word', `${formatUpperCase(word)} is not in the dictionary`);
}
