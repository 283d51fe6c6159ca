import stringWidth from 'string-width';
import {createBitmap, type FontScale} from './drawing/block-font.ts';
import type {Area} from './hooks/use-layout.ts';
import type {Cell} from './keymap.ts';

export type TileSize = {
	width: number;
	height: number;
	columnGap: number;
	rowGap: number;
	/** The tile leaves half of its first and last row blank, which separates rows without a `rowGap`. */
	isInset?: boolean;
	/** The scale of its block letter. Without it, the letter is plain text. */
	fontScale?: FontScale;
};

const smallestSize: TileSize = {width: 1, height: 1, columnGap: 0, rowGap: 0};

/** Largest first. */
export const tileSizes: readonly TileSize[] = [
	{width: 22, height: 10, columnGap: 4, rowGap: 2, fontScale: 2},
	{width: 20, height: 8, columnGap: 2, rowGap: 1, fontScale: 2},
	{width: 18, height: 8, columnGap: 2, rowGap: 1, fontScale: 2},
	{width: 11, height: 5, columnGap: 2, rowGap: 1, fontScale: 1},
	{width: 9, height: 5, columnGap: 2, rowGap: 0, isInset: true, fontScale: 1},
	{width: 7, height: 3, columnGap: 2, rowGap: 1},
	{width: 5, height: 3, columnGap: 2, rowGap: 0, isInset: true},
	{width: 5, height: 3, columnGap: 1, rowGap: 0, isInset: true},
	{width: 5, height: 1, columnGap: 1, rowGap: 1},
	{width: 3, height: 1, columnGap: 1, rowGap: 1},
	{width: 3, height: 1, columnGap: 1, rowGap: 0},
	{width: 3, height: 1, columnGap: 0, rowGap: 0},
	{width: 1, height: 1, columnGap: 1, rowGap: 0},
	smallestSize,
];

/** A tile size, and the width and height of a grid at that size. */
export type TileLayout = {size: TileSize; width: number; height: number};

export function measureTiles(size: TileSize, columnCount: number, rowCount: number): TileLayout {
	return {
		size,
		width: Math.max(0, columnCount * (size.width + size.columnGap) - size.columnGap),
		height: Math.max(0, rowCount * (size.height + size.rowGap) - size.rowGap),
	};
}

/** The sizes that `area` allows and that can show `widestText`, largest first. */
function getUsableSizes({hasBlockText}: Area, widestText: string): TileSize[] {
	const bitmapWidth = widestText.length > 1 ? (createBitmap(widestText, 1)?.width ?? 0) : 0;
	return tileSizes.filter(({width, fontScale}) =>
		fontScale ? hasBlockText && bitmapWidth * fontScale + 2 <= width : stringWidth(widestText) <= width,
	);
}

/** The largest tiles at which a grid fits `area`, or else the smallest. `widestText` is for tiles such as "Qu". */
export function fitTiles(area: Area, columnCount: number, rowCount: number, widestText = ''): TileLayout {
	const sizes = getUsableSizes(area, widestText);
	const layouts = sizes.map(size => measureTiles(size, columnCount, rowCount));
	return (
		layouts.find(({width, height}) => width <= area.width && height <= area.height) ??
		measureTiles(sizes.at(-1) ?? smallestSize, columnCount, rowCount)
	);
}

/** The indexes of `texts` on each line. Lines break at spaces, and inside a word only if it exceeds `columnCount`. */
function wrapIndexes(texts: readonly string[], columnCount: number): number[][] {
	const lines: number[][] = [];
	for (let start = 0; start < texts.length;) {
		const spaceIndex = texts.lastIndexOf(' ', start + columnCount);
		const isLastLine = start + columnCount >= texts.length;
		const end = isLastLine ? texts.length : spaceIndex > start ? spaceIndex : start + columnCount;
		lines.push(Array.from({length: end - start}, (_, offset) => start + offset));
		start = texts[end] === ' ' ? end + 1 : end;
	}
	return lines;
}

export type PhraseLayout = TileLayout & {lines: number[][]};

/**
 * The largest tiles at which `texts`, one per tile, fit `area` without breaking a word. If none do, the result has the
 * smallest tiles and may be higher than `area`.
 */
export function fitPhrase(area: Area, texts: readonly string[]): PhraseLayout {
	const widestText = texts.reduce((widest, text) => (stringWidth(text) > stringWidth(widest) ? text : widest), '');
	const sizes = getUsableSizes(area, widestText);

	function wrapTiles(size: TileSize): PhraseLayout {
		const lines = wrapIndexes(
			texts,
			Math.max(1, Math.floor((area.width + size.columnGap) / (size.width + size.columnGap))),
		);
		return {...measureTiles(size, Math.max(0, ...lines.map(line => line.length)), lines.length), lines};
	}
	const fitsArea = ({width, height, lines}: PhraseLayout): boolean =>
		width <= area.width && height <= area.height && lines.slice(1).every(([start = 0]) => texts[start - 1] === ' ');
	return sizes.values().map(wrapTiles).find(fitsArea) ?? wrapTiles(sizes.at(-1) ?? smallestSize);
}

/** The column at which a row of `tileCount` tiles starts, when it is centered in a grid of `columnCount`. */
export function getRowIndent(size: TileSize, tileCount: number, columnCount: number): number {
	return ((columnCount - tileCount) * (size.width + size.columnGap)) >> 1;
}

export type TileHit = Cell & {
	/** The pointer is inside the diamond that joins the midpoints of the tile's sides, which a diagonal drag misses. */
	isNearCenter: boolean;
};

/** The tile nearest to `pointer` in a grid whose centered rows have `rowLengths` tiles. */
export function findTile(size: TileSize, rowLengths: readonly number[], pointer: Cell): TileHit | undefined {
	const [columnStride, rowStride] = [size.width + size.columnGap, size.height + size.rowGap];
	const row = Math.floor((pointer.row + (size.rowGap >> 1)) / rowStride);
	const tileCount = rowLengths[row] ?? 0;
	const x = pointer.column - getRowIndent(size, tileCount, Math.max(...rowLengths));
	const column = Math.floor((x + (size.columnGap >> 1)) / columnStride);
	if (column < 0 || column >= tileCount) return undefined;
	const getDistance = (offset: number, length: number): number => Math.abs((2 * offset + 1) / length - 1);
	const distance =
		getDistance(x - column * columnStride, size.width) + getDistance(pointer.row - row * rowStride, size.height);
	return {row, column, isNearCenter: distance <= 1};
}
