import {buildGraph, sortWords} from '../../dictionary/build-graph.ts';
import type {Sense} from '../../dictionary/definition-file.ts';
import {traitFlags} from '../../dictionary/dictionary.ts';
import {foldWord, type Language} from '../../dictionary/language.ts';
import type {WordGraph} from '../../dictionary/word-graph.ts';
import {readWords} from '../words/source-files.ts';
import {type Gloss, readGlossary} from './glossary.ts';
import {type Form, findListedWords, guessLemmas, readEntries, readLexicon, restoreAccents} from './lexicon.ts';
import type {SourceFile} from './packages.ts';
import type {Sources} from './sources.ts';

export type Entry = {word: string; spelling: string; traits: number; senses: Sense[]; isAnswer: boolean};
/** `entries` are in word index order. */
export type CompiledLanguage = {graph: WordGraph; entries: Entry[]; slurs: Set<string>};

/** Limits on a form's index in the frequency list. Every form in the list can be common. */
const maxRanks = {everyday: 6000, answer: 14_000, shortUndefinedWord: 1500};
const answerPartsOfSpeech = ['noun', 'verb', 'adjective', 'adverb'];
const answerLengths = {min: 4, max: 9};
/** Longer words are rare on a board, so they are defined only if they are common. That halves the definitions' size. */
const maxRareDefinedLength = 7;

export function compileLanguage(
	language: Language,
	sources: Sources,
	readFile: (file: SourceFile) => string,
): CompiledLanguage {
	const readArray = (file: SourceFile): string[] => JSON.parse(readFile(file)) as string[];
	const ranks = new Map(readArray(sources.frequencies).map((spelling, rank) => [spelling, rank]));
	const lexicon = readLexicon(language, sources, readFile, spelling => ranks.has(spelling.toLowerCase()));
	const slurs = findListedWords('slurs', lexicon, language);
	const neverOffered = findListedWords('never-offered', lexicon, language);
	const neverAnswers = new Set(readEntries(language, 'never-answers').map(entry => foldWord(entry, language)));
	for (const slur of slurs) lexicon.delete(slur);
	const glossary = readGlossary(language, sources, readFile, spelling => {
		const word = foldWord(spelling, language);
		return slurs.has(word) || neverOffered.has(word);
	});
	if (sources.wordList?.lacksAccents) restoreAccents(lexicon, [...glossary.keys(), ...ranks.keys()], language);

	const getRank = (spelling: string): number => ranks.get(spelling.toLowerCase()) ?? Number.MAX_SAFE_INTEGER;
	const firstNames = new Set(sources.firstNames.flatMap(readArray));
	const englishWords = readWords('scowl/everyday');
	const knownLemmas = new Set(
		ranks.keys().flatMap(text => lexicon.get(foldWord(text, language))?.flatMap(({lemmas}) => lemmas) ?? []),
	);

	/** The defined lemmas of which `form` is an inflection, the most frequent first. */
	function findInflections({spelling, lemmas}: Form): (Gloss & {lemma: string})[] {
		const findGloss = ({lemma, partOfSpeech}: {lemma: string; partOfSpeech?: string}) => {
			const gloss = glossary.get(lemma)?.find(other => !partOfSpeech || other.partOfSpeech === partOfSpeech);
			return gloss && lemma !== spelling ? [{...gloss, lemma}] : [];
		};
		const guessed = [...guessLemmas(spelling, sources.suffixRules)].flatMap(findGloss);
		// Hunspell gives no part of speech and some wrong lemmas, so those that a rule confirms are preferred.
		const confirmed = guessed.filter(({lemma}) => lemmas.includes(lemma));
		const candidates = confirmed.length > 0 ? confirmed : [...lemmas.flatMap(lemma => findGloss({lemma})), ...guessed];
		return candidates.sort((a, b) => getRank(a.lemma) - getRank(b.lemma));
	}

	/** Of the spellings that fold to one word: the most frequent, then a defined lemma, then the most frequent lemma's. */
	function selectForm(forms: Form[]): Form {
		const getLemmaRank = (form: Form): number =>
			glossary.has(form.spelling)
				? -1
				: Math.min(Number.MAX_VALUE, ...findInflections(form).map(({lemma}) => getRank(lemma)));
		return forms.reduce((a, b) =>
			(getRank(a.spelling) - getRank(b.spelling) || getLemmaRank(a) - getLemmaRank(b)) > 0 ? b : a,
		);
	}

	/** The lemmas that a sense refers to, whose own senses must be stored. */
	const referencedWords = new Set<string>();
	function toSense({lemma, partOfSpeech, text}: Gloss & {lemma: string}): Sense {
		const word = foldWord(lemma, language);
		const forms = lexicon.get(word);
		if (!forms || selectForm(forms).spelling !== lemma) return {partOfSpeech, text};
		referencedWords.add(word);
		return {partOfSpeech, lemma: word};
	}

	function createEntry(word: string): Entry {
		const form = selectForm(lexicon.get(word) as Form[]);
		const {spelling, lemmas} = form;
		const rank = getRank(spelling);
		const isRanked = rank < ranks.size;
		const isOfferable = !neverOffered.has(word);
		const hasSenses = isOfferable && (isRanked || word.length <= maxRareDefinedLength);
		const glosses = (hasSenses && glossary.get(spelling)) || [];
		const inflections = hasSenses ? findInflections(form) : [];
		const inflection = inflections.find(({lemma}) => !neverOffered.has(foldWord(lemma, language)));
		const isMainlyInflection = inflection !== undefined && getRank(inflection.lemma) < rank;
		const senses: Sense[] = [...glosses];
		if (inflection && (isMainlyInflection || glosses.length === 0)) {
			// Only the first sense of a part of speech is shown, so the lemma's must not hide a different one.
			const hidesGloss = glosses.some(
				({partOfSpeech, text}) => partOfSpeech === inflection.partOfSpeech && text !== inflection.text,
			);
			if (!hidesGloss) senses.unshift(toSense(inflection));
		}

		// Subtitles have names, English words and abbreviations, which happen to spell rare words.
		const isCoincidence =
			rank > maxRanks.shortUndefinedWord && senses.length === 0 && (word.length <= 4 || englishWords.has(word));
		const isName = firstNames.has(spelling.toLowerCase()) && glosses.length === 0 && rank > maxRanks.shortUndefinedWord;
		const isCommon = isRanked && !(isOfferable && (isCoincidence || isName));
		const isKnown = isRanked || glossary.has(spelling) || lemmas.some(lemma => knownLemmas.has(lemma));
		const traits =
			(isOfferable ? traitFlags.offerable : 0) |
			(isKnown ? traitFlags.known : 0) |
			(isCommon ? traitFlags.common : 0) |
			(isCommon && rank < maxRanks.everyday ? traitFlags.everyday : 0);
		const isAnswer =
			rank < maxRanks.answer &&
			word.length >= answerLengths.min &&
			word.length <= answerLengths.max &&
			answerPartsOfSpeech.includes(glosses[0]?.partOfSpeech ?? '') &&
			!isMainlyInflection &&
			// Hunspell derives some nouns from a verb, as Portuguese "casa" from "casar".
			(lemmas.length === 0 || lemmas.includes(spelling) || glosses[0]?.partOfSpeech === 'noun') &&
			!neverAnswers.has(word);
		return {word, spelling, traits, senses, isAnswer};
	}

	const words = sortWords([...lexicon.keys()], language.alphabet);
	const entries = words.map(createEntry);
	for (const entry of entries)
		if (entry.senses.length === 0 && referencedWords.has(entry.word)) entry.senses = glossary.get(entry.spelling) ?? [];
	return {graph: buildGraph(words, language.alphabet), entries, slurs};
}
