import {expect, test} from 'vitest';
import {readWords} from '../../source/build/words/source-files.ts';
import {openDictionary} from '../../source/dictionary/open-dictionary.ts';
import {dictionary} from '../support/dictionary.ts';

const splitWords = (text: string) => text.split(' ');

test('data files are loaded lazily', () => {
	const missing = openDictionary('no-such-directory');
	expect(() => missing.has('cat')).toThrow(/ENOENT/);
});

test('both spellings, modern words and inoffensive words that resemble slurs are accepted', () => {
	const everyday = splitWords('color colour cafe ox app wifi sudoku selfie ramen texting pawn flange spices raccoon');
	expect(everyday.filter(word => !dictionary.has(word) || !dictionary.isOfferable(word))).toEqual([]);
});

test('abbreviations, names and slurs are not words', () => {
	expect([...splitWords('ssh kcal london'), ...readWords('slurs')].filter(dictionary.has)).toEqual([]);
	expect([...readWords('slurs')].filter(dictionary.isOfferable)).toEqual([]);
});

test('words that SCOWL files as abbreviations, and recent words, are accepted', () => {
	const words = splitWords('morph morphed max maxes alt prelim psi guar therm mixt wingsuit wingsuits padel');
	expect(words.filter(word => !dictionary.has(word))).toEqual([]);
});

test('proper names in lower case are not words, but words derived from names are', () => {
	expect(splitWords('james spain russia aphrodite patrick jeffs').filter(dictionary.has)).toEqual([]);
	expect(splitWords('artesian jacuzzi biro afro').filter(word => !dictionary.has(word))).toEqual([]);
});

test('obscure five-letter words are valid guesses only, and slurs and abbreviations are not valid guesses', () => {
	const guesses = [...readWords('scowl/guesses')].filter(
		word => !dictionary.has(word) && dictionary.isValidGuess(word),
	);
	expect(guesses.length).toBeGreaterThan(5000);
	expect(guesses.filter(word => word.length !== 5)).toEqual([]);
	expect([...readWords('slurs'), ...readWords('abbreviations')].filter(dictionary.isValidGuess)).toEqual([]);
});

test('rare slurs are refused and rare insults are not offerable, in any inflection', () => {
	expect(splitWords('reffo reffos woofters pikey injun').filter(dictionary.isValidGuess)).toEqual([]);
	const insults = splitWords('fatso fatsoes harridans haole cretinizing');
	expect(insults.filter(word => !dictionary.has(word) || dictionary.isOfferable(word))).toEqual([]);
});

test.each(['coving', 'lushed', 'northerner', 'paned'])(
	'%s is not defined by a stem that does not take its ending',
	word => {
		expect(dictionary.has(word)).toBe(true);
		expect(dictionary.getDefinitions(word).filter(({lemma}) => lemma !== word)).toEqual([]);
	},
);

test('profane, sexual and violent words are accepted but not offerable, in any inflection', () => {
	const unofferableWords = splitWords('shit shitting lynch lynched molest suicides panties seducing');
	expect(unofferableWords.filter(dictionary.has)).toEqual(unofferableWords);
	expect(unofferableWords.filter(dictionary.isOfferable)).toEqual([]);
});

test('words are ranked by familiarity', () => {
	expect(splitWords('house heron ocelot crwth').map(dictionary.getFamiliarity)).toEqual(
		splitWords('everyday common known rare'),
	);
	expect(splitWords('house heron ocelot zzzzq').map(dictionary.isCommon)).toEqual([true, true, false, false]);
});

test.each([
	['running', 'run'],
	['hoping', 'hope'],
	['hopping', 'hop'],
	['mice', 'mouse'],
	['elves', 'elf'],
	['tensed', 'tense'],
	['icing', 'icing'],
	['firemen', 'fireman'],
	['luckiest', 'lucky'],
	['founded', 'found'],
	['nodes', 'node'],
	['spines', 'spine'],
	['dying', 'die'],
	['singing', 'sing'],
	['bookmarked', 'bookmark'],
	['visuals', 'visual'],
	['pass', 'pass'],
	['customer', 'customer'],
])('%s is defined as %s', (word, lemma) => {
	expect(dictionary.getDefinitions(word)[0]?.lemma).toBe(lemma);
});

test.each([
	['tiger', /cat/],
	['are', /"be"/],
	['whale', /mammal/],
	['shrimp', /shellfish|crustacean/],
	['child', /young person/],
	['lettuce', /salad/],
	['jeans', /trousers/],
	['centre', /middle/],
])('%s has the meaning a player expects', (word, expectedDefinition) => {
	expect(dictionary.getDefinitions(word)[0]?.text).toMatch(expectedDefinition);
});

test('every word in the override lists is in the dictionary', () => {
	const lists = splitWords('added-everyday not-everyday uncommon never-answers not-inflected added added-rare');
	expect(lists.flatMap(name => [...readWords(name)]).filter(word => !dictionary.has(word))).toEqual([]);
});

test('a word has one sense for each part of speech, and a non-word has none', () => {
	expect(dictionary.getDefinitions('saw').map(sense => sense.partOfSpeech)).toEqual(['verb', 'noun']);
	expect(dictionary.getDefinitions('zzzzq')).toEqual([]);
});

test('answers are sorted, common, offerable and their own lemmas', () => {
	const answers = dictionary.getAnswers();
	expect(answers.length).toBeGreaterThan(10_000);
	expect(answers).toEqual(answers.toSorted());
	const isValidAnswer = (word: string) => word.length >= 4 && dictionary.isCommon(word) && dictionary.isOfferable(word);
	expect(answers.filter(word => !isValidAnswer(word) || dictionary.getDefinitions(word)[0]?.lemma !== word)).toEqual(
		[],
	);
});

test('inflections, regional spellings and violent words are not answers, but words that only look inflected are', () => {
	const answers = new Set(dictionary.getAnswers());
	expect(splitWords('cats walked walking taller went color colour murder').filter(word => answers.has(word))).toEqual(
		[],
	);
	expect(splitWords('rose evening owner butterfly speed').filter(word => !answers.has(word))).toEqual([]);
});
