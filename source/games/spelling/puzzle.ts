import type {Definition, Dictionary} from '../../dictionary/dictionary.ts';
import {foldWord} from '../../dictionary/language.ts';
import {drawSecrets} from '../../engine/draw-secret.ts';
import type {MatchConfig, PuzzleContext} from '../../engine/rules.ts';
import {isPrintableAscii} from '../../utils/text.ts';
import {createTextMatcher, removeDuplicates} from '../../word-lists/entry-set.ts';
import type {ListEntry} from '../../word-lists/word-list.ts';
import {getListOrigin, type ListOrigin} from '../shared/list-origin.ts';
import {redactClue} from '../shared/redact-clue.ts';
import {normalizeSpelling} from './compare.ts';
import {maxWordCount} from './index.ts';

/** `shownClue` is `clue` or a definition, with the word redacted. A word without one is shown for a moment. */
export type PuzzleWord = {text: string; clue?: string; shownClue?: string};

export type Puzzle = ListOrigin & {
	words: PuzzleWord[];
	/** The letters outside a to z that can be picked on screen. */
	extraLetters: string;
	/** Some of `words` come from the player's own history. */
	hasDueWords: boolean;
};

const maxExtraLetterCount = 60;
/** Bounds the cost of collecting `extraLetters` from a list of any size. */
const maxSampledEntryCount = 1000;

/** A translation is short, and its first part of speech may not be the usual one, so all of them are returned. */
function findDefinitions(text: string, dictionary: Dictionary): Definition[] {
	const word = foldWord(text, dictionary.language);
	// That of another spelling ("côte" for "côté") or another lemma ("run" for "ran") would ask for the wrong word.
	if (dictionary.getSpelling(word).toLowerCase() !== text) return [];
	const definitions = dictionary.getDefinitions(word).filter(({lemma}) => lemma === word);
	return dictionary.language.code === 'en' ? definitions.slice(0, 1) : definitions;
}

/** Undefined if `clue` only repeats `text`. */
function redactUsefulClue(clue: string | undefined, text: string): string | undefined {
	const redacted = redactClue(clue, text);
	return redacted && /[^\p{P}\s]/u.test(redacted) ? redacted : undefined;
}

/** `dictionary` is undefined for a word in another language than the round's. */
function getShownClue({text, clue}: ListEntry, dictionary: Dictionary | undefined): string | undefined {
	if (clue || !dictionary) return redactUsefulClue(clue, text);
	const clues = findDefinitions(text, dictionary).flatMap(definition => {
		const redacted = redactUsefulClue(definition.text, text);
		return redacted ? `${redacted} (${definition.partOfSpeech})` : [];
	});
	return clues.join('; ') || undefined;
}

/** Includes letters of entries outside the round, so that the keys reveal less about its words. */
function collectExtraLetters(entries: readonly ListEntry[]): string {
	const letters = entries
		.filter(({text}) => !isPrintableAscii(text))
		.flatMap(({text}) => normalizeSpelling(text).match(/(?![a-z])(?=[\0-\uffff])\p{L}/gu) ?? []);
	const compareLetters = (a: string, b: string): number => (a.normalize('NFD') < b.normalize('NFD') ? -1 : 1);
	return [...new Set(letters)].slice(0, maxExtraLetterCount).sort(compareLetters).join('');
}

/** The themed lists, which have clues, are only in English. Countries would be shown without their capitals. */
function createBuiltInPool({builtInLists, dictionary}: PuzzleContext): ListEntry[] {
	return removeDuplicates(
		dictionary.language.code === 'en'
			? builtInLists
					.getThemeNames()
					.filter(name => name !== 'Countries')
					.flatMap(name => builtInLists.getTheme(name)?.entries ?? [])
			: dictionary.getEverydayAnswers().map(word => ({text: dictionary.getSpelling(word).toLowerCase()})),
	);
}

const builtInPoolCache = new WeakMap<Dictionary, ListEntry[]>();

/** Due words first, then new ones at random, then those that are due soonest. */
export function createPuzzle(config: MatchConfig, context: PuzzleContext): Puzzle {
	const {list, dictionary, random, studyWords = [], usedSecrets} = context;
	const pool = list?.entries ?? builtInPoolCache.getOrInsertComputed(dictionary, () => createBuiltInPool(context));
	const studyWordsByText = new Map(studyWords.map(word => [word.text, word]));
	const listedTexts = list && new Set(pool.filter(createTextMatcher(studyWordsByText.keys())).map(({text}) => text));
	const dueWords = removeDuplicates(
		studyWords.filter(({text, isDue}) => isDue && (listedTexts?.has(text) ?? true)),
	).slice(0, maxWordCount);
	const dueTexts = new Set(dueWords.map(({text}) => text));
	const seenTexts = context.studyWords ? [...studyWordsByText.keys()] : usedSecrets;
	const otherWords = drawSecrets(pool, maxWordCount, {random, usedSecrets: seenTexts})
		.filter(({text}) => !dueTexts.has(text))
		.slice(0, maxWordCount - dueWords.length);
	// Shuffled, so that the order of a short list is not what the player learns.
	const words = [...random.shuffle(dueWords), ...random.shuffle(otherWords)].map(({text, clue}) => {
		const language = studyWordsByText.get(text)?.language ?? dictionary.language.code;
		const shownClue = getShownClue({text, clue}, language === dictionary.language.code ? dictionary : undefined);
		return {text, clue, shownClue};
	});
	return {
		words,
		extraLetters: collectExtraLetters([...words, ...pool.slice(0, maxSampledEntryCount)]),
		...getListOrigin(config, context),
		hasDueWords: dueWords.length > 0,
	};
}
