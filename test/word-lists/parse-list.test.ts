import * as fc from 'fast-check';
import Papa from 'papaparse';
import {expect, test} from 'vitest';
import {parseList} from '../../source/word-lists/parse-list.ts';

function parseToStrings(text, format = 'text') {
	const parsed = parseList(text, format);
	if (!parsed.ok) return parsed.error.message;
	return parsed.value.entries.map(entry => [entry.text, entry.clue].filter(Boolean).join('|'));
}

test.each([
	'cat\r\nice cream\r\ndog\r\n',
	'cat\rice cream\ndog',
	'\uFEFF  CAT \n\n\n\tIce\u00A0 Cream\t\ndog\u200B\nCat',
	'1. cat\n2) ice cream\n(3) dog\n4.',
	'1.cat\n2 - ice cream\n3: dog',
	'1 cat\n2 ice cream\n3 dog',
	'a. cat\nb. ice cream\nc. dog',
	'1.\tcat\n2.\tice cream\n3.\tdog',
	'- cat\n* ice cream\n•dog',
	'-cat\n-ice cream\n-dog',
	'\uF0B7\tcat\n\uF0B7\tice cream\n\uF0B7\tdog',
	'"cat"\n“ice cream”\n‘dog’',
	'Farm animals\n\ncat\nice cream\ndog',
	'Week 3 spellings\ncat\nice cream\ndog',
	'Week 3\ncat\nice cream\n\nWeek 4\ndog',
	'Animals\n1. cat\n2. ice cream\n3. dog',
	'Animals:\n-------\n1. cat\n2. ice cream\n3. dog',
	'```text\ncat\nice cream\ndog\n```',
	'Words\ncat\nice cream\ndog',
	'Animals\nWord\ncat\nice cream\ndog',
	'Farm animals\nword\ncat\nice cream\ndog',
	'Spelling list\nWord\ncat\nice cream\ndog',
	'c\x1b[31mat\n\x1b]0;title\x07ice cream\ndog\x07',
])('typed text parses to normalized entries: %j', text => {
	expect(parseToStrings(text)).toEqual(['cat', 'ice cream', 'dog']);
});

test.each([
	['csv', 'cat,"Small, furry"\ndog\nowl,Hoots'],
	['csv', 'cat;Small, furry\ndog;\nowl;Hoots'],
	['csv', 'cat , "Small, furry" \ndog\nowl, Hoots'],
	['csv', 'cat,“Small, furry”\ndog\nowl,Hoots'],
	['csv', 'sep=;\r\ncat;Small, furry\r\ndog\r\nowl;Hoots'],
	['csv', ',,,\n,cat,"Small,\nfurry",,\n,dog,,,\n,owl,Hoots,,'],
	['csv', '1,cat,"Small, furry"\n2,dog\n3,owl,Hoots'],
	['csv', 'Word,Definition\ncat,"Small, furry"\ndog\nWord,Definition\nowl,Hoots'],
	['csv', 'Word,In French\ncat,"Small, furry"\ndog\nowl,Hoots'],
	['csv', 'Animal,Clue\ncat,"Small, furry"\ndog\nowl,Hoots'],
	['csv', 'CLUE;WORD\nSmall, furry;cat\n;dog\nHoots;owl'],
	['csv', 'Pets, wild and tame\nNo.;Word;Hint;Level\n1;cat;Small, furry;2\n2;dog;;1\n3;owl;Hoots;1'],
	['csv', 'Our pets,\n,\ncat,"Small, furry"\ndog,\nowl,Hoots'],
	['csv', 'cat\tSmall, furry\ndog\nowl\tHoots'],
	['tsv', 'word\tclue\ncat\tSmall, furry\ndog\t\nowl\tHoots'],
	['text', 'cat\t"Small, furry"\r\ndog\t\r\nowl\tHoots'],
	['text', 'cat\t\tSmall, furry\ndog\ndog\nowl\nOwl\tHoots'],
])('a spreadsheet export parses to entries with clues: %s %j', (format, text) => {
	expect(parseToStrings(text, format)).toEqual(['cat|Small, furry', 'dog', 'owl|Hoots']);
});

test.each([
	['text', 'word', ['word']],
	['text', 'list\ncat', ['list', 'cat']],
	['text', 'answer\ncat', ['answer', 'cat']],
	['text', 'cat\ndog\nword\nowl', ['cat', 'dog', 'word', 'owl']],
	['text', 'ice cream\nword\nowl', ['ice cream', 'word', 'owl']],
	['text', '1. word\n2. cat', ['word', 'cat']],
	['text', 'cat\n\ndog', ['cat', 'dog']],
	['text', '1. ice cream\n\n2. dog', ['ice cream', 'dog']],
	['text', 'time flies\n\nlook out\n\nwell done', ['time flies', 'look out', 'well done']],
	['text', 'well, well; well\ncat', ['well, well; well', 'cat']],
	['text', '101 dalmatians\n12 angry men', ['101 dalmatians', '12 angry men']],
	['text', '1 for the road', ['1 for the road']],
	['text', 'J. K. Rowling', ['j. k. rowling']],
	['text', 'Don’t\nCAFE\u0301', ["don't", 'café']],
	['tsv', 'cat\t"Meow" it says\ndog', ['cat|"Meow" it says', 'dog']],
	['csv', 'word,a unit of language\ncat,a pet', ['word|a unit of language', 'cat|a pet']],
	['csv', 'ice cream,a treat\n\ncat,a pet', ['ice cream|a treat', 'cat|a pet']],
	['csv', 'cat,"Says, ""meow"""', ['cat|Says, "meow"']],
	['csv', 'cat,a pet; furry\ndog,a pet; loud', ['cat|a pet; furry', 'dog|a pet; loud']],
	['csv', 'cat, dog, ice cream, owl', ['cat', 'dog', 'ice cream', 'owl']],
	['csv', 'cat,word,number,owl', ['cat', 'word', 'number', 'owl']],
])('an entry that resembles a title, header or marker is kept: %s %j', (format, text, entries) => {
	expect(parseToStrings(text, format)).toEqual(entries);
});

test.each(['Animal,Sound', 'English,French', 'Wort,Bedeutung', 'Our pets,\n\nPet name,Noise'])(
	'an unknown header that differs from the other rows is skipped, with a warning: %j',
	header => {
		const {entries, warnings} = parseList(`${header}\ncat,meow\ndog,woof\nowl,hoot`, 'csv').value;
		expect(entries.map(({text}) => text)).toEqual(['cat', 'dog', 'owl']);
		expect(warnings.at(-1)).toMatch(/left out as the header row/);
	},
);

test.each([
	'Paris,Capital\ncat,Pet\ndog,Hound\nowl,Bird',
	'Cat,Meow\nDog,Woof\nOwl,Hoot\nCow,Moo',
	'January,First month\ncat,It purrs\ndog,It barks\nowl,It hoots',
	'Monday,A day\ncat,a pet\ndog,it barks\nowl,it hoots',
	'French,Language\ncat\ndog\nowl',
	'piece of cake,easy\nunder the weather,ill\nover the moon,happy',
	'Time flies.,proverb\nLook before you leap.,proverb\nHaste makes waste.,proverb',
	'Know thyself.,Socrates\nLess is more.,Browning\nTime is money.,Franklin',
])('a headerless table keeps its first row and its first column: %j', text => {
	const firstCells = text.split('\n').map(line => line.split(',')[0].toLowerCase());
	expect(parseList(text, 'csv').value.entries.map(entry => entry.text)).toEqual(firstCells);
});

test.each(['Animal,Sound', 'Pets'])('a first row that may be a heading is kept, with a warning: %s', row => {
	const {warnings} = parseList(`${row}\nCat,It purrs\nDog,It barks\nOwl,It hoots`, 'csv').value;
	expect(warnings).toEqual([expect.stringMatching(/^Line 1 was read as an entry/)]);
});

test.each([
	'It purrs,cat\nIt barks,dog\nA night bird,owl',
	'The ___ sat on the mat,cat\nWalk the ___,dog\nWise as an ___,owl',
	'A small pet.,cat\nA loyal pet.,dog\nA night bird.,owl',
])('obvious clues in the first column are read as clues, with a warning: %j', text => {
	const {entries, warnings} = parseList(text, 'csv').value;
	expect(entries.map(entry => `${entry.clue},${entry.text}`)).toEqual(text.split('\n'));
	expect(warnings).toEqual([expect.stringMatching(/^Line 1: the first column was read as the clues/)]);
});

test('every skipped row gets a warning with its line number', () => {
	expect(parseList('Our pets\nWord,Clue\ncat,"A\npet"\n,Barks\nCat,Purrs', 'csv').value.warnings).toEqual([
		'Line 1: "Our pets" was left out as a title.',
		'Line 2: "Word, Clue" was left out as the header row.',
		'Line 5: "Barks" was left out as a row with no word or phrase.',
		'Line 6: "Cat, Purrs" was left out as a duplicate; the first clue is kept.',
	]);
	expect(parseList('word\ncat', 'text').value.warnings[0]).toMatch(/^Line 1: "word" was left out.*to play it/);
	expect(parseList(`cat\n${'a'.repeat(1001)}`, 'text').value.warnings[0]).toMatch(/^Line 2: .* too long/);
});

test('ambiguous columns get a warning', () => {
	expect(parseList('cat,a pet\ndog - loyal', 'tsv').value.warnings).toEqual([
		expect.stringMatching(/read as one phrase/),
	]);
	expect(parseList('a pet,cat\nit barks,dog', 'csv').value.warnings).toEqual([expect.stringMatching(/--columns 2,1/)]);
	expect(parseList('cat,a pet\ndog,it barks', 'csv').value.warnings).toEqual([]);
});

test('warnings of one kind give only line numbers after the first ten', () => {
	const {warnings} = parseList('cat\n'.repeat(1000), 'text').value;
	expect(warnings).toHaveLength(11);
	expect(warnings[10]).toBe('More lines were left out, each as a duplicate: 12-1000.');
});

test.each([
	['cat,a pet\ndog,loyal, loud', /^Line 2 has 3 columns/],
	['Word,Clue\ndog,loyal, loud', /^Line 2 has 3 columns/],
	['cat,dog,owl\nant,bee,fly', /^Line 1 has 3 columns/],
	['cat,a pet\n\ndog,"barks\nowl,hoots', /^Line 3 opens a quotation mark/],
	['Word,Clue\n', /no words or phrases/],
	[',,\n,,', /no words or phrases/],
])('an invalid table is rejected with the cause: %j', (text, expectedMessage) => {
	expect(parseToStrings(text, 'csv')).toMatch(expectedMessage);
});

test('any generated CSV table round-trips', () => {
	const entry = fc.record({
		text: fc.stringMatching(/^z[a-z]{1,6}(,? [a-z]{1,5})?$/),
		clue: fc.stringMatching(/^A[a-z,;"]{0,9}z$/),
	});
	const entries = fc.uniqueArray(entry, {minLength: 1, selector: ({text}) => text});
	fc.assert(
		fc.property(entries, fc.constantFrom(',', ';', '\t'), (list, delimiter) => {
			const text = Papa.unparse([['Word', 'Clue'], ...list.map(({text, clue}) => [text, clue])], {delimiter});
			expect(parseList(text, 'csv').value.entries).toEqual(list);
		}),
		{seed: 1, numRuns: 500},
	);
});

test('no input throws or lets a control character through', () => {
	const unit = fc.constantFrom(...'a1.-,;" \t\n\r\x1b[\x9b\u202E', 'word', 'clue');
	fc.assert(
		fc.property(fc.string({unit, maxLength: 40}), fc.constantFrom('text', 'csv', 'tsv'), (text, format) => {
			const output = [parseToStrings(text, format), parseList(text, format).value?.warnings].flat().join('');
			expect(output).not.toMatch(/[\p{Cc}\p{Cf}]/u);
		}),
		{seed: 1, numRuns: 2000},
	);
});

test('a long CSV file parses the same at any chunk boundary, and an error has its line number', () => {
	const rows = Array.from({length: 4000}, (_, row) => `"word ${row}","A ""clue"",\nin two lines"\n`).join('');
	const entries = Array.from({length: 4000}, (_, row) => `word ${row}|A "clue", in two lines`);
	for (const blankLineCount of [1, 2, 3, 5, 8, 13, 21, 34])
		expect(parseToStrings('\n'.repeat(blankLineCount) + rows, 'csv')).toEqual(entries);
	expect(parseToStrings(`${rows}cat,"Purrs\n${rows}`, 'csv')).toMatch(/^Line 8001 opens a quotation mark/);
	expect(parseToStrings(`${rows}cat,"Purrs\n${'dog,Barks\n'.repeat(20_000)}`, 'csv')).toMatch(/^Line 8001 opens/);
});

test('entries are deduplicated in order of first occurrence', () => {
	fc.assert(
		fc.property(fc.array(fc.stringMatching(/^x[a-f]{1,2}$/), {minLength: 1, size: 'medium'}), words => {
			expect(parseToStrings(words.join('\n'))).toEqual([...new Set(words)]);
		}),
		{seed: 1},
	);
});

test.each([
	['text', '', (word, row) => `${row + 1} ${word}\t\tIts clue`],
	['csv', '', (word, row) => `,${row + 1},${word},,Its clue`],
	['csv', 'Clue;Word\n', (word, row) => `Its clue;- ${word}${row % 700 === 0 ? '\nClue;Word' : ''}`],
])('rows after the sample are normalized like the sample: %s %j', (format, header, formatLine) => {
	const words = Array.from({length: 1500}, (_, row) => `word ${row}`);
	expect(parseToStrings(header + words.map(formatLine).join('\n'), format)).toEqual(
		words.map(word => `${word}|Its clue`),
	);
});

test('rows around a row longer than a chunk are kept, with their line numbers', () => {
	const rows = Array.from({length: 9000}, (_, row) => `word ${row},A clue\n`).join('');
	const {entries, warnings} = parseList(`${rows}cat,"${'purr '.repeat(50_000)}"\ndog,Barks`, 'csv').value;
	expect([entries.length, entries.at(-1)]).toEqual([9001, {text: 'dog', clue: 'Barks'}]);
	expect(warnings).toEqual([expect.stringMatching(/^Line 9001: .* too long/)]);
});
