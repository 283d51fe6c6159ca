// Collects a short gloss for each lemma: English translations if there are any, or else a definition in the language.
import type {Language} from '../../dictionary/language.ts';
import {readLines, readWords} from '../words/source-files.ts';
import type {SourceFile} from './packages.ts';
import {englishFiles, type Sources} from './sources.ts';

export type Gloss = {partOfSpeech: string; text: string};
/** By properly spelled lemma. There is one gloss per part of speech, the likeliest first. */
export type Glossary = Map<string, Gloss[]>;
type ReadFile = (file: SourceFile) => string;
/** `weight` multiplies `score` when the text of a gloss is chosen. */
type Translation = Gloss & {score: number; weight?: number};

const maxTranslationCount = 3;
const everydayWordWeight = 2;
/** In a national wordnet, a synset with many lemmas is weaker evidence for each. Their count is raised to this power. */
const lemmaCountExponent = -0.7;
const maxDefinitionLength = 80;
const partsOfSpeech: Record<string, string> = {n: 'noun', v: 'verb', a: 'adjective', r: 'adverb'};
const wikDictPartsOfSpeech: Record<string, string> = {n: 'noun', v: 'verb', adj: 'adjective', adv: 'adverb'};

function parseSynsetLinks(text: string): {synset: string; lemma: string}[] {
	const links = text.matchAll(/^(\d{8}-[nvar])\t(?:\w+:)?lemma\t(.+)/gm);
	return Array.from(links, ([, synset = '', lemma = '']) => ({synset, lemma}));
}

/** Scores each synset's English words by how often they have that sense, so that the usual translation ranks first. */
function readEnglishWords(readFile: ReadFile): Map<string, Translation[]> {
	const headwords = Map.groupBy(parseSynsetLinks(readFile(englishFiles.wiktionary)), ({synset}) => synset);
	const wordsBySynset = new Map<string, Translation[]>();
	const senses = readFile(englishFiles.senseIndex).matchAll(/^(\S+)%(\d)\S+ (\d+) (\d+) (\d+)/gm);
	for (const [, key = '', synsetType, offset, senseNumber, frequency] of senses) {
		const type = 'nvara'.charAt(Number(synsetType) - 1);
		const synset = `${offset}-${type}`;
		const word = key.replaceAll('_', ' ');
		const headword = headwords.get(synset)?.find(({lemma}) => lemma.toLowerCase() === word)?.lemma;
		const score = ((headword ? 3 : 1) * Math.sqrt(1 + Number(frequency))) / Math.sqrt(Number(senseNumber));
		const partOfSpeech = partsOfSpeech[type] as string;
		wordsBySynset.getOrInsert(synset, []).push({partOfSpeech, text: headword ?? word, score});
	}
	return wordsBySynset;
}

/** Merges equal `translations`, and sorts them by their total score. */
function sumScores(translations: Translation[], getScore: (translation: Translation) => number): Translation[] {
	return Map.groupBy(translations, ({partOfSpeech, text}) => `${partOfSpeech} ${text}`)
		.values()
		.map(group => ({...(group[0] as Translation), score: group.reduce((sum, other) => sum + getScore(other), 0)}))
		.toArray()
		.sort((a, b) => b.score - a.score);
}

/**
 * Joins the best translations of each part of speech in `translations`. Those that score far below the best are omitted.
 * `extraTranslations` add no part of speech, because they have many unusual senses.
 */
function createGlosses(
	translations: Translation[],
	extraTranslations: Translation[],
	everydayWords: Set<string>,
): Gloss[] {
	const rankedPartsOfSpeech = new Set(
		sumScores(translations, ({score}) => score).map(({partOfSpeech}) => partOfSpeech),
	);
	const totals = sumScores(
		[...translations, ...extraTranslations],
		({text, score, weight = 1}) => score * weight * (everydayWords.has(text) ? everydayWordWeight : 1),
	);
	return Array.from(rankedPartsOfSpeech, partOfSpeech => {
		const group = totals.filter(total => total.partOfSpeech === partOfSpeech);
		const best = group.filter(({score}) => score * 3 > (group[0] as Translation).score).slice(0, maxTranslationCount);
		return {partOfSpeech, text: best.map(({text}) => text).join(', ')};
	});
}

/** An entry is a headword line, then a line of translations and one of definition for each sense. */
function* parseWikDict(text: string): Iterable<{lemma: string; partOfSpeech: string; lines: string[]}> {
	for (const entry of text.split(/\n(?=[^\n]* (?:<[^\n]+>|\/[^\n]+\/)\n)/)) {
		const [headwordLine = '', ...lines] = entry.split('\n');
		const [, lemma, tag = ''] = /^(\p{L}+) (?:\/.*\/ )?<(\w+)/u.exec(headwordLine) ?? [];
		const partOfSpeech = wikDictPartsOfSpeech[tag] ?? (/^[a-z]{6,}$/.test(tag) ? tag : undefined);
		if (lemma && partOfSpeech) yield {lemma, partOfSpeech, lines};
	}
}

const removeSenseNumbers = (line: string): string => line.replace(/^ ?\d+\. ?| \d+\.$/g, '').trim();

/** Returns the first clause of `line`, or '' if that is too long or refers to another sense. */
function shortenDefinition(line: string): string {
	const text = removeSenseNumbers(line)
		.replace(/^(\([^)]*\) ?)+/, '')
		.replace(/ ?\([^()]*\)|[;.]( .*|$)/g, '');
	return text.length <= maxDefinitionLength && /^\p{L}[\p{L}\d ,:'’-]+$/u.test(text) ? text : '';
}

/** No gloss has an English word that is never offered, or a word of the language that passes `isBlocked`. */
export function readGlossary(
	{code}: Language,
	{wiktionary, wordNet, wikDict}: Sources,
	readFile: ReadFile,
	isBlocked: (spelling: string) => boolean,
): Glossary {
	const blockedEnglish = readWords('slurs').union(readWords('never-offered'));
	const splitWords = (text: string): string[] => text.match(/\p{L}+/gu) ?? [];
	const isCleanEnglish = (text: string): boolean =>
		!splitWords(text.toLowerCase()).some(word => blockedEnglish.has(word));
	const everydayEnglish = readWords('scowl/everyday');
	const englishWords = readEnglishWords(readFile);
	const glossary: Glossary = new Map();
	for (const line of readLines(`languages/${code}/definitions`)) {
		const [lemma = '', partOfSpeech = '', text = ''] = line.split('\t');
		glossary.set(lemma, [{partOfSpeech, text}]);
	}

	/** A synset with several blocked words is a crude sense, and its other words are euphemisms. */
	function getTranslations(synset: string): Translation[] {
		const words = englishWords.get(synset) ?? [];
		const cleanWords = words.filter(({text}) => isCleanEnglish(text));
		return words.length - cleanWords.length > 1 ? [] : cleanWords;
	}

	function readTranslations(file: SourceFile | undefined, exponent: number): Map<string, Translation[]> {
		const translationsByLemma = new Map<string, Translation[]>();
		for (const [synset, links] of Map.groupBy(parseSynsetLinks(file ? readFile(file) : ''), link => link.synset)) {
			const translations = getTranslations(synset).map(other => ({...other, weight: links.length ** exponent}));
			for (const {lemma} of links) translationsByLemma.getOrInsert(lemma, []).push(...translations);
		}
		return translationsByLemma;
	}

	function addTranslations(byLemma: Map<string, Translation[]>, extraByLemma?: Map<string, Translation[]>): void {
		for (const [lemma, translations] of byLemma) {
			if (translations.length > 0 && !glossary.has(lemma))
				glossary.set(lemma, createGlosses(translations, extraByLemma?.get(lemma) ?? [], everydayEnglish));
		}
	}

	function getWikDictText(lines: string[], field: 'translation' | 'definition'): string {
		const [firstLine = '', secondLine = ''] = lines;
		if (field === 'definition') {
			// A number that starts the second line belongs to the next translation, unless the first line has none.
			const text = /^\d/.test(firstLine) && /^\d/.test(secondLine) && !secondLine.startsWith('1') ? '' : secondLine;
			return splitWords(text).some(isBlocked) ? '' : shortenDefinition(text);
		}
		const translations = [firstLine, ...lines.filter(line => /^[2-9]\. /.test(line))]
			.map(line => removeSenseNumbers(line).split(', ')[0] ?? '')
			.filter(text => /^[a-z][a-z' -]*$/i.test(text) && isCleanEnglish(text));
		return [...new Set(translations)].slice(0, maxTranslationCount).join(', ');
	}

	function addWikDict(field: 'translation' | 'definition'): void {
		if (wikDict?.field !== field) return;
		for (const {lemma, partOfSpeech, lines} of parseWikDict(readFile(wikDict))) {
			const text = getWikDictText(lines, field);
			if (text) glossary.getOrInsert(lemma, [{partOfSpeech, text}]);
		}
	}

	const wordNetTranslations = readTranslations(wordNet, lemmaCountExponent);
	// Wiktionary's links lack many usual senses, such as "open" for "abrir", which the national wordnet supplies.
	addTranslations(readTranslations(wiktionary, 0), wordNetTranslations);
	// In order of preference: a national wordnet is less accurate than WikDict, but its glosses are English.
	addWikDict('translation');
	addTranslations(wordNetTranslations);
	addWikDict('definition');
	return glossary;
}
