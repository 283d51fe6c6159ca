import type {Size, TerminalCapabilities} from '../terminal.ts';
import {type Cursor, encodeCursorMove} from './cursor.ts';
import {isSingleCellText} from './graphemes.ts';
import {emptyRow, parseRow, type Row} from './row.ts';
import {defaultStyle, encodeStyleChange, getSpaceStyle, type Style} from './style.ts';

const clearScreen = '\x1b[m\x1b[H\x1b[2J';
const eraseRestOfRow = '\x1b[K';

/** Returns the output that changes the previous frame into `frame`. */
export type FrameDiffer = (frame: string) => string;

/** The first call of a differ clears the screen, so a resize or a repaint needs a new differ. */
export function createFrameDiffer(size: Size, capabilities: TerminalCapabilities): FrameDiffer {
	const paintedRows: Row[] = [];
	const cursor: Cursor = {row: 0, column: 0};
	let activeStyle = defaultStyle;
	let output = clearScreen;

	function matchesActiveStyle(text: string, style: Style): boolean {
		return style === (text === ' ' ? getSpaceStyle(activeStyle) : activeStyle);
	}

	/** The unchanged cells from the cursor to `column`, if rewriting them is shorter than a cursor movement. */
	function getGapText({texts, styles}: Row, column: number): string | undefined {
		if (cursor.column === undefined || cursor.column > column || column - cursor.column > 3) return undefined;
		let gap = '';
		for (let index = cursor.column; index < column; index++) {
			const text = texts[index] ?? ' ';
			if (text.length !== 1 || text > '~' || !matchesActiveStyle(text, styles[index] ?? defaultStyle)) return undefined;
			gap += text;
		}
		return gap;
	}

	function moveCursor(cells: Row, row: number, column: number): void {
		output += (row === cursor.row ? getGapText(cells, column) : undefined) ?? encodeCursorMove(cursor, row, column);
		cursor.row = row;
		cursor.column = column;
	}

	function activateStyle(style: Style): void {
		output += encodeStyleChange(activeStyle, style);
		activeStyle = style;
	}

	function paintRow(oldRow: Row, newRow: Row, row: number): void {
		const {texts, styles} = newRow;
		for (let column = 0; column < texts.length; column++) {
			const text = texts[column] as string;
			const style = styles[column] as Style;
			if (
				text !== '' &&
				(text !== (oldRow.texts[column] ?? ' ') || style !== (oldRow.styles[column] ?? defaultStyle))
			) {
				moveCursor(newRow, row, column);
				// A space takes the style of the text after it if it looks the same, which saves a sequence.
				const nextStyle = styles[column + 1] ?? style;
				const canShareStyle = text === ' ' && getSpaceStyle(nextStyle) === style;
				if (!matchesActiveStyle(text, style)) activateStyle(canShareStyle ? nextStyle : style);
				output += text;
				cursor.column = isSingleCellText(text) && column + 1 < size.columns ? column + 1 : undefined;
			}
		}
		if (oldRow.texts.length > texts.length) {
			moveCursor(newRow, row, texts.length);
			if (!matchesActiveStyle(' ', defaultStyle)) activateStyle(defaultStyle);
			output += eraseRestOfRow;
		}
	}

	return frame => {
		const lines = frame.split('\n', size.rows);
		for (let row = 0; row < size.rows; row++) {
			const oldRow = paintedRows[row] ?? emptyRow;
			const line = lines[row] ?? '';
			if (line !== oldRow.line) {
				const newRow = parseRow(line, size.columns, capabilities);
				paintRow(oldRow, newRow, row);
				paintedRows[row] = newRow;
			}
		}
		const update = output;
		output = '';
		return update;
	};
}
