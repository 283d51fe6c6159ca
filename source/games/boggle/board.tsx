import type {ReactNode} from 'react';
import {TileGrid, type TileSpec} from '../../ui/components/tile-grid.tsx';
import type {Cell} from '../../ui/keymap.ts';
import type {TileSize} from '../../ui/tile-layout.ts';
import {capitalize} from '../../utils/format.ts';
import {type Grid, getBoardSize} from './grid.ts';
import {getTileText} from './trace.ts';

function turnCell(boardSize: number, turnCount: number, {row, column}: Cell): Cell {
	if (turnCount % 4 === 0) return {row, column};
	return turnCell(boardSize, turnCount - 1, {row: column, column: boardSize - 1 - row});
}

/** Where `tile` is shown after `turnCount` clockwise quarter turns. */
export function getTileCell(boardSize: number, turnCount: number, tile: number): Cell {
	return turnCell(boardSize, turnCount, {row: Math.floor(tile / boardSize), column: tile % boardSize});
}

/** The inverse of `getTileCell`. */
export function getTileIndex(boardSize: number, turnCount: number, cell: Cell): number {
	const {row, column} = turnCell(boardSize, 4 - (turnCount % 4), cell);
	return row * boardSize + column;
}

type BoardProps = {
	grid: Grid;
	size: TileSize;
	path: readonly number[];
	turnCount?: number;
	cursor?: number | undefined;
	onClick?(tile: number): void;
	onDrag?(tile: number): void;
	onRelease?(): void;
};

/** The tiles of `path` are numbered and connected, and the last is the brightest. */
export function Board({grid, size, path, turnCount = 0, cursor, onClick, onDrag, onRelease}: BoardProps): ReactNode {
	const boardSize = getBoardSize(grid.board);
	const getTile = (cell: Cell): number => getTileIndex(boardSize, turnCount, cell);

	function createTile(tile: number): TileSpec {
		const step = path.indexOf(tile) + 1;
		const tileSpec = {text: capitalize(getTileText(grid, tile)), hasCursor: tile === cursor};
		return step === 0
			? tileSpec
			: {...tileSpec, label: String(step), state: step === path.length ? 'head' : 'selected'};
	}

	const indexes = Array.from({length: boardSize}, (_, index) => index);
	return (
		<TileGrid
			tiles={indexes.map(row => indexes.map(column => createTile(getTile({row, column}))))}
			size={size}
			path={path.map(tile => getTileCell(boardSize, turnCount, tile))}
			onClick={onClick && (cell => onClick(getTile(cell)))}
			onDrag={onDrag && (cell => onDrag(getTile(cell)))}
			onRelease={onRelease}
		/>
	);
}
