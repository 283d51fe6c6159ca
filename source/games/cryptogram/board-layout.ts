import type {Area} from '../../ui/hooks/use-layout.ts';
import {clampIndex} from '../../ui/keymap.ts';
import {wrapText} from '../../ui/text-layout.ts';
import {type TileSize, tileSizes} from '../../ui/tile-layout.ts';

/** More tiles with block letters double the time to paint a key. */
const maxBlockTextLength = 40;

/** Terminal columns per character. */
export const getPitch = ({width, columnGap}: TileSize): number => width + columnGap;

/** A letter index counts only letters, across all lines. `letterColumns` has the index in `text` of each letter. */
type BoardLine = {text: string; firstLetterIndex: number; letterColumns: number[]};

export type BoardLayout = {
	lines: BoardLine[];
	size: TileSize;
	/** Terminal rows per line: the tiles, one row of cipher letters, and `lineGap`. */
	lineHeight: number;
	lineGap: number;
	linesPerPage: number;
	width: number;
	height: number;
};

/** The largest tiles that fit on one page without breaking a word, or else the smallest, which are paginated. */
export function createBoardLayout(cipher: string, area: Area): BoardLayout {
	function createLayout(size: TileSize, lineGap: number): BoardLayout {
		let letterCount = 0;
		// The first column is for the pointer of a narrow tile.
		const lines = wrapText(cipher, Math.floor((area.width - 1) / getPitch(size))).map(text => {
			const letterColumns = text
				.matchAll(/[a-z]/g)
				.map(({index}) => index)
				.toArray();
			letterCount += letterColumns.length;
			return {text, firstLetterIndex: letterCount - letterColumns.length, letterColumns};
		});
		const lineHeight = size.height + 1 + lineGap;
		const linesPerPage = Math.floor((area.height + lineGap) / lineHeight);
		const width = 1 + getPitch(size) * Math.max(...lines.map(({text}) => text.length));
		const height = Math.min(lines.length, linesPerPage) * lineHeight - lineGap;
		return {lines, size, lineHeight, lineGap, linesPerPage, width, height};
	}
	const maxWordLength = Math.max(...cipher.split(' ').map(({length}) => length));
	const hasBlockText = area.hasBlockText && cipher.length <= maxBlockTextLength;
	const sizes = tileSizes.filter(size => getPitch(size) > 1 && (hasBlockText || !size.fontScale));
	const layout = sizes
		.values()
		.filter(size => maxWordLength * getPitch(size) < area.width)
		.map(size => createLayout(size, area.height >= 40 ? 2 : 1))
		.find(({lines, linesPerPage}) => lines.length <= linesPerPage);
	return layout ?? createLayout(sizes.at(-1) as TileSize, 0);
}

export function findLineIndex({lines}: BoardLayout, letterIndex: number): number {
	return lines.findIndex(({firstLetterIndex, letterColumns}) => letterIndex < firstLetterIndex + letterColumns.length);
}

/** The index of the letter nearest to `column`, or undefined if the line has no letters. */
export function findNearestLetter({lines}: BoardLayout, lineIndex: number, column: number): number | undefined {
	const {firstLetterIndex = 0, letterColumns = []} = lines[lineIndex] ?? {};
	const distances = letterColumns.map(letterColumn => Math.abs(letterColumn - column));
	return letterColumns.length > 0 ? firstLetterIndex + distances.indexOf(Math.min(...distances)) : undefined;
}

/** The letter index of the cursor after the navigation key `keyName`. */
export function getNextCursorIndex(layout: BoardLayout, cursorIndex: number, keyName: string): number {
	const {lines, linesPerPage} = layout;
	const letterCount = lines.reduce((sum, {letterColumns}) => sum + letterColumns.length, 0);
	const letterOffset = {left: -1, right: 1, home: -letterCount, end: letterCount}[keyName];
	if (letterOffset) return clampIndex(cursorIndex + letterOffset, letterCount);
	const lineIndex = findLineIndex(layout, cursorIndex);
	const {firstLetterIndex = 0, letterColumns = []} = lines[lineIndex] ?? {};
	const lineOffset = {up: -1, pageup: -linesPerPage, pagedown: linesPerPage}[keyName] ?? 1;
	const column = letterColumns[cursorIndex - firstLetterIndex] ?? 0;
	return findNearestLetter(layout, clampIndex(lineIndex + lineOffset, lines.length), column) ?? cursorIndex;
}
