import type {Language} from '../../../dictionary/language.ts';
import {isPrintableAscii} from '../../../utils/text.ts';
import type {ListEntry} from '../../../word-lists/word-list.ts';
import {type Alphabet, foldText, getLanguageAlphabet} from './alphabet.ts';
import {getLetterScript, getMainScript} from './scripts.ts';

/** Three rows of 19 keys fit the smallest window. */
const maxLetterCount = 57;
const emptyAlphabet = {letters: '', keyboardRows: ['', '', '']};

const characterCache = new WeakMap<readonly ListEntry[], string>();

/** The distinct characters of `entries`. */
function getListCharacters(entries: readonly ListEntry[]): string {
	return characterCache.getOrInsertComputed(entries, () => {
		const characters = new Set<string>();
		for (const {text} of entries) for (const character of text) characters.add(character);
		return [...characters].join('');
	});
}

/** Each of `extraLetters` joins the shortest keyboard row. They are sorted, so that their order reveals no secret. */
function addLetters(alphabet: Alphabet, extraLetters: readonly string[], scriptVowels: string): Alphabet {
	const sortedLetters = extraLetters.slice(0, maxLetterCount - alphabet.letters.length).sort();
	const keyboardRows = [...alphabet.keyboardRows];
	for (const letter of sortedLetters) {
		const rowLengths = keyboardRows.map(row => row.length);
		keyboardRows[rowLengths.indexOf(Math.min(...rowLengths))] += letter;
	}
	const letters = alphabet.letters + sortedLetters.join('');
	const vowels = [...new Set(alphabet.vowels + scriptVowels)].filter(vowel => letters.includes(vowel)).join('');
	return {...alphabet, letters, vowels, keyboardRows: keyboardRows.filter(row => row !== '')};
}

/**
 * The alphabet in which `secretText` is guessed: of the known alphabets of its main script, the one that lacks the
 * fewest letters of the secret and of the list's `entries`, extended by those letters.
 */
export function createAlphabet(secretText: string, language: Language, entries: readonly ListEntry[] = []): Alphabet {
	const script = getMainScript(secretText);
	if (!script) return getLanguageAlphabet(language);
	const knownAlphabets =
		script === getMainScript(language.alphabet)
			? [getLanguageAlphabet(language)]
			: (script.alphabets ?? [emptyAlphabet]).map(alphabet => ({...alphabet, vowels: ''}));
	const usedLetters = [...new Set((secretText + getListCharacters(entries)).toLowerCase())].filter(
		character => getLetterScript(character) === script,
	);
	const findMissingLetters = (alphabet: Alphabet): string[] => {
		const foldedLetters = usedLetters.flatMap(letter => [
			...(script.foldsAccents ? foldText(letter, alphabet) : (alphabet.foldings?.[letter] ?? letter)),
		]);
		return [...new Set(foldedLetters)].filter(letter => !alphabet.letters.includes(letter));
	};
	const {alphabet, missingLetters} = knownAlphabets
		.map(alphabet => ({alphabet, missingLetters: findMissingLetters(alphabet)}))
		.reduce((best, other) => (other.missingLetters.length < best.missingLetters.length ? other : best));
	return addLetters(alphabet, missingLetters, script.vowels ?? '');
}

/** `text` in the letters of its alphabet, if it is one word in one script. */
export function foldSingleWord(text: string, language: Language): string | undefined {
	if (isPrintableAscii(text)) return /^[a-z]+$/i.test(text) ? text.toLowerCase() : undefined;
	const script = getMainScript(text);
	const word = foldText(text, createAlphabet(text, language));
	return script && [...word].every(letter => getLetterScript(letter) === script) ? word : undefined;
}

/** The reason that a game of letters cannot use `text`, if its script is that reason. */
export function describeScriptProblem(text: string): string | undefined {
	return /\p{L}/u.test(text) && !getMainScript(text) ? 'Its script has no alphabet to guess from.' : undefined;
}
