// Reads a language's accepted forms, and relates them to their lemmas.
import {foldWord, type Language} from '../../dictionary/language.ts';
import {readLines} from '../words/source-files.ts';
import {expandHunspell} from './hunspell.ts';
import type {SourceFile} from './packages.ts';
import type {Sources, SuffixRule} from './sources.ts';

/** One proper spelling of a word, and the properly spelled lemmas that a source gives for it. */
export type Form = {spelling: string; lemmas: string[]};
/** By folded word. */
export type Lexicon = Map<string, Form[]>;

const minWordLength = 3;
/** A longer form is accepted only if it is frequent. The rest would slow the graph's unpacking. */
const maxRareWordLength = 15;
const minStemLength = 3;
const lowerCasePattern = /^\p{Ll}+$/u;

export function readLexicon(
	language: Language,
	{hunspell, wordList, hasCapitalizedNouns}: Sources,
	readFile: (file: SourceFile) => string,
	isFrequent: (spelling: string) => boolean,
): Lexicon {
	const {alphabet, vowels, code} = language;
	// A word without a vowel is an abbreviation or a unit.
	const wordPattern = new RegExp(`^(?=.*[${vowels}y])[${alphabet}]{${minWordLength},}$`);
	const spellingPattern = hasCapitalizedNouns ? /^\p{L}\p{Ll}+$/u : lowerCasePattern;
	const expandLigature = (text: string): string => text.replaceAll('ĳ', 'ij');
	const lexicon: Lexicon = new Map();

	function addForm(spelling: string, lemma?: string): void {
		if (spelling.length > maxRareWordLength && !isFrequent(spelling)) return;
		const word = wordPattern.test(spelling) ? spelling : spellingPattern.test(spelling) && foldWord(spelling, language);
		if (!word || !wordPattern.test(word)) return;
		const forms = lexicon.get(word);
		const form = forms?.find(other => other.spelling === spelling);
		const lemmas = lemma ? [lemma] : [];
		if (!forms) lexicon.set(word, [{spelling, lemmas}]);
		// A word list may lack accents, so it adds no spelling to a word that Hunspell has.
		else if (!form && (lemma || !hunspell)) forms.push({spelling, lemmas});
		else if (form && lemma && !form.lemmas.includes(lemma)) form.lemmas.push(lemma);
	}

	if (hunspell)
		expandHunspell(expandLigature(readFile(hunspell.affixes)), expandLigature(readFile(hunspell.stems)), addForm);
	if (wordList) {
		for (const [text] of expandLigature(readFile(wordList)).matchAll(wordList.pattern))
			addForm(hasCapitalizedNouns && text === text.toUpperCase() ? text.toLowerCase() : text);
	}
	for (const line of readLines(`languages/${code}/irregular`)) {
		const [lemma = '', ...spellings] = line.split(' ');
		for (const spelling of spellings) addForm(spelling, lemma);
	}
	return lexicon;
}

/** Gives each word that only a word list has the first of the accented `spellings` that folds to it. */
export function restoreAccents(lexicon: Lexicon, spellings: Iterable<string>, language: Language): void {
	for (const spelling of spellings) {
		const word = foldWord(spelling, language);
		const [form] = lexicon.get(word) ?? [];
		if (form?.lemmas.length === 0 && form.spelling === word && lowerCasePattern.test(spelling))
			form.spelling = spelling;
	}
}

/** The lemmas that `rules` allow for `spelling`. Most of them are not words. */
export function* guessLemmas(
	spelling: string,
	rules: readonly SuffixRule[],
): Generator<{lemma: string; partOfSpeech: string}> {
	for (const {partOfSpeech, endings, lemmaEndings, rewrites} of rules) {
		for (const ending of endings) {
			if (!spelling.endsWith(ending) || spelling.length - ending.length < minStemLength) continue;
			let stems = [spelling.slice(0, spelling.length - ending.length)];
			for (const [pattern, replacement, kind] of rewrites) {
				const rewritten = stems.map(stem => stem.replace(pattern, replacement));
				stems = kind === 'required' ? rewritten : [...new Set([...stems, ...rewritten])];
			}
			for (const stem of stems)
				for (const lemmaEnding of lemmaEndings)
					if (stem + lemmaEnding !== spelling) yield {lemma: stem + lemmaEnding, partOfSpeech};
		}
	}
}

export function readEntries({code}: Language, name: string): string[] {
	return readLines(`languages/${code}/${name}`).flatMap(line => line.trim().split(/\s+/));
}

/**
 * Finds the words that the list `name` covers. An entry is a word, which covers the forms that have no other lemma, or
 * a pattern with "*" for any letters. An entry that starts with "!" is an exception.
 */
export function findListedWords(name: string, lexicon: Lexicon, language: Language): Set<string> {
	const entries = readEntries(language, name).map(entry => entry.toLowerCase());
	const createPattern = (globs: string[]): RegExp =>
		new RegExp(`^(?:${globs.map(glob => foldWord(glob, language).replaceAll('*', '.*')).join('|')})$`);
	const {included = [], excluded = []} = Object.groupBy(entries, entry => (entry[0] === '!' ? 'excluded' : 'included'));
	const pattern = createPattern(included.filter(entry => entry.includes('*')));
	const exceptionPattern = createPattern(excluded.map(entry => entry.slice(1)));
	const lemmas = new Set(included.filter(entry => !entry.includes('*')));
	const isInflection = (form: Form): boolean => form.lemmas.length > 0 && form.lemmas.every(lemma => lemmas.has(lemma));

	const listedWords = new Set(lemmas.values().map(lemma => foldWord(lemma, language)));
	// Word lists give no lemmas, so regular plurals are matched by their endings.
	const isPlural = (word: string, {lemmas}: Form): boolean =>
		lemmas.length === 0 &&
		['s', 'es', 'n', 'en'].some(ending => word.endsWith(ending) && listedWords.has(word.slice(0, -ending.length)));
	const words = new Set(listedWords);
	for (const [word, forms] of lexicon)
		if (pattern.test(word) || forms.every(form => isInflection(form) || isPlural(word, form))) words.add(word);
	return new Set(words.values().filter(word => !exceptionPattern.test(word)));
}
