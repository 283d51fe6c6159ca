import {ok, type Result} from '../utils/result.ts';
import {type Columns, hasCluesFirst, parseColumns} from './list-columns.ts';
import {isExportHeader} from './list-export.ts';
import {type Header, splitDeclaredHeading, splitHeading} from './list-heading.ts';
import {createMarkerStripper} from './list-markers.ts';
import {getNonEmptyCells, hasFallingCounts, type Row, type Table} from './list-rows.ts';
import type {WarningCollector} from './list-warnings.ts';
import type {ListOptions} from './word-list.ts';

/** Modifies `row` in place. */
type RowNormalizer = (row: Row) => void;

/** A list's structure, as detected from a sample of its first rows. */
export type ListLayout = Columns & {
	/** The sample, normalized and without titles or header. */
	rows: Row[];
	/** For the rows after the sample. */
	normalizeRow: RowNormalizer;
	maxColumnCount: number;
	header?: Row;
	/** Whether the columns were inferred from the rows alone. */
	isInferred?: boolean;
	/** Whether the rows are an export, whose entries need no normalization. */
	isExport?: boolean;
};

/** In typed text, tabs are used for indentation and alignment as often as for columns. */
function removeEmptyCells(row: Row): void {
	if (row.cells.includes('')) row.cells = getNonEmptyCells(row);
}

function createEmptyColumnRemover(rows: Row[]): RowNormalizer {
	const isColumnUsed: boolean[] = [];
	for (const {cells} of rows) {
		for (const [column, cell] of cells.entries()) isColumnUsed[column] ||= cell !== '';
	}
	return row => {
		if (row.cells.includes(''))
			row.cells = row.cells.filter((cell, column) => cell !== '' || isColumnUsed[column] !== false);
	};
}

export const repeatsHeader = ({cells}: Row, header: Row): boolean =>
	cells.length === header.cells.length && cells.every((cell, column) => cell === header.cells[column]);

function createColumnLayout(rows: Row[], columns: Columns, header?: Row): ListLayout {
	const layout = {...columns, rows, header, maxColumnCount: Infinity};
	if (header && isExportHeader(header)) return {...layout, normalizeRow() {}, isExport: true};
	const entryRows = rows.filter(row => !header || !repeatsHeader(row, header));
	const normalizeRow = createMarkerStripper(entryRows, columns.entryColumn, {keepColumns: true});
	entryRows.forEach(normalizeRow);
	return {...layout, normalizeRow};
}

function detectLayoutWithHeader(
	{row, entryColumn, clueColumn}: Header,
	body: Row[],
	warnings: WarningCollector,
): ListLayout {
	const unusedLabels = row.cells.filter((label, column) => label && column !== entryColumn && column !== clueColumn);
	if (unusedLabels.length > 0)
		warnings.add(`Columns that were not used: ${unusedLabels.join(', ').slice(0, 200)}. Choose others with --columns.`);
	const layout = createColumnLayout(body, {entryColumn, clueColumn}, row);
	return {...layout, maxColumnCount: Math.max(row.cells.length, clueColumn + 1)};
}

function detectLayoutWithoutHeader(rows: Row[], table: Table, warnings: WarningCollector): ListLayout {
	// Markers are detected in the first column that remains after the empty ones are removed.
	const compactRow = table.isTyped ? removeEmptyCells : createEmptyColumnRemover(rows);
	rows.forEach(compactRow);
	const stripMarker = createMarkerStripper(rows, 0, {keepColumns: false});
	rows.forEach(stripMarker);

	function normalizeRow(row: Row): void {
		compactRow(row);
		stripMarker(row);
	}

	const transposed =
		rows.length === 1 ? rows.flatMap(row => getNonEmptyCells(row).map(cell => ({...row, cells: [cell]}))) : [];
	if (transposed.length > 2 && transposed.filter(({cells}) => cells[0]?.includes(' ')).length < transposed.length / 2) {
		warnings.add(`Line ${rows[0]?.line}: each cell of the only row was read as an entry.`);
		return detectLayoutWithoutHeader(transposed, table, warnings);
	}
	const layout = {rows, normalizeRow, entryColumn: 0, clueColumn: 1, maxColumnCount: 2, isInferred: true};
	if (hasFallingCounts(rows.map(({cells}) => (cells.length === 2 ? cells[0] : ''))))
		return {...layout, entryColumn: 1, clueColumn: 0};
	if (!hasCluesFirst(rows)) return layout;
	warnings.add(`Line ${rows[0]?.line}: the first column was read as the clues. If it is not, use --columns 1,2.`);
	return {...layout, entryColumn: 1, clueColumn: 0};
}

/** Drops the clue column if it has the counts of a frequency list. */
function removeCounts(layout: ListLayout, warnings: WarningCollector): ListLayout {
	if (layout.isExport || !hasFallingCounts(layout.rows.map(({cells}) => cells[layout.clueColumn]))) return layout;
	const columns = `${layout.entryColumn + 1},${layout.clueColumn + 1}`;
	warnings.add(
		`The falling numbers were left out as word counts. To keep them, use --separator none, or --columns ${columns} for clues.`,
	);
	return {...layout, clueColumn: -1};
}

/** Finds the titles, the header and the columns, wherever `options` and the format leave them open. */
export function detectLayout(
	sampleRows: Row[],
	table: Table,
	options: ListOptions,
	warnings: WarningCollector,
): Result<ListLayout, 'invalid-columns'> {
	const namesColumns = /\p{L}/u.test(options.columns ?? '');
	const hasHeader = options.header ? options.header === 'yes' : namesColumns || table.hasHeader;
	const {titles, header, body} =
		hasHeader === undefined
			? splitHeading(sampleRows, Boolean(table.isTyped))
			: splitDeclaredHeading(sampleRows, hasHeader);
	for (const title of titles)
		warnings.addSkippedRow(title, !header && title.cells.length > 1 ? 'ambiguousTitle' : 'title');
	const hasColumns = header !== undefined && (getNonEmptyCells(header.row).length > 1 || isExportHeader(header.row));
	const isCertain = hasHeader || (hasColumns && !header.isInferred);
	if (header) warnings.addSkippedRow(header.row, isCertain ? 'header' : 'ambiguousHeader');
	if (options.columns !== undefined) {
		const columnCount = Math.max(0, ...sampleRows.map(({cells}) => cells.length));
		const columns = parseColumns(options.columns, header?.row.cells ?? [], columnCount);
		return columns.ok ? ok(createColumnLayout(body, columns.value, header?.row)) : columns;
	}
	if (!header && table.allowsExtraColumns) {
		if (body.some(({cells}) => cells.length > 2))
			warnings.add('Only the first two columns were read. Choose others with --columns.');
		return ok(createColumnLayout(body, {entryColumn: 0, clueColumn: 1}));
	}
	const layout = hasColumns
		? detectLayoutWithHeader(header, body, warnings)
		: detectLayoutWithoutHeader(body, table, warnings);
	return ok(removeCounts(table.allowsExtraColumns ? {...layout, maxColumnCount: Infinity} : layout, warnings));
}
