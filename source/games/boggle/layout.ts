import type {Area} from '../../ui/hooks/use-layout.ts';
import {fitTiles, type TileLayout} from '../../ui/tile-layout.ts';
import {type Grid, getBoardSize} from './grid.ts';

type BoardAndPanel = {board: TileLayout; panel: Area; isStacked: boolean; contentWidth: number};

/** `minPanel.width` applies beside the board, and `minPanel.height` below it. */
type PanelLimits = {minPanel: {width: number; height: number}; rowGap: number};

/** The panel is beside the board, unless the board has larger tiles with the panel below it. */
export function fitBoardAndPanel(area: Area, grid: Grid, {minPanel, rowGap}: PanelLimits): BoardAndPanel {
	const boardSize = getBoardSize(grid.board);
	const fitBoard = (width: number, height: number): TileLayout =>
		fitTiles({...area, width, height}, boardSize, boardSize, grid.hasQu ? 'Qu' : '');
	const stackedBoard = fitBoard(area.width, area.height - minPanel.height - rowGap);
	const board = fitBoard(area.width - minPanel.width - 1, area.height);
	const hasRoomBelow = area.height - stackedBoard.height > 2 * minPanel.height && area.width < 2 * stackedBoard.width;
	if (stackedBoard.height > board.height || (stackedBoard.size === board.size && hasRoomBelow)) {
		const width = Math.min(area.width, Math.max(40, stackedBoard.width));
		const panel = {...area, width, height: area.height - stackedBoard.height - rowGap};
		return {board: stackedBoard, panel, isStacked: true, contentWidth: width};
	}
	const spareWidth = area.width - board.width;
	const columnGap = Math.max(1, Math.min(Math.floor(spareWidth / 9), spareWidth - minPanel.width));
	const width = Math.min(spareWidth - columnGap, Math.max(60, board.width));
	const height = Math.min(area.height, Math.max(board.height, 15));
	return {board, panel: {...area, width, height}, isStacked: false, contentWidth: board.width + columnGap + width};
}

type PlayLayout = BoardAndPanel & {
	/** The blank rows above and below the board. */
	gap: number;
	buttonGap: number;
	promptHeight: number;
	/** Above 0 if the message is in the panel, because there is no row for it below the prompt. */
	panelMessageHeight: number;
};

export function getPlayLayout(area: Area, grid: Grid): PlayLayout {
	const gap = Number(area.height >= 20);
	const promptHeight = area.hasBlockText && area.height >= 31 ? 3 : 1;
	const messageHeight = Number(area.height > 14);
	const height = area.height - 2 * gap - promptHeight - messageHeight - 1;
	const minPanel = {width: Math.max(16, Math.floor(area.width / 3)), height: 7};
	const layout = fitBoardAndPanel({...area, height}, grid, {minPanel, rowGap: gap});
	const buttonGap = Number(!layout.isStacked && height - layout.panel.height > 1);
	return {...layout, gap, buttonGap, promptHeight, panelMessageHeight: messageHeight ? 0 : 3};
}
