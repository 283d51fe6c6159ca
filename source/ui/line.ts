import stringWidth from 'string-width';
import {getSgr, resetSgr, type TextStyle} from './drawing/style.ts';
import {fitText, wrapText} from './text-layout.ts';
import type {Theme} from './theme.ts';

export type Span = TextStyle & {text: string};

/** One row of styled text, as plain data. Arrays may be nested, and `false` and `undefined` are empty. */
export type Line = string | Span | false | undefined | readonly Line[];

export type Alignment = 'left' | 'center' | 'right';

function collectSpans(line: Line, spans: Span[]): Span[] {
	if (!line) return spans;
	if (typeof line === 'string') spans.push({text: line});
	else if ('text' in line) spans.push(line);
	else for (const part of line) collectSpans(part, spans);
	return spans;
}

export const getSpans = (line: Line): Span[] => collectSpans(line, []);

export function measureLine(line: Line): number {
	return getSpans(line).reduce((width, {text}) => width + stringWidth(text), 0);
}

/** The index of the part that covers `column` when `parts` are joined, or -1. */
export function findPartIndex(parts: readonly Line[], column: number): number {
	return parts.findIndex((_, index) => column < measureLine(parts.slice(0, index + 1)));
}

/** Applies `style` over the styles of the spans of `line`. */
export function styleLine(line: Line, style: TextStyle): Span[] {
	return getSpans(line).map(span => ({...span, ...style}));
}

function truncateSpans(spans: Span[], width: number): Span[] {
	const [span, ...otherSpans] = spans;
	if (!span || width <= 0) return [];
	const spanWidth = stringWidth(span.text);
	if (spanWidth < width) return [span, ...truncateSpans(otherSpans, width - spanWidth)];
	return [{...span, text: fitText(`${span.text}…`, width)}];
}

/** Pads `line` to exactly `width` cells, or truncates it with an ellipsis. */
export function fitLine(line: Line, width: number, align: Alignment = 'left'): Line {
	const spans = getSpans(line);
	const spareWidth = width - measureLine(spans);
	if (spareWidth < 0) return truncateSpans(spans, width);
	const indent = {left: 0, center: spareWidth >> 1, right: spareWidth}[align];
	return [' '.repeat(indent), spans, ' '.repeat(spareWidth - indent)];
}

/** `left` and `right` at the two ends of `width` cells. If both do not fit, `left` is truncated. */
export function spreadLine(left: Line, right: Line, width: number): Line {
	const rightWidth = measureLine(right);
	return rightWidth === 0 ? fitLine(left, width) : [fitLine(left, width - rightWidth - 1), ' ', right];
}

/** The text of `span`, wrapped as by `wrapText`, with its style on every line. */
export function wrapLines(span: Span, width: number, maxLines?: number): Span[] {
	return wrapText(span.text, width, maxLines).map(text => ({...span, text}));
}

/** `line` as text with SGR sequences, without trailing spaces that have no style. */
export function serializeLine(theme: Theme, line: Line): string {
	let row = '';
	for (const span of getSpans(line)) {
		const sgr = getSgr(theme, span);
		row += sgr && span.text ? sgr + span.text + resetSgr : span.text;
	}
	return row.trimEnd();
}

export type TableColumn = {title?: string; align?: Alignment};

/**
 * One line per row, after a line of titles if any column has one. Columns are as wide as their contents. To fit
 * `width`, the gaps shrink first and then the widest column.
 */
export function formatTable(
	columns: readonly TableColumn[],
	rows: readonly (readonly Line[])[],
	width: number,
): Line[] {
	const titles = columns.map(({title = ''}): Line => ({text: title, tone: 'muted'}));
	const allRows = columns.some(({title}) => title) ? [titles, ...rows] : rows;
	const widths = columns.map((_, index) => allRows.reduce((max, row) => Math.max(max, measureLine(row[index])), 0));
	const getExcess = (gap: number): number => widths.reduce((sum, each) => sum + each + gap, -gap) - width;
	const gap = getExcess(2) > 0 ? 1 : 2;
	for (let excess = getExcess(gap); excess > 0; excess--) {
		const maxWidth = Math.max(...widths);
		widths[widths.lastIndexOf(maxWidth)] = maxWidth - 1;
	}
	return allRows.map(row =>
		columns.map(({align}, index) => [index > 0 && ' '.repeat(gap), fitLine(row[index], widths[index] ?? 0, align)]),
	);
}
