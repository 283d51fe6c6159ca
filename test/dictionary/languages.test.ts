import {describe, expect, test} from 'vitest';
import {readEntries} from '../../source/build/languages/lexicon.ts';
import {foldWord} from '../../source/dictionary/language.ts';
import {languages} from '../../source/dictionary/languages.ts';
import {openDictionary} from '../../source/dictionary/open-dictionary.ts';
import {createRandom} from '../../source/engine/random.ts';
import {levels} from '../../source/engine/rules.ts';
import {generateBoard} from '../../source/games/boggle/generate-board.ts';
import {getWordCountRange} from '../../source/games/boggle/settings.ts';
import {solveBoard} from '../../source/games/boggle/solver.ts';
import {findPath} from '../../source/games/boggle/trace.ts';
import {variants} from '../../source/games/boggle/variants.ts';
import {wordsDirectory} from '../support/dictionary.ts';

const sortLetters = letters => [...new Set(letters)].sort().join('');

test.for(Object.values(languages))('the keyboard, frequencies and dice of $name use its alphabet', language => {
	const {alphabet, keyboardRows, lettersByFrequency, weightedLetters, vowels, boards} = language;
	expect([...keyboardRows.join('')].sort()).toEqual([...alphabet].sort());
	expect([...lettersByFrequency].sort()).toEqual([...alphabet].sort());
	expect(sortLetters(weightedLetters + vowels)).toBe(sortLetters(alphabet.replace('q', '')));
	expect(boards.classic.dice).toMatch(new RegExp(`^([${alphabet}]{6}( |$)){16}$`));
	expect(boards.big.dice).toMatch(new RegExp(`^([${alphabet}]{6}( |$)){25}$`));
});

test.for([
	['en', 'Café', 'cafe'],
	['es', 'PINGÜINO', 'pinguino'],
	['es', 'nin\u0303os', 'niños'],
	['fr', 'Bœuf', 'boeuf'],
	['fr', 'cañon', 'canon'],
	['de', 'GRÖẞE', 'groesse'],
	['nl', 'ĳsberg', 'ijsberg'],
	['pl', 'ŻÓŁĆ', 'żółć'],
])('in %s, %s folds to %s', ([code, text, expected]) => {
	expect(foldWord(text, languages[code])).toBe(expected);
});

test('opening a language reads no file', () => {
	const dictionary = openDictionary('no-such-directory', 'pl');
	expect(dictionary.language.name).toBe('Polish');
	expect(() => dictionary.has('kot')).toThrow('ENOENT');
});

test.for([
	['abrir', /^open/],
	['apoyo', /^support/],
	['punto', /^point/],
	['magia', /^magic$/],
])('the Spanish %s is glossed by its usual sense', ([word, expected]) => {
	expect(openDictionary(wordsDirectory, 'es').getDefinitions(word)[0].text).toMatch(expected);
});

/** `inflection` is a form, its lemma and a word of the lemma's gloss. `board` has the first of `spellings`. */
const samples = [
	{
		code: 'es',
		spellings: {niños: 'niños', cancion: 'canción', hablabamos: 'hablábamos', pinguino: 'pingüino'},
		inflection: ['perros', 'perro', 'dog'],
		refused: ['maricon', 'maricones', 'sudacas', 'madrid', 'ninos'],
		crude: ['mierda', 'putas'],
		board: 'niñoraesctlumdpb',
	},
	{
		code: 'fr',
		spellings: {ecoles: 'écoles', boeuf: 'bœuf', fenetres: 'fenêtres', mangeaient: 'mangeaient'},
		inflection: ['chevaux', 'cheval', 'horse'],
		refused: ['negre', 'bougnoules', 'youpin', 'toulouse', 'kpa'],
		crude: ['merde', 'salopes'],
		board: 'ecolraseitnumdpb',
	},
	{
		code: 'de',
		spellings: {haeuser: 'Häuser', strasse: 'Straße', aepfel: 'Äpfel', groesste: 'größte', und: 'und'},
		inflection: ['haeuser', 'haus', 'house'],
		refused: ['neger', 'negern', 'kanaken', 'hamburg'],
		crude: ['scheisse', 'gefickt'],
		board: 'haeutresinlgmdkb',
	},
	{
		code: 'pt',
		spellings: {coracao: 'coração', falavamos: 'falávamos', avioes: 'aviões', responsabilidade: 'responsabilidade'},
		inflection: ['cavalos', 'cavalo', 'horse'],
		refused: ['paneleiro', 'boiolas', 'alemanha'],
		crude: ['merda', 'caralho'],
		board: 'corasoacetimldnu',
	},
	{
		code: 'nl',
		spellings: {ideeen: 'ideeën', ijsberg: 'ijsberg', gewerkt: 'gewerkt'},
		inflection: ['bomen', 'boom', 'tree'],
		refused: ['nikker', 'negers', 'amsterdam'],
		crude: ['klootzak', 'hoeren'],
		board: 'ideetrneaslgokmb',
	},
	{
		code: 'pl',
		spellings: {żółty: 'żółty', książkami: 'książkami', czytałyśmy: 'czytałyśmy'},
		inflection: ['kotami', 'kot', 'cat'],
		refused: ['czarnuch', 'czarnuchów', 'londynie', 'ksiazka'],
		crude: ['kurwa', 'gówno'],
		board: 'żółtaikyrenoswźm',
	},
];

test('every language but English has a sample', () => {
	expect(['en', ...samples.map(({code}) => code)]).toEqual(Object.keys(languages));
});

describe.for(samples)('$code', ({code, spellings, inflection, refused, crude, board}) => {
	const dictionary = openDictionary(wordsDirectory, code);
	const {language} = dictionary;

	test('accepts folded inflections, and gives their proper spelling', () => {
		const words = Object.keys(spellings);
		expect(words.filter(dictionary.has)).toEqual(words);
		expect(words.map(dictionary.getSpelling)).toEqual(Object.values(spellings));
	});

	test('only a word is a valid guess', () => {
		expect([inflection[0], refused[0], 'zzzzz', ''].filter(dictionary.isValidGuess)).toEqual([inflection[0]]);
	});

	test('a proper spelling folds to its word', () => {
		const {wordCount, getWord} = dictionary.graph;
		const words = Array.from({length: 200}, (_, index) => getWord(Math.floor(((wordCount - 1) * index) / 199)));
		expect(words.map(word => foldWord(dictionary.getSpelling(word), language))).toEqual(words);
	});

	test('refuses slurs and names, and accepts crude words without offering them', () => {
		expect(refused.filter(dictionary.has)).toEqual([]);
		expect(crude.filter(dictionary.has)).toEqual(crude);
		expect([refused[0], ...crude].filter(dictionary.isOfferable)).toEqual([]);
	});

	test('the compiled files follow the exclusion lists', () => {
		const readListedWords = name =>
			readEntries(language, name)
				.filter(entry => !/[*!]/.test(entry))
				.map(entry => foldWord(entry, language));
		const answers = new Set(dictionary.getAnswers());
		expect(readListedWords('slurs').filter(dictionary.has)).toEqual([]);
		expect(readListedWords('never-offered').filter(dictionary.has).filter(dictionary.isOfferable)).toEqual([]);
		expect(readListedWords('never-answers').filter(word => answers.has(word))).toEqual([]);
	});

	test('defines an inflection through its lemma', () => {
		const [word, lemma, gloss] = inflection;
		expect(dictionary.getDefinitions(word)).toContainEqual({
			lemma,
			partOfSpeech: 'noun',
			text: expect.stringContaining(gloss),
		});
	});

	test('defines at least two thirds of a sample of the common words', () => {
		const sample = dictionary.getCommonWords().wordIndexes.filter((_, index) => index % 60 === 0);
		const defined = sample.filter(
			wordIndex => dictionary.getDefinitions(dictionary.graph.getWord(wordIndex)).length > 0,
		);
		expect(defined.length / sample.length).toBeGreaterThan(2 / 3);
	});

	test('has common, offerable secrets of each length, both everyday and not', () => {
		const answers = dictionary.getAnswers();
		expect(answers.filter(word => !dictionary.isCommon(word) || !dictionary.isOfferable(word))).toEqual([]);
		const everyday = new Set(dictionary.getEverydayAnswers());
		for (const length of [4, 5, 6, 7, 8]) {
			const pools = Object.groupBy(
				answers.filter(word => word.length === length),
				word => String(everyday.has(word)),
			);
			expect(pools.true.length).toBeGreaterThan(80);
			expect(pools.false.length).toBeGreaterThan(50);
		}
	});

	test('the solver finds exactly the words that have a path on a board', () => {
		const grid = {board, hasQu: false};
		const findWords = prefix =>
			dictionary.graph
				.getNextLetters(prefix)
				.map(letter => prefix + letter)
				.filter(word => findPath(grid, word))
				.flatMap(word => [...(dictionary.has(word) ? [word] : []), ...findWords(word)]);
		const words = solveBoard(board, variants.sprint, dictionary).map(({word}) => word);
		expect(words).toContain(Object.keys(spellings)[0]);
		expect(words).toEqual(findWords(''));
	});

	test.for(Object.values(variants))('$name boards have a word count in the range of their level', variant => {
		for (const level of levels) {
			const [minCount, maxCount] = getWordCountRange(variant, level, language);
			for (const seed of ['1', '2', '3']) {
				const words = solveBoard(generateBoard(variant, level, dictionary, createRandom(seed)), variant, dictionary);
				const wordCount = words.filter(({word, common}) => common && dictionary.isOfferable(word)).length;
				expect(wordCount).toBeGreaterThanOrEqual(minCount);
				expect(wordCount).toBeLessThanOrEqual(maxCount);
			}
		}
	});
});
