import {cpSync, mkdirSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {buildGraph} from '../../dictionary/build-graph.ts';
import {packSenses} from '../../dictionary/definition-file.ts';
import {traitFlags} from '../../dictionary/dictionary.ts';
import {dictionaryFiles} from '../../dictionary/open-dictionary.ts';
import {
	findInflections,
	isFalseComparative,
	promotePrimaryMeaning,
	rankSenses,
	readMeanings,
	toAmericanSpelling,
} from './senses.ts';
import {readWords, wordsSourceDirectory} from './source-files.ts';
import {readWordNet} from './wordnet.ts';

/** Four to twelve letters, excluding long words that only add the suffix -ly or -ness. */
const answerPattern = /^(?!.{5,}(?:[^bfop]ly|ness)$).{4,12}$/;

function readRefusedWords(): Set<string> {
	return readWords('abbreviations').union(readWords('slurs'));
}

/** Maps every accepted word to the bit flags of its familiarity. */
function readFamiliarity(): Map<string, number> {
	const common = traitFlags.known | traitFlags.common;
	// A later list overrides an earlier one.
	const lists = {
		'scowl/rare': 0,
		'added-rare': 0,
		'scowl/known': traitFlags.known,
		added: traitFlags.known,
		'scowl/common': common,
		'added-common': common,
		'scowl/everyday': common | traitFlags.everyday,
		'added-everyday': common | traitFlags.everyday,
		'not-everyday': common,
		uncommon: traitFlags.known,
	};
	const familiarity = new Map<string, number>();
	for (const [name, traits] of Object.entries(lists)) for (const word of readWords(name)) familiarity.set(word, traits);
	for (const word of readRefusedWords().union(readWords('names'))) familiarity.delete(word);
	return familiarity;
}

/** Compiles `words/` and WordNet into the files that `openDictionary` reads. */
export function compileWords(outputDirectory: string): void {
	const familiarity = readFamiliarity();
	const words = [...familiarity.keys()].sort();
	const isWord = (word: string): boolean => familiarity.has(word);
	const slurs = readWords('slurs');
	const neverOffered = readWords('never-offered');
	const getTraits = (word: string): number =>
		(familiarity.get(word) ?? 0) | (neverOffered.has(word) ? 0 : traitFlags.offerable);

	const overrides = readMeanings('definitions');
	const firstSenses = readMeanings('first-senses');
	const wordNet = readWordNet(isWord, word => neverOffered.has(word) || slurs.has(word));
	const meanings = new Map(overrides);
	for (const word of new Set([...wordNet.keys(), ...firstSenses.keys()])) {
		if (!overrides.has(word))
			meanings.set(word, promotePrimaryMeaning(word, wordNet.get(word) ?? [], firstSenses.get(word)?.[0]));
	}

	const regionalWords = readWords('scowl/regional');
	for (const word of regionalWords) {
		const americanMeanings = regionalWords.has(toAmericanSpelling(word)) && meanings.get(toAmericanSpelling(word));
		if (americanMeanings && !firstSenses.has(word)) meanings.set(word, americanMeanings);
	}

	for (const [word, addedMeanings] of readMeanings('added-senses'))
		meanings.set(word, [...(meanings.get(word) ?? []), ...addedMeanings]);

	const excludedAnswers = new Set([...regionalWords, ...readWords('never-answers'), ...neverOffered]);
	const notInflected = readWords('not-inflected');
	const answers: string[] = [];
	const senses = words.map(word => {
		const ownMeanings = meanings.get(word) ?? [];
		const inflections = notInflected.has(word) ? [] : findInflections(word, meanings);
		const isEligible = getTraits(word) & traitFlags.common && answerPattern.test(word) && !excludedAnswers.has(word);
		if (isEligible && ownMeanings.length > 0 && inflections.length === 0) answers.push(word);
		if (ownMeanings.length === 0)
			return rankSenses(
				word,
				[],
				inflections.filter(inflection => !isFalseComparative(word, inflection, isWord)),
				false,
			);
		return overrides.has(word) ? ownMeanings : rankSenses(word, ownMeanings, inflections, firstSenses.has(word));
	});

	// SCOWL lists these names as words, so they stay valid guesses.
	const fiveLetterNames = [...readWords('names')].filter(name => name.length === 5);
	const extraGuesses = new Set([...readWords('scowl/guesses'), ...fiveLetterNames]).difference(readRefusedWords());

	const graph = buildGraph(words);
	const isEveryday = (word: string): number => getTraits(word) & traitFlags.everyday;
	const commonWords = words
		.filter(word => getTraits(word) & traitFlags.common && !neverOffered.has(word))
		.sort((a, b) => isEveryday(b) - isEveryday(a) || a.length - b.length);

	mkdirSync(outputDirectory, {recursive: true});
	const writeOutput = (name: string, data: string | NodeJS.ArrayBufferView): void =>
		writeFileSync(join(outputDirectory, name), data);
	writeOutput(dictionaryFiles.graph, graph.edges);
	writeOutput(
		dictionaryFiles.traits,
		Uint8Array.from(words, (word, index) => getTraits(word) | (senses[index]?.length ? traitFlags.defined : 0)),
	);
	writeOutput(dictionaryFiles.definitions, packSenses(senses));
	writeOutput(dictionaryFiles.answers, answers.join('\n'));
	writeOutput(dictionaryFiles.everydayAnswers, answers.filter(isEveryday).join('\n'));
	writeOutput(dictionaryFiles.commonWordIndexes, Int32Array.from(commonWords, graph.getWordIndex));
	writeOutput(dictionaryFiles.commonLetterMasks, Int32Array.from(commonWords, graph.getLetterMask));
	writeOutput(dictionaryFiles.extraGuesses, [...extraGuesses].join('\n'));
	writeOutput(dictionaryFiles.slurs, [...slurs].join('\n'));
	cpSync(join(wordsSourceDirectory, 'notices'), join(outputDirectory, 'notices'), {recursive: true});
}
