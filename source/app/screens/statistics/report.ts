import type {GameDefinition} from '../../../engine/game-definition.ts';
import {levels} from '../../../engine/rules.ts';
import {games} from '../../../games/index.ts';
import {mergeBestWords} from '../../../storage/game-stats.ts';
import type {GameStats, ResultStore, RoundResult, StatsKey} from '../../../storage/profile.ts';
import {getDayNumber, subtractDays} from '../../../utils/dates.ts';
import {dailyGames} from '../../daily.ts';
import {getBestScore} from '../game-text.ts';

/** The rounds of one level, under one set of rules, alone or in a room. */
export type LevelReport = Omit<StatsKey, 'game'> &
	Totals &
	Pick<GameStats, 'streak' | 'longestStreak' | 'recent' | 'trend' | 'fastestWin' | 'lastPlayedAt'> & {
		best?: number;
		bestAt?: string;
	};

type Totals = Pick<GameStats, 'played' | 'won' | 'lost'>;

export type GameReport = Totals & {
	title: string;
	/** What `best` counts. */
	unit: string;
	/** Absent for a game with no daily puzzle. */
	dailyStreak?: number;
	longestDailyStreak?: number;
	records: LevelReport[];
	/** The wins with each score from 1 to the highest, in a game that declares `hasDistribution`. */
	distribution?: {score: number; count: number}[];
	/** Lowest first, in a game that has ranks. */
	ranks?: GameStats['ranks'];
	bestWords: GameStats['bestWords'];
};

/** The data of the Statistics screen and `wordcade stats`. `--json` prints it, so its member names are a public format. */
export type StatisticsReport = Totals & {
	daily: {
		date: string;
		streak: number;
		longestStreak: number;
		/** The ids of the games played, by the puzzle's date. It includes puzzles that were played late. */
		calendar: Record<string, string[]>;
		/** Whether a puzzle was played on each of the last `historyDayCount` days, ending with today. */
		days: boolean[];
		/** Today's results, free of spoilers. */
		shares: string[];
		/** The games whose puzzle is still to be played today. */
		waiting: string[];
	};
	games: Record<string, GameReport>;
};

const historyDayCount = 28;

function sumTotals(totals: Totals[]): Totals {
	const sumField = (field: keyof Totals): number => totals.reduce((sum, item) => sum + item[field], 0);
	return {played: sumField('played'), won: sumField('won'), lost: sumField('lost')};
}

function compareStatsKeys(a: StatsKey, b: StatsKey): number {
	return (
		Number(a.room ?? false) - Number(b.room ?? false) ||
		(a.variant ?? '').localeCompare(b.variant ?? '') ||
		levels.indexOf(a.level) - levels.indexOf(b.level)
	);
}

/** Always includes the three levels of the default rules, and any other key once it has been played. */
function listStatsKeys({id}: GameDefinition, results: ResultStore): StatsKey[] {
	const otherKeys = results.getStatsKeys().filter(({game, variant, room}) => game === id && (variant || room));
	return [...levels.map(level => ({game: id, level})), ...otherKeys.sort(compareStatsKeys)];
}

/** The most consecutive days in `dailyResults`, which are sorted by date. A late result does not count. */
function getLongestDailyStreak(dailyResults: RoundResult[]): number {
	const streaksByDay = new Map<number, number>();
	for (const {daily, late} of dailyResults) {
		if (!daily || late) continue;
		const day = getDayNumber(daily);
		streaksByDay.set(day, (streaksByDay.get(day - 1) ?? 0) + 1);
	}
	return streaksByDay.values().reduce((longest, streak) => Math.max(longest, streak), 0);
}

function sumDistributions(allStats: GameStats[]): GameReport['distribution'] {
	const maxScore = Math.max(...allStats.map(({winsByScore}) => winsByScore.length));
	return Array.from({length: maxScore}, (_, index) => ({
		score: index + 1,
		count: allStats.reduce((sum, {winsByScore}) => sum + (winsByScore[index] ?? 0), 0),
	}));
}

function sumRanks(rankNames: readonly string[], allStats: GameStats[]): GameStats['ranks'] {
	const rankCounts = allStats.flatMap(({ranks}) => ranks);
	return rankNames.map(rank => ({
		rank,
		count: rankCounts.reduce((sum, item) => sum + (item.rank === rank ? item.count : 0), 0),
	}));
}

function createLevelReport(game: GameDefinition, {level, variant, room}: StatsKey, stats: GameStats): LevelReport {
	const {streak, longestStreak, recent, trend, fastestWin, lastPlayedAt} = stats;
	const [best, bestAt] = [getBestScore(game, stats), stats[`${game.score.best}At`]];
	const totals = sumTotals([stats]);
	return {
		level,
		variant,
		room,
		...totals,
		streak,
		longestStreak,
		best,
		bestAt,
		fastestWin,
		lastPlayedAt,
		recent,
		trend,
	};
}

function createGameReport(game: GameDefinition, results: ResultStore, date: string): GameReport {
	const {id, title, score, dailyOptions} = game;
	const statsKeys = listStatsKeys(game, results);
	const allStats = statsKeys.map(results.getStats);
	return {
		title,
		...sumTotals(allStats),
		unit: score.unit,
		dailyStreak: dailyOptions && results.getDailyStreak(date, id),
		longestDailyStreak:
			dailyOptions && getLongestDailyStreak(results.getDailyResults().filter(result => result.game === id)),
		records: statsKeys.map((key, index) => createLevelReport(game, key, allStats[index] as GameStats)),
		distribution: score.hasDistribution ? sumDistributions(allStats) : undefined,
		ranks: score.ranks && sumRanks(score.ranks, allStats),
		bestWords: mergeBestWords(allStats.flatMap(({bestWords}) => bestWords)),
	};
}

function createDailyReport(results: ResultStore, date: string): StatisticsReport['daily'] {
	const dates = Array.from({length: historyDayCount}, (_, index) => subtractDays(date, historyDayCount - 1 - index));
	const dailyResults = results.getDailyResults();
	const resultsByDate = Map.groupBy(dailyResults, ({daily}) => daily);
	const getGameResults = (game: string): RoundResult[] =>
		resultsByDate.get(date)?.filter(result => result.game === game) ?? [];
	return {
		date,
		streak: results.getDailyStreak(date),
		longestStreak: getLongestDailyStreak(dailyResults),
		calendar: Object.fromEntries(
			resultsByDate.entries().map(([day, items]) => [day, [...new Set(items.map(({game}) => game))]]),
		),
		days: dates.map(day => resultsByDate.get(day)?.some(({late}) => !late) ?? false),
		shares: dailyGames.flatMap(({id}) => getGameResults(id)).flatMap(({share}) => share ?? []),
		waiting: dailyGames.filter(({id}) => getGameResults(id).length === 0).map(({title}) => title),
	};
}

export function createStatisticsReport(results: ResultStore, date: string): StatisticsReport {
	const gameReports = Object.fromEntries(games.map(game => [game.id, createGameReport(game, results, date)]));
	return {...sumTotals(Object.values(gameReports)), daily: createDailyReport(results, date), games: gameReports};
}
