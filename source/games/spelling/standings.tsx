import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {MatchSnapshot} from '../../engine/match-client.ts';
import {getPlayerName} from '../../engine/rules.ts';
import {formatProgressBar} from '../../ui/charts.ts';
import {Frame} from '../../ui/components/frame.tsx';
import {Lines} from '../../ui/components/lines.tsx';
import {List} from '../../ui/components/list.tsx';
import {Timer} from '../../ui/components/timer.tsx';
import {useLayout} from '../../ui/hooks/use-layout.ts';
import {useSelection} from '../../ui/hooks/use-selection.ts';
import {type Line, spreadLine, styleLine} from '../../ui/line.ts';
import {selectVisibleStandings} from '../shared/ranking.ts';
import {formatStatuses} from './display.ts';
import type {Standing, View} from './view.ts';

type Snapshot = MatchSnapshot<View>;

/** The columns for the rank, the name and the counts. The progress bar gets those that remain. */
const textWidth = 32;
const barWidths = {min: 8, max: 20};

/** A player's name, progress and score. */
function formatStanding(standing: Standing, {view: {wordCount}, players, seat}: Snapshot, width: number): Line {
	const name = `${standing.rank}. ${getPlayerName(players, standing.seat)}`;
	const completedCount = wordCount - standing.remainingCount;
	const progress = standing.remainingCount === 0 ? 'done' : `${completedCount}/${wordCount}`;
	const barWidth = Math.min(barWidths.max, width - textWidth);
	const detail: Line = [
		barWidth >= barWidths.min && [formatProgressBar(completedCount / wordCount, barWidth), ' '],
		{text: progress.padStart(5), tone: 'muted'},
		{text: String(standing.score).padStart(3), tone: 'good', bold: true},
	];
	return spreadLine(standing.seat === seat ? styleLine(name, {tone: 'accent', bold: true}) : name, detail, width);
}

/** The leaders and the viewer, beside a question. */
export function StandingsPanel({
	snapshot,
	width,
	height,
}: {
	snapshot: Snapshot;
	width: number;
	height: number;
}): ReactNode {
	const standings = selectVisibleStandings(snapshot.view.standings, snapshot.seat, height);
	return <Lines lines={standings.map(standing => formatStanding(standing, snapshot, width))} width={width} />;
}

/** For the host who watches, a spectator, and a player who has finished. It shows no word, so it can be projected. */
export function StandingsScreen(snapshot: Snapshot): ReactNode {
	const {view, activeSeats, countdown} = snapshot;
	const area = useLayout();
	const {standings, statuses} = view;
	const width = Math.min(area.width, 64);
	const height = Math.min(standings.length, area.height - 5);
	const {index, select, binding} = useSelection(standings.length, {hintText: 'players', pageSize: height});
	const heading = `${statuses ? 'Finished! ' : ''}${activeSeats.length} still spelling.`;
	return (
		<Frame keymap={[binding]}>
			<Box width={width} alignSelf="center" flexDirection="column" rowGap={1}>
				{countdown && <Timer countdown={countdown} width={width} />}
				<Lines
					lines={[{text: heading, bold: true}, statuses !== undefined && formatStatuses(statuses, width)]}
					width={width}
					height={statuses ? 2 : 1}
					align="center"
				/>
				<List
					items={standings}
					index={index}
					width={width}
					height={height}
					onClick={select}
					formatItem={(standing, rowWidth) => formatStanding(standing, snapshot, rowWidth)}
				/>
			</Box>
		</Frame>
	);
}
