import type {Dictionary} from '../../dictionary/dictionary.ts';
import type {Language} from '../../dictionary/language.ts';
import {getFirstLetterIndex} from '../../dictionary/word-graph.ts';
import {createRandom} from '../../engine/random.ts';
import {bestPointsRange, getLetterGroups, getLetterValue} from './constants.ts';
import type {Rack} from './types.ts';

const maxDrawCount = 200;

/** Each letter of `rack` scores once, however often it occurs in `word`. */
export function scoreWord(word: string, rack: string, language: Language): number {
	return [...rack].reduce((sum, letter) => sum + (word.includes(letter) ? getLetterValue(letter, language) : 0), 0);
}

/**
 * The highest-scoring common word. `candidateIndexes` restricts the search to those indexes of `getCommonWords`. A tie
 * goes to the lowest index, which is the most familiar word.
 */
export function findBestWord(rack: string, dictionary: Dictionary, candidateIndexes?: readonly number[]): string {
	const {wordIndexes, letterMasks} = dictionary.getCommonWords();
	const rackMask = dictionary.graph.getLetterMask(rack);
	const letterValues = Array.from(dictionary.graph.alphabet, letter => getLetterValue(letter, dictionary.language));
	const candidateCount = (candidateIndexes ?? letterMasks).length;
	let best = {index: 0, points: -1};
	for (let candidate = 0; candidate < candidateCount; candidate++) {
		const index = candidateIndexes?.[candidate] ?? candidate;
		let points = 0;
		for (let mask = (letterMasks[index] as number) & rackMask; mask !== 0; mask &= mask - 1) {
			points += letterValues[getFirstLetterIndex(mask)] as number;
		}
		if (points > best.points || (points === best.points && index < best.index)) best = {index, points};
	}
	return dictionary.graph.getWord(wordIndexes[best.index] as number);
}

/**
 * The first rack after `previous` in the sequence of `rackSeed` whose best word is within `bestPointsRange`, or else
 * the last of `maxDrawCount`. Racks have their own seed, so they do not depend on the opponent or on the moves.
 */
export function drawRack(rackSeed: string, dictionary: Dictionary, previous?: Rack): Rack {
	const {language} = dictionary;
	const random = createRandom(rackSeed);
	const previousIndex = previous?.drawIndex ?? -1;
	for (let drawIndex = 0; ; drawIndex++) {
		const letters = getLetterGroups(language)
			.flatMap(group => random.shuffle(group.letters).slice(0, group.drawCount).sort())
			.join('');
		if (drawIndex <= previousIndex) continue;
		const bestWord = findBestWord(letters, dictionary);
		const points = scoreWord(bestWord, letters, language);
		const isInRange = points >= bestPointsRange.min && points <= bestPointsRange.max;
		if (isInRange || drawIndex === previousIndex + maxDrawCount) return {letters, bestWord, drawIndex};
	}
}
