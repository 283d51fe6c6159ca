import type {GameDefinition} from '../../../engine/game-definition.ts';
import {games} from '../../../games/index.ts';
import {type DayState, fitCalendar, formatCalendar} from '../../../ui/calendar.ts';
import {wrapLines} from '../../../ui/line.ts';
import {wrapText} from '../../../ui/text-layout.ts';
import {formatCount} from '../../../utils/format.ts';
import {getCompletionState} from '../../daily.ts';
import {createGameSections, findBestRecord} from './game-sections.ts';
import type {GameReport, StatisticsReport} from './report.ts';
import {formatHeading, type Section} from './section-layout.ts';
import {createGamesSection, getWinPercent} from './tables.ts';

export type Figure = {label: string; value: number};

/** One entry of the Statistics menu, and one part of `wordcade stats`. An unplayed game has no `sections`. */
export type Panel = {
	id: string;
	title: string;
	/** The text beside `title` in the menu. */
	detail: string;
	figures: Figure[];
	sections: Section[];
};

export const dailyPanelId = 'daily';

const maxMonthCount = 6;

/** Omits the labels whose value is undefined. */
const createFigures = (values: Record<string, number | undefined>): Figure[] =>
	Object.entries(values).flatMap(([label, value]) => (value === undefined ? [] : {label, value}));

function createOverviewPanel(report: StatisticsReport): Panel {
	const {played, won, lost} = report;
	return {
		id: 'all',
		title: 'All games',
		detail: String(played),
		figures: createFigures({Played: played, Won: won, Lost: lost, 'Daily streak': report.daily.streak}),
		sections: [createGamesSection(report)],
	};
}

function createGamePanel(game: GameDefinition, report: GameReport): Panel {
	const {title, played, dailyStreak} = report;
	return {
		id: game.id,
		title,
		detail: played > 0 ? String(played) : '',
		figures: createFigures({
			Played: played,
			'Won %': getWinPercent(report),
			Best: findBestRecord(game, report)?.best,
			'Daily streak': dailyStreak,
		}),
		sections: createGameSections(game, report),
	};
}

function createTodaySection({shares, waiting}: StatisticsReport['daily']): Section {
	const waitingText = waiting.length > 0 ? `Still to play today: ${waiting.join(', ')}.` : 'All played. Back tomorrow!';
	return {
		minWidth: 46,
		formatLines: width => [
			formatHeading(shares.length > 0 ? "Today's results, to copy" : 'No daily puzzle yet today'),
			...shares.flatMap(share => wrapText(share, width)),
			...wrapLines({text: waitingText, tone: 'muted'}, width),
		],
	};
}

/** This month, and then each earlier one back to the first daily result, up to `maxMonthCount` in all. */
function createCalendarSections({date: today, calendar}: StatisticsReport['daily']): Section[] {
	const [firstDate = today] = Object.keys(calendar);
	const thisMonth = Temporal.PlainYearMonth.from(today);

	const getDayState = (date: string): DayState =>
		date < firstDate || date > today ? 'unavailable' : getCompletionState(calendar[date]?.length ?? 0);

	return Array.from({length: maxMonthCount}, (_, months) => thisMonth.subtract({months}).toString())
		.filter((month, index) => index === 0 || month >= firstDate.slice(0, 7))
		.map(month => ({
			minWidth: 29,
			formatLines: (width, chartHeight) =>
				formatCalendar({date: `${month}-01`, layout: fitCalendar({width, height: chartHeight + 3}), getDayState}),
		}));
}

function createDailyPanel({daily}: StatisticsReport): Panel {
	const gameIdsByDay = Object.values(daily.calendar);
	const calendarSections = createCalendarSections(daily);
	return {
		id: dailyPanelId,
		title: 'Daily puzzles',
		detail: daily.streak > 0 ? formatCount(daily.streak, 'day') : '',
		figures: createFigures({
			Streak: daily.streak,
			Longest: daily.longestStreak,
			Days: gameIdsByDay.length,
			Puzzles: gameIdsByDay.flat().length,
		}),
		sections: calendarSections.toSpliced(1, 0, createTodaySection(daily)),
	};
}

export function createStatisticsPanels(report: StatisticsReport): Panel[] {
	const gamePanels = games.map(game => createGamePanel(game, report.games[game.id] as GameReport));
	return [createOverviewPanel(report), ...gamePanels, createDailyPanel(report)];
}
