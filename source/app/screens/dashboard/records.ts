import {createDailyConfig, getConfigKey, type RoundConfig} from '../../../engine/round-config.ts';
import {findDailyResult, getStatsKey} from '../../../engine/round-result.ts';
import {levels} from '../../../engine/rules.ts';
import type {Profile, ResultStore} from '../../../storage/profile.ts';
import {formatTable, type Line} from '../../../ui/line.ts';
import {capitalize} from '../../../utils/format.ts';
import type {SavedRound} from '../../saved-rounds.ts';
import {formatDailyOutcome, formatRecentResults, getBestScore} from '../game-text.ts';
import type {MenuEntry} from './menu.ts';

/** The width that `formatRecords` needs for its column of recent results. */
export const fullRecordsWidth = 32;

/** The record on each level, under the rules of `config`. */
function formatLevelTable(config: RoundConfig, results: ResultStore, width: number): Line[] {
	const columns = [
		{},
		{title: 'Played', align: 'right'},
		{title: 'Best', align: 'right'},
		{title: 'Last ten'},
	] as const;
	const rows = levels.map((level): Line[] => {
		const stats = results.getStats(getStatsKey({...config, level}));
		const recentLine: Line = {text: formatRecentResults(stats), tone: 'accent'};
		return [capitalize(level), String(stats.played), String(getBestScore(config.game, stats) ?? '-'), recentLine];
	});
	return formatTable(width >= fullRecordsWidth ? columns : columns.slice(0, -1), rows, width);
}

function formatDueCounts({config, dueCounts}: MenuEntry): Line {
	if (!dueCounts) return false;
	const {total, inList} = dueCounts;
	const listText = inList < total && ` (${inList} in ${config?.list?.name})`;
	return [{text: 'Due: ', tone: 'muted'}, total > 0 ? String(total) : 'none', listText];
}

function formatSavedRound({config: {game, dailyDate}, kind}: SavedRound): Line {
	return [game.title, {text: ` ${dailyDate ? 'Daily' : kind}`, tone: 'muted'}];
}

/** What the player has done in `entry`: a game's records and daily puzzle, or else the saved rounds. */
export function formatRecords(entry: MenuEntry, profile: Profile, today: string, width: number): Line[] {
	const {results} = profile;
	const {config, savedRounds} = entry;
	if (!config) return savedRounds.map(formatSavedRound);
	const {game} = config;
	const dailyConfig = createDailyConfig(game, today, {language: profile.getSettings().language});
	const result = findDailyResult(results, dailyConfig);
	const isStarted = savedRounds.some(round => getConfigKey(round.config) === getConfigKey(dailyConfig));
	const dailyLine: Line = [{text: 'Today: ', tone: 'muted'}, formatDailyOutcome(game, result, isStarted)];
	return [...formatLevelTable(config, results, width), '', game.dailyOptions ? dailyLine : formatDueCounts(entry)];
}
