import {Box} from 'ink';
import type {ReactNode} from 'react';
import {getPlayerName} from '../../../engine/rules.ts';
import {Frame} from '../../../ui/components/frame.tsx';
import {List} from '../../../ui/components/list.tsx';
import {Roster, type RosterRow} from '../../../ui/components/roster.tsx';
import {Verdict} from '../../../ui/components/verdict.tsx';
import type {ReviewScreenProps} from '../../../ui/game-module.ts';
import {type Area, useLayout} from '../../../ui/hooks/use-layout.ts';
import {useSelection} from '../../../ui/hooks/use-selection.ts';
import {type Line, spreadLine} from '../../../ui/line.ts';
import {rankScores} from '../ranking.ts';
import {columnGap, getReviewLayout} from './layout.ts';
import {createTurnsVerdict, formatMoveLogEntry, type MoveLogEntry} from './messages.ts';
import type {TurnState} from './turn-state.ts';

type TurnsReviewScreenProps = {
	snapshot: ReviewScreenProps<{turns: TurnState}>;
	/** Follows the sentence that says who won. */
	summary: string;
	/** One per seat. The roster lists the highest first. */
	rankingScores: number[];
	seatDetails: string[];
	/** Oldest first. It is displayed newest first, as during play. */
	moveLog: MoveLogEntry[];
	/** The initially selected index of `moveLog`. The default, -1, selects the newest entry. */
	initialIndex?: number;
	/** Renders the tiles of `moveLog[index]` within `area`. */
	renderStage(index: number, area: Area): ReactNode;
	/** Renders the text about `moveLog[index]` within `area`, which has at least three rows. */
	renderNotes(index: number, area: Area): ReactNode;
};

/** The winner, the ranking and a browsable move log. */
export function TurnsReviewScreen(props: TurnsReviewScreenProps): ReactNode {
	const {snapshot, summary, rankingScores, seatDetails, moveLog, initialIndex = -1} = props;
	const {players, seat, outcomes} = snapshot;
	const {isSharedKeyboard} = snapshot.view.turns;
	const area = useLayout();
	const {verdictHeight, gap, isStacked, stage, notes, roster, log} = getReviewLayout(
		area,
		players.length,
		moveLog.length,
	);
	const ranking = rankScores(rankingScores).map(({seat: rankedSeat, rank}) => ({
		name: `${rank}. ${getPlayerName(players, rankedSeat)}`,
		detail: seatDetails[rankedSeat] ?? '',
		isActive: players.length > 2 && rankedSeat === seat && !isSharedKeyboard,
	}));
	// The list scrolls, so it ends with the rows that the roster replaces with their count.
	const items = [...moveLog.toReversed(), ...(ranking.length > roster.height ? ranking.slice(roster.height - 1) : [])];
	const {index, select, binding} = useSelection(items.length, {
		hintText: 'look back',
		pageSize: log.height,
		initialIndex: initialIndex < 0 ? 0 : moveLog.length - 1 - initialIndex,
	});
	const entryIndex = Math.max(0, moveLog.length - 1 - index);
	const verdict = createTurnsVerdict(snapshot, summary);
	const hasWon = isSharedKeyboard || seat === undefined ? undefined : outcomes?.[seat]?.won;
	const formatItem = (item: MoveLogEntry | RosterRow, width: number): Line =>
		'name' in item ? spreadLine(item.name, item.detail, width) : formatMoveLogEntry(item, players, width);

	return (
		<Frame keymap={[items.length > 1 && binding]}>
			<Verdict
				headline={hasWon === undefined ? 'Game over' : hasWon ? 'You won' : 'You lost'}
				detail={verdict.text}
				tone={verdict.tone === 'good' || verdict.tone === 'bad' ? verdict.tone : 'accent'}
				width={area.width}
				height={verdictHeight}
			/>
			<Box flexDirection="column" alignItems="center" marginTop={gap}>
				<Box height={stage.height} flexShrink={0} alignItems="center">
					{props.renderStage(entryIndex, stage)}
				</Box>
				<Box height={notes.height} flexShrink={0} flexDirection="column">
					{props.renderNotes(entryIndex, notes)}
				</Box>
				<Box flexDirection={isStacked ? 'column' : 'row'} columnGap={columnGap} marginTop={gap}>
					<Roster rows={ranking} width={roster.width} height={roster.height} />
					<List
						items={items}
						index={index}
						width={log.width}
						height={log.height}
						formatItem={formatItem}
						onClick={select}
					/>
				</Box>
			</Box>
		</Frame>
	);
}
