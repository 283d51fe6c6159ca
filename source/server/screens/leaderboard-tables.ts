import type {GameDefinition} from '../../engine/game-definition.ts';
import {games} from '../../games/index.ts';
import {formatProgressBar} from '../../ui/charts.ts';
import {formatTable, type Line, measureLine, styleLine, type TableColumn} from '../../ui/line.ts';
import {capitalize, formatDuration} from '../../utils/format.ts';
import {getRankingScore, isScoringEntry, type LeaderboardEntry} from '../players/leaderboards.ts';
import {formatEntryScore, type Standing} from './leaderboard-tabs.ts';

const minBarWidth = 8;
const minScoreColumnPaneWidth = 48;

export type RankingRow = {entry: LeaderboardEntry; index: number; name: string; isUser: boolean};

const formatRank = (rank: number, entry: LeaderboardEntry, tone: 'accent' | 'muted'): Line =>
	rank === 1 && isScoringEntry(entry) ? {text: '★ 1', tone: 'close', bold: true} : {text: String(rank), tone};

/** A line of titles, and then a line for each row. Where the highest score is best, spare columns hold a bar. */
export function formatRanking({score: {unit, best}}: GameDefinition, rows: RankingRow[], width: number): Line[] {
	const cells = rows.map(({entry, index, name}): Line[] => [
		formatRank(index + 1, entry, 'muted'),
		name,
		{text: getRankingScore(entry) === undefined ? '-' : String(entry.score), bold: true},
		{text: entry.won === false ? 'lost' : formatDuration(entry.seconds), tone: 'muted'},
	]);
	const columns: TableColumn[] = [
		{align: 'right'},
		{title: 'Name'},
		{title: capitalize(unit), align: 'right'},
		{title: 'Time', align: 'right'},
	];
	const [titles, ...lines] = formatTable(columns, cells, width - 2);
	const barWidth = width - measureLine(titles) - 4;
	const maxScore = Math.max(1, ...rows.map(({entry}) => entry.score ?? 0));
	const hasBars = best === 'highest' && barWidth >= minBarWidth;
	return [
		['  ', titles],
		...rows.map(
			({entry, isUser}, row): Line => [
				isUser ? styleLine(['▸ ', lines[row]], {tone: 'accent', bold: true}) : ['  ', lines[row]],
				hasBars && ['  ', formatProgressBar((entry.score ?? 0) / maxScore, barWidth, isUser ? 'accent' : 'muted')],
			],
		),
	];
}

export const getUnrankedGames = (standings: Standing[]): GameDefinition[] =>
	games.filter(game => !standings.some(standing => standing.game === game));

/** A line of titles, a line for each standing, and one for each game that has none. A narrow pane omits the scores. */
export function formatStandings(standings: Standing[], width: number): Line[] {
	const rankedRows = standings.map(({game, label, entry, rank, entryCount}): Line[] => [
		formatRank(rank, entry, 'accent'),
		{text: `of ${entryCount}`, tone: 'muted'},
		[game.title, {text: ` ${label}`, tone: 'muted'}],
		formatEntryScore(game, entry),
	]);
	const unrankedRows = getUnrankedGames(standings).map(({title}) =>
		['-', '', title, ''].map((text): Line => ({text, tone: 'muted'})),
	);
	const columns: TableColumn[] = [{title: 'Place', align: 'right'}, {}, {title: 'Table'}, {title: 'Score'}];
	return formatTable(
		width >= minScoreColumnPaneWidth ? columns : columns.slice(0, -1),
		[...rankedRows, ...unrankedRows],
		width,
	);
}
