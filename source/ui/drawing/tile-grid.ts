import type {Cell} from '../keymap.ts';
import type {Theme} from '../theme.ts';
import {getRowIndent, measureTiles, type TileSize} from '../tile-layout.ts';
import {type Canvas, createCanvas, drawCanvas, drawText, fillRectangle} from './canvas.ts';
import {getSgr} from './style.ts';
import {getFace, getTileCanvas, type TileSpec} from './tile.ts';

/** Rows of tiles. An undefined tile is a gap. */
export type TileRows = readonly (readonly (TileSpec | undefined)[])[];

/** Joins the adjacent tiles `from` and `to` across the gap between them, if there is one. */
function drawConnector(canvas: Canvas, theme: Theme, size: TileSize, from: Cell, to: Cell): void {
	const {width, height, columnGap, rowGap} = size;
	const left = Math.min(from.column, to.column) * (width + columnGap);
	const top = Math.min(from.row, to.row) * (height + rowGap);
	const slope = (to.row - from.row) * (to.column - from.column);
	const isHorizontal = from.row === to.row;
	const sgr = getSgr(theme, {tone: 'accent', bold: true});

	if (!theme.isSolid) {
		if (isHorizontal) drawText(canvas, left + width, top + (height >> 1), '━'.repeat(columnGap), sgr);
		for (let row = 0; row < rowGap && !isHorizontal; row++) {
			const diagonalOffset = Math.floor(((slope > 0 ? row : rowGap - 1 - row) * columnGap) / rowGap);
			const column = left + (slope === 0 ? width >> 1 : width + diagonalOffset);
			drawText(canvas, column, top + height + row, '╱┃╲'.charAt(slope + 1), sgr);
		}
		return;
	}

	const face = getFace(size);
	const [gapX, gapY] = [left + width, top * 2 + face.y + face.height];
	const gapHeight = (height + rowGap) * 2 - face.height;
	const fill = (x: number, y: number, fillWidth: number, fillHeight: number): void =>
		fillRectangle(canvas, theme, {x, y, width: fillWidth, height: fillHeight}, theme.surfaces.head[1]);
	const thickness = 2 - (width % 2);
	if (isHorizontal) fill(gapX, top * 2 + height - 1, columnGap, height > 8 ? 2 : 1);
	else if (slope === 0) fill(left + ((width - thickness) >> 1), gapY, thickness, gapHeight);
	else if (columnGap > 0) {
		for (let row = 0; row < gapHeight; row++) {
			const offset = Math.floor(((slope > 0 ? row : gapHeight - 1 - row) * columnGap) / gapHeight);
			const spread = Number(columnGap > 2);
			const [start, end] = [Math.max(0, offset - spread), Math.min(columnGap, offset + spread + 1)];
			fill(gapX + start, gapY + row, end - start, 1);
		}
	}
}

/** Shorter rows are centered. `path` lists adjacent tiles to connect, in a grid whose rows are equally long. */
export function drawTileGrid(theme: Theme, size: TileSize, tiles: TileRows, path: readonly Cell[]): Canvas {
	const columnCount = Math.max(0, ...tiles.map(row => row.length));
	const {width, height} = measureTiles(size, columnCount, tiles.length);
	const canvas = createCanvas(width, height);
	for (const [row, rowTiles] of tiles.entries()) {
		const indent = getRowIndent(size, rowTiles.length, columnCount);
		for (const [column, tile] of rowTiles.entries()) {
			const x = indent + column * (size.width + size.columnGap);
			if (tile) drawCanvas(canvas, x, row * (size.height + size.rowGap), getTileCanvas(theme, size, tile));
		}
	}
	for (const [index, cell] of path.slice(1).entries()) drawConnector(canvas, theme, size, path[index] as Cell, cell);
	return canvas;
}
