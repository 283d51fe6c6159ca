import type {IBufferCell, Terminal} from '@xterm/headless';

/** In SVG units. A half block is a square. */
const [cellWidth, cellHeight] = [8, 16];
const padding = 12;
const [defaultForeground, defaultBackground] = ['#e4e4e7', '#16171b'];
const ansiColors = '000 c33 2a5 ca2 36c a4b 2aa ccc 666 f55 5d7 fd5 59f d7f 5dd fff'.split(' ');

/** One SVG fragment per row of the screen, each drawn at y = 0. */
export type Frame = string[];

export type TimedFrame = {frame: Frame; durationMs: number};

export type Size = {columns: number; rows: number};

function formatPaletteColor(index: number) {
	if (index < 16) return `#${ansiColors[index]}`;
	const cubeLevels = [36, 6, 1].map(divisor => Math.floor((index - 16) / divisor) % 6);
	const channels =
		index >= 232 ? Array(3).fill(8 + 10 * (index - 232)) : cubeLevels.map(level => level && 55 + 40 * level);
	return `#${Uint8Array.from(channels).toHex()}`;
}

function getColors(cell: IBufferCell) {
	const foreground = cell.isFgDefault() ? defaultForeground : formatPaletteColor(cell.getFgColor());
	const background = cell.isBgDefault() ? defaultBackground : formatPaletteColor(cell.getBgColor());
	return cell.isInverse() ? {foreground: background, background: foreground} : {foreground, background};
}

/** The top and the height of characters that span their cell. They become rectangles, because glyphs leave seams. */
const blockExtents = {
	'█': [0, 16],
	'▀': [0, 8],
	'━': [6, 4],
	'─': [7, 2],
	...Object.fromEntries([...'▁▂▃▄▅▆▇'].map((character, index) => [character, [14 - 2 * index, 2 + 2 * index]])),
};

/** Merges adjacent equal `values` into `[value, start, length]`, and omits those that are undefined. */
function findRuns(values: (string | undefined)[]) {
	const runs: [value: string, start: number, length: number][] = [];
	for (const [index, value] of values.entries()) {
		if (value === undefined) continue;
		if (value === values[index - 1]) runs.at(-1)[2]++;
		else runs.push([value, index, 1]);
	}
	return runs;
}

/** One path per color. Each of `fills` is "color top height", or undefined for an empty cell. */
function formatRectangles(fills: (string | undefined)[]) {
	const pathsByColor = new Map<string, string>();
	for (const [fill, start, length] of findRuns(fills)) {
		const [color, top, height] = fill.split(' ');
		const path = `M${start * cellWidth} ${top}h${length * cellWidth}v${height}h-${length * cellWidth}z`;
		pathsByColor.set(color, (pathsByColor.get(color) ?? '') + path);
	}
	return [...pathsByColor].map(([color, path]) => `<path fill="${color}" d="${path}"/>`).join('');
}

/** Each character has its own x, so the text stays on the grid in any font. */
function formatText(cells) {
	const visibleCells = cells.filter(({text}) => text.trim() && !(text in blockExtents));
	const groups = Map.groupBy(
		visibleCells,
		({foreground, isBold}) => `fill="${foreground}"${isBold ? ' class="b"' : ''}`,
	);
	const elements = [...groups].map(([attributes, group]) => {
		const text = group.map(cell => cell.text.replace(/[&<>]/, character => `&#${character.charCodeAt(0)};`)).join('');
		return `<text ${attributes} x="${group.map(({column}) => column * cellWidth).join(' ')}" y="12.5">${text}</text>`;
	});
	return elements.join('');
}

export function captureFrame({buffer, cols, rows}: Terminal): Frame {
	return Array.from({length: rows}, (_, row) => {
		const line = buffer.active.getLine(buffer.active.baseY + row);
		const cells = Array.from({length: cols}, (_, column) => {
			const cell = line.getCell(column);
			return {column, text: cell.getChars(), isBold: cell.isBold(), ...getColors(cell)};
		});
		const backgrounds = cells.map(({background}) =>
			background === defaultBackground ? undefined : `${background} 0 ${cellHeight}`,
		);
		const blocks = cells.map(
			({text, foreground}) => blockExtents[text] && [foreground, ...blockExtents[text]].join(' '),
		);
		return formatRectangles(backgrounds) + formatRectangles(blocks) + formatText(cells);
	});
}

const measureWindow = ({columns, rows}: Size) => ({
	width: columns * cellWidth + 2 * padding,
	height: rows * cellHeight + 2 * padding,
});

/** Draws each of `frames` as a window at `getOrigin(index)`. A row that repeats is defined once. */
function formatDocument(frames: Frame[], size: Size, viewSize: {width: number; height: number}, getOrigin, css = '') {
	const {width, height} = measureWindow(size);
	const idsByRow = new Map<string, string>();
	const formatRow = (row: string, index: number) =>
		row &&
		`<use href="#${idsByRow.getOrInsert(row, `r${idsByRow.size.toString(36)}`)}" x="${padding}" y="${padding + index * cellHeight}"/>`;
	const windows = frames.map(
		(frame, index) =>
			`<g transform="translate(${getOrigin(index)})"><rect width="${width}" height="${height}" rx="8" fill="${defaultBackground}"/>${frame.map(formatRow).join('')}</g>`,
	);
	return [
		`<svg xmlns="http://www.w3.org/2000/svg" width="${viewSize.width}" height="${viewSize.height}" viewBox="0 0 ${viewSize.width} ${viewSize.height}">`,
		'<title>Wordcade</title>',
		`<style>text{font:13.3px "DejaVu Sans Mono",Menlo,Consolas,monospace}.b{font-weight:700}path{shape-rendering:crispEdges}${css}</style>`,
		'<defs>',
		...idsByRow.entries().map(([row, id]) => `<g id="${id}">${row}</g>`),
		'</defs><g id="windows">',
		...windows,
		'</g></svg>\n',
	].join('\n');
}

/** `frames` as windows in rows of `columnCount`. */
export function formatGallery(frames: Frame[], size: Size, columnCount: number) {
	const {width, height} = measureWindow(size);
	const [columnPitch, rowPitch] = [width + padding, height + padding];
	const viewSize = {
		width: columnCount * columnPitch - padding,
		height: Math.ceil(frames.length / columnCount) * rowPitch - padding,
	};
	return formatDocument(frames, size, viewSize, index => [
		(index % columnCount) * columnPitch,
		Math.floor(index / columnCount) * rowPitch,
	]);
}

/** A loop of `timedFrames`. They are stacked, and CSS shows one at a time, since a repository page runs no script. */
export function formatAnimation(timedFrames: TimedFrame[], size: Size) {
	const viewSize = measureWindow(size);
	const rowPitch = viewSize.height + padding;
	const totalMs = timedFrames.reduce((sum, {durationMs}) => sum + durationMs, 0);
	let elapsedMs = 0;
	const keyframes = timedFrames.map(({durationMs}, index) => {
		const percentage = ((100 * elapsedMs) / totalMs).toFixed(2);
		elapsedMs += durationMs;
		return `${percentage}%{transform:translateY(${-index * rowPitch}px)}`;
	});
	const css = `@keyframes play{${keyframes.join('')}}@media(prefers-reduced-motion:no-preference){#windows{animation:play ${totalMs}ms step-end infinite}}`;
	return formatDocument(
		timedFrames.map(({frame}) => frame),
		size,
		viewSize,
		index => [0, index * rowPitch],
		css,
	);
}
