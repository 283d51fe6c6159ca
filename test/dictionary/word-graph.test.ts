import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {buildGraph} from '../../source/dictionary/build-graph.ts';
import {languages} from '../../source/dictionary/languages.ts';
import {packGraph, unpackGraph} from '../../source/dictionary/packed-graph.ts';

const wordArbitrary = fc.stringMatching(/^[abyz]{1,6}$/);

test('a graph contains exactly its words, indexed in alphabetical order', () => {
	fc.assert(
		fc.property(fc.array(wordArbitrary, {maxLength: 80, size: 'max'}), wordArbitrary, (words, otherWord) => {
			const sorted = [...new Set(words)].sort();
			const graph = buildGraph(words);
			expect([...graph.iterateWords('')]).toEqual(sorted);
			expect(sorted.map((_, wordIndex) => graph.getWord(wordIndex))).toEqual(sorted);
			expect(sorted.map(graph.getWordIndex)).toEqual([...sorted.keys()]);
			expect(graph.wordCount).toBe(sorted.length);
			expect(graph.has(otherWord)).toBe(words.includes(otherWord));
		}),
		{seed: 1},
	);
});

test('a graph of 32 letters is indexed in the order of its alphabet, before and after packing', () => {
	const {alphabet} = languages.pl;
	const getSortKey = word => Array.from(word, letter => String.fromCharCode(65 + alphabet.indexOf(letter))).join('');
	fc.assert(
		fc.property(fc.array(fc.stringMatching(/^[aąbzźż]{1,5}$/), {maxLength: 80, size: 'max'}), words => {
			const sorted = [...new Set(words)].sort((a, b) => (getSortKey(a) < getSortKey(b) ? -1 : 1));
			const builtGraph = buildGraph(words, alphabet);
			for (const graph of [builtGraph, unpackGraph(packGraph(builtGraph), alphabet)]) {
				expect([...graph.iterateWords('')]).toEqual(sorted);
				expect(sorted.map((_, wordIndex) => graph.getWord(wordIndex))).toEqual(sorted);
				expect(sorted.map(graph.getWordIndex)).toEqual([...sorted.keys()]);
				expect(graph.wordCount).toBe(sorted.length);
			}
		}),
		{seed: 1},
	);
});

test('buildGraph throws for an alphabet of more than 32 letters', () => {
	expect(() => buildGraph([], `${languages.pl.alphabet}q`)).toThrow('letters has length 33, but the maximum is 32');
});

test('getNextLetters and iterateWords continue a prefix', () => {
	const graph = buildGraph(['cat', 'cart', 'car', 'dog']);
	expect(graph.getNextLetters('ca')).toEqual(['r', 't']);
	expect(graph.getNextLetters('cart')).toEqual([]);
	expect([...graph.iterateWords('car')]).toEqual(['car', 'cart']);
	expect([...graph.iterateWords('x')]).toEqual([]);
});

test.each(['', 'CAT', 'cat{', 'càt'])('has is false for text that is not lower-case a to z: %j', text => {
	expect(buildGraph(['cat']).has(text)).toBe(false);
});

test('getWord throws for an index beyond wordCount', () => {
	expect(() => buildGraph(['cat', 'dog']).getWord(2)).toThrow('wordIndex 2 is out of range (wordCount is 2)');
});
