import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import type {MatchSnapshot} from '../../../engine/match-client.ts';
import {Lines} from '../../../ui/components/lines.tsx';
import {Roster} from '../../../ui/components/roster.tsx';
import {type Line, measureLine, styleLine} from '../../../ui/line.ts';
import {wrapText} from '../../../ui/text-layout.ts';
import {columnGap} from './layout.ts';
import {formatMoveLogEntry, type MoveLogEntry} from './messages.ts';

const rosterWidth = 27;
const minLogWidth = 33;
const maxLogWidth = 56;

export type PanelContent = {
	/** One per seat, shown beside the player's name. */
	seatDetails: string[];
	/** Oldest first. */
	moveLog: MoveLogEntry[];
	/** The rules in brief, shown while `moveLog` is empty. */
	introduction: string;
};

type PanelProps = {
	snapshot: MatchSnapshot;
	content: PanelContent;
	hasRoster: boolean;
	/** The keyboard is directly below the panel. */
	isStacked: boolean;
	width: number;
	height: number;
};

/** The roster and the newest moves. If not all players fit, the viewer and the active player come first. */
export const Panel = memo(function Panel(props: PanelProps): ReactNode {
	const {snapshot, content, hasRoster, isStacked, width} = props;
	const {seatDetails, moveLog, introduction} = content;
	const {players, activeSeats} = snapshot;
	// A blank row separates the panel from the keyboard, if two columns still show every player.
	const bottomGap = Number(isStacked && players.length <= 2 * (props.height - 1));
	const height = props.height - bottomGap;
	const rows = (hasRoster ? players : []).map(({name}, seat) => ({
		name,
		detail: seatDetails[seat] ?? '',
		isActive: activeSeats.includes(seat),
		priority: 2 * Number(seat === snapshot.seat) + Number(activeSeats.includes(seat)),
	}));
	const columnCount = rows.length > height && width >= 38 ? 2 : 1;
	if (rows.length > height * columnCount) rows.sort((a, b) => b.priority - a.priority);
	if (columnCount > 1) {
		// No wider than its content, so that a detail is nearer to its own name than to the next column.
		const contentWidth = Math.max(...rows.map(({name, detail}) => measureLine(`▸ ${name}  ${detail}`)));
		const columnWidth = Math.min(contentWidth, (width - 2) >> 1);
		return (
			<Box width={width} columnGap={2} justifyContent="space-around" marginBottom={bottomGap} flexShrink={0}>
				<Roster rows={rows.slice(0, height)} width={columnWidth} height={height} />
				<Roster rows={rows.slice(height, height > 1 ? undefined : 2)} width={columnWidth} height={height} />
			</Box>
		);
	}

	const isSideBySide = hasRoster && width >= rosterWidth + columnGap + minLogWidth;
	const rosterHeight = Math.min(height, rows.length);
	const logWidth = Math.min(maxLogWidth, isSideBySide ? width - rosterWidth - columnGap : width);
	const rowGap = Number(hasRoster && !isSideBySide && height - rosterHeight > 2);
	const logHeight = isSideBySide ? height : height - rosterHeight - rowGap;
	const logLines = moveLog
		.toReversed()
		.slice(0, logHeight)
		.map((entry, index): Line => {
			const line = ['  ', formatMoveLogEntry(entry, players, logWidth - 2)];
			return index > 0 ? styleLine(line, {tone: 'muted'}) : line;
		});
	const introductionLines = wrapText(introduction, logWidth - 2).map(
		(text): Line => ({text: `  ${text}`, tone: 'muted'}),
	);
	return (
		<Box
			width={width}
			flexDirection={isSideBySide ? 'row' : 'column'}
			justifyContent="center"
			columnGap={columnGap}
			rowGap={rowGap}
			marginBottom={bottomGap}
			flexShrink={0}
		>
			{hasRoster && <Roster rows={rows} width={isSideBySide ? rosterWidth : logWidth} height={rosterHeight} />}
			<Lines
				lines={moveLog.length > 0 || introductionLines.length > logHeight ? logLines : introductionLines}
				width={logWidth}
				height={logHeight}
			/>
		</Box>
	);
});
