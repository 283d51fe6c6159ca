// Prints the measured fields of a language's definition, for `dictionary/languages.ts`. It reads `words/compiled/`.
import {type Dictionary, traitFlags} from '../../dictionary/dictionary.ts';
import type {Language, LanguageCode} from '../../dictionary/language.ts';
import {languages} from '../../dictionary/languages.ts';
import {openDictionary} from '../../dictionary/open-dictionary.ts';
import {createRandom} from '../../engine/random.ts';
import {drawBoard} from '../../games/boggle/generate-board.ts';
import {countWords} from '../../games/boggle/solver.ts';
import {type Variant, variants} from '../../games/boggle/variants.ts';
import {wordsSourceDirectory} from '../words/source-files.ts';
import {sources} from './sources.ts';

const sampleSize = 2000;
const facesPerDie = 6;
/** A letter's share is raised to this power, so that rare letters still appear. */
const flatteningExponent = 0.9;
const weightedLetterCount = 84;

/** The letters of the common words, the most frequent first. */
function countLetters(dictionary: Dictionary): [letter: string, count: number][] {
	const text = Array.from(dictionary.getCommonWords().wordIndexes, dictionary.graph.getWord).join('');
	return Array.from(dictionary.language.alphabet, (letter): [string, number] => [
		letter,
		text.split(letter).length - 1,
	]).sort((a, b) => b[1] - a[1]);
}

/** Apportions `total` slots among the letters by the Sainte-Laguë method. Each gets at least `minCount`. */
function apportionLetters(counts: [string, number][], total: number, minCount: number): string[] {
	const shares = counts.map(([letter, count]) => ({letter, weight: count ** flatteningExponent, slots: minCount}));
	for (let used = shares.length * minCount; used < total; used++)
		shares.reduce((a, b) => (b.weight / (2 * b.slots + 1) > a.weight / (2 * a.slots + 1) ? b : a)).slots++;
	return shares.flatMap(({letter, slots}) => [...letter.repeat(slots)]);
}

/** Vowels and consonants are mostly on separate dice, so that every roll has enough of both. */
function createDice(counts: [string, number][], {vowels}: Language, diceCount: number): string {
	const faces = apportionLetters(counts, diceCount * facesPerDie, 0);
	const vowelFaces = faces.filter(letter => vowels.includes(letter));
	const consonantFaces = faces.filter(letter => !vowels.includes(letter));
	const vowelDiceCount = Math.floor(vowelFaces.length / facesPerDie);
	const dealFaces = (letters: string[], count: number): string[] =>
		Array.from({length: count}, (_, die) => letters.filter((_, index) => index % count === die).join(''));
	const spareVowels = vowelFaces.splice(0, vowelFaces.length % facesPerDie);
	return [
		...dealFaces(vowelFaces, vowelDiceCount),
		...dealFaces([...spareVowels, ...consonantFaces], diceCount - vowelDiceCount),
	].join(' ');
}

/** The five most frequent vowels, and then the other letters by frequency, in tiers of the English sizes. */
function createLetterTiers(counts: [string, number][], {vowels}: Language): string[] {
	const letters = counts.map(([letter]) => letter);
	const mainVowels = letters.filter(letter => vowels.includes(letter)).slice(0, 5);
	const remaining = [...new Set([...mainVowels, ...letters])];
	const tiers = languages.en.letterTiers.slice(0, -1).map(({length}) => remaining.splice(0, length).join(''));
	return [...tiers, remaining.join('')];
}

/** The total of common words on the richest tenth of `sampleSize` random boards. */
function countRichBoardWords(variant: Variant, language: Language, dictionary: Dictionary): number {
	const random = createRandom('calibration');
	const requiredTraits = traitFlags.common | traitFlags.offerable;
	return Int32Array.from(
		{length: sampleSize},
		() => countWords(drawBoard(variant, language, random), variant, dictionary, requiredTraits).wordCount,
	)
		.sort()
		.subarray(sampleSize * 0.9)
		.reduce((sum, count) => sum + count);
}

/** Compares rich boards, so that an Easy board takes about as many steps to generate as in English. */
function measureScales(variant: Variant, language: Language, dictionary: Dictionary): Record<number, number> {
	const english = openDictionary('dist/words');
	const scales = [3, 4, 5, 6].map(minWordLength => {
		const ratio =
			countRichBoardWords({...variant, minWordLength}, language, dictionary) /
			countRichBoardWords({...variant, minWordLength}, english.language, english);
		return [minWordLength, Number(ratio.toFixed(2))];
	});
	return Object.fromEntries(scales);
}

const code = process.argv[2] ?? '';
if (!Object.hasOwn(sources, code)) {
	console.error(`Usage: npm run words:calibrate -- ${Object.keys(sources).join('|')}`);
	process.exit(2);
}

const dictionary = openDictionary(wordsSourceDirectory, code as LanguageCode);
const counts = countLetters(dictionary);
const language = structuredClone(languages[code as LanguageCode]);
const countsWithoutQ = counts.filter(([letter]) => letter !== 'q');
language.weightedLetters = apportionLetters(countsWithoutQ, weightedLetterCount, 1).join('');
const boards = Object.values(variants).map(variant => {
	const config = language.boards[variant.name];
	if (config.dice) config.dice = createDice(counts, language, variant.boardSize ** 2);
	return [variant.name, {...config, wordCountScales: measureScales(variant, language, dictionary)}];
});
console.log(
	JSON.stringify({
		lettersByFrequency: counts.map(([letter]) => letter).join(''),
		weightedLetters: language.weightedLetters,
		letterTiers: createLetterTiers(counts, language),
		boards: Object.fromEntries(boards),
	}),
);
