import type {PictureStyle} from '../../ui/components/picture.tsx';
import type {Cell} from '../../ui/keymap.ts';
import type {Point} from '../point.ts';

/** In canvas units. The origin is the top left corner. */
export const canvasSize = {width: 360, height: 240};

const createStyle = (color: PictureStyle['color']): PictureStyle => ({color, background: 'white'});
export const styles = {
	blue: createStyle('blue'),
	green: createStyle('green'),
	red: createStyle('red'),
	black: createStyle('black'),
	white: createStyle('white'),
};
type Span = readonly [text: string, style: PictureStyle];
type ColorName = keyof typeof styles;

/** Has the circle's style, so that most rows need no color change. */
const blankSpan: Span = [' ', styles.blue];

/** A braille character has 2×4 square pixels. These are their bits, in row-major order. */
const pixelBits = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];
const emptyBraille = 0x2800;

/** The largest white canvas that fits `maxColumns` and `maxRows`. A cell has the color of its latest pixel. */
export class Canvas {
	readonly columns: number;
	readonly rows: number;
	readonly #unitsPerPixel: number;
	readonly #pixels: Uint8Array;
	readonly #cells: Span[];

	constructor(maxColumns: number, maxRows: number) {
		const {width, height} = canvasSize;
		this.rows = Math.min(maxRows, Math.floor((maxColumns * height) / (2 * width)));
		this.columns = Math.ceil((2 * this.rows * width) / height);
		this.#unitsPerPixel = height / (4 * this.rows);
		this.#pixels = new Uint8Array(this.columns * this.rows);
		this.#cells = Array.from(this.#pixels, () => blankSpan);
		// The corners are white on white, so they mark the bounds only on a terminal without color.
		const lastIndex = this.#cells.length - 1;
		const corners = {'⡏': 0, '⢹': this.columns - 1, '⣇': lastIndex - this.columns + 1, '⣸': lastIndex};
		for (const [corner, cell] of Object.entries(corners)) this.#cells[cell] = [corner, styles.white];
	}

	getCell({x, y}: Point): Cell {
		const size = this.#unitsPerPixel;
		return {
			row: Math.min(this.rows - 1, Math.floor(y / (4 * size))),
			column: Math.min(this.columns - 1, Math.floor(x / (2 * size))),
		};
	}

	/** Rounded to whole canvas units. */
	getCellCenter({row, column}: Cell): Point {
		const size = this.#unitsPerPixel;
		return {x: Math.round((2 * column + 1) * size), y: Math.round((4 * row + 2) * size)};
	}

	drawCircle(center: Point, radius: number, colorName: ColorName): void {
		const halfLineWidth = 0.75 * this.#unitsPerPixel;
		this.#fillRing(center, radius - halfLineWidth, radius + halfLineWidth, colorName);
	}

	fillCircle(center: Point, radius: number, colorName: ColorName): void {
		this.#fillRing(center, 0, radius, colorName);
	}

	/** Draws `character` just outside `radius` from `point`, or at `point` if neither side is free. */
	drawLabel(point: Point, radius: number, character: string, colorName: ColorName): void {
		const {row, column} = this.getCell(point);
		const adjacentColumns = [1, -1].map(
			direction => this.getCell({x: point.x + direction * radius, y: point.y}).column + direction,
		);
		const isFree = (candidate: number): boolean =>
			candidate >= 0 && candidate < this.columns && this.#cells[row * this.columns + candidate] === blankSpan;
		this.#cells[row * this.columns + (adjacentColumns.find(isFree) ?? column)] = [character, styles[colorName]];
	}

	getSpans(): Span[][] {
		return Array.from({length: this.rows}, (_, row) => this.#cells.slice(row * this.columns, (row + 1) * this.columns));
	}

	#fillRing({x, y}: Point, innerRadius: number, outerRadius: number, colorName: ColorName): void {
		const size = this.#unitsPerPixel;
		const getStart = (center: number): number => Math.max(0, Math.floor((center - outerRadius) / size));
		const getEnd = (center: number, pixels: number): number =>
			Math.min(pixels, Math.ceil((center + outerRadius) / size));
		for (let pixelY = getStart(y); pixelY < getEnd(y, 4 * this.rows); pixelY++) {
			for (let pixelX = getStart(x); pixelX < getEnd(x, 2 * this.columns); pixelX++) {
				const distance = Math.hypot((pixelX + 0.5) * size - x, (pixelY + 0.5) * size - y);
				if (distance >= innerRadius && distance <= outerRadius) this.#setPixel(pixelX, pixelY, colorName);
			}
		}
	}

	#setPixel(pixelX: number, pixelY: number, colorName: ColorName): void {
		const cell = (pixelY >> 2) * this.columns + (pixelX >> 1);
		const style = styles[colorName];
		// Pixels of another color are cleared, because they would take this color and distort the shape.
		const existingPixels = this.#cells[cell]?.[1] === style ? (this.#pixels[cell] ?? 0) : 0;
		const pixels = existingPixels | (pixelBits[(pixelY % 4) * 2 + (pixelX % 2)] ?? 0);
		this.#pixels[cell] = pixels;
		this.#cells[cell] = [String.fromCharCode(emptyBraille + pixels), style];
	}
}
