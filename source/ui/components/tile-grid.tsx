import {Box} from 'ink';
import type {ReactNode} from 'react';
import {splitGraphemes} from '../../terminal/output/graphemes.ts';
import {serializeCanvas} from '../drawing/canvas.ts';
import type {TileSpec, TileState} from '../drawing/tile.ts';
import {drawTileGrid, type TileRows} from '../drawing/tile-grid.ts';
import type {Area} from '../hooks/use-layout.ts';
import {useMouseTarget} from '../input-router.tsx';
import type {Cell} from '../keymap.ts';
import {useTheme} from '../theme.ts';
import {findTile, fitPhrase, type TileSize} from '../tile-layout.ts';
import {StyledRows} from './lines.tsx';

export type {TileSpec, TileState};

/** One tile per character of `text`. */
export function createTiles(text: string, state?: TileState): TileSpec[] {
	return splitGraphemes(text).map(character => ({text: character, state}));
}

/** `tiles` at `frame` of turning over from left to right, which takes one frame per tile. */
export function turnTiles(tiles: readonly TileSpec[], frame: number | undefined): TileSpec[] {
	return tiles.map((tile, index) =>
		frame === undefined || index < frame ? tile : {text: tile.text, isTurning: index === frame},
	);
}

type TileGridProps = {
	/** Shorter rows are centered. */
	tiles: TileRows;
	size: TileSize;
	/** Adjacent tiles to connect, in order. */
	path?: readonly Cell[];
	onClick?: ((tile: Cell) => void) | undefined;
	/** Called, after `onClick`, only while the pointer is near the center of `tile`. */
	onDrag?: ((tile: Cell) => void) | undefined;
	onRelease?: (() => void) | undefined;
};

export function TileGrid({tiles, size, path = [], onClick, onDrag, onRelease}: TileGridProps): ReactNode {
	const canvas = drawTileGrid(useTheme(), size, tiles, path);
	const rowLengths = tiles.map(row => row.length);

	function handlePointer(pointer: Cell, handler: (tile: Cell) => void, needsCenter: boolean): void {
		const hit = findTile(size, rowLengths, pointer);
		if (hit && (hit.isNearCenter || !needsCenter)) handler({row: hit.row, column: hit.column});
	}

	const box = useMouseTarget({
		onClick: onClick && (pointer => handlePointer(pointer, onClick, false)),
		onDrag: onDrag && (pointer => handlePointer(pointer, onDrag, true)),
		onRelease,
	});
	return <StyledRows ref={box} rows={serializeCanvas(canvas)} width={canvas[0]?.length ?? 0} />;
}

type TilePhraseProps = {
	/** A tile whose text is a space separates words. */
	tiles: readonly TileSpec[];
	area: Area;
	align?: 'left' | 'center';
	/** The tile to keep in view if even the smallest tiles exceed `area`. */
	focusIndex?: number;
	onClick?(index: number): void;
};

/** A word or a phrase in the largest tiles that fit, wrapped between words, in a box of exactly the size of `area`. */
export function TilePhrase({tiles, area, align = 'center', focusIndex = 0, onClick}: TilePhraseProps): ReactNode {
	const {size, lines} = fitPhrase(
		area,
		tiles.map(({text}) => text),
	);
	const pageSize = Math.max(1, Math.floor((area.height + size.rowGap) / (size.height + size.rowGap)));
	const focusedLine = Math.max(
		0,
		lines.findLastIndex(([start = 0]) => start <= focusIndex),
	);
	const pageLines = lines.slice(focusedLine - (focusedLine % pageSize)).slice(0, pageSize);
	const columnCount = Math.max(0, ...pageLines.map(line => line.length));
	const rows = pageLines.map(line =>
		Array.from({length: align === 'left' ? columnCount : line.length}, (_, column) => {
			const tile = tiles[line[column] ?? -1];
			return tile?.text === ' ' ? undefined : tile;
		}),
	);

	function handleClick({row, column}: Cell): void {
		const index = pageLines[row]?.[column];
		if (index !== undefined && rows[row]?.[column]) onClick?.(index);
	}

	return (
		<Box
			width={area.width}
			height={area.height}
			flexShrink={0}
			alignItems="center"
			justifyContent={align === 'left' ? 'flex-start' : 'center'}
		>
			<TileGrid tiles={rows} size={size} onClick={onClick && handleClick} />
		</Box>
	);
}
