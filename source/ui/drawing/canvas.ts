import stringWidth from 'string-width';
import {isSingleCellText, splitGraphemes} from '../../terminal/output/graphemes.ts';
import type {Theme} from '../theme.ts';
import {formatSgr, resetSgr} from './style.ts';

/** An index of the terminal's palette, `defaultColor`, or undefined for a transparent pixel. */
type Pixel = number | undefined;

/** The terminal's own text color. */
export const defaultColor = -1;

/** Immutable. A cell without `pixels` holds text, which is empty in the second cell of a wide character. */
type CanvasCell = {text: string; sgr: string; pixels?: [top: Pixel, bottom: Pixel]};

/** Rows of cells. A cell is one pixel wide and two pixels high, so pixels are square. */
export type Canvas = CanvasCell[][];

const blankCell: CanvasCell = {text: ' ', sgr: '', pixels: [undefined, undefined]};

export function createCanvas(width: number, height: number): Canvas {
	return Array.from({length: height}, () => new Array<CanvasCell>(width).fill(blankCell));
}

/** What was drawn last in a cell. Ink is always the foreground color, since `defaultColor` cannot be a background. */
type Layer = 'surface' | 'topInk' | 'bottomInk';

function createPixelCell({isSolid, hasColor, hasUnicode}: Theme, top: Pixel, bottom: Pixel, layer: Layer): CanvasCell {
	const toColor = (pixel: Pixel): Pixel => (hasColor && pixel !== defaultColor ? pixel : undefined);
	const pixels: CanvasCell['pixels'] = [top, bottom];
	if (!isSolid) {
		const text = (hasUnicode ? ' ▀▄█' : ' ",#').charAt(Number(top !== undefined) + 2 * Number(bottom !== undefined));
		return {text, sgr: formatSgr({foreground: toColor(top ?? bottom)}), pixels};
	}
	// In many fonts ▀ and █ leave a gap at the top of the cell, so the top pixel is always drawn as the background.
	if (top === bottom) {
		return {
			text: ' ',
			sgr: formatSgr(layer !== 'surface' ? {foreground: toColor(top), inverse: true} : {background: top}),
			pixels,
		};
	}
	const inverse = layer === 'topInk' || bottom === undefined;
	const [foreground, background] = (inverse ? [top, bottom] : [bottom, top]).map(toColor);
	return {text: '▄', sgr: formatSgr({foreground, background, inverse}), pixels};
}

const pixelCellCache = new WeakMap<Theme, Map<number, CanvasCell>>();

/** Returns `cell` with its top or bottom pixel set to `color`, unless it holds text. */
function paintCell(theme: Theme, cell: CanvasCell, isTop: boolean, color: number, isInk: boolean): CanvasCell {
	if (!cell.pixels) return cell;
	const top = isTop ? color : cell.pixels[0];
	const bottom = isTop ? cell.pixels[1] : color;
	const layer = isInk ? (isTop ? 'topInk' : 'bottomInk') : 'surface';
	const key = ((top ?? 256) * 512 + (bottom ?? 256)) * 3 + (isInk ? 1 + Number(isTop) : 0);
	return pixelCellCache
		.getOrInsertComputed(theme, () => new Map())
		.getOrInsertComputed(key, () => createPixelCell(theme, top, bottom, layer));
}

/** Sets the pixel at `x`, `y`, unless it is outside `canvas` or its cell holds text. `isInk` is true for letters. */
export function drawPixel(canvas: Canvas, theme: Theme, x: number, y: number, color: number, isInk: boolean): void {
	const cells = canvas[y >> 1];
	if (cells?.[x]) cells[x] = paintCell(theme, cells[x], y % 2 === 0, color, isInk);
}

/** The end of the run of identical cells that begins at `start`, at most `limit`. */
function findRunEnd(cells: CanvasCell[], start: number, limit: number): number {
	let end = start + 1;
	while (end < limit && cells[end] === cells[start]) end++;
	return end;
}

export type Rectangle = {x: number; y: number; width: number; height: number};

/** `rectangle` is measured in pixels. */
export function fillRectangle(canvas: Canvas, theme: Theme, {x, y, width, height}: Rectangle, color: number): void {
	for (let row = y; row < y + height; row++) {
		const cells = canvas[row >> 1] ?? [];
		const limit = Math.min(cells.length, x + width);
		for (let start = Math.max(0, x), end = 0; start < limit; start = end) {
			end = findRunEnd(cells, start, limit);
			cells.fill(paintCell(theme, cells[start] as CanvasCell, row % 2 === 0, color, false), start, end);
		}
	}
}

/** Writes `text` from the cell at `column`, `row`. Characters outside `canvas` are dropped. */
export function drawText(canvas: Canvas, column: number, row: number, text: string, sgr: string): void {
	const cells = canvas[row] ?? [];
	const isSingleCell = isSingleCellText(text);
	let x = column;
	let cell: CanvasCell | undefined;
	for (const grapheme of splitGraphemes(text)) {
		const width = isSingleCell ? 1 : stringWidth(grapheme);
		if (width > 0 && x >= 0 && x + width <= cells.length) {
			if (cell?.text !== grapheme) cell = {text: grapheme, sgr};
			cells[x] = cell;
			if (width > 1) cells.fill({text: '', sgr}, x + 1, x + width);
		}
		x += width;
	}
}

/** Copies `source`, which must fit, into `canvas` with its first cell at `column`, `row`. */
export function drawCanvas(canvas: Canvas, column: number, row: number, source: Canvas): void {
	for (const [y, sourceCells] of source.entries()) {
		const cells = canvas[row + y] ?? [];
		for (let x = 0; x < sourceCells.length; x++) cells[column + x] = sourceCells[x] as CanvasCell;
	}
}

/** One string per row, with SGR sequences and without trailing blank cells. */
export function serializeCanvas(canvas: Canvas): string[] {
	return canvas.map(cells => {
		let row = '';
		let activeSgr = '';
		for (let start = 0, end = 0; start < cells.length; start = end) {
			end = findRunEnd(cells, start, cells.length);
			const {text, sgr} = cells[start] as CanvasCell;
			if (sgr !== activeSgr) {
				row += activeSgr ? resetSgr + sgr : sgr;
				activeSgr = sgr;
			}
			row += text.repeat(end - start);
		}
		return activeSgr ? row + resetSgr : row.trimEnd();
	});
}
