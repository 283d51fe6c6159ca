import {type Dictionary, traitFlags} from '../../dictionary/dictionary.ts';
import {
	edgeSize,
	getFirstLetterIndex,
	getRank,
	isEndOfWord,
	rootEdge,
	type WordGraph,
} from '../../dictionary/word-graph.ts';
import {minWordLength} from './constants.ts';

/** A word prefix. Its words have the indexes from `startIndex` (inclusive) to `endIndex` (exclusive). */
export type Fragment = {text: string; edge: number; startIndex: number; endIndex: number};

/** The fragments that are one letter longer. */
export function getExtensions({edges, alphabet}: WordGraph, {text, edge, startIndex, endIndex}: Fragment): Fragment[] {
	const fragments: Fragment[] = [];
	let nextEdge = edges[edge + 1] as number;
	for (let letterMask = edges[edge] as number; letterMask !== 0; nextEdge += edgeSize) {
		const letter = alphabet[getFirstLetterIndex(letterMask)];
		letterMask &= letterMask - 1;
		fragments.push({
			text: text + letter,
			edge: nextEdge,
			startIndex: startIndex + getRank(edges, nextEdge),
			endIndex: letterMask === 0 ? endIndex : startIndex + getRank(edges, nextEdge + edgeSize),
		});
	}
	return fragments;
}

export function findFragment(graph: WordGraph, text: string): Fragment | undefined {
	if (text === '') return {text, edge: rootEdge, startIndex: 0, endIndex: graph.wordCount};
	const parent = findFragment(graph, text.slice(0, -1));
	return parent && getExtensions(graph, parent).find(fragment => fragment.text === text);
}

export function isCompleteWord({edges}: WordGraph, {text, edge}: Fragment): boolean {
	return text.length >= minWordLength && isEndOfWord(edges, edge);
}

/** Whether `fragment` begins a word that has `requiredFlags` and at least `minWordLength` letters. */
function hasCompletion(dictionary: Dictionary, fragment: Fragment, requiredFlags: number): boolean {
	const {text, startIndex, endIndex} = fragment;
	return text.length < minWordLength
		? getExtensions(dictionary.graph, fragment).some(next => hasCompletion(dictionary, next, requiredFlags))
		: dictionary.traits.subarray(startIndex, endIndex).some(traits => (traits & requiredFlags) === requiredFlags);
}

/** The bot plays only an offerable `fragment` that has an offerable completion. */
export function canBotPlay(dictionary: Dictionary, fragment: Fragment): boolean {
	return hasCompletion(dictionary, fragment, traitFlags.offerable) && dictionary.isOfferable(fragment.text);
}

/** Whether playing `fragment` forces a win in a two-player game in which both players head only for common words. */
export function isWinningMove(dictionary: Dictionary, fragment: Fragment): boolean {
	const {graph} = dictionary;
	if (isCompleteWord(graph, fragment) || !hasCompletion(dictionary, fragment, traitFlags.common)) return false;
	return !getExtensions(graph, fragment).some(reply => isWinningMove(dictionary, reply));
}
