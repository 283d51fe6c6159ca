import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import {type DayState, fitCalendar} from '../../../ui/calendar.ts';
import {BigText} from '../../../ui/components/big-text.tsx';
import {Buttons} from '../../../ui/components/buttons.tsx';
import {Calendar} from '../../../ui/components/calendar.tsx';
import {Frame} from '../../../ui/components/frame.tsx';
import {Lines} from '../../../ui/components/lines.tsx';
import {List} from '../../../ui/components/list.tsx';
import {useLayout} from '../../../ui/hooks/use-layout.ts';
import {useSelection} from '../../../ui/hooks/use-selection.ts';
import type {Keymap} from '../../../ui/keymap.ts';
import {type Line, spreadLine} from '../../../ui/line.ts';
import {useApp} from '../../app-context.ts';
import {createDailyRoute, type DailyPuzzle, firstDailyDate, getCompletionState, getDailyPuzzles} from '../../daily.ts';
import type {PageComponent} from '../../environment.ts';
import {listUnfinishedRounds} from '../../saved-rounds.ts';
import {formatDailyOutcome, formatStreak} from '../game-text.ts';
import {useToday} from '../use-today.ts';
import {DaySummary} from './summary.tsx';

const paneWidth = 34;
const paneGap = 4;
/** The date, a note and the buttons, with the blank rows between them. */
const paneExtraHeight = 5;
const minCalendar = fitCalendar({width: 0, height: 0});

const dateSteps: Record<string, Temporal.DurationLike> = {
	left: {days: -1},
	right: {days: 1},
	pageup: {months: -1},
	pagedown: {months: 1},
};

function CalendarPage({summaryDate}: {summaryDate: string | undefined}): ReactNode {
	const {environment, send} = useApp();
	const area = useLayout();
	const today = useToday(environment);
	const [date, setDate] = useState(summaryDate ?? today);
	const [isSummaryOpen, setIsSummaryOpen] = useState(summaryDate !== undefined);
	const [savedRounds] = useState(() => listUnfinishedRounds(environment));
	const puzzles = getDailyPuzzles(environment, date);
	const {index, binding} = useSelection(puzzles.length, {
		hintText: 'game',
		initialIndex: puzzles.findIndex(({result}) => !result),
	});
	const streak = environment.profile.results.getDailyStreak(today);

	const isSideBySide = area.width >= minCalendar.width + paneGap + paneWidth;
	const hasExtras = isSideBySide || area.height > minCalendar.height + puzzles.length + paneExtraHeight;
	const calendar = fitCalendar(
		isSideBySide
			? {...area, width: area.width - paneGap - paneWidth}
			: {...area, height: area.height - puzzles.length - (hasExtras ? paneExtraHeight + 1 : 0)},
	);
	const bannerHeight = isSideBySide ? Math.min(6, area.height - Math.max(calendar.height, 14) - 2) : 0;

	function getDayState(day: string): DayState {
		if (day > today) return 'unavailable';
		return getCompletionState(getDailyPuzzles(environment, day).filter(({result}) => result).length);
	}

	function selectDate(day: string): void {
		if (day > today) setDate(today);
		else if (day >= firstDailyDate) setDate(day);
	}

	function moveDate(key: string): void {
		const step = dateSteps[key];
		if (step) selectDate(Temporal.PlainDate.from(date).add(step).toString());
	}

	function openPuzzle(puzzleIndex: number): void {
		const game = puzzles[puzzleIndex]?.game;
		if (game) send(createDailyRoute(game, date, environment));
	}

	function formatPuzzle({game, result}: DailyPuzzle, width: number): Line {
		const isStarted = savedRounds.some(({config}) => config.game === game && config.dailyDate === date);
		return spreadLine(game.title, formatDailyOutcome(game, result, isStarted), width);
	}

	if (isSummaryOpen) {
		const closeSummary = (): void => setIsSummaryOpen(false);
		const summaryKeymap: Keymap = [
			{keys: ['enter'], hint: ['Enter', 'calendar'], handler: closeSummary},
			// After a round, the page's own Esc goes to the dashboard instead.
			summaryDate === undefined && {keys: ['escape'], hint: ['Esc', 'back'], handler: closeSummary},
		];
		return <DaySummary date={date} keymap={summaryKeymap} />;
	}

	const openSummary = (): void => setIsSummaryOpen(true);
	const keymap: Keymap = [
		{keys: ['left', 'right'], hint: ['←→', 'day'], handler: moveDate},
		{keys: ['enter', 'space'], hint: ['Enter', 'play'], handler: () => openPuzzle(index)},
		{...binding, keys: ['down', 'up', 'home', 'end']},
		{keys: ['pageup', 'pagedown'], hint: ['PgUp PgDn', 'month'], handler: moveDate},
		{keys: ['s'], hint: ['s', 'summary'], handler: openSummary},
	];
	const headingLines: Line[] = [
		{text: date === today ? 'Today' : date, bold: true},
		{text: date === today ? 'Finish one a day for a streak.' : 'A past puzzle adds no streak.', tone: 'muted'},
	];
	const buttons = [
		{label: puzzles[index]?.result ? 'Review' : 'Play', onPress: () => openPuzzle(index)},
		{label: 'Summary', onPress: openSummary},
	];
	return (
		<Frame status={streak > 0 ? formatStreak(streak) : undefined} keymap={keymap}>
			<Box flexDirection="column" alignItems="center" rowGap={1}>
				{bannerHeight >= 3 && (
					<BigText text="Daily" width={area.width} height={bannerHeight} tone="accent" align="center" />
				)}
				<Box
					flexDirection={isSideBySide ? 'row' : 'column'}
					alignItems="center"
					columnGap={paneGap}
					rowGap={Number(hasExtras)}
				>
					<Calendar date={date} layout={calendar} hasCursor getDayState={getDayState} onClick={selectDate} />
					<Box flexDirection="column" rowGap={1}>
						{hasExtras && <Lines lines={headingLines.map(line => ['  ', line])} width={paneWidth} />}
						<List
							items={puzzles}
							index={index}
							width={paneWidth}
							height={puzzles.length}
							formatItem={formatPuzzle}
							onClick={openPuzzle}
						/>
						{hasExtras && (
							<Box paddingLeft={2}>
								<Buttons buttons={buttons} focusedIndex={undefined} />
							</Box>
						)}
					</Box>
				</Box>
			</Box>
		</Frame>
	);
}

export function createCalendarPage(summaryDate: string | undefined): PageComponent {
	return () => <CalendarPage summaryDate={summaryDate} />;
}
