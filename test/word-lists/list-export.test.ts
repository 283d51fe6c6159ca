import * as fc from 'fast-check';
import Papa from 'papaparse';
import {expect, test} from 'vitest';
import {formatExport} from '../../source/word-lists/list-export.ts';
import {normalizeCell} from '../../source/word-lists/list-rows.ts';
import {parseList} from '../../source/word-lists/parse-list.ts';

const unit = fc.constantFrom(
	...`aé猫 =+-@'",;:|#•*[]\\`,
	'1. ',
	'word',
	'Clue',
	'week 3',
	'<b>a</b>',
	'[sound:a]',
	'{{c1::a}}',
	'**a**',
	'&nbsp;',
	'###',
	'900',
);
const cell = fc.string({unit, maxLength: 6}).map(normalizeCell);
const entry = fc
	.tuple(
		cell.filter(text => /\p{L}/u.test(text)),
		cell,
	)
	.map(([text, clue]) => ({text: text.toLowerCase(), ...(clue && {clue})}));
const entries = fc.uniqueArray(entry, {minLength: 1, selector: ({text}) => text});

test('an export imports back unchanged, as a file or as a paste', () => {
	const formats = fc.constantFrom([',', 'csv'], [',', 'text'], ['\t', 'tsv']);
	fc.assert(
		fc.property(entries, formats, (list, [delimiter, format]) => {
			expect(parseList([...formatExport(list, delimiter)].join(''), format).value.entries).toEqual(list);
		}),
		{seed: 1, numRuns: 1000},
	);
});

test('no exported cell starts a formula, whether a spreadsheet splits at commas or at semicolons', () => {
	fc.assert(
		fc.property(entries, list => {
			const csv = [...formatExport(list)].join('');
			for (const text of [...Papa.parse(csv, {delimiter: ','}).data.flat(), ...csv.split(/[;\n]/)])
				expect(text).not.toMatch(/^[" ]*[-=+@]/);
		}),
		{seed: 1, numRuns: 300},
	);
});
