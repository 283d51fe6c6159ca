import type {Result} from '../utils/result.ts';
import {sanitizeText} from '../utils/text.ts';

/** A row that is not blank. Its cells are normalized, and the last is not empty. */
export type Row = {line: number; cells: string[]};

/** Receives the cells of one row as they are in the source. */
export type RowCallback = (line: number, cells: string[]) => void;

export type ReadErrorCode = 'unclosed-quote' | 'malformed' | 'too-large' | 'unknown-sheet';

/** What the reader of each format returns. */
export type Table = {
	/** Whether the rows are typed lines, in which tabs may be indentation and alignment. */
	isTyped?: boolean;
	/** Set where the format itself says whether the first row is a header. */
	hasHeader?: boolean;
	/** Set where the format defines the first two columns, so that further ones are not ambiguous. */
	allowsExtraColumns?: boolean;
	/** Set where rows are not lines, and their number is known in advance. */
	rowCount?: number;
	sheetNames?: string[];
	/** Streams the rows in order, because a long list's rows would not fit in memory together. */
	readRows(onRow: RowCallback): Result<void, ReadErrorCode>;
};

/** The minimum number of rows from which a pattern is inferred. */
export const minSampleSize = 3;
/** The number of characters from which a text's format and separator are detected. */
export const sampleLength = 50_000;

export const getNonEmptyCells = (row: Row): string[] => row.cells.filter(Boolean);

export function normalizeCell(cell: string): string {
	const text = sanitizeText(cell);
	if (!/[‘’“”„]/.test(text)) return text;
	return text.replace(/[‘’]/g, "'").replace(/[“”„]/g, '"');
}

/** Returns undefined for a blank row. */
export function createRow(line: number, rawCells: string[]): Row | undefined {
	const cells = rawCells.map(normalizeCell);
	while (cells.at(-1) === '') cells.pop();
	return cells.length > 0 ? {line, cells} : undefined;
}

/**
 * Whether `cells` are the counts of a frequency list. Ties are allowed. Years and a countdown are not counts, and nor
 * are three numbers, which descend by chance too often.
 */
export function hasFallingCounts(cells: (string | undefined)[]): boolean {
	const counts = cells.map(cell => (/^\d[\d.,]*$/.test(cell ?? '') ? Number(cell?.replaceAll(',', '')) : Number.NaN));
	const steps = counts.slice(1).map((count, index) => (counts[index] as number) - count);
	return (
		counts.length > minSampleSize &&
		!counts.every(count => count >= 1000 && count <= 2100) &&
		steps.every(step => step >= 0) &&
		steps.some(step => step > 0) &&
		steps.some(step => step !== 1)
	);
}

/** True for four in five of `items`, or for all but one in a short list. */
export function isNearlyAll<Item>(items: Item[], predicate: (item: Item) => boolean): boolean {
	const count = items.filter(predicate).length;
	return count > 0 && (count >= items.length * 0.8 || (count >= minSampleSize && count === items.length - 1));
}
