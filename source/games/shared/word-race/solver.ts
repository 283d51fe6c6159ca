import type {Dictionary} from '../../../dictionary/dictionary.ts';
import {filterItems, forEachItem, shareTask, type Task} from '../../../utils/task.ts';
import {sampleEvenly} from '../sampling.ts';
import {decodeMarks, getMarkPattern, patternCount} from './marks.ts';
import type {RaceVariant} from './variant.ts';

/** What is known before a guess. It is derived from marks alone, and never holds the secret. */
export type Position = {
	variant: RaceVariant;
	isStrict: boolean;
	/** The answers that are consistent with every guess. */
	candidates: readonly string[];
	/** The other words to consider as a guess. */
	probes: readonly string[];
	bestWord: string;
	/** The expected number of guesses from here, if the first is `word`. */
	getCost(word: string): number;
	/** The positions after `bestWord`, by pattern. Every round with the same answers reuses them. */
	children: Map<number, () => Task<Position>>;
};

/** These limits bound the work per position. The built-in answers are fewer, so only a long list is sampled. */
const maxUnsampledCount = 2000;
const sampleSize = 600;
const maxProbeCount = 4000;
const patternsPerStep = 2000;

const patternSizes = new Int32Array(patternCount);
const seenPatterns = new Int32Array(maxUnsampledCount);

const sampleWords = (words: readonly string[]): readonly string[] =>
	words.length <= maxUnsampledCount ? words : sampleEvenly(words, sampleSize);

/**
 * The guesses that good play needs among `candidateCount` answers. The first two terms are exact if one of the answers
 * separates all the others, and the last accounts for that becoming unlikely.
 */
export function estimateGuessCount({guessGrowth}: RaceVariant, candidateCount: number): number {
	return 2 - 1 / candidateCount + guessGrowth * Math.log(candidateCount) ** 2;
}

function createCostFunction(variant: RaceVariant, sample: readonly string[], scale: number): Position['getCost'] {
	const {getPattern} = variant;
	const costsBySize = Float64Array.from(
		{length: sample.length + 1},
		(_, size) => size && (size / sample.length) * estimateGuessCount(variant, size * scale),
	);
	return word => {
		let seenCount = 0;
		for (const candidate of sample) {
			const pattern = getPattern(word, candidate);
			if ((patternSizes[pattern] as number)++ === 0) seenPatterns[seenCount++] = pattern;
		}
		patternSizes[getMarkPattern(word, word)] = 0;
		let cost = 1;
		for (let index = 0; index < seenCount; index++) {
			const pattern = seenPatterns[index] as number;
			cost += costsBySize[patternSizes[pattern] as number] as number;
			patternSizes[pattern] = 0;
		}
		return cost;
	};
}

/** Costs that differ by less than this differ only by rounding. */
export const costTolerance = 1e-9;

function* createPosition(known: Pick<Position, 'variant' | 'isStrict' | 'candidates' | 'probes'>): Task<Position> {
	const {variant, candidates, probes} = known;
	const sample = sampleWords(candidates);
	const getCost = createCostFunction(variant, sample, candidates.length / sample.length);
	const wordsPerStep = Math.ceil(patternsPerStep / (sample.length + 8));
	let [bestWord, bestCost] = ['', Infinity];
	const sampledWords = new Set(sample);
	for (const [index, word] of sample.concat(probes).entries()) {
		const isProbe = index >= sample.length;
		// A word that is not a candidate costs at least 2.
		if (isProbe && bestCost <= 2) break;
		const cost = isProbe && sampledWords.has(word) ? Infinity : getCost(word);
		if (cost < bestCost - costTolerance) [bestWord, bestCost] = [word, cost];
		if (index % wordsPerStep === 0) yield;
	}
	return {...known, bestWord, getCost, children: new Map()};
}

function* createNextPosition(position: Position, word: string, pattern: number): Task<Position> {
	const {variant, isStrict} = position;
	const validateGuess = isStrict && variant.validateStrictGuess;
	const guess = {word, marks: decodeMarks(pattern, word.length)};
	const candidates = yield* filterItems(position.candidates, answer => variant.getPattern(word, answer) === pattern);
	const probes = validateGuess
		? yield* filterItems(position.probes, probe => validateGuess(probe, guess).ok)
		: position.probes;
	return yield* createPosition({variant, isStrict, candidates, probes});
}

/** The position after `word` has received `pattern`, which at least one candidate must give. */
export function getNextPosition(position: Position, word: string, pattern: number): Task<Position> {
	const createTask = (): Task<Position> => createNextPosition(position, word, pattern);
	if (word !== position.bestWord) return createTask();
	return position.children.getOrInsertComputed(pattern, () => shareTask(createTask()))();
}

export type Opening = {
	variant: RaceVariant;
	/** Words of one length. Positions are cached for as long as this array exists. */
	answers: readonly string[];
	isStrict: boolean;
	/** Supplies guesses other than `answers`. Undefined if it does not fit them. */
	dictionary: Dictionary | undefined;
};

function* createFirstPosition({variant, answers, isStrict, dictionary}: Opening): Task<Position> {
	// A list can have two entries that differ only in accents. One large set would block while it rehashes.
	const wordsByPrefix = new Map<string, Set<string>>();
	const candidates = yield* filterItems(answers, answer => {
		const words = wordsByPrefix.getOrInsertComputed(answer.slice(0, 2), () => new Set());
		return words.size < words.add(answer).size;
	});
	const commonWords: string[] = [];
	if (dictionary) {
		yield* forEachItem(dictionary.getCommonWords().wordIndexes, wordIndex => {
			const word = dictionary.graph.getWord(wordIndex);
			if (word.length === answers[0]?.length) commonWords.push(word);
		});
	}
	const probes = [...new Set([...sampleWords(candidates), ...commonWords])].slice(0, maxProbeCount);
	return yield* createPosition({variant, isStrict, candidates, probes});
}

const firstPositions = new WeakMap<readonly string[], Map<boolean, () => Task<Position>>>();

export function getFirstPosition(opening: Opening): Task<Position> {
	return firstPositions
		.getOrInsertComputed(opening.answers, () => new Map())
		.getOrInsertComputed(opening.isStrict, () => shareTask(createFirstPosition(opening)))();
}

/** The bot's guesses from `position` on. `getPattern` marks a guess, and is all that the bot learns of the secret. */
export function* playBot(position: Position, getPattern: (word: string) => number): Task<string[]> {
	const word = position.bestWord;
	const pattern = getPattern(word);
	if (pattern === getMarkPattern(word, word)) return [word];
	return [word, ...(yield* playBot(yield* getNextPosition(position, word, pattern), getPattern))];
}
