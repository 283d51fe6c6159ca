import {err, ok, type Result} from '../utils/result.ts';
import {forEachItem, type Task} from '../utils/task.ts';
import {unescapeFormula} from './csv.ts';
import {createEntrySet, type EntrySet} from './entry-set.ts';
import {addColumnWarnings} from './list-columns.ts';
import {isSplitTitleRow, isTitleRow} from './list-heading.ts';
import {detectLayout, type ListLayout, repeatsHeader} from './list-layout.ts';
import {stripTrailingMarker} from './list-markers.ts';
import {createRow, isNearlyAll, type ReadErrorCode, type Row, type RowCallback, type Table} from './list-rows.ts';
import {createWarningCollector, type SkipReason} from './list-warnings.ts';
import {type ListFormat, readTable} from './readers/index.ts';
import {countLineBreaks} from './text-chunks.ts';
import type {ListEntry, ListOptions} from './word-list.ts';

export type ParsedList = {entries: readonly ListEntry[]; warnings: string[]; sheetNames?: string[]};
export type ParseErrorCode = ReadErrorCode | 'invalid-columns' | 'too-many-columns' | 'no-entries';

export const maxCellLength = 1000;
/** The layout is detected from this many rows. Later rows are streamed, because buffering them all is slow. */
const sampleRowCount = 1000;

function stripQuotes(text: string): string {
	if (text[0] !== '"' && text[0] !== "'") return text;
	const match = text.match(/^"((?:[^"]|"")*)"$|^'([^']*)'$/);
	return match ? (match[1] ?? match[2] ?? '').replaceAll('""', '"').trim() : text;
}

/** Whether `row` is the title of a section, further down the list. */
function isSectionTitle(row: Row, {entryColumn}: ListLayout, followsBlankLine: boolean): boolean {
	if (followsBlankLine && entryColumn === 0 && isSplitTitleRow(row)) return true;
	return (followsBlankLine || /^(?:#+ |\[|==)/.test(row.cells[entryColumn] ?? '')) && isTitleRow(row);
}

/** Adds the entry of `row` to `entrySet`, or returns the reason for skipping it. */
function addEntry(entrySet: EntrySet, row: Row, layout: ListLayout, isTitle: boolean): SkipReason | undefined {
	const {header, isExport} = layout;
	if (header && repeatsHeader(row, header)) return 'header';
	const getCell = (column: number): string => {
		const cell = (column >= 0 && row.cells[column]) || '';
		return isExport ? unescapeFormula(cell) : cell;
	};
	const cell = getCell(layout.entryColumn);
	const clue = getCell(layout.clueColumn);
	if (cell.length > maxCellLength || clue.length > maxCellLength) return 'tooLong';
	const text = (isExport ? cell : stripQuotes(stripTrailingMarker(cell))).toLowerCase();
	if (!/\p{L}/u.test(text)) return 'noEntry';
	if (isTitle) return 'title';
	const existing = entrySet.add(clue ? {text, clue} : {text});
	if (!existing) return undefined;
	if (clue) existing.clue ??= clue;
	return clue && clue !== existing.clue ? 'conflictingClue' : 'duplicate';
}

function describeExtraColumns({line, cells}: Row): string {
	return `Line ${line} has ${cells.length} columns, so its entry and clue are unclear. Choose them with --columns 1,2 (on screen, Read as), or put quotation marks around text that holds the separator.`;
}

type ListParser = {
	table: Table;
	addRow: RowCallback;
	/** Call once every row of `table` has been added. */
	buildList(): Result<ParsedList, ParseErrorCode>;
};

function createListParser(source: string | Uint8Array, format: ListFormat, options: ListOptions): ListParser {
	const warnings = createWarningCollector();
	const table = readTable(source, format, options, warnings);
	const entrySet = createEntrySet(table.rowCount ?? (typeof source === 'string' ? countLineBreaks(source) + 1 : 0));
	const sampleRows: Row[] = [];
	let layout: Result<ListLayout, ParseErrorCode> | undefined;
	let rowWithExtraColumns: Row | undefined;
	let previousLine = Infinity;
	let canHaveSections = false;

	function processRow(row: Row, layout: ListLayout): void {
		if (row.cells.length > layout.maxColumnCount) rowWithExtraColumns ??= row;
		const isTitle = canHaveSections && isSectionTitle(row, layout, row.line > previousLine + 1);
		const skipReason = addEntry(entrySet, row, layout, isTitle);
		if (skipReason) warnings.addSkippedRow(row, skipReason);
		previousLine = row.line;
	}

	function processSample(): Result<ListLayout, ParseErrorCode> {
		const detected = detectLayout(sampleRows, table, options, warnings);
		if (!detected.ok) return detected;
		const {rows, isExport} = detected.value;
		// Where nearly every row looks like a title, as in a list of "[bracketed]" words, they are the entries.
		canHaveSections = !isExport && !isNearlyAll(rows, row => isTitleRow(row) || isSplitTitleRow(row));
		for (const row of rows) processRow(row, detected.value);
		return detected;
	}

	const addRow: RowCallback = (line, cells) => {
		const row = createRow(line, cells);
		if (!row) return;
		if (layout?.ok) {
			layout.value.normalizeRow(row);
			processRow(row, layout.value);
		} else if (!layout && sampleRows.push(row) === sampleRowCount) layout = processSample();
	};

	function buildList(): Result<ParsedList, ParseErrorCode> {
		layout ??= processSample();
		if (!layout.ok) return layout;
		if (rowWithExtraColumns) return err('too-many-columns', describeExtraColumns(rowWithExtraColumns));
		const entries = entrySet.toArray();
		if (entries.length === 0) {
			return err('no-entries', ['The list has no words or phrases.', ...warnings.getAll().slice(0, 1)].join(' '));
		}
		const {isInferred, rows} = layout.value;
		if (isInferred && !options.header)
			addColumnWarnings(entries.slice(0, sampleRowCount), rows[0]?.line ?? 1, warnings);
		return ok({entries, warnings: warnings.getAll(), sheetNames: table.sheetNames});
	}

	return {table, addRow, buildList};
}

/**
 * Parses a typed or exported list, given as text or as the bytes of a workbook. A skipped row produces a warning, and
 * an ambiguous row an error.
 */
export function parseList(
	source: string | Uint8Array,
	format: ListFormat,
	options: ListOptions = {},
): Result<ParsedList, ParseErrorCode> {
	const {table, addRow, buildList} = createListParser(source, format, options);
	const readResult = table.readRows(addRow);
	return readResult.ok ? buildList() : readResult;
}

/** `parseList` for a paste, as a task. It buffers the rows, so it needs more memory. */
export function* parseListInSteps(text: string, options: ListOptions): Task<Result<ParsedList, ParseErrorCode>> {
	const {table, addRow, buildList} = createListParser(text, 'text', options);
	yield;
	const rows: Parameters<RowCallback>[] = [];
	const readResult = table.readRows((...row) => void rows.push(row));
	if (!readResult.ok) return readResult;
	yield;
	yield* forEachItem(rows, row => addRow(...row));
	return buildList();
}
