import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import type {MatchSnapshot} from '../../engine/match-client.ts';
import {getPlayerName} from '../../engine/rules.ts';
import {Lines} from '../../ui/components/lines.tsx';
import {measurePixelArt, PixelArt} from '../../ui/components/pixel-art.tsx';
import {TilePhrase, type TileSpec} from '../../ui/components/tile-grid.tsx';
import {useAnimationFrame} from '../../ui/hooks/use-animation-frame.ts';
import type {Area} from '../../ui/hooks/use-layout.ts';
import {fitLine, type Line, measureLine} from '../../ui/line.ts';
import {fitTiles} from '../../ui/tile-layout.ts';
import {shortenName} from '../shared/turns/messages.ts';
import {penaltyWord} from './constants.ts';
import type {View} from './types.ts';

/** "#" is the outline, "o" the body and "x" the face. */
const largeSprite = [
	'....####....',
	'..##oooo##..',
	'.#oooooooo#.',
	'.#oxxooxxo#.',
	'#ooxxooxxoo#',
	'#oooooooooo#',
	'#ooooxxoooo#',
	'#ooooxxoooo#',
	'#oooooooooo#',
	'#oooooooooo#',
	'#o##o##o##o#',
	'##..#..#..##',
];
const smallSprite = ['.#####.', '#ooooo#', '#oxoxo#', '#ooooo#', '#o#o#o#', '##.#.##'];
const colors = {'#': 'faint', o: 'head', x: 'detail'} as const;

/** `sprite` as an outline, which is solid from the top down to `fraction` of its height. */
function drawGhost(sprite: string[], fraction: number): string[] {
	return sprite.map((row, y) =>
		y < Math.round(fraction * sprite.length) ? row.replaceAll('#', 'o') : row.replaceAll('o', '.').replaceAll('x', '#'),
	);
}

type GhostProps = {
	name: string;
	lossCount: number;
	sprite: string[];
	scale: number;
	width: number;
	labelHeight: number;
};

/** A player's ghost, which becomes more solid with each letter of `penaltyWord`. */
const Ghost = memo(function Ghost({name, lossCount, sprite, scale, width, labelHeight}: GhostProps): ReactNode {
	const frame = useAnimationFrame(`${name}\t${lossCount}`, {frameCount: 4, frameMs: 110});
	const shownLossCount = Math.max(0, lossCount - ((frame ?? 0) % 2));
	const separator = labelHeight > 1 ? ' ' : '';
	const letters = Array.from(
		penaltyWord,
		(letter, index): Line => [
			index > 0 && separator,
			index < lossCount ? {text: letter, tone: 'bad', bold: true} : {text: '·', tone: 'faint'},
		],
	);
	const maxNameWidth = labelHeight > 1 ? width : width - penaltyWord.length - 1;
	const shortName = shortenName(name, maxNameWidth);
	const nameLine = fitLine(shortName, Math.min(measureLine(shortName), maxNameWidth));
	return (
		<Box width={width} flexDirection="column" alignItems="center" flexShrink={0}>
			<PixelArt art={drawGhost(sprite, shownLossCount / penaltyWord.length)} colors={colors} scale={scale} />
			<Lines
				lines={labelHeight > 1 ? [nameLine, letters] : [[nameLine, ' ', letters]]}
				width={width}
				height={labelHeight}
				align="center"
			/>
		</Box>
	);
});

/** With more than two players: the viewer, and the opponent in play who has the fewest lives. */
function getFeaturedSeats({seat = 0, view}: MatchSnapshot<View>): [number, number] {
	const {remaining} = view.turns;
	if (remaining.length === 2) return [0, 1];
	const getOrder = (other: number): number => remaining[other] || penaltyWord.length + 1;
	const [opponent = 0] = [...remaining.keys()]
		.filter(other => other !== seat)
		.sort((a, b) => getOrder(a) - getOrder(b));
	return [seat, opponent];
}

type StageProps = {snapshot: MatchSnapshot<View>; tiles: TileSpec[]; area: Area};

type GhostLayout = Pick<GhostProps, 'sprite' | 'scale' | 'width' | 'labelHeight'> & {tileWidth: number};

/** Undefined if the letters need the ghosts' space. */
function fitGhosts({tiles, area}: StageProps): GhostLayout | undefined {
	const scale = Math.max(1, Math.min(Math.floor((area.height - 1) / 6), Math.floor(area.width / 52)));
	const sprite = area.height >= 6 && area.width >= 52 ? largeSprite : smallSprite;
	const art = measurePixelArt(sprite, scale);
	const hasLabels = area.width >= 52;
	const width = hasLabels ? Math.max(14, art.width) : art.width;
	const tileWidth = area.width - 2 * (width + 1);
	if (art.height > area.height || tiles.length * 2 > tileWidth) return undefined;
	return {sprite, scale, width, tileWidth, labelHeight: hasLabels ? Math.min(2, area.height - art.height) : 0};
}

export const isRosterOnStage = (props: StageProps): boolean =>
	props.snapshot.players.length === 2 && Boolean(fitGhosts(props)?.labelHeight);

/** The letters, between two players' ghosts. */
export const Stage = memo(function Stage(props: StageProps): ReactNode {
	const {snapshot, tiles, area} = props;
	const layout = fitGhosts(props);
	if (!layout) return <TilePhrase tiles={tiles} area={area} focusIndex={tiles.length - 1} />;
	const {tileWidth, ...ghostLayout} = layout;
	// Sized for a short word, so that the tiles do not shrink with each of the first letters.
	const tileHeight = fitTiles({...area, width: tileWidth}, Math.max(5, tiles.length), 1).height;
	const [left, right] = getFeaturedSeats(snapshot).map(seat => (
		<Ghost
			key={seat}
			name={getPlayerName(snapshot.players, seat)}
			lossCount={penaltyWord.length - (snapshot.view.turns.remaining[seat] ?? 0)}
			{...ghostLayout}
		/>
	));
	return (
		<Box width={area.width} alignItems="center" justifyContent="space-between">
			{left}
			<TilePhrase tiles={tiles} area={{...area, width: tileWidth, height: tileHeight}} />
			{right}
		</Box>
	);
});
