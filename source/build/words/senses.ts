import {createRequire} from 'node:module';
import {readLines} from './source-files.ts';
import type {Meaning} from './wordnet.ts';

export type Meanings = Map<string, Meaning[]>;
type InflectedPartOfSpeech = 'noun' | 'verb' | 'adjective';
type Inflection = {partOfSpeech: string; lemma: string; frequency: number};

const lemmatizers: Record<InflectedPartOfSpeech, (word: string) => string> = createRequire(import.meta.url)(
	'wink-lemmatizer',
);

/** Reads the definitions in `words/<name>.txt`. */
export function readMeanings(name: string): Meanings {
	const meanings: Meanings = new Map();
	for (const line of readLines(name)) {
		const [, word, partOfSpeech, text] = /^([a-z]+) \(([a-z]+)\) (.+)$/.exec(line) ?? [];
		if (!word || !partOfSpeech || !text)
			throw new Error(`words/${name}.txt: "${line}" does not match "word (noun) text"`);
		meanings.getOrInsert(word, []).push({partOfSpeech, text, frequency: 0});
	}
	return meanings;
}

/** Finds a meaning that should lead although WordNet's frequencies do not rank it first. */
function inferPrimaryMeaning(word: string, meanings: Meaning[]): Meaning | undefined {
	const [noun, verb, adjective] = ['noun', 'verb', 'adjective'].map(name =>
		meanings.find(meaning => meaning.partOfSpeech === name),
	);
	// Prefer the adjective for words with an adjectival suffix: "sulky" is a mood, and rarely a carriage.
	if (adjective)
		return /(y|al|ble|ive)$/.test(word) && adjective.frequency >= (noun?.frequency ?? Infinity) && !verb?.frequency
			? adjective
			: undefined;
	// Prefer the noun when the verb's definition depends on it, as in "fish for shrimp".
	return noun && verb?.text.includes(` ${word}`) && verb.frequency <= 3 * (noun.frequency + 1) ? noun : undefined;
}

/** Moves `override`, or else the inferred primary meaning, to the front and gives it the highest frequency. */
export function promotePrimaryMeaning(word: string, meanings: Meaning[], override: Meaning | undefined): Meaning[] {
	const primary = override ?? inferPrimaryMeaning(word, meanings);
	if (!primary) return meanings;
	const frequency = Math.max(0, ...meanings.map(meaning => meaning.frequency)) + 1;
	return [{...primary, frequency}, ...meanings.filter(meaning => meaning.partOfSpeech !== primary.partOfSpeech)];
}

/** Regular suffixes with their replacements, most likely first: the lemma of "hoping" is "hope", not "hop". */
const suffixRules: Record<InflectedPartOfSpeech, [RegExp, ...string[]][]> = {
	noun: [
		[/ies$/, 'ie', 'y'],
		[/(?<!s)s$/, ''],
		[/(?<=[sxzho])es$/, ''],
		[/men$/, 'man'],
	],
	verb: [
		[/ie[sd]$/, 'ie', 'y'],
		[/(?<!s)s$/, ''],
		[/(?<=[sxzho])es$/, ''],
		[/(?<=^.)ying$/, 'ie'],
		[/(?<=ng)ing$/, ''],
		[/(?<!e)ed$|ing$/, 'e', ''],
		[/(?<=ee)d$/, ''],
		[/(.)\1(ed|ing)$/, '$1'],
	],
	adjective: [
		[/i(er|est)$/, 'y'],
		[/(er|est)$/, 'e', ''],
		[/(.)\1(er|est)$/, '$1'],
	],
};

/** Whether `lemma` would be spelled differently with the suffix of `word`: "nod" gives "nods" and "nodded", not "nodes". */
function violatesSuffixSpelling(word: string, lemma: string): boolean {
	if (word === `${lemma}es`) return !/[sxzhoi]$/.test(lemma);
	const doublesConsonant = /^[^aeiouy]*[aeiou][^aeioucswxy]$/.test(lemma);
	return doublesConsonant && ['ed', 'ing', 'er', 'est'].some(suffix => word === lemma + suffix);
}

function findLemmas(word: string, partOfSpeech: InflectedPartOfSpeech, meanings: Meanings): string[] {
	// A word with its own definition is not a regular comparative: "customer" is not a form of "custom".
	const rules = partOfSpeech === 'adjective' && meanings.has(word) ? [] : suffixRules[partOfSpeech];
	const regular = rules.flatMap(([suffix, ...replacements]) =>
		suffix.test(word) ? replacements.map(replacement => word.replace(suffix, replacement)) : [],
	);
	// wink-lemmatizer handles irregular forms, but misses many regular ones and mistakes "pass" for a plural.
	const irregular = word.endsWith('ss') ? [] : [lemmatizers[partOfSpeech](word)];
	return [...regular, ...irregular].filter(
		lemma => lemma !== word && lemma.length > 1 && !violatesSuffixSpelling(word, lemma),
	);
}

/** Finds the defined lemmas of which `word` is a plural, a tense or a comparative. */
export function findInflections(word: string, meanings: Meanings): Inflection[] {
	return (['noun', 'verb', 'adjective'] as const).flatMap(partOfSpeech =>
		findLemmas(word, partOfSpeech, meanings)
			.flatMap(lemma => {
				const meaning = meanings.get(lemma)?.find(candidate => candidate.partOfSpeech === partOfSpeech);
				return meaning ? {partOfSpeech, lemma, frequency: meaning.frequency} : [];
			})
			.slice(0, 1),
	);
}

/** Whether `word` is an -er form of an adjective with no superlative, as "fiver" is of "five", and so no comparative. */
export function isFalseComparative(
	word: string,
	{partOfSpeech}: Inflection,
	isWord: (word: string) => boolean,
): boolean {
	return partOfSpeech === 'adjective' && word.endsWith('er') && !isWord(word.replace(/er$/, 'est'));
}

/** WordNet's corpus is American, so it has no usable frequencies for spellings such as "colour" and "centre". */
export function toAmericanSpelling(word: string): string {
	return word
		.replace(/(?<=..)our/, 'or')
		.replace(/(?<=[bgt])re$/, 'er')
		.replace(/(?<=[iy])s(?=e$|ation$)/, 'z')
		.replace(/ence$/, 'ense');
}

/** Sorts by frequency, after the override if there is one. Inflections win ties for words such as "elves". */
export function rankSenses(
	word: string,
	ownMeanings: Meaning[],
	inflections: Inflection[],
	hasOverride: boolean,
): (Meaning | Inflection)[] {
	const overrides = hasOverride ? ownMeanings.slice(0, 1) : [];
	const others = ownMeanings.slice(overrides.length);
	const rest = /(s|ed|ing)$/.test(word) ? [...inflections, ...others] : [...others, ...inflections];
	return [...overrides, ...rest.sort((a, b) => b.frequency - a.frequency)];
}
