import {strToU8, zipSync} from 'fflate';
import {expect, test} from 'vitest';
import {parseList} from '../../source/word-lists/parse-list.ts';

/** The parts are numbered in reverse, so that only the relationships give each sheet's part. */
function createWorkbook(sheets, sharedStrings = [], {styles = '', properties = ''} = {}) {
	const formatAll = formatSheet => sheets.map((sheet, index) => formatSheet(sheet, sheets.length - index));
	const tabs = formatAll(({name, state = 'visible'}, id) => `<sheet name="${name}" state="${state}" r:id="r${id}"/>`);
	const targets = formatAll((_, id) => `<Relationship Id="r${id}" Target="worksheets/sheet${id}.xml"/>`);
	const parts = [
		['xl/workbook.xml', `<workbook>${properties}<sheets>${tabs.join('')}</sheets></workbook>`],
		['xl/_rels/workbook.xml.rels', `<Relationships>${targets.join('')}</Relationships>`],
		['xl/sharedStrings.xml', `<sst>${sharedStrings.map(xml => `<si>${xml}</si>`).join('')}</sst>`],
		['xl/styles.xml', `<styleSheet>${styles}</styleSheet>`],
		...formatAll(({rows}, id) => [
			`xl/worksheets/sheet${id}.xml`,
			`<worksheet><sheetData>${rows}</sheetData></worksheet>`,
		]),
	];
	return zipSync(Object.fromEntries(parts.map(([name, xml]) => [name, strToU8(xml)])), {level: 1});
}

const formatRow = (...cells) =>
	`<row>${cells.map(text => `<c t="inlineStr"><is><t>${text}</t></is></c>`).join('')}</row>`;

test('shared, formatted and inline strings, formulas and numbers are read below a title and a header', () => {
	const rows = [
		formatRow('Week 3 spellings'),
		'<row r="3"><c r="B3" t="s"><v>0</v></c><c r="D3" t="s"><v>1</v></c></row>',
		'<row r="4"><c r="B4" t="s"><v>2</v></c><c r="D4" t="str"><f>X1</f><v>Tea_x000D_&amp; cake</v></c></row>',
		'<row r="5"><c r="B5" t="s"><v>3</v></c><c r="C5" s="1"/><c r="D5"><v>0.30000000000000004</v></c></row>',
	].join('');
	const strings = [
		'<t>Word</t>',
		'<t>Clue</t>',
		'<r><t>Ca</t></r><r><t>fé</t></r>',
		'<t>三割</t><rPh><t>サンワリ</t></rPh>',
	];
	expect(parseList(createWorkbook([{name: 'A', rows}], strings), 'text').value).toMatchObject({
		entries: [
			{text: 'café', clue: 'Tea & cake'},
			{text: '三割', clue: '0.3'},
		],
		warnings: [expect.stringMatching(/^Line 1: .*title/), expect.stringMatching(/^Line 3: .*header/)],
	});
});

test.for([
	[14, '', 25404, '1969-07-20'],
	[14, '', 23942, '1969-07-20', '<workbookPr date1904="1"/>'],
	[20, '', 0.53125, '12:45'],
	[22, '', 25404.845601852, '1969-07-20 20:17:40'],
	[9, '', 0.07, '7%'],
	[164, '[$-F800]dddd\\, mmmm\\ dd\\, yyyy', 25404, '1969-07-20'],
	[164, '[Red]0&quot; days&quot;', 25404, '25404'],
	[164, 'General', 25404, '25404'],
	[14, '', 1e20, '100000000000000000000'],
])('in the number format %i %s, %d is read as %s', ([formatId, code, value, expected, properties]) => {
	const formats = code && `<numFmts><numFmt numFmtId="${formatId}" formatCode="${code}"/></numFmts>`;
	const styles = `${formats}<cellXfs><xf numFmtId="0"/><xf numFmtId="${formatId}"/></cellXfs>`;
	const rows = formatRow('moon').replace('</row>', `<c s="1"><v>${value}</v></c></row>`);
	const workbook = createWorkbook([{name: 'A', rows}], [], {styles, properties});
	expect(parseList(workbook, 'text').value.entries).toEqual([{text: 'moon', clue: expected}]);
});

test('the first visible sheet with values that is not notes is read, unless another is named', () => {
	const workbook = createWorkbook([
		{name: 'Blank', rows: ''},
		{name: 'Read me', rows: formatRow('Made by me')},
		{name: 'Old', state: 'hidden', rows: formatRow('dodo')},
		{name: 'Pets', rows: formatRow('cat')},
		{name: 'Birds', rows: formatRow('owl')},
	]);
	expect(parseList(workbook, 'text').value).toMatchObject({
		entries: [{text: 'cat'}],
		warnings: ['Only the sheet "Pets" was read, not "Read me", "Old" and "Birds". Choose one with --sheet.'],
	});
	expect(parseList(workbook, 'text', {sheet: 'birds'}).value.entries).toEqual([{text: 'owl'}]);
	expect(parseList(workbook, 'text', {sheet: 'Fish'}).error.code).toBe('unknown-sheet');
});

test('a workbook is refused by its declared size, and an understated size is not exceeded', () => {
	const workbook = Buffer.from(createWorkbook([{name: 'A', rows: formatRow('cat').repeat(10)}]));
	const sizeOffset = workbook.lastIndexOf('PK\x01\x02') + 24;
	workbook.writeUInt32LE(200, sizeOffset);
	expect(parseList(workbook, 'text').error.code).toBe('malformed');
	const oversized = createWorkbook([{name: 'A', rows: ' '.repeat(21 * 1024 * 1024)}]);
	expect(parseList(oversized, 'text').error.message).toBe(
		'The workbook is too large when unpacked: the limit is 20 MB.',
	);
});

test.each([strToU8('cat'), zipSync({'word/document.xml': strToU8('<a/>')})])('other bytes are refused: %#', bytes => {
	expect(parseList(bytes, 'text').error.message).toMatch(/not a readable .xlsx workbook/);
});
