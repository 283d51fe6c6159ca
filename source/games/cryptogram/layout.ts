import {alphabet} from '../../dictionary/word-graph.ts';
import {fitKeyboard} from '../../ui/components/keyboard.tsx';
import {type Area, getHeaderGap} from '../../ui/hooks/use-layout.ts';
import {type Line, wrapLines} from '../../ui/line.ts';
import type {TileLayout} from '../../ui/tile-layout.ts';
import {type BoardLayout, createBoardLayout} from './board-layout.ts';

type SolvingLayout = {
	board: BoardLayout;
	creditLines: Line[];
	keyboard: TileLayout;
	/** 0 in a window that is too low for the frequency table. */
	tableHeight: number;
	messageHeight: number;
	/** The blank rows above the table, the keyboard and the message. */
	gap: number;
};

const maxCreditWidth = 76;
const maxCreditHeight = 3;

export function getSolvingLayout(cipher: string, credit: string | undefined, area: Area): SolvingLayout {
	const {width, height} = area;
	const creditLines = credit
		? wrapLines({text: credit, tone: 'muted'}, Math.min(width, maxCreditWidth), maxCreditHeight)
		: [];
	const keyboard = fitKeyboard({width, height: height >= 44 ? 3 : 1}, [alphabet]);
	const tableHeight = height >= 30 ? 4 : height >= 24 ? 3 : height >= 17 ? 2 : 0;
	const messageHeight = width < 76 ? 2 : 1;
	const freeHeight =
		height - getHeaderGap(area) - creditLines.length - tableHeight - keyboard.height - messageHeight - 1;
	const spacedBoard = createBoardLayout(cipher, {...area, height: freeHeight - 3});
	// The gaps are dropped before the text is paginated.
	const gap = Number(spacedBoard.lines.length <= spacedBoard.linesPerPage);
	const board = gap ? spacedBoard : createBoardLayout(cipher, {...area, height: freeHeight});
	return {board, creditLines, keyboard, tableHeight, messageHeight, gap};
}
