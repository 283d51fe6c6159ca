import {fitLine, type Line} from '../../../ui/line.ts';

/** A table or a chart. Sections share a row while their `minWidth`s fit. */
export type Section = {
	minWidth: number;
	/** A chart shares a row only with other charts, which are as high. */
	isChart?: boolean;
	/** Includes the heading. A chart or a list uses about `chartHeight` lines. */
	formatLines(width: number, chartHeight: number): Line[];
};

const columnGap = 3;
/** Largest first. */
const chartHeights = [17, 13, 10, 7, 6, 4];

/** `note` follows `title` in a muted tone. */
export const formatHeading = (title: string, note?: string): Line => [
	{text: title, bold: true},
	note && {text: ` · ${note}`, tone: 'muted'},
];

const getRowWidth = (row: Section[]): number => row.reduce((sum, {minWidth}) => sum + minWidth + columnGap, -columnGap);

function groupIntoRows(sections: Section[], width: number): Section[][] {
	const rows: Section[][] = [];
	for (const section of sections) {
		const row = rows.at(-1);
		if (row && row[0]?.isChart === section.isChart && getRowWidth([...row, section]) <= width) row.push(section);
		else rows.push([section]);
	}
	return rows;
}

/** The lines of each row of sections. The sections of a row share its spare columns equally. */
export function formatSectionRows(sections: Section[], width: number, chartHeight: number): Line[][] {
	return groupIntoRows(sections, width).map(row => {
		const extraWidth = Math.floor((width - getRowWidth(row)) / row.length);
		const columns = row.map(({minWidth, formatLines}) => ({
			columnWidth: minWidth + extraWidth,
			lines: formatLines(minWidth + extraWidth, chartHeight),
		}));
		return Array.from({length: Math.max(...columns.map(({lines}) => lines.length))}, (_, lineIndex) =>
			columns.map(({columnWidth, lines}, index) => [
				index > 0 && ' '.repeat(columnGap),
				fitLine(lines[lineIndex], columnWidth),
			]),
		);
	});
}

/** A blank line separates the blocks of a page. A block is split only if it is higher than `height`. */
function splitIntoPages(blocks: Line[][], height: number): Line[][] {
	const pages: Line[][] = [];
	for (const block of blocks) {
		const page = pages.at(-1);
		if (page && page.length + 1 + block.length <= height) page.push('', ...block);
		else for (let start = 0; start < block.length; start += height) pages.push(block.slice(start, start + height));
	}
	return pages;
}

/** Lower if there are fewer pages, or else if less is left for the pages after the first. */
const getPagingCost = (pages: Line[][]): number => pages.length * 1000 + pages.slice(1).flat().length;

/** `sections` in pages, with the highest charts that push nothing more to a later page. */
export function formatSectionPages(sections: Section[], width: number, height: number): Line[][] {
	const layouts = chartHeights.map(chartHeight => formatSectionRows(sections, width, chartHeight));
	const minHeights = layouts.at(-1)?.map(block => block.length) ?? [];
	return layouts
		.filter(blocks => blocks.every((block, index) => block.length <= Math.max(height, minHeights[index] ?? 0)))
		.map(blocks => splitIntoPages(blocks, height))
		.reduce((best, pages) => (getPagingCost(pages) < getPagingCost(best) ? pages : best));
}
