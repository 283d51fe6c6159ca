import type {Area} from '../../../ui/hooks/use-layout.ts';
import {fitTiles, measureTiles, type TileLayout, tileSizes} from '../../../ui/tile-layout.ts';

/** Each row has `wordLength` letters, followed by `countLength` tiles with counts. */
export type BoardShape = {wordLength: number; countLength: number; rowCount: number};

/** The rows are split into `groupCount` groups, side by side. If those hold fewer rows than the shape, it scrolls. */
export type BoardLayout = TileLayout & {groupCount: number; groupRowCount: number; isComplete: boolean; cost: number};

export const groupGap = 7;
/** Added to the gap between a row's letters and its counts. */
export const countGap = 2;
const maxUngroupedRowCount = 6;
const minPaneGap = 3;

/** Lower for larger tiles. A tile of one cell has no room for marks, so it costs more, and most without a gap. */
const getSizeCost = ({size}: TileLayout): number =>
	tileSizes.indexOf(size) + (size.width > 1 ? 0 : size.columnGap > 0 ? 6 : 9);

export const selectCheapest = <Item extends {cost: number}>(items: Item[]): Item =>
	items.reduce((best, item) => (item.cost < best.cost ? item : best));

function fitGroups(area: Area, {wordLength, countLength, rowCount}: BoardShape, groupCount: number): BoardLayout {
	const gapWidth = (groupCount - 1) * groupGap + (countLength > 0 ? groupCount * countGap : 0);
	const columnCount = wordLength + countLength;
	const fullRowCount = Math.ceil(rowCount / groupCount);
	const groupRowCount = Math.max(1, Math.min(fullRowCount, area.height));
	const groupArea = {...area, width: Math.floor((area.width - gapWidth) / groupCount)};
	const tiles = fitTiles(groupArea, columnCount, groupRowCount);
	const width = groupCount * tiles.width + gapWidth;
	const hiddenRowCount = Math.max(0, rowCount - groupCount * groupRowCount);
	const fitsArea = width <= area.width && tiles.height <= area.height;
	const cost = 2 * getSizeCost(tiles) + groupCount / 2 + (hiddenRowCount && 4 + hiddenRowCount);
	const isComplete = fitsArea && hiddenRowCount === 0 && tiles.size.width > 1;
	return {...tiles, width, groupCount, groupRowCount, isComplete, cost: fitsArea ? cost : Infinity};
}

export function fitBoard(area: Area, shape: BoardShape): BoardLayout {
	const groupCounts = shape.rowCount > maxUngroupedRowCount ? [1, 2, 3] : [1];
	return selectCheapest(groupCounts.map(groupCount => fitGroups(area, shape, groupCount)));
}

/** A board, and a panel beside or below it. `width` and `height` enclose both. */
type Panes = {board: BoardLayout; panel: Area; isStacked: boolean; width: number; height: number};

type PanelLimits = {minWidth: number; maxWidth: number; minHeight: number; maxHeight: number};

function fitPanes(area: Area, shape: BoardShape, limits: PanelLimits, isStacked: boolean): Panes {
	if (isStacked) {
		const board = fitBoard({...area, height: area.height - limits.minHeight - 1}, shape);
		const width = Math.min(area.width, Math.max(board.width, limits.maxWidth));
		const spareHeight = area.height - board.height;
		const panelHeight = Math.max(limits.minHeight, Math.min(limits.maxHeight, spareHeight - 1));
		const panel = {...area, width: Math.min(width, limits.maxWidth), height: panelHeight};
		return {board, panel, isStacked, width, height: Math.min(area.height, board.height + 1 + panelHeight)};
	}
	const board = fitBoard({...area, width: area.width - limits.minWidth - minPaneGap}, shape);
	const spareWidth = area.width - board.width;
	const gap = Math.max(minPaneGap, Math.min(8, (spareWidth - limits.minWidth) >> 2));
	const height = Math.min(area.height, Math.max(board.height, limits.maxHeight));
	const panel = {...area, width: Math.min(limits.maxWidth, spareWidth - gap), height};
	return {board, panel, isStacked, width: board.width + gap + panel.width, height};
}

/** The rows that the play screen's panel needs besides the keyboard, and those that it can use. */
type PanelRows = {minRowCount: number; maxRowCount: number};

export type PlayLayout = Panes & {keyboard: TileLayout};

/** Keys higher than one row are only decorative, so they never shrink the board. */
function getKeyboardCost(keyboard: TileLayout): number {
	const oneRowCost = tileSizes.findIndex(size => size.height === 1);
	const excessCost = getSizeCost(keyboard) - oneRowCost;
	return excessCost < 0 ? excessCost / 10 : excessCost;
}

/** Tries each key size, beside the board and below it. */
export function getPlayLayout(area: Area, shape: BoardShape, keyRows: readonly string[], rows: PanelRows): PlayLayout {
	const keyCount = Math.max(...keyRows.map(row => row.length));
	const keyboards = tileSizes.filter(size => !size.fontScale).map(size => measureTiles(size, keyCount, keyRows.length));
	const layouts = keyboards.flatMap(keyboard =>
		[false, true].map(isStacked => {
			const limits = {
				minWidth: keyboard.width,
				maxWidth: Math.max(keyboard.width, 39),
				minHeight: keyboard.height + rows.minRowCount,
				maxHeight: keyboard.height + rows.maxRowCount,
			};
			const panes = fitPanes(area, shape, limits, isStacked);
			const fitsArea = keyboard.width <= panes.panel.width && limits.minHeight <= area.height;
			const {size, cost} = panes.board;
			const isOversized = keyboard.size.height > size.height || keyboard.size.width > Math.max(3, size.width);
			return {...panes, keyboard, cost: fitsArea && !isOversized ? cost + getKeyboardCost(keyboard) : Infinity};
		}),
	);
	return selectCheapest(layouts);
}

export type ReviewLayout = Omit<Panes, 'board'> & {board?: BoardLayout};

/** The panel lists the guesses too, so the board is omitted where it does not fit whole. */
export function getReviewLayout(area: Area, shape: BoardShape, panelRowCount: number): ReviewLayout {
	const limits = {minWidth: 44, maxWidth: 66, minHeight: Math.min(panelRowCount, 16), maxHeight: panelRowCount};
	const layouts = [false, true]
		.map(isStacked => fitPanes(area, shape, limits, isStacked))
		.filter(({board}) => board.isComplete)
		.map(panes => ({...panes, cost: panes.board.cost + 3 * Number(panes.isStacked)}));
	if (layouts.length > 0) return selectCheapest(layouts);
	const panel = {...area, width: Math.min(area.width, limits.maxWidth), height: Math.min(area.height, panelRowCount)};
	return {panel, isStacked: true, width: panel.width, height: panel.height};
}
