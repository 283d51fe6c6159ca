import {alphabet} from '../../dictionary/word-graph.ts';
import {fitKeyboard} from '../../ui/components/keyboard.tsx';
import {type Area, getHeaderGap} from '../../ui/hooks/use-layout.ts';
import type {TileLayout} from '../../ui/tile-layout.ts';
import type {View} from './view.ts';

export const standingsGap = 3;
/** The progress marks, the caption, the prompt, the message and the buttons. */
const fixedRowCount = 5;
const gapCount = 6;

type Layout = {
	/** Of the question's column. */
	width: number;
	height: number;
	/** 0 outside a room, and in a narrow window. */
	standingsWidth: number;
	gap: number;
	keyRows: string[];
	keyboard: TileLayout;
	clueHeight: number;
	textWidth: number;
	promptWidth: number;
	tileArea: Area;
};

/** Splits `letters` into as few rows of equal length as have at most `maxRowLength` keys each. */
function splitKeyRows(letters: string, maxRowLength: number): string[] {
	const rowCount = Math.ceil(letters.length / maxRowLength);
	const rowLength = Math.ceil(letters.length / rowCount);
	return Array.from({length: rowCount}, (_, row) => letters.slice(row * rowLength, (row + 1) * rowLength));
}

/** It depends on no word, so nothing moves between questions. */
export function getLayout(area: Area, {inRoom, extraLetters}: View): Layout {
	const standingsWidth = inRoom && area.width >= 72 ? Math.min(40, Math.max(28, area.width >> 2)) : 0;
	const width = area.width - (standingsWidth && standingsWidth + standingsGap);
	const height = area.height - Number(inRoom) - getHeaderGap(area);
	// The letters that a physical keyboard may lack come first, where the cursor appears.
	const keyRows = [...splitKeyRows(extraLetters, 20), ...splitKeyRows(`${alphabet}'- `, 15)];
	const keyboardHeight = Math.max(keyRows.length, Math.min(2 * keyRows.length - 1, height >> 2));
	const keyboard = fitKeyboard({width, height: keyboardHeight}, keyRows);
	const flexibleHeight = height - fixedRowCount - keyboard.height;
	const gap = Number(flexibleHeight >= 11);
	const clueHeight = flexibleHeight - gap * gapCount >= 6 ? 3 : 2;
	const tileHeight = Math.min(
		flexibleHeight - clueHeight - gap * gapCount,
		area.height >= 44 ? 21 : area.hasBlockText ? 11 : 7,
	);
	return {
		width,
		height,
		standingsWidth,
		gap,
		keyRows,
		keyboard,
		clueHeight,
		textWidth: Math.min(width, 76),
		promptWidth: Math.min(width, 48),
		tileArea: {...area, width, height: tileHeight},
	};
}
