import {type ReactNode, useState} from 'react';
import {languages} from '../../dictionary/languages.ts';
import {formatUpperCase} from '../../utils/text.ts';
import type {Area} from '../hooks/use-layout.ts';
import {arrowKeys, clampIndex, type KeyBinding, type Keymap, moveCell} from '../keymap.ts';
import {fitTiles, type TileLayout} from '../tile-layout.ts';
import {TileGrid, type TileState} from './tile-grid.tsx';

type KeyboardOptions = {
	onPress(letter: string): void;
	/** Enter where a letter is a whole move, and Space where letters make a word that Enter submits. */
	selectKey: 'enter' | 'space';
	/** The lower-case letters of each row. QWERTY by default. */
	rows?: readonly string[];
};

export type KeyboardState = {
	rows: readonly string[];
	/** The letter under the cursor, which appears with the first arrow key. */
	cursorLetter: string | undefined;
	keymap: Keymap;
	/** Enter picks too, from an arrow key until `selectKey` is pressed. It must precede the Enter that submits. */
	enterBinding: KeyBinding | false;
	/** On the last row, the down arrow hides the cursor and calls `onLeave`. It must precede `keymap`. */
	createLeaveBinding(onLeave: () => void): KeyBinding | false;
	onPress(letter: string): void;
	hideCursor(): void;
	showCursor(): void;
};

/** An on-screen keyboard for the arrow keys and the mouse. Its `keymap` must precede a prompt's, which binds Space. */
export function useKeyboard({onPress, selectKey, rows = languages.en.keyboardRows}: KeyboardOptions): KeyboardState {
	const [cursor, setCursor] = useState({row: 0, column: 0, isShown: false, picksWithEnter: false});
	const cursorLetter = cursor.isShown ? rows[cursor.row]?.[cursor.column] : undefined;
	const arrowLabel = rows.length > 1 ? '←↑↓→' : '←→';
	const selectKeyLabel = selectKey === 'enter' ? 'Enter' : 'Space';

	function moveCursor(arrow: string): void {
		const {row, column} = cursor.isShown ? moveCell(cursor, arrow, rows.length, Infinity) : cursor;
		const rowLength = rows[row]?.length ?? 0;
		// The cursor wraps horizontally, since Z would otherwise be 25 presses from A.
		const columnStep = cursor.isShown ? Number(arrow === 'right') - Number(arrow === 'left') : 0;
		const nextColumn = columnStep
			? (cursor.column + columnStep + rowLength) % rowLength
			: clampIndex(column, rowLength);
		setCursor({row, column: nextColumn, isShown: true, picksWithEnter: true});
	}

	function selectLetter(letter: string): void {
		setCursor({...cursor, picksWithEnter: false});
		onPress(letter);
	}

	const keymap: Keymap = [
		{
			keys: rows.length > 1 ? arrowKeys : ['left', 'right'],
			hint: [`${arrowLabel} ${selectKeyLabel}`, 'pick'],
			handler: moveCursor,
		},
		cursorLetter !== undefined && {keys: [selectKey], handler: () => selectLetter(cursorLetter)},
	];
	const enterBinding: KeyboardState['enterBinding'] = cursorLetter !== undefined &&
		cursor.picksWithEnter && {
			keys: ['enter'],
			hint: [`${arrowLabel} Enter`, 'pick'],
			handler: () => onPress(cursorLetter),
		};
	const hideCursor = (): void => setCursor(previous => (previous.isShown ? {...previous, isShown: false} : previous));
	const showCursor = (): void => setCursor(previous => ({...previous, isShown: true}));

	function createLeaveBinding(onLeave: () => void): KeyBinding | false {
		function leaveKeyboard(): void {
			hideCursor();
			onLeave();
		}
		return cursor.isShown && cursor.row === rows.length - 1 && {keys: ['down'], handler: leaveKeyboard};
	}

	return {rows, cursorLetter, keymap, enterBinding, createLeaveBinding, onPress, hideCursor, showCursor};
}

/** The largest keys at which `rows` fit `area`. Three rows of ten keys need 39×3, or 39×5 with gaps, and at least 19×3. */
export function fitKeyboard(area: Pick<Area, 'width' | 'height'>, rows: readonly string[]): TileLayout {
	return fitTiles({...area, hasBlockText: false}, Math.max(...rows.map(row => row.length)), rows.length);
}

/** What is known of a letter. */
export type KeyMark = 'right' | 'close' | 'wrong';

const markStates: Record<KeyMark, TileState> = {right: 'correct', close: 'present', wrong: 'dimmed'};

type KeyboardProps = {
	keyboard: KeyboardState;
	marks?: Readonly<Record<string, KeyMark | undefined>>;
	/** From `fitKeyboard`. */
	layout: TileLayout;
};

export function Keyboard({keyboard: {rows, cursorLetter, onPress}, marks = {}, layout}: KeyboardProps): ReactNode {
	const tiles = rows.map(letters =>
		Array.from(letters, letter => ({
			text: formatUpperCase(letter),
			state: marks[letter] ? markStates[marks[letter]] : ('control' as const),
			hasCursor: letter === cursorLetter,
		})),
	);
	return <TileGrid tiles={tiles} size={layout.size} onClick={({row, column}) => onPress(rows[row]?.[column] ?? '')} />;
}
