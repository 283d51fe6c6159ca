import {loadPackage} from './packages.ts';

// A spreadsheet whose delimiter is the semicolon starts a cell after one. Apostrophes that are already there are
// escaped too, which makes the escaping reversible.
const formulaStartPattern = /(?<=^|;)(?=['" ]*[-=+@－＝＋＠])/g;
const escapePattern = /(?<=^|;)'(?=['" ]*[-=+@－＝＋＠])/g;

export const unescapeFormula = (cell: string): string => cell.replace(escapePattern, '');

/** An apostrophe precedes text that a spreadsheet would run as a formula. `quotes` quotes every cell. */
export function formatCsv(rows: string[][], options: {delimiter?: string; quotes?: boolean} = {}): string {
	const escapedRows = rows.map(row => row.map(cell => cell.replace(formulaStartPattern, "'")));
	return `${loadPackage('papaparse').unparse(escapedRows, {...options, newline: '\n'})}\n`;
}
