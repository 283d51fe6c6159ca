import {clampIndex} from '../../../ui/keymap.ts';

/** Lines of text being edited. The caret is before `column`, which counts UTF-16 code units. */
export type TextBuffer = {lines: readonly string[]; row: number; column: number};

export const emptyBuffer: TextBuffer = {lines: [''], row: 0, column: 0};

export const isBlank = ({lines}: TextBuffer): boolean => lines.every(line => line.trim() === '');

/** The text on each side of the caret. */
export function splitAtCaret({lines, row, column}: TextBuffer): [before: string, after: string] {
	const line = lines[row] ?? '';
	return [line.slice(0, column), line.slice(column)];
}

export function insertText(buffer: TextBuffer, text: string): TextBuffer {
	const {lines, row} = buffer;
	const [before, after] = splitAtCaret(buffer);
	const newLines = (before + text + after).split('\n');
	return {
		lines: lines.slice(0, row).concat(newLines, lines.slice(row + 1)),
		row: row + newLines.length - 1,
		column: (newLines.at(-1)?.length ?? 0) - after.length,
	};
}

/** Moves the caret to the end of `targetRow`, clamped to the buffer. */
export function moveToLine({lines}: TextBuffer, targetRow: number): TextBuffer {
	const row = clampIndex(targetRow, lines.length);
	return {lines, row, column: lines[row]?.length ?? 0};
}

/** Moves the caret by one code point, wrapping to the adjacent line. */
export function moveCaret(buffer: TextBuffer, direction: 1 | -1): TextBuffer {
	const {lines, row, column} = buffer;
	const [before, after] = splitAtCaret(buffer);
	const character = direction === 1 ? [...after.slice(0, 2)][0] : [...before.slice(-2)].at(-1);
	if (character) return {...buffer, column: column + direction * character.length};
	if (lines[row + direction] === undefined) return buffer;
	return direction === 1 ? {lines, row: row + 1, column: 0} : moveToLine(buffer, row - 1);
}

/** Deletes the code point before (-1) or after (1) the caret. */
export function deleteCharacter(buffer: TextBuffer, direction: 1 | -1): TextBuffer {
	const [start, end] = direction === 1 ? [buffer, moveCaret(buffer, 1)] : [moveCaret(buffer, -1), buffer];
	const joinedLine = splitAtCaret(start)[0] + splitAtCaret(end)[1];
	return {...start, lines: buffer.lines.toSpliced(start.row, end.row - start.row + 1, joinedLine)};
}
