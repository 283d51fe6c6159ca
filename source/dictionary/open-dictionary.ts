import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {zstdDecompressSync} from 'node:zlib';
import {decodeSenses, readSenses, type Sense} from './definition-file.ts';
import {type Definition, type Dictionary, traitFlags} from './dictionary.ts';
import type {Language, LanguageCode} from './language.ts';
import {languages} from './languages.ts';
import {unpackGraph} from './packed-graph.ts';
import {readPackedLine} from './packed-lines.ts';
import {decodeSpelling} from './spelling.ts';
import {createWordGraph, type WordGraph} from './word-graph.ts';

export const dictionaryFiles = {
	graph: 'graph.bin',
	traits: 'traits.bin',
	definitions: 'definitions.bin',
	spellings: 'spellings.bin',
	answers: 'answers.txt',
	everydayAnswers: 'everyday-answers.txt',
	commonWordIndexes: 'common-numbers.bin',
	commonLetterMasks: 'common-letters.bin',
	extraGuesses: 'extra-guesses.txt',
	slurs: 'slurs.txt',
} as const;

function memoize<Value>(load: () => Value): () => Value {
	let value: Value | undefined;
	return () => {
		value ??= load();
		return value;
	};
}

/** Reads the files of one language. */
type DictionaryReader = {
	readBytes(name: string): Buffer;
	readGraph(): WordGraph;
	readSenses(wordIndex: number): Sense[];
	readSpellingCode(wordIndex: number): string;
	readExtraGuesses(): string[];
};

function toInt32Array(bytes: Buffer): Int32Array {
	return new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / Int32Array.BYTES_PER_ELEMENT);
}

/** The default language is not compressed, so that it opens fastest. */
function createPlainReader(directory: string): DictionaryReader {
	const readBytes = (name: string): Buffer => readFileSync(join(directory, name));
	return {
		readBytes,
		readGraph: () => createWordGraph(toInt32Array(readBytes(dictionaryFiles.graph))),
		readSenses: wordIndex => readSenses(join(directory, dictionaryFiles.definitions), wordIndex),
		readSpellingCode: () => '',
		readExtraGuesses: () => readBytes(dictionaryFiles.extraGuesses).toString().split('\n'),
	};
}

function createPackedReader(directory: string, {alphabet}: Language): DictionaryReader {
	// One chunk holds any file, which saves copying it.
	const readBytes = (name: string): Buffer =>
		zstdDecompressSync(readFileSync(join(directory, `${name}.zst`)), {chunkSize: 1 << 22});
	const getDefinitionBytes = memoize(() => readFileSync(join(directory, dictionaryFiles.definitions)));
	const getSpellingBytes = memoize(() => readFileSync(join(directory, dictionaryFiles.spellings)));
	return {
		readBytes,
		readGraph: () => unpackGraph(readBytes(dictionaryFiles.graph), alphabet),
		readSenses: wordIndex => decodeSenses(readPackedLine(getDefinitionBytes(), wordIndex)),
		readSpellingCode: wordIndex => readPackedLine(getSpellingBytes(), wordIndex),
		readExtraGuesses: () => [],
	};
}

/** `directory` is the build's output for `words/`. No file is read until it is needed. */
export function openDictionary(directory: string, code: LanguageCode = 'en'): Dictionary {
	const language = languages[code];
	const reader =
		code === 'en' ? createPlainReader(directory) : createPackedReader(join(directory, 'compiled', code), language);
	const {readBytes} = reader;
	const readLines = (name: string): string[] => readBytes(name).toString().split('\n');
	const readInt32Array = (name: string): Int32Array => toInt32Array(readBytes(name));
	const getGraph = memoize(reader.readGraph);
	const getTraits = memoize(() => readBytes(dictionaryFiles.traits));
	const getSlurs = memoize(() => new Set(readLines(dictionaryFiles.slurs)));
	const getExtraGuesses = memoize(() => new Set(reader.readExtraGuesses()));
	const getWordTraits = (word: string): number => getTraits()[getGraph().getWordIndex(word)] ?? 0;

	function getSenses(word: string): Sense[] {
		const wordIndex = getGraph().getWordIndex(word);
		return wordIndex < 0 ? [] : reader.readSenses(wordIndex);
	}

	function getSpelling(word: string): string {
		const wordIndex = getGraph().getWordIndex(word);
		return wordIndex < 0 ? word : decodeSpelling(word, reader.readSpellingCode(wordIndex), language);
	}

	function getDefinitions(word: string): Definition[] {
		const primarySenses = getSenses(word).filter(
			(sense, index, senses) => index === senses.findIndex(other => other.partOfSpeech === sense.partOfSpeech),
		);
		return primarySenses.flatMap(primary => {
			const lemma = 'lemma' in primary ? primary.lemma : word;
			const sense =
				lemma === word
					? primary
					: getSenses(lemma).find(candidate => 'text' in candidate && candidate.partOfSpeech === primary.partOfSpeech);
			return sense && 'text' in sense ? {lemma, ...sense} : [];
		});
	}

	return {
		language,
		get graph() {
			return getGraph();
		},
		get traits() {
			return getTraits();
		},
		has: word => getGraph().has(word),
		isValidGuess: word => getGraph().has(word) || getExtraGuesses().has(word),
		getFamiliarity: word =>
			(['everyday', 'common', 'known'] as const).find(name => getWordTraits(word) & traitFlags[name]) ?? 'rare',
		isCommon: word => (getWordTraits(word) & traitFlags.common) !== 0,
		isOfferable: word =>
			getGraph().has(word) ? (getWordTraits(word) & traitFlags.offerable) !== 0 : !getSlurs().has(word),
		getSpelling,
		getDefinitions,
		hasDefinition: word => (getWordTraits(word) & traitFlags.defined) !== 0,
		getAnswers: memoize(() => readLines(dictionaryFiles.answers)),
		getEverydayAnswers: memoize(() => readLines(dictionaryFiles.everydayAnswers)),
		getCommonWords: memoize(() => ({
			wordIndexes: readInt32Array(dictionaryFiles.commonWordIndexes),
			letterMasks: readInt32Array(dictionaryFiles.commonLetterMasks),
		})),
	};
}
