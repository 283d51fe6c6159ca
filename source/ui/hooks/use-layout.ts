import {createContext, use} from 'react';
import type {Size} from '../../terminal/terminal.ts';
import {FrameOptionsContext} from '../frame-options.ts';
import {useTheme} from '../theme.ts';

export const minWindowSize: Size = {columns: 40, rows: 16};
export const regularWindowSize: Size = {columns: 80, rows: 24};

export const WindowContext = createContext<Size>(regularWindowSize);

export const fitsWindow = (windowSize: Size, requiredSize: Size): boolean =>
	windowSize.columns >= requiredSize.columns && windowSize.rows >= requiredSize.rows;

/** In a lower window, a notice replaces the footer. */
export const hasNoticeRow = ({rows}: Size): boolean => rows >= regularWindowSize.rows;

/** Space to lay out in. Derive a part of it by spreading: `{...area, height: 12}`. */
export type Area = {
	width: number;
	height: number;
	/** Tiles and clocks may use block letters. False up to 24 rows, where they stay plain text, and in ASCII. */
	hasBlockText: boolean;
};

/** The rows that a screen which fills its area leaves blank under the header. */
export const getHeaderGap = ({height}: Pick<Area, 'height'>): number => Number(height >= 18);

/** The area between the header and the footer: 40×14 in the smallest window, and 76×21 at 80×24. A review has less. */
export function useLayout(): Area {
	const windowSize = use(WindowContext);
	const reservedRows = use(FrameOptionsContext).below?.rows ?? 0;
	const {hasUnicode} = useTheme();
	const {columns, rows} = windowSize;
	const margin = Math.min(4, Math.max(0, columns - minWindowSize.columns) >> 4);
	return {
		// Screens stay mounted in a window that is too small, so they never get less than the minimum.
		width: Math.max(columns, minWindowSize.columns) - 2 * margin,
		height: Math.max(rows, minWindowSize.rows) - 2 - Number(hasNoticeRow(windowSize)) - reservedRows,
		hasBlockText: hasUnicode && rows > regularWindowSize.rows,
	};
}
