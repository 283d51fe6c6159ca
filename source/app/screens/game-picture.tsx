import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import type {GamePicture} from '../../engine/game-definition.ts';
import {measurePixelArt, PixelArt} from '../../ui/components/pixel-art.tsx';
import {TileGrid, type TileSpec, type TileState} from '../../ui/components/tile-grid.tsx';
import type {Area} from '../../ui/hooks/use-layout.ts';
import type {Cell} from '../../ui/keymap.ts';
import {fitTiles} from '../../ui/tile-layout.ts';

const surfaces = {
	n: 'neutral',
	s: 'selected',
	c: 'correct',
	p: 'present',
	w: 'wrong',
	a: 'absent',
	e: 'empty',
} as const;
const tileStates: Record<string, TileState> = {...surfaces, d: 'dimmed'};
const pixelColors = {...surfaces, x: 'detail'} as const;

/** The cells that are numbered in `states`, in order. */
function getPath(states: readonly string[]): Cell[] {
	const cells = states.flatMap((codes, row) => [...codes].map((code, column) => ({row, column, code})));
	return cells.filter(({code}) => /\d/.test(code)).sort((first, second) => Number(first.code) - Number(second.code));
}

function createTileRows({tiles, states}: GamePicture, pathLength: number): (TileSpec | undefined)[][] {
	return tiles.map((letters, row) =>
		[...letters].map((letter, column) => {
			const code = states[row]?.[column] ?? '';
			const state = tileStates[code] ?? (Number(code) === pathLength ? 'head' : 'selected');
			return letter === ' ' ? undefined : {text: letter === '_' ? '' : letter, state};
		}),
	);
}

/** The fewest rows and columns in which every picture fits. */
export const minPictureSize = {width: 21, height: 4};

type GamePictureProps = Area & {picture: GamePicture};

/** `picture` as large as fits, centered in a box of exactly `width` by `height`. A low box omits its art. */
export const GamePictureView = memo(function GamePictureView({picture, ...area}: GamePictureProps): ReactNode {
	const {tiles, states, art = []} = picture;
	const {width, height} = area;
	const artSize = measurePixelArt(art);
	const scale = art.length && Math.floor(Math.min(width / artSize.width, (height * 0.72) / artSize.height));
	const artHeight = scale && artSize.height * scale + 1;
	const columnCount = Math.max(...tiles.map(row => row.length));
	const {size} = fitTiles({...area, height: height - artHeight}, columnCount, tiles.length);
	const path = getPath(states);
	return (
		<Box
			width={width}
			height={height}
			flexShrink={0}
			flexDirection="column"
			alignItems="center"
			justifyContent="center"
		>
			<Box flexDirection="column" alignItems="center" rowGap={1}>
				{scale > 0 && <PixelArt art={art} colors={pixelColors} scale={scale} />}
				<TileGrid tiles={createTileRows(picture, path.length)} size={size} path={path} />
			</Box>
		</Box>
	);
});
