import type {GameDefinition} from '../../../engine/game-definition.ts';
import {type ChartRow, formatBarChart, formatColumnChart} from '../../../ui/charts.ts';
import {formatTable, type Line} from '../../../ui/line.ts';
import {getLocalDate} from '../../../utils/dates.ts';
import {capitalize, formatCount, formatDuration} from '../../../utils/format.ts';
import type {GameReport, LevelReport} from './report.ts';
import {formatHeading, type Section} from './section-layout.ts';
import {createRecordsSection} from './tables.ts';

const chartWidth = 23;
const minBarCount = 6;
/** The trend compares the average of the last rounds with that of as many rounds before them. */
const maxAverageRoundCount = 10;

export function formatRecordName({level, variant, room}: LevelReport): string {
	return capitalize([room && 'room', variant, level].filter(Boolean).join(', '));
}

/** Empty if `at` is not a time, as in a record that was edited by hand. */
function formatDate(at = ''): string {
	return Number.isNaN(Date.parse(at)) ? '' : getLocalDate(new Date(at));
}

/** The first of `records` with the highest defined `getValue`. */
function findMaxRecord(
	records: LevelReport[],
	getValue: (record: LevelReport) => number | undefined,
): LevelReport | undefined {
	const values = records.map(record => getValue(record) ?? -Infinity);
	const maxValue = Math.max(...values);
	return maxValue === -Infinity ? undefined : records[values.indexOf(maxValue)];
}

export function findBestRecord({score}: GameDefinition, {records}: GameReport): LevelReport | undefined {
	return findMaxRecord(records, ({best}) => best && (score.best === 'lowest' ? -best : best));
}

const getAverage = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const formatAverage = (average: number): string => average.toFixed(average < 100 ? 1 : 0);

function formatTrendSummary({score}: GameDefinition, scores: number[]): Line {
	const roundCount = Math.min(maxAverageRoundCount, scores.length >> 1);
	if (roundCount < 2) return [{text: 'Average ', tone: 'muted'}, formatAverage(getAverage(scores))];
	const average = getAverage(scores.slice(-roundCount));
	const change = average - getAverage(scores.slice(-2 * roundCount, -roundCount));
	const changeText = formatAverage(Math.abs(change));
	const isBetter = change > 0 === (score.best === 'highest');
	return [
		{text: `Last ${roundCount} avg `, tone: 'muted'},
		formatAverage(average),
		Number(changeText) > 0 && {text: ` ${change > 0 ? '▲' : '▼'}${changeText}`, tone: isBetter ? 'good' : 'bad'},
	];
}

/** The scores of the record that was played last, because those of other levels and rules are not comparable. */
function createTrendSection(game: GameDefinition, {records}: GameReport): Section | undefined {
	const record = findMaxRecord(records, ({lastPlayedAt}) =>
		lastPlayedAt === undefined ? undefined : Date.parse(lastPlayedAt) || 0,
	);
	// Where the lowest score is best, that of a lost round would look like a good one.
	const values = (record?.trend ?? [])
		.filter(({won, score}) => won === false || score !== undefined)
		.map(({won, score}) => (won === false && game.score.best === 'lowest' ? undefined : score));
	const scores = values.filter(value => value !== undefined);
	if (!record || scores.length === 0) return undefined;
	return {
		minWidth: chartWidth,
		isChart: true,
		formatLines: (width, chartHeight) => [
			formatHeading('Trend', formatRecordName(record)),
			...formatColumnChart(values, width, chartHeight),
			formatTrendSummary(game, scores),
		],
	};
}

function createBarSection(title: string, rows: ChartRow[]): Section {
	return {
		minWidth: chartWidth,
		isChart: true,
		formatLines(width, chartHeight) {
			const lines = formatBarChart(rows, width);
			const hasGaps = 2 * lines.length - 1 <= chartHeight + 1;
			return [formatHeading(title), ...(hasGaps ? lines.flatMap(line => ['', line]).slice(1) : lines)];
		},
	};
}

function createDistributionSection({unit, distribution, lost}: GameReport): Section | undefined {
	if (!distribution) return undefined;
	const maxScore = Math.max(minBarCount, distribution.length);
	const firstScore = Math.min(maxScore - minBarCount + 1, distribution.find(({count}) => count > 0)?.score ?? 1);
	const rows = Array.from({length: maxScore - firstScore + 1}, (_, index): ChartRow => {
		const score = firstScore + index;
		return {label: String(score), value: distribution[score - 1]?.count ?? 0, tone: 'good'};
	});
	return createBarSection(`${capitalize(unit)} to win`, [...rows, {label: 'Lost', value: lost, tone: 'bad'}]);
}

function createRanksSection({ranks}: GameReport): Section | undefined {
	if (!ranks?.some(({count}) => count > 0)) return undefined;
	const rows = ranks.map(({rank, count}): ChartRow => ({label: rank, value: count, tone: 'good'}));
	return createBarSection('Ranks', rows.toReversed());
}

function createBestWordsSection({bestWords}: GameReport): Section | undefined {
	if (bestWords.length === 0) return undefined;
	const rows = bestWords.map(({word, points, at}): Line[] => [
		word.toUpperCase(),
		{text: String(points), tone: 'good', bold: true},
		{text: formatDate(at), tone: 'muted'},
	]);
	return {
		minWidth: 30,
		formatLines: width => [formatHeading('Best words'), ...formatTable([{}, {align: 'right'}, {}], rows, width)],
	};
}

function createPersonalBestsSection(game: GameDefinition, report: GameReport): Section | undefined {
	const {records, unit, longestDailyStreak} = report;
	const bestRecord = findBestRecord(game, report);
	const fastestRecord = findMaxRecord(records, ({fastestWin}) => fastestWin && -fastestWin.seconds);
	const streakRecord = findMaxRecord(records, ({longestStreak}) => longestStreak || undefined);
	const createRow = (label: string, value: string, record?: LevelReport, at?: string): Line[] => [
		label,
		{text: value, tone: 'good', bold: true},
		{text: [formatDate(at), record && formatRecordName(record)].filter(Boolean).join(' '), tone: 'muted'},
	];
	const scoreLabel = `${game.score.best === 'lowest' ? 'Fewest' : 'Most'} ${unit}`;
	const fastestWin = fastestRecord?.fastestWin;
	const rows = [
		bestRecord && createRow(scoreLabel, String(bestRecord.best), bestRecord, bestRecord.bestAt),
		fastestWin && createRow('Fastest win', formatDuration(fastestWin.seconds), fastestRecord, fastestWin.at),
		streakRecord && createRow('Wins in a row', String(streakRecord.longestStreak), streakRecord),
		longestDailyStreak ? createRow('Daily streak', formatCount(longestDailyStreak, 'day')) : undefined,
	].filter(row => row !== undefined);
	if (rows.length === 0) return undefined;
	return {
		minWidth: 42,
		formatLines: width => [formatHeading('Personal bests'), ...formatTable([{}, {align: 'right'}, {}], rows, width)],
	};
}

/** Empty for a game that has not been played. */
export function createGameSections(game: GameDefinition, report: GameReport): Section[] {
	if (report.played === 0) return [];
	return [
		createDistributionSection(report),
		createRanksSection(report),
		createTrendSection(game, report),
		createRecordsSection(report),
		createPersonalBestsSection(game, report),
		createBestWordsSection(report),
	].filter(section => section !== undefined);
}
