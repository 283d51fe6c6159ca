import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import {Lines} from '../../../ui/components/lines.tsx';
import {createTiles, TileGrid} from '../../../ui/components/tile-grid.tsx';
import {formatTable, type Line, measureLine, spreadLine} from '../../../ui/line.ts';
import {type DailyPuzzle, getDailyPuzzles} from '../../daily.ts';
import type {AppEnvironment} from '../../environment.ts';
import {formatStreak} from '../game-text.ts';
import type {DashboardLayout} from './layout.ts';
import {labelWidth, PresencePanel} from './presence-panel.tsx';

/** Between the columns of `formatTable`. */
const tableGap = 2;
const logoTiles = [[...createTiles('WORD'), ...createTiles('CADE', 'selected')]];

function formatPuzzle({result}: DailyPuzzle, label: string): Line {
	return result ? {text: `✓${label}`, tone: 'good'} : [{text: '○', tone: 'muted'}, label];
}

/** Today's puzzles and the streak, in `height` rows. Without room for their titles, only their marks remain. */
function formatToday(
	puzzles: DailyPuzzle[],
	streak: number,
	headingWidth: number,
	width: number,
	height: number,
): Line[] {
	const heading: Line = {text: 'TODAY'.padEnd(headingWidth), tone: 'muted', bold: true};
	const streakLine: Line = streak > 0 && {text: formatStreak(streak), tone: 'close', bold: true};
	const cells = puzzles.map(puzzle => formatPuzzle(puzzle, ` ${puzzle.game.title.split(' ')[0]}`));
	const columnCount = Math.ceil(cells.length / height);
	const rows = Array.from({length: height}, (_, row) => [
		row === 0 ? heading : streakLine,
		...cells.slice(row * columnCount, (row + 1) * columnCount),
	]);
	const lines = formatTable(Array(columnCount + 1).fill({}), rows, Infinity);
	if (height > 1 && measureLine(lines[0]) <= width) return lines;
	if (measureLine([lines[0], streakLine]) < width) return [spreadLine(lines[0], streakLine, width)];
	return [spreadLine([heading, ' ', puzzles.map(puzzle => [' ', formatPuzzle(puzzle, '')])], streakLine, width)];
}

type BannerProps = {environment: AppEnvironment; today: string; layout: DashboardLayout['banner']};

/** The logo, above today's puzzles, the streak and, on a server, the other players. */
export const Banner = memo(function Banner({environment, today, layout}: BannerProps): ReactNode {
	const {width, height, logo, todayHeight, presenceHeight, gap} = layout;
	const {presence, profile} = environment;
	const streak = profile.results.getDailyStreak(today);
	return (
		<Box width={width} height={height} flexShrink={0} flexDirection="column" alignItems="center" rowGap={gap}>
			<TileGrid tiles={logoTiles} size={logo.size} />
			<Box flexDirection="column">
				<Lines
					lines={formatToday(
						getDailyPuzzles(environment, today),
						streak,
						presenceHeight > 1 ? labelWidth - tableGap : 0,
						width,
						todayHeight,
					)}
					width={width}
				/>
				{presence && (
					<PresencePanel
						store={presence}
						language={profile.getSettings().language}
						width={width}
						height={presenceHeight}
					/>
				)}
			</Box>
		</Box>
	);
});
