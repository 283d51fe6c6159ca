import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {MatchSnapshot} from '../../../engine/match-client.ts';
import {getPlayerName} from '../../../engine/rules.ts';
import {Frame} from '../../../ui/components/frame.tsx';
import {Lines} from '../../../ui/components/lines.tsx';
import {List} from '../../../ui/components/list.tsx';
import {getTimerHeight, Timer} from '../../../ui/components/timer.tsx';
import {useLayout} from '../../../ui/hooks/use-layout.ts';
import {useSelection} from '../../../ui/hooks/use-selection.ts';
import {type Line, spreadLine} from '../../../ui/line.ts';
import {wrapText} from '../../../ui/text-layout.ts';
import {defaultAlphabet} from '../alphabets/alphabet.ts';
import {formatStatuses} from './board-text.ts';
import {Drawing, fitDrawing, type LetterGuessingUi} from './drawing.tsx';
import type {Board, Standing, View} from './view.ts';

const minColumnWidth = 22;
const maxColumnWidth = 44;

/** Every racer's progress, in seat order so that rows never move. It contains no secret, so it can be projected. */
export function RaceProgressScreen({
	view: {standings},
	players,
	activeSeats,
	countdown,
}: MatchSnapshot<View>): ReactNode {
	const area = useLayout();
	const timerHeight = getTimerHeight(area);
	const gap = Number(area.height >= 18);
	const width = Math.min(area.width, 2 * maxColumnWidth + minColumnWidth);
	const summary = `${standings.length - activeSeats.length} of ${standings.length} finished.`;
	const summaryLines = wrapText(`${summary} ✓ solved, ✗ missed. Answers come at the end.`, width);
	const maxHeight = area.height - timerHeight - summaryLines.length - 2 * gap;
	const columnCount = Math.min(Math.floor(width / minColumnWidth), Math.ceil(standings.length / maxHeight));
	const height = Math.min(maxHeight, Math.ceil(standings.length / columnCount));
	const pageSize = height * columnCount;
	const isScrolling = standings.length > pageSize;
	const {index, binding} = useSelection(standings.length, {hintText: 'players', pageSize});
	const formatRow = ({seat, statuses, score}: Standing, rowWidth: number): Line =>
		spreadLine([formatStatuses(statuses), ` ${getPlayerName(players, seat)}`], String(score), rowWidth);

	return (
		<Frame keymap={[isScrolling && binding]}>
			<Box flexDirection="column" alignItems="center" rowGap={gap}>
				<Timer countdown={countdown} width={width} height={timerHeight} />
				<Lines lines={summaryLines.map(text => ({text, bold: true}))} width={width} align="center" />
				<List
					items={standings.toSorted((a, b) => a.seat - b.seat)}
					index={index}
					isFocused={isScrolling}
					width={Math.min(width, columnCount * maxColumnWidth)}
					height={height}
					columnCount={columnCount}
					formatItem={formatRow}
				/>
			</Box>
		</Frame>
	);
}

const emptyBoard: Board = {
	alphabet: defaultAlphabet,
	maskedText: '',
	guessedLetters: '',
	wrongLetters: '',
	status: 'unfinished',
	lives: undefined,
	category: undefined,
	clue: undefined,
};

/** For everyone but the setter, while the setter types. */
export function WaitingScreen({view, players, countdown, ui}: MatchSnapshot<View> & {ui: LetterGuessingUi}): ReactNode {
	const {width, height} = useLayout();
	const lines = wrapText(`${getPlayerName(players, view.setterSeat ?? 0)} is choosing a ${view.noun}.`, width);
	const drawing = fitDrawing({width, height: height - lines.length - 3});
	return (
		<Frame keymap={[]}>
			<Box flexDirection="column" alignItems="center" rowGap={1}>
				<Timer countdown={countdown} width={Math.min(width, 76)} />
				{drawing && <Drawing {...drawing} ui={ui} board={emptyBoard} />}
				<Lines lines={lines.map(text => ({text, bold: true}))} align="center" />
			</Box>
		</Frame>
	);
}
