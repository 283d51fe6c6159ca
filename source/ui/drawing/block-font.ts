import type {Theme} from '../theme.ts';
import {type Canvas, drawPixel} from './canvas.ts';
import {accents, descenders, getGlyph} from './glyphs.ts';

export type FontScale = 1 | 2;

/** The height of a capital letter at scale 1, in pixels. */
export const capHeight = 6;

/** In `rows`, "#" is a pixel that is set. `ascent` is the number of rows above the capitals, for accents. */
export type Bitmap = {rows: string[]; width: number; ascent: number};

/** Nine rows: two for an accent, `capHeight` for the letter and one for a descender. */
function getGlyphRows(character: string): string[] | undefined {
	const [base = '', mark = '', ...otherMarks] = character.normalize('NFD');
	const rows = getGlyph(base)?.split(' ');
	if (!rows || otherMarks.length > 0 || (mark && !accents[mark] && !descenders[mark])) return undefined;
	const width = rows[0]?.length ?? 0;
	const cropMark = (row: string): string => row.slice((5 - width) >> 1).slice(0, width);
	const accentRows = (accents[mark] ?? '..... .....').split(' ');
	return [...accentRows.map(cropMark), ...rows, cropMark(descenders[mark] ?? '.....')];
}

/** Doubles `rows` in both directions, and fills the steps between pixels that touch only diagonally. */
function doubleRows(rows: string[]): string[] {
	const isSet = (x: number, y: number): boolean => rows[y]?.[x] === '#';
	const getSubpixel = (x: number, y: number, dx: number, dy: number): string =>
		isSet(x, y) || (isSet(x + dx, y) && isSet(x, y + dy) && !isSet(x + dx, y + dy)) ? '#' : '.';
	return rows.flatMap((row, y) =>
		[-1, 1].map(dy => Array.from(row, (_, x) => getSubpixel(x, y, -1, dy) + getSubpixel(x, y, 1, dy)).join('')),
	);
}

/** Undefined if `text` is empty or has a character without a glyph. */
export function createBitmap(text: string, scale: FontScale): Bitmap | undefined {
	const letters = Array.from(text.normalize(), getGlyphRows);
	if (!letters[0] || letters.includes(undefined)) return undefined;
	const allRows = letters[0].map((_, y) => letters.map(letter => letter?.[y]).join('.'));
	const ascent = allRows[0]?.includes('#') ? 2 : 0;
	const usedRows = allRows.slice(2 - ascent, allRows.at(-1)?.includes('#') ? undefined : -1);
	const rows = scale === 2 ? doubleRows(usedRows) : usedRows;
	return {rows, width: rows[0]?.length ?? 0, ascent: ascent * scale};
}

/** The bitmap of `text` at the largest scale that fits `width` by `height` cells, if the terminal can draw one. */
export function fitBitmap(theme: Theme, text: string, width: number, height: number): Bitmap | undefined {
	if (!theme.hasUnicode) return undefined;
	return ([2, 1] as const)
		.values()
		.filter(scale => capHeight * scale <= height * 2)
		.map(scale => createBitmap(text, scale))
		.find(bitmap => bitmap && bitmap.width <= width && bitmap.rows.length <= height * 2);
}

export const getBitmapHeight = ({rows}: Bitmap): number => Math.ceil(rows.length / 2);

/** Draws `bitmap` with its first pixel at `x`, `y`. */
export function drawBitmap(canvas: Canvas, theme: Theme, x: number, y: number, bitmap: Bitmap, color: number): void {
	for (const [rowIndex, row] of bitmap.rows.entries()) {
		for (let column = 0; column < row.length; column++) {
			if (row[column] === '#') drawPixel(canvas, theme, x + column, y + rowIndex, color, true);
		}
	}
}
