import type {GameStats} from '../../../storage/profile.ts';
import {formatProgressBar} from '../../../ui/charts.ts';
import {formatTable, type Line, measureLine, type TableColumn} from '../../../ui/line.ts';
import {capitalize, formatCount} from '../../../utils/format.ts';
import {formatRecentResults} from '../game-text.ts';
import type {GameReport, LevelReport, StatisticsReport} from './report.ts';
import {formatHeading, type Section} from './section-layout.ts';

/** A bar is not full until its game has this many rounds. */
const minBarScale = 10;
const recordsWidth = 48;

/** Returns `value`, or undefined if rounds are only scored and so have no winner. */
function getWinStatistic({won, lost}: Pick<GameStats, 'won' | 'lost'>, value: number): number | undefined {
	return won + lost > 0 ? value : undefined;
}

export function getWinPercent(totals: Pick<GameStats, 'won' | 'lost'>): number | undefined {
	return getWinStatistic(totals, Math.round((100 * totals.won) / (totals.won + totals.lost)));
}

const formatCell = (value: string | number | undefined): Line =>
	value === undefined ? {text: '-', tone: 'faint'} : String(value);

const createNumberColumns = (titles: string[]): TableColumn[] => titles.map(title => ({title, align: 'right'}));

/** A line for each game, with a bar for how much it has been played. */
export function createGamesSection({games}: StatisticsReport): Section {
	const gameReports = Object.values(games);
	const columns = [{}, ...createNumberColumns(['Played', 'Won', 'Won %', 'Daily'])];
	const rows = gameReports.map(game => {
		const streakText = game.dailyStreak ? formatCount(game.dailyStreak, 'day') : undefined;
		return [game.title, game.played, getWinStatistic(game, game.won), getWinPercent(game), streakText].map(formatCell);
	});
	const barScale = Math.max(minBarScale, ...gameReports.map(({played}) => played));
	return {
		minWidth: 40,
		formatLines(width, chartHeight) {
			const [titles, ...lines] = formatTable(columns, rows, width);
			const barWidth = width - measureLine(titles) - 2;
			const gameLines = gameReports.flatMap(({played}, index): Line[] => [
				...(chartHeight > rows.length ? [''] : []),
				[lines[index], played > 0 && barWidth >= 4 && ['  ', formatProgressBar(played / barScale, barWidth)]],
			]);
			return [titles, ...gameLines];
		},
	};
}

const formatRulesName = ({variant, room}: LevelReport): string =>
	capitalize([room && 'room', variant].filter(Boolean).join(', '));

/** A line for each level. Those of other rules, and of rooms, follow under their names. */
export function createRecordsSection({records, won, lost}: GameReport): Section {
	const hasWins = won + lost > 0;
	const titles = ['Played', ...(hasWins ? ['Won', 'Streak', 'Longest'] : []), 'Best'];
	const rows = records.map(record => {
		const winValues = hasWins ? [record.won, record.streak, record.longestStreak] : [];
		const values = [record.played, ...winValues.map(value => getWinStatistic(record, value)), record.best];
		const recentResults: Line = {text: formatRecentResults(record), tone: 'accent'};
		return [capitalize(record.level), ...values.map(formatCell), recentResults];
	});
	const rulesNames = records.map(formatRulesName);
	return {
		minWidth: hasWins ? recordsWidth : 34,
		formatLines(width) {
			const recentColumns = width >= recordsWidth || !hasWins ? [{title: 'Last ten'}] : [];
			const [titleLine, ...lines] = formatTable([{}, ...createNumberColumns(titles), ...recentColumns], rows, width);
			const recordLines = rulesNames.flatMap((name, index) =>
				name === (rulesNames[index - 1] ?? '') ? [lines[index]] : [formatHeading(name), lines[index]],
			);
			return [titleLine, ...recordLines];
		},
	};
}
