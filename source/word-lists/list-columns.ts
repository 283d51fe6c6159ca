import {err, ok, type Result} from '../utils/result.ts';
import {quoteText, sanitizeText} from '../utils/text.ts';
import {minSampleSize, type Row} from './list-rows.ts';
import type {WarningCollector} from './list-warnings.ts';
import type {ListEntry} from './word-list.ts';

/** Indexes into a row's cells. `clueColumn` is -1 for a list without clues. */
export type Columns = {entryColumn: number; clueColumn: number};

/** A fill-in blank, or a first word that is common in clues and rare in sayings. */
const cluePattern =
	/__|^(?:it|this|something|someone|a (?:person|place|kind|type)|(?:the )?opposite of|another word for|used (?:to|for))\b|^(?:what|which) (?:is|are|do you call)\b/i;
const sentenceEndPattern = /[.?]$/;

/** Parses `--columns`: the entry's column and optionally the clue's, each as a number from 1 or one of `labels`. */
export function parseColumns(text: string, labels: string[], columnCount: number): Result<Columns, 'invalid-columns'> {
	const columns = text.split(',').map(part => {
		const name = sanitizeText(part).toLowerCase();
		return /^\d+$/.test(name) ? Number(name) - 1 : labels.findIndex(label => name && label.toLowerCase() === name);
	});
	const [entryColumn = -1, clueColumn = -1] = columns;
	if (columns.length <= 2 && entryColumn !== clueColumn && columns.every(column => column >= 0 && column < columnCount))
		return ok({entryColumn, clueColumn});
	const found = columnCount > 1 ? `${columnCount} columns` : 'one column; --separator can divide it';
	return err(
		'invalid-columns',
		`--columns takes the entry's column and then the clue's, by number or header name, as in 2,1. ${quoteText(text)} does not fit this list, which has ${found}.`,
	);
}

/** Whether headerless `rows` clearly have clues in the first column. False for sayings with their topics or authors. */
export function hasCluesFirst(rows: Row[]): boolean {
	const isClueWordPair = ({cells: [clue, word]}: Row): boolean =>
		Boolean(clue?.includes(' ')) && word?.includes(' ') === false;
	if (rows.length < minSampleSize || !rows.every(isClueWordPair)) return false;
	if (new Set(rows.map(({cells}) => cells[1])).size < rows.length) return false;
	const clueRows = rows.filter(
		({cells: [clue = '', word = '']}) =>
			cluePattern.test(clue) || (sentenceEndPattern.test(clue) && /^\p{Ll}/u.test(word)),
	);
	return clueRows.length > rows.length / 2;
}

/** Warns where a headerless list was parsed by the rules but may have been intended differently. */
export function addColumnWarnings(entries: ListEntry[], firstLine: number, warnings: WarningCollector): void {
	const reversedEntries = entries.filter(({text, clue}) => text.includes(' ') && clue?.includes(' ') === false);
	if (reversedEntries.length >= entries.length / 2) {
		warnings.add(
			`Line ${firstLine}: the first column was read as the entries. If it holds the clues, use --columns 2,1.`,
		);
	}
	const [first, rest] = [entries[0], entries.slice(1)];
	const isLabel = /^\p{Lu}\p{L}*$/u.test(first?.clue ?? '');
	const firstRowDiffers = rest.every(({clue}) => (first?.clue ? isLabel && clue?.includes(' ') : clue));
	if (rest.length >= minSampleSize && firstRowDiffers) {
		warnings.add(`Line ${firstLine} was read as an entry. If it is a heading, use --header yes.`);
	}
}
