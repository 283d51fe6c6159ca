import stringWidth from 'string-width';
import type {Surface, Theme} from '../theme.ts';
import type {TileSize} from '../tile-layout.ts';
import {capHeight, createBitmap, drawBitmap} from './block-font.ts';
import {type Canvas, createCanvas, defaultColor, drawText, fillRectangle, type Rectangle} from './canvas.ts';
import {formatSgr, getSgr, surfaceTones, type TextStyle} from './style.ts';

/** "control" is an unused key. "dimmed" has no surface, only a faint letter. */
export type TileState = Exclude<Surface, 'focus'> | 'dimmed';

export type TileSpec = {
	text: string;
	/** "neutral" by default. */
	state?: TileState | undefined;
	/** Up to two characters in the top left corner. A tile of one row has no room for them. */
	label?: string | undefined;
	hasCursor?: boolean | undefined;
	/** The tile is seen edge-on, halfway through turning over. */
	isTurning?: boolean | undefined;
};

type Tile = TileSpec & {state: TileState};

/** The characters on either side of the letter, which distinguish states without color. */
const resultMarks: Partial<Record<TileState, string>> = {correct: '[]', present: '()', wrong: '!!'};
const outlineMarks: typeof resultMarks = {...resultMarks, absent: '--'};
const borderlessMarks: typeof resultMarks = {...outlineMarks, selected: '{}', head: '**'};

/** The corners, clockwise from the top left, then the horizontal and the vertical line. */
const borders: Partial<Record<TileState, string>> = {selected: '┏┓┛┗━┃', head: '╔╗╝╚═║', dimmed: '      '};
const defaultBorder = '╭╮╯╰─│';

function getMarks(theme: Theme, {height}: TileSize, state: TileState): string | undefined {
	if (!theme.hasMarks) return undefined;
	return (theme.isSolid ? resultMarks : height > 1 ? outlineMarks : borderlessMarks)[state];
}

/** Keys whose rows touch have no surface, because their surfaces would merge. */
const hasSurface = ({height, rowGap}: TileSize, state: TileState): state is Exclude<TileState, 'dimmed'> =>
	state !== 'dimmed' && (state !== 'control' || height + rowGap > 1);

function getTextStyle(size: TileSize, state: TileState): TextStyle {
	if (state === 'dimmed') return {tone: 'faint'};
	return {surface: hasSurface(size, state) ? state : undefined, bold: true};
}

/** On a solid tile that is not already in the accent color, the cursor is. Otherwise it inverts the tile's colors. */
function getCursorStyle({isSolid}: Theme, size: TileSize, state: TileState): TextStyle {
	const isAccented = state === 'selected' || state === 'head';
	return isSolid && !isAccented ? {surface: 'focus', bold: true} : {...getTextStyle(size, state), inverse: true};
}

/** A label that shares its row with the letter must not be read as part of it. */
const toSuperscript = (label: string): string => label.replace(/\d/g, digit => '⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt(Number(digit)));

/** The filled part of a tile, in pixels. */
export function getFace({width, height, isInset}: TileSize): Rectangle {
	return isInset ? {x: 0, y: 1, width, height: height * 2 - 2} : {x: 0, y: 0, width, height: height * 2};
}

function drawSurface(canvas: Canvas, theme: Theme, size: TileSize, {state, label, isTurning}: Tile): void {
	if (!hasSurface(size, state)) return;
	const {width, height, isInset, fontScale} = size;
	const [text, fill, edge] = theme.surfaces[state];
	if (isTurning) {
		const bandHeight = 2 * (fontScale ?? 1);
		fillRectangle(canvas, theme, {x: 0, y: height - bandHeight / 2, width, height: bandHeight}, edge);
		return;
	}
	fillRectangle(canvas, theme, getFace(size), fill);
	if (height === 1) return;
	const edgeText = height > 8 ? '▄' : '▂';
	if (!isInset)
		drawText(canvas, 0, height - 1, edgeText.repeat(width), formatSgr({foreground: edge, background: fill}));
	if (label)
		drawText(
			canvas,
			0,
			Number(Boolean(isInset)),
			isInset ? toSuperscript(label) : label,
			formatSgr({foreground: text, background: fill}),
		);
}

function drawOutline(canvas: Canvas, theme: Theme, {width, height}: TileSize, {state, label, isTurning}: Tile): void {
	const [topLeft, topRight, bottomRight, bottomLeft, horizontal = '', vertical] = borders[state] ?? defaultBorder;
	const sgr = getSgr(theme, {tone: (state !== 'dimmed' && surfaceTones[state]) || 'muted'});
	if (isTurning) drawText(canvas, 0, height >> 1, horizontal.repeat(width), sgr);
	if (isTurning || height === 1) return;
	const line = horizontal.repeat(width - 2);
	for (let row = 1; row < height - 1; row++) {
		for (const column of [0, width - 1]) drawText(canvas, column, row, vertical ?? '', sgr);
	}
	drawText(canvas, 0, 0, topLeft + line + topRight, sgr);
	drawText(canvas, 0, height - 1, bottomLeft + line + bottomRight, sgr);
	if (label) drawText(canvas, 1, 0, label, sgr);
}

/** Returns false, and draws nothing, if the text has no glyphs or they do not fit. */
function drawBlockLetter(canvas: Canvas, theme: Theme, size: TileSize, {text, state, hasCursor}: Tile): boolean {
	const {width, height, fontScale} = size;
	const fullBitmap = fontScale && createBitmap(text, fontScale);
	if (!fullBitmap) return false;
	const {rows, ascent} = fullBitmap;
	// The last row holds the edge or the border, which would hide the tail of Ą or Ç, so such a letter is raised.
	const fullY = Math.min(height - (capHeight * fontScale) / 2 - ascent, 2 * (height - 1) - rows.length);
	const y = Math.max(fullY, theme.isSolid ? getFace(size).y : 2);
	if (y - fullY > fontScale || fullBitmap.width > width - 2) return false;
	// Where an accent would leave the tile, the letter loses its next to last row, and keeps its baseline.
	const bitmap = {...fullBitmap, rows: rows.toSpliced(ascent + (capHeight - 2) * fontScale, y - fullY)};
	const tone = state === 'dimmed' ? 'faint' : surfaceTones[state];
	const color =
		theme.isSolid && state !== 'dimmed' ? theme.surfaces[state][0] : tone ? theme.tones[tone] : defaultColor;
	drawBitmap(canvas, theme, (width - bitmap.width) >> 1, y, bitmap, color);

	const drawPair = ([left = '', right = '']: string, inset: number, row: number, style: TextStyle): void => {
		const sgr = getSgr(theme, style);
		drawText(canvas, inset, row, left, sgr);
		drawText(canvas, width - 1 - inset, row, right, sgr);
	};
	drawPair(getMarks(theme, size, state) ?? '', 1, height >> 1, getTextStyle(size, state));
	for (let row = (height - 3) >> 1; hasCursor && row < (height + 4) >> 1; row++)
		drawPair(row === height >> 1 ? '▸◂' : '  ', 0, row, getCursorStyle(theme, size, state));
	return true;
}

/** The cursor changes only the cells next to the letter, so that an arrow key sends few bytes. */
function drawPlainLetter(canvas: Canvas, theme: Theme, size: TileSize, {text, state, hasCursor}: Tile): void {
	const {width, height} = size;
	const isBorderless = !theme.isSolid && height === 1;
	// A tile of one cell has no room for marks, so without color its case and underline show the state.
	const hasNoMarkRoom = theme.hasMarks && width === 1;
	const isRuledOut = state === 'dimmed' || (hasNoMarkRoom && (state === 'absent' || state === 'wrong'));
	let content = (isRuledOut && !theme.isSolid ? text.toLowerCase() : text) || (isBorderless ? '_' : ' ');
	for (const [left = '', right = ''] of [getMarks(theme, size, state) ?? '', hasCursor ? '▸◂' : '']) {
		const spareWidth = width - stringWidth(content);
		content = (spareWidth > 0 ? left : '') + content + (spareWidth > 1 ? right : '');
	}
	const underline = hasNoMarkRoom && state === 'correct';
	const sgr = getSgr(theme, {
		...(hasCursor ? getCursorStyle(theme, size, state) : getTextStyle(size, state)),
		underline,
	});
	drawText(canvas, (width - stringWidth(content)) >> 1, height >> 1, content, sgr);
}

function createTileCanvas(theme: Theme, size: TileSize, tile: Tile): Canvas {
	const canvas = createCanvas(size.width, size.height);
	(theme.isSolid ? drawSurface : drawOutline)(canvas, theme, size, tile);
	const isLetterHidden = tile.isTurning && size.fontScale;
	if (!isLetterHidden && !drawBlockLetter(canvas, theme, size, tile)) drawPlainLetter(canvas, theme, size, tile);
	return canvas;
}

/** Bounds the memory of each theme and size, since `text` can come from a player's list. */
const maxCachedTileCount = 500;
const tileCache = new WeakMap<Theme, WeakMap<TileSize, Map<string, Canvas>>>();

/** The result is shared, and must not be modified. */
export function getTileCanvas(theme: Theme, size: TileSize, tile: TileSpec): Canvas {
	const {text, state = 'neutral', label = '', hasCursor = false, isTurning = false} = tile;
	const cache = tileCache.getOrInsertComputed(theme, () => new WeakMap()).getOrInsertComputed(size, () => new Map());
	if (cache.size > maxCachedTileCount) cache.clear();
	return cache.getOrInsertComputed(`${text}\t${state}\t${label}\t${hasCursor}\t${isTurning}`, () =>
		createTileCanvas(theme, size, {...tile, state}),
	);
}
