import {mkdirSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {describe, expect, test} from 'vitest';
import {openBuiltInLists} from '../../source/word-lists/built-in-lists.ts';
import {createTempDirectory} from '../support/temp-directory.ts';

const builtInLists = openBuiltInLists(fileURLToPath(new URL('../../words', import.meta.url)));

const normalizeLetters = text =>
	text
		.normalize('NFD')
		.toLowerCase()
		.replace(/[^a-z]/g, '');
const findDuplicates = texts => texts.map(normalizeLetters).filter((text, index, all) => all.indexOf(text) !== index);
const getCategoryNames = category =>
	builtInLists.getCategory(category).flatMap(({name, aliases}) => [name, ...aliases]);

describe('reading', () => {
	function openWithQuotations(text) {
		const directory = createTempDirectory();
		const path = join(directory, 'phrases', 'quotations.txt');
		const lists = openBuiltInLists(directory);
		mkdirSync(join(directory, 'phrases'));
		writeFileSync(path, text);
		return {path, lists};
	}

	test('a file is read on first use and then cached', () => {
		const {path, lists} = openWithQuotations('Know thyself.\n');
		const first = lists.getQuotations();
		rmSync(path);
		expect(lists.getQuotations()).toBe(first);
	});

	test('a file may have a byte-order mark, Windows line endings and blank lines', () => {
		const {lists} = openWithQuotations('\uFEFFKnow thyself.\r\n\r\nTime flies.\tProverb\r\n');
		expect(lists.getQuotations()).toStrictEqual([{text: 'Know thyself.'}, {text: 'Time flies.', author: 'Proverb'}]);
	});

	test('a theme is found in any letter case', () => {
		expect(builtInLists.getTheme('aNIMALS').name).toBe('Animals');
		expect(builtInLists.getTheme('animals').entries).toContainEqual({text: 'camel', clue: 'Ship of the desert'});
	});

	test.each(['', 'dragons', '../categories/foods', './animals', 'animals.txt'])('"%s" names no theme', name => {
		expect(builtInLists.getTheme(name)).toBeUndefined();
	});
});

describe('themes', () => {
	test('there are at least 700 different words in twelve themes or more', () => {
		const words = builtInLists
			.getThemeNames()
			.flatMap(name => builtInLists.getTheme(name).entries.map(({text}) => text));
		expect(builtInLists.getThemeNames().length).toBeGreaterThanOrEqual(12);
		expect(new Set(words).size).toBeGreaterThanOrEqual(700);
	});

	describe.each(builtInLists.getThemeNames())('%s', name => {
		const {entries} = builtInLists.getTheme(name);

		test('has at least 50 plain words, with no duplicates', () => {
			expect(entries.length).toBeGreaterThanOrEqual(50);
			expect(entries.filter(({text}) => !/^[a-z]{4,14}$/.test(text))).toEqual([]);
			expect(findDuplicates(entries.map(({text}) => text))).toEqual([]);
		});

		test('every word has a short clue', () => {
			expect(entries.filter(({clue = ''}) => !/^[ -~]{5,56}$/.test(clue))).toEqual([]);
		});

		test('no clue contains the stem of its word', () => {
			const getStem = word => word.replace(/(?<=.{3})(ing|er|s)$/, '');
			expect(entries.filter(({text, clue}) => clue.toLowerCase().includes(getStem(text)))).toEqual([]);
		});
	});
});

describe('phrases', () => {
	test('there are at least 400 sayings, with no duplicates', () => {
		expect(builtInLists.getSayings().length).toBeGreaterThanOrEqual(400);
		expect(findDuplicates(builtInLists.getSayings().map(({text}) => text))).toEqual([]);
	});

	test('a saying is in lower case and has at most 48 characters', () => {
		expect(builtInLists.getSayings().filter(({text}) => !/^[a-z ,'-]{8,48}$/.test(text))).toEqual([]);
	});

	test('a saying takes the category of the heading above it', () => {
		expect(builtInLists.getSayings()).toContainEqual({text: 'practice makes perfect', category: 'Proverbs'});
		expect(builtInLists.getSayings()).toContainEqual({text: 'the grand canyon', category: 'Places'});
	});

	test('there are at least 170 quotations, with no duplicates', () => {
		expect(builtInLists.getQuotations().length).toBeGreaterThanOrEqual(170);
		expect(findDuplicates(builtInLists.getQuotations().map(({text}) => text))).toEqual([]);
	});

	test('a quotation is 40 to 130 characters of ASCII', () => {
		expect(builtInLists.getQuotations().filter(({text}) => !/^[ -~]{40,130}$/.test(text))).toEqual([]);
	});

	test.each([
		[40, 59],
		[60, 89],
		[90, 130],
	])('at least 30 quotations have %i to %i characters', (minimum, maximum) => {
		const quotations = builtInLists
			.getQuotations()
			.filter(({text}) => text.length >= minimum && text.length <= maximum);
		expect(quotations.length).toBeGreaterThanOrEqual(30);
	});
});

describe('categories', () => {
	test('there are fifty states', () => {
		expect(builtInLists.getCategory('states')).toHaveLength(50);
	});

	test.each([
		['countries', 200],
		['foods', 900],
		['animals', 900],
	])('%s has at least %i answers, and over 100 are well known', (category, minimum) => {
		const members = builtInLists.getCategory(category);
		expect(members.length).toBeGreaterThanOrEqual(minimum);
		expect(members.filter(({wellKnown}) => wellKnown).length).toBeGreaterThan(100);
	});

	test.each(['countries', 'states', 'foods', 'animals'])('in %s, each name belongs to one answer', category => {
		const spellings = builtInLists
			.getCategory(category)
			.flatMap(({name, aliases}) => [...new Set([name, ...aliases].map(normalizeLetters))]);
		expect(findDuplicates(spellings)).toEqual([]);
		expect(getCategoryNames(category).filter(name => /[*/]|^\s|\s$|^$/.test(name))).toEqual([]);
	});

	test('an answer has its aliases and says whether it is well known', () => {
		expect(builtInLists.getCategory('foods')).toContainEqual({
			name: 'eggplant',
			aliases: ['aubergine'],
			wellKnown: true,
		});
		expect(builtInLists.getCategory('animals')).toContainEqual({name: 'quokka', aliases: [], wellKnown: false});
	});

	test('countries include their common names', () => {
		const commonNames = [
			'USA',
			'UK',
			'Holland',
			"Côte d'Ivoire",
			'Czech Republic',
			'Burma',
			'Turkey',
			'Wales',
			'St Lucia',
		];
		expect(getCategoryNames('countries')).toEqual(expect.arrayContaining(commonNames));
	});

	test.each(['foods', 'animals'])('every letter starts at least five %s', category => {
		const initials = builtInLists.getCategory(category).map(({name}) => normalizeLetters(name)[0]);
		const rareInitials = [...'abcdefghijklmnopqrstuvwxyz'].filter(a => initials.filter(b => a === b).length < 5);
		expect(rareInitials).toEqual([]);
	});

	test.each(['countries', 'foods', 'animals'])('every word in the theme of %s is an answer too', category => {
		const answers = new Set(getCategoryNames(category).map(normalizeLetters));
		expect(builtInLists.getTheme(category).entries.filter(({text}) => !answers.has(text))).toEqual([]);
	});
});
