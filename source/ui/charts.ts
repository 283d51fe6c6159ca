import {formatTable, type Line, measureLine, type Span} from './line.ts';
import type {Tone} from './theme.ts';

/** Any `ratio` above 0 fills at least one cell. */
const getFilledWidth = (ratio: number, width: number): number =>
	ratio > 0 ? Math.min(width, Math.max(1, Math.round(ratio * width))) : 0;

/** A thin bar of `width` cells, filled to `ratio`, from 0 to 1. */
export function formatProgressBar(ratio: number, width: number, tone: Tone = 'accent'): Line {
	const barWidth = Math.max(0, width);
	const filledWidth = getFilledWidth(ratio, barWidth);
	return [
		{text: '━'.repeat(filledWidth), tone},
		{text: '─'.repeat(barWidth - filledWidth), tone: 'faint'},
	];
}

export type ChartRow = {label: string; value: number; tone?: Tone | undefined};

const getMaxWidth = (lines: Line[]): number => Math.max(0, ...lines.map(measureLine));

/** One line per row: "4 letters ━━──── 3/58". */
export function formatProgressBars(rows: readonly (ChartRow & {total: number})[], width: number): Line[] {
	const counts = rows.map(({value, total}) => `${value}/${total}`);
	const barWidth = width - getMaxWidth(rows.map(({label}) => label)) - getMaxWidth(counts) - 4;
	const cells = rows.map(({label, value, total, tone = 'good'}, index): Line[] => [
		{text: label, tone: 'muted'},
		formatProgressBar(value / total, barWidth, tone),
		{text: counts[index] ?? '', tone: value >= total ? tone : 'muted'},
	]);
	return formatTable([{align: 'right'}, {}, {align: 'right'}], cells, width);
}

/** One thick bar per row, scaled to the largest value and followed by its own. */
export function formatBarChart(rows: readonly ChartRow[], width: number): Line[] {
	const maxValue = Math.max(...rows.map(({value}) => value));
	const barWidth = Math.max(0, width - getMaxWidth(rows.map(({label}) => label)) - String(maxValue).length - 3);
	const cells = rows.map(({label, value, tone = 'accent'}): Line[] => {
		const bar = '▇'.repeat(getFilledWidth(value / maxValue, barWidth));
		return [{text: label, tone: 'muted'}, [{text: bar, tone}, bar && ' ', String(value)]];
	});
	return formatTable([{align: 'right'}, {}], cells, width);
}

const eighthBlocks = ' ▁▂▃▄▅▆▇█';

/** A column for each of the last `values` that fit, scaled from zero to the maximum. An undefined value is a cross. */
export function formatColumnChart(values: readonly (number | undefined)[], width: number, height: number): Line[] {
	const getMaxValue = (items: typeof values): number => Math.max(1, ...items.map(value => value ?? 0));
	const axisWidth = String(getMaxValue(values)).length;
	const plotWidth = width - axisWidth - 1;
	const visibleValues = values.slice(-(plotWidth >> 1));
	const maxValue = getMaxValue(visibleValues);
	const pitch = Math.min(6, Math.floor(plotWidth / visibleValues.length));

	function formatCell(value: number | undefined, level: number): Span {
		if (value === undefined) return {text: (level === 0 ? '✗' : '').padEnd(pitch), tone: 'bad'};
		const eighths = Math.max(1, Math.round((value / maxValue) * height * 8)) - level * 8;
		const block = eighthBlocks.charAt(Math.min(8, Math.max(0, eighths)));
		return {text: block.repeat(pitch - 1).padEnd(pitch), tone: 'accent'};
	}

	return Array.from({length: height}, (_, row): Line => {
		const label = row === 0 ? String(maxValue) : row === height - 1 ? '0' : '';
		const cells = visibleValues.map(value => formatCell(value, height - 1 - row));
		return [{text: label.padStart(axisWidth), tone: 'muted'}, {text: '│', tone: 'faint'}, cells];
	});
}

/** A full block would touch the row above. */
const sparklineBars = '▁▂▃▄▅▆▇';

/** One bar per value, scaled from zero to the maximum. */
export function formatSparkline(values: readonly number[]): string {
	const maxValue = Math.max(1, ...values);
	return values
		.map(value => sparklineBars[Math.round((Math.max(0, value) / maxValue) * (sparklineBars.length - 1))])
		.join('');
}
