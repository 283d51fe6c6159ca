import type {Row} from './list-rows.ts';

/** "1.", "(2)", "3 -", "a)", a bullet or a tick box: no entry starts with these. U+F0B7 is Word's bullet. */
const markerPattern =
	/^(?:\(?\d{1,7}(?:\.?\)|[.:](?!\d)| [-–—](?= ))|#\d{1,7}\.?(?= |$)|\(?[a-z]\)(?= |$)|(?:[-*] )?\[[ x]\]|[-*+>–—](?= |$)|[•·◦‣⁃∙▪■□●○☐✓✔➢→\uF0B7]) ?/i;

/** These could start a real entry ("101 dalmatians", "j. k. rowling"), so they must start every row. */
const ambiguousMarkerPatterns = [/^\d{1,7}$/, /^\d{1,7} /, /^[a-z]\.(?: |$)/i, /^[-*]/];

export const hasMarker = (row: Row): boolean => markerPattern.test(row.cells[0] ?? '');

export const stripMarker = (text: string): string => text.replace(markerPattern, '');

/** Published spelling lists flag some words with a bullet after them. An asterisk can be text, as in "select *". */
export const stripTrailingMarker = (text: string): string => text.replace(/ ?[•◦‣∙▪■●✓✔†]$/, '');

function findAmbiguousMarker(rows: Row[], column: number): RegExp | undefined {
	const firstCell = rows[0]?.cells[column] ?? '';
	if (rows.length === 1 && !/^\d+$/.test(firstCell)) return undefined;
	// Bare numbers are numbering only where they start at 1 or are consecutive.
	const canBeMarker =
		!/^\d/.test(firstCell) || Number.parseInt(firstCell, 10) <= 1 || hasConsecutiveNumbers(rows, column);
	return ambiguousMarkerPatterns.find(
		pattern => canBeMarker && rows.every(row => pattern.test(row.cells[column] ?? '')),
	);
}

function hasConsecutiveNumbers(rows: Row[], column: number): boolean {
	const getRowNumber = (index: number): number => Number.parseInt(rows[index]?.cells[column] ?? '', 10);
	return rows.length > 1 && rows.every((_, index) => getRowNumber(index) === getRowNumber(0) + index);
}

/**
 * Returns a function that removes numbering and bullets from `column` in place, using `rows` as the sample. Unless
 * `keepColumns` is set, a cell that contained only a marker is removed too.
 */
export function createMarkerStripper(
	rows: Row[],
	column: number,
	{keepColumns}: {keepColumns: boolean},
): (row: Row) => void {
	const ambiguousPattern = findAmbiguousMarker(rows, column);
	return ({cells}) => {
		const cell = cells[column];
		const pattern = cell && markerPattern.test(cell) ? markerPattern : ambiguousPattern;
		if (!cell || !pattern) return;
		const stripped = cell.replace(pattern, '');
		if (stripped === '' && !keepColumns) cells.splice(column, 1);
		else cells[column] = stripped;
	};
}
