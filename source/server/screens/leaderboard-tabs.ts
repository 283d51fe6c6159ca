import {formatScore} from '../../app/screens/game-text.ts';
import {languages} from '../../dictionary/languages.ts';
import type {GameDefinition} from '../../engine/game-definition.ts';
import {getLanguageKey} from '../../engine/language-option.ts';
import {levels} from '../../engine/rules.ts';
import {games} from '../../games/index.ts';
import {subtractDays} from '../../utils/dates.ts';
import {capitalize} from '../../utils/format.ts';
import {
	getRankingScore,
	type LeaderboardEntry,
	type LeaderboardKey,
	type Leaderboards,
} from '../players/leaderboards.ts';
import type {ServerContext} from '../server-context.ts';

export type LeaderboardServices = Pick<ServerContext, 'leaderboards' | 'names'>;

type Tab = {label: string; leaderboardKey: LeaderboardKey};

/** A player's position on one leaderboard. */
export type Standing = {game: GameDefinition; label: string; entry: LeaderboardEntry; rank: number; entryCount: number};

export const noStandingsText = 'You are on no leaderboard yet. Finish a round without a hint to get a place.';

export const formatEntryScore = (game: GameDefinition, entry: LeaderboardEntry): string =>
	getRankingScore(entry) === undefined ? 'lost' : formatScore(game, entry.score ?? 0);

/** The standing of the player with `key` on each leaderboard that lists them, best rank first. */
export function getStandings(leaderboards: Leaderboards, key: string, today: string): Standing[] {
	const standings = games.flatMap(game =>
		createTabs(game, leaderboards, today).flatMap(({label, leaderboardKey}) => {
			const entries = leaderboards.getRanking(leaderboardKey);
			const index = entries.findIndex(entry => entry.key === key);
			const entry = entries[index];
			return entry ? {game, label, entry, rank: index + 1, entryCount: entries.length} : [];
		}),
	);
	return standings.sort((first, second) => first.rank - second.rank || second.entryCount - first.entryCount);
}

export function createTabs({id: game, dailyOptions}: GameDefinition, leaderboards: Leaderboards, today: string): Tab[] {
	const levelTabs = [undefined, ...leaderboards.getVariants(game)].flatMap(variant =>
		levels.map(level => ({
			label: capitalize(level) + (variant ? `, ${variant}` : ''),
			leaderboardKey: {game, level, variant},
		})),
	);
	if (!dailyOptions) return levelTabs;
	const yesterday = subtractDays(today, 1);
	const dailyTabs = Object.values(languages).flatMap(({code, name}) => {
		const language = getLanguageKey({language: code});
		return ["Today's puzzle", "Yesterday's puzzle"]
			.map(
				(label, dayCount): Tab => ({
					label: language ? `${label}, ${name}` : label,
					leaderboardKey: {game, level: 'medium', language, daily: dayCount === 0 ? today : yesterday},
				}),
			)
			.filter(({leaderboardKey}) => !language || leaderboards.getRanking(leaderboardKey).length > 0);
	});
	return [...levelTabs, ...dailyTabs];
}
