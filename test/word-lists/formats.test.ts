import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {parseList} from '../../source/word-lists/parse-list.ts';

function parseToStrings(text, format = 'text', options = {}) {
	const parsed = parseList(text, format, options);
	return parsed.ok
		? parsed.value.entries.map(({text, clue}) => (clue ? `${text}|${clue}` : text))
		: parsed.error.message;
}

const getWarnings = (text, format = 'text') => parseList(text, format).value.warnings;
const pairs = [
	['cat', 'Small, furry'],
	['ice cream', 'A cold treat'],
	['café', 'It sells coffee'],
];
const expectedPairs = pairs.map(pair => pair.join('|'));
const formatPairs = (formatPair, rowSeparator = '\n') =>
	pairs.map(([word, clue], index) => formatPair(word, clue, index + 1)).join(rowSeparator);

test.each([
	' - ',
	' – ',
	'- ',
	'—',
	':',
	': ',
	' : ',
	'\t\t: ',
	'|',
	' | ',
	'=',
	' = ',
	',',
	';',
	'///',
	'::',
	' -> ',
	' → ',
	'     ',
])('a separator that every line has divides entry and clue: %j', separator => {
	expect(parseToStrings(formatPairs((word, clue) => word + separator + clue))).toEqual(expectedPairs);
	expect(parseToStrings(formatPairs((word, clue, number) => `${number} - ${word}${separator}${clue}`))).toEqual(
		expectedPairs,
	);
});

test.each([
	[',', ';'],
	['\t', ';'],
	[' - ', '|'],
	['\t', '\n\n'],
	['==', '###'],
	['\t', ';;\n'],
])("Quizlet's export is read with the separators %j and %j", (separator, rowSeparator) => {
	expect(parseToStrings(formatPairs((word, clue) => word + separator + clue + rowSeparator, ''))).toEqual(
		expectedPairs,
	);
});

test.each([
	['a Quizlet definition of two lines', formatPairs((word, clue) => `${word}\t${clue.replace(' ', '\n')}`, '###')],
	['CSV in a text file', `term, meaning\n${formatPairs((word, clue) => `${word}, "${clue}"`)}`],
	['a header of languages', `My words\nlesson;Deutsch;Englisch\n${formatPairs((word, clue) => `1;${word};${clue}`)}`],
	['color codes', formatPairs((word, clue) => `\x1b[1;31m- **${word}** - ${clue}\x1b[0m`)],
	['sections', `[Pets]\n${formatPairs((word, clue) => `${word} = ${clue}`, '\n[More]\n')}`],
	[
		'Anki metadata columns',
		`#separator:Pipe\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n${formatPairs((word, clue) => `x9|Deck|${word}|${clue}|tag`)}`,
	],
	['Anki column names', `#separator:tab\n#columns:Meaning\tWord\n${formatPairs((word, clue) => `${clue}\t${word}`)}`],
	[
		'Anki HTML without directives',
		formatPairs(
			(word, clue) =>
				`<b>${word.replace('é', '&eacute;')}</b>[sound:a.mp3]\t"<div class=""x"">${clue.replace(' ', '<br>')}</div><img src=""a.png"">"`,
		),
	],
	[
		'a Markdown task list',
		`---\ntitle: Mine\n---\n# Words\n\nLearn these by Friday.\n\n${formatPairs((word, clue) => `- [x] **${word}:** ${clue}`)}`,
	],
	['a numbered Markdown list', formatPairs((word, clue, number) => `${number}. *${word}* — [${clue}](page.md)`)],
	[
		'a Markdown table',
		`## Words\nSome text\n\n| # | Thing | About |\n|--|:--|--:|\n${formatPairs((word, clue, number) => `| ${number} | \`${word}\` | _${clue}_ |`)}`,
	],
	['JSON pairs', JSON.stringify(pairs)],
	[
		'JSON objects',
		JSON.stringify(
			pairs.map(([word, definition], id) => ({id, definition, word})),
			undefined,
			2,
		),
	],
	[
		'JSON objects with unknown keys',
		JSON.stringify({title: 'Mine', cards: pairs.map(([a, b], id) => ({id: `c${id}`, a, b}))}),
	],
	['a JSON object', JSON.stringify(Object.fromEntries(pairs))],
	[
		'KVTML 1',
		`<kvtml>${formatPairs((word, clue) => `<e><o l="en">${word}</o><t>${clue}<conjugation><t>x</t></conjugation></t></e>`)}</kvtml>`,
	],
	[
		'KVTML 2',
		`<?xml version="1.0"?><kvtml version="2.0"><entries>${formatPairs((word, clue) => `<entry><translation id="1"><text><![CDATA[${clue}]]></text></translation><translation id="0"><text>${word.replace('é', '&#233;')}</text></translation></entry>`)}</entries><lessons><container><entry id="0"/></container></lessons></kvtml>`,
	],
	[
		'KVTML 2 with hints',
		`<kvtml><entries>${formatPairs((word, clue) => `<entry><translation id="0"><text>${word}</text><comment>${clue}</comment></translation></entry>`)}</entries></kvtml>`,
	],
])('the content identifies the format: %s', (_, text) => {
	expect(parseToStrings(text)).toEqual(expectedPairs);
});

test.each([
	'out of sight, out of mind\nno pain, no gain\nonce bitten, twice shy',
	'time flies\nremember: look twice\nno pain, no gain\nhaste makes waste\nlove is blind',
	'area 51\ncatch 22\nroute 66',
	'apollo 13\napollo 11\napollo 8',
	'mother-in-law\nx-ray\nyo-yo',
	'and/or\nhe/she\non/off',
	'1,000 cranes\n20,000 leagues\nthe 4:50 train',
	'year 1000 problem\nabacus',
	'ready, steady, go\nyes, we can do it\nwell, i never did\noh, what a day',
	'route 66\narea 51\ncatch 22',
	'https://a.example\nhttps://b.example',
	'name, rank, number\ncat\ndog',
	'veni, vidi, vici',
	'ёжик\nκαλημέρα\n猫\nनमस्ते',
])('lines that are plausible as entries stay whole: %j', text => {
	expect(parseToStrings(text)).toEqual(text.split('\n'));
});

test.each([
	'the 900\nof 410\nand 410\nto 32',
	'word count\nthe 900\nof 410\nand 55\nto 32',
	'    900 the\n    410 of\n     55 and\n      3 to',
	'the\t900\nof\t410\nand\t55\nto\t3',
	'rank,word,count\n1,the,900\n2,of,410\n3,and,55\n4,to,3',
	'["the", "of", "and", "to"]',
	'the;of;and;to',
	'1. the •\n2. of\n3. and †\n4. to',
])('counts and markers are not part of the entries: %j', text => {
	expect(parseToStrings(text)).toEqual(['the', 'of', 'and', 'to']);
});

test.each([
	'hello\tHi!!\nbye\tSee you!!',
	'bold\t<b>text</b> does this\nitalic\tSlanted',
	'moon\t1969\nsomme\t1916\nwaterloo\t1815\nhastings\t1066',
	'cat\tnoun: a pet; furry\ndog\tnoun: a pet; loud',
])('clues that resemble separators, markup or counts are kept: %j', text => {
	expect(parseToStrings(text)).toEqual(text.replaceAll('\t', '|').split('\n'));
});

test('each cloze deletion is an entry whose clue has a blank', () => {
	expect(parseToStrings('#html:true\n{{c1::Bees}} make {{c2::honey::a food}}\tExtra')).toEqual([
		'bees|___ make honey',
		'honey|Bees make ___',
	]);
});

test('an Anki export without HTML keeps angle brackets', () => {
	expect(parseToStrings('#html:false\nbold\tThe <b> tag &amp;')).toEqual(['bold|The <b> tag &amp;']);
});

test.each([
	['no pain, no gain\neasy come, easy go', {separator: 'comma'}, ['no pain|no gain', 'easy come|easy go']],
	['cat:pet\ndog:hound', {separator: 'none'}, ['cat:pet', 'dog:hound']],
	['cat is a pet', {separator: ' is '}, ['cat|a pet']],
	['a,pet,cat\nb,hound,dog', {columns: '3,2'}, ['cat|pet', 'dog|hound']],
	['pet - cat\nhound - dog', {columns: '2'}, ['cat', 'dog']],
	['x\ty\npet\tcat', {columns: 'Y, x'}, ['cat|pet']],
	['beast\tnoise\ncat\tmeow', {header: 'yes'}, ['cat|meow']],
	['word\tclue\ncat\tmeow', {header: 'no'}, ['word|clue', 'cat|meow']],
	['six\t600\nfive\t50\nfour\t4\none\t1', {columns: '1,2'}, ['six|600', 'five|50', 'four|4', 'one|1']],
])('options override detection: %j %j', (text, options, expected) => {
	expect(parseToStrings(text, 'text', options)).toEqual(expected);
});

test.each([
	['no pain, no gain\neasy come, easy go', /"," comes before a clue, use --separator comma/],
	['the 900\nof 410\nand 55\nto 3', /word counts.*--separator none/],
	['__init__\n`ls`\ncat', /Line 1: Markdown .*"__init__".*--separator none/],
	['cat\n_very_ good\n__init__', /Line 2: Markdown .*--separator none/],
	['well—maybe\nno—never again\nyes—of course', /after "—" was read as a clue.*--separator none/],
	['ratio:three\nnote:this', /after ":" was read as a clue.*--separator none/],
	['words\ncat', /Line 1: .*--header no/],
	['word,clue,notes\ncat,pet,x', /not used: notes.*--columns/],
])('an ambiguous reading names its cause and the flag: %j', (text, expected) => {
	expect(getWarnings(text)[0]).toMatch(expected);
});

test.each(['__init__\n`ls`\ncat', 'well—maybe\nno—never'])('--separator none keeps %j whole, with no warning', text => {
	expect(parseList(text, 'text', {separator: 'none'}).value).toEqual({
		entries: text.split('\n').map(line => ({text: line})),
		warnings: [],
	});
});

test.each([
	['- **cat**\n- `dog`', 'markdown'],
	['cat: a small pet\ndog: a loud pet', 'text'],
	['cat = chat\ndog = chien', 'text'],
	['cat,chat\ndog,chien', 'text'],
])('an unambiguous reading has no warning: %j', (text, format) => {
	expect(getWarnings(text, format)).toEqual([]);
});

test.each([
	['```\n# Pets\n- **cat**\n\n---\n- **cat**\n```', [3, 1, 2, 5, 6, 7]],
	['[\n"cat",\n7,\n"cat"\n]', [3, 4]],
	['#separator:tab\ncat\t"A\npet"\n<img src="a.png">\tNothing', [1, 4]],
	['<kvtml>\n<e><o>cat</o></e>\n<e><o/></e>\n</kvtml>', [3]],
	['Word\tClue\ncat\tPet\nWord\tClue', [1, 3]],
])('every skipped line is reported by its number: %j', (text, lines) => {
	expect(getWarnings(text).map(warning => Number(/^Line (\d+)/.exec(warning)[1]))).toEqual(lines);
});

test.each([
	['[\n"cat",\n"dog" "owl"]', 'json', {}, /^Line 3 is not valid JSON/],
	['[\n"cat",\n"dog"', 'json', {}, /^Line 3 is not valid JSON/],
	[
		'<!DOCTYPE kvtml [<!ENTITY pet "cat">]>\n<kvtml><e><o>&pet;</o></e></kvtml>',
		'text',
		{},
		/^Line 2 is not valid XML.*entity/,
	],
	['{"word":"cat"}\n{"word":"dog"}', 'json', {}, /^Line 2 is not valid JSON/],
	['<?xml version="1.0"?><svg/>', 'text', {}, /not KVTML/],
	['cat,pet', 'csv', {columns: '1,3'}, /"1,3" does not fit this list, which has 2 columns/],
])('invalid input is rejected with the cause: %j', (text, format, options, expected) => {
	expect(parseToStrings(text, format, options)).toMatch(expected);
});

test('no mixture of formats and options throws or lets a control character through', () => {
	const unit = fc.constantFrom(
		...'ab1-,;:"|[]{}*\\ \t\n\x1b',
		'#html:true\n',
		'&#27;',
		'\\u001b',
		'<kvtml>',
		'<e>',
		'|-|',
		'```',
	);
	const formats = fc.constantFrom('text', 'csv', 'markdown', 'json', 'kvtml');
	const options = fc.record(
		{
			separator: fc.constantFrom('none', '"', '(', 'dash'),
			columns: fc.constantFrom('2,1', 'a', '0'),
			header: fc.constantFrom('yes', 'no'),
		},
		{requiredKeys: []},
	);
	fc.assert(
		fc.property(fc.string({unit, maxLength: 30}), formats, options, (...input) => {
			expect([parseToStrings(...input), parseList(...input).value?.warnings].join('')).not.toMatch(/\p{Cc}/u);
		}),
		{seed: 1, numRuns: 2000},
	);
});

test.each([
	'e=mc2\nf=ma\nv=ir',
	'e = mc2\na2 + b2 = c2',
	'c++\ng++\nnotepad++',
	'[cat]\n[dog]\n[fox]',
	'std::map\nstd::set',
	'a->b\nc->d',
	'select *\ncat',
	'week 1\n\nweek 2\n\nweek 3',
])('symbols that belong to the entries are kept: %j', text => {
	expect(parseToStrings(text)).toEqual(text.split(/\n+/));
});

test.each([
	['cat\n-|-\ndog', {}, ['cat', 'dog']],
	['cat|pet\ndog|hound\n-|-\nfox|wild', {}, ['cat|pet', 'dog|hound', 'fox|wild']],
	['un = a\nje = I', {}, ['un|a', 'je|I']],
	['- cat\n  - a pet\n- fox\n- dog\n\n  - barks', {}, ['cat|a pet', 'fox', 'dog|barks']],
	['1. **cat**\n   - a pet\n   - It purrs\n2. **dog**\n   - It barks', {}, ['cat|a pet; It purrs', 'dog|It barks']],
	['- **cat**: a pet\n  - The cat sat\n- **dog**: a hound', {}, ['cat|a pet', 'dog|a hound']],
	['- Pets\n  - cat\n  - dog\n- Fruit\n  - fig\n  - plum', {}, ['cat', 'dog', 'fig', 'plum']],
	['- cat\n  - pet\n  - feline', {columns: '1,2'}, ['cat|pet; feline']],
	['- Treats\n  - ice cream\n  - apple pie', {columns: '2'}, ['ice cream', 'apple pie']],
	['{"cat": ["a pet"]}', {}, ['cat|a pet']],
	['{"cat": "a pet", "dog": ["a pet", "It barks"]}', {}, ['cat|a pet', 'dog|a pet; It barks']],
	['{"title": "Mine", "words": ["cat"]}', {}, ['cat']],
	['{"cat": ["pet", "feline"]}', {columns: '1,2'}, ['cat|pet; feline']],
	['{"pets": ["cat"], "fruit": ["fig"]}', {columns: '2,1'}, ['cat|pets', 'fig|fruit']],
	['Week 3: animals\ncat: a pet\ndog: a hound', {}, ['cat|a pet', 'dog|a hound']],
	['Topic: animals\ncat: a pet\ndog: a hound', {}, ['cat|a pet', 'dog|a hound']],
	['Unit 1 - pets\ncat - a pet\n\nUnit 2 - fruit\nfig - sweet\nplum - red', {}, ['cat|a pet', 'fig|sweet', 'plum|red']],
])('rules, nested items and titles are distinguished from entries: %j %j', (text, options, expected) => {
	expect(parseToStrings(text, 'text', options)).toEqual(expected);
});

test.each([
	['- cat\n  - pet\n  - feline', /under "cat" were read as entries.*--columns 1,2/],
	['{"treats": ["ice cream", "apple pie"]}', /under "treats" were read as its clue.*--columns 2/],
	['Week 3: animals\ncat: a pet\ndog: a hound', /Line 1: .*title.*--header no/],
])('an ambiguous group or title names the flag: %j', (text, expected) => {
	expect(getWarnings(text)[0]).toMatch(expected);
});

test.for([
	[
		'#separator:tab\ncat;It purrs\ndog;It <b>barks</b>\n',
		[
			{text: 'cat', clue: 'It purrs'},
			{text: 'dog', clue: 'It barks'},
		],
	],
	[
		'#separator:tab\neasy come, easy go\nno pain, no gain\n',
		[{text: 'easy come, easy go'}, {text: 'no pain, no gain'}],
	],
])('an Anki export without its declared separator is split only at a delimiter: %j', ([text, expected]) => {
	expect(parseList(text, 'text').value.entries).toEqual(expected);
});
