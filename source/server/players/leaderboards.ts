import * as v from 'valibot';
import {games} from '../../games/index.ts';
import {createDiskStore} from '../../storage/file-store.ts';
import {storedLevelSchema, storedTextSchema} from '../../storage/format.ts';
import {type JournalDefinition, openJournal} from '../../storage/journal.ts';
import type {StorageErrorHandler} from '../../storage/notices.ts';
import type {RoundResult} from '../../storage/profile.ts';
import {subtractDays} from '../../utils/dates.ts';
import {fingerprintSchema} from './player-registry.ts';

const entrySchema = v.object({
	key: fingerprintSchema,
	game: storedTextSchema,
	level: storedLevelSchema,
	variant: v.optional(storedTextSchema),
	language: v.optional(storedTextSchema),
	daily: v.optional(v.pipe(v.string(), v.isoDate())),
	at: storedTextSchema,
	seconds: v.number(),
	won: v.optional(v.boolean()),
	score: v.optional(v.number()),
	/** A daily puzzle played with a hint. It is not listed, but it uses up the player's one attempt. */
	unranked: v.optional(v.literal(true)),
});

export type LeaderboardEntry = v.InferOutput<typeof entrySchema>;
export type LeaderboardKey = Pick<LeaderboardEntry, 'game' | 'level' | 'variant' | 'language' | 'daily'>;

/** Entries by fingerprint. */
type Table = Record<string, LeaderboardEntry>;

/** Tables by leaderboard id. Checkpoints store this object. */
type LeaderboardState = Record<string, Table>;

const dailyRetentionDays = 7;

/** A daily leaderboard's id starts with its date, so such ids sort by date. In any other, `variant` names the language. */
const getLeaderboardId = ({game, level, variant = '', language, daily}: LeaderboardKey): string =>
	daily ? [daily, game, language].filter(Boolean).join('/') : `${game}/${level}/${variant}`;

const lowestScoreGameIds = new Set(games.flatMap(({id, score}) => (score.best === 'lowest' ? id : [])));

/** The score, negated if the game's lowest score is best. In such a game a lost round has no ranking score. */
export function getRankingScore({game, won, score}: LeaderboardEntry): number | undefined {
	if (!lowestScoreGameIds.has(game)) return score;
	return won === false || score === undefined ? undefined : -score;
}

/** False for a loss or a give-up without points, which leads no leaderboard even as its only entry. */
export const isScoringEntry = (entry: LeaderboardEntry): boolean =>
	entry.won === true || (getRankingScore(entry) ?? 0) > 0;

// Only a win's duration counts, so that giving up early does not improve a rank.
const getWinSeconds = ({won, seconds}: LeaderboardEntry): number => (won ? seconds : 0);

/** Negative if `first` ranks above `second`. */
function compareEntries(first: LeaderboardEntry, second: LeaderboardEntry): number {
	return (
		Number(first.won === false) - Number(second.won === false) ||
		(getRankingScore(second) ?? 0) - (getRankingScore(first) ?? 0) ||
		getWinSeconds(first) - getWinSeconds(second) ||
		Date.parse(first.at) - Date.parse(second.at)
	);
}

/** A daily leaderboard stores a player's first round, and any other leaderboard their best. */
function shouldStoreEntry(state: LeaderboardState, entry: LeaderboardEntry): boolean {
	const storedEntry = state[getLeaderboardId(entry)]?.[entry.key];
	if (entry.daily) return !storedEntry;
	return storedEntry ? compareEntries(entry, storedEntry) < 0 : isScoringEntry(entry);
}

function deleteExpiredLeaderboards(state: LeaderboardState, latestDate: string): void {
	const oldestDate = subtractDays(latestDate, dailyRetentionDays - 1);
	for (const id of Object.keys(state)) if (/^\d/.test(id) && id < oldestDate) delete state[id];
}

/** Sorting 10,000 entries would block the event loop, so a table is sorted once, and then updated by `storeEntry`. */
const sortedEntriesByTable = new WeakMap<Table, LeaderboardEntry[]>();

function getSortedEntries(table: Table): LeaderboardEntry[] {
	return sortedEntriesByTable.getOrInsertComputed(table, () =>
		Object.values(table)
			.filter(entry => !entry.unranked)
			.sort(compareEntries),
	);
}

function storeEntry(table: Table, entry: LeaderboardEntry): void {
	const replacedEntry = table[entry.key];
	table[entry.key] = entry;
	const entries = sortedEntriesByTable.get(table);
	if (!entries || entry.unranked) return;
	if (replacedEntry) entries.splice(entries.indexOf(replacedEntry), 1);
	entries.splice(entries.findLastIndex(other => compareEntries(other, entry) <= 0) + 1, 0, entry);
}

const journalDefinition: JournalDefinition<LeaderboardEntry, LeaderboardState> = {
	file: 'leaderboards.jsonl',
	schema: entrySchema,
	savesCheckpointOnOpenOnly: true,
	createState: () => ({}),
	applyRecord(state, entry) {
		if (!shouldStoreEntry(state, entry)) return;
		const id = getLeaderboardId(entry);
		if (entry.daily && !state[id]) deleteExpiredLeaderboards(state, entry.daily);
		state[id] ??= {};
		storeEntry(state[id], entry);
	},
};

export type Leaderboards = {
	/** Stores `result` for the player with `key` only if it counts for a leaderboard. */
	submitResult(key: string, result: RoundResult): void;
	/** The listed entries, best first. A banned player's are not listed. */
	getRanking(leaderboardKey: LeaderboardKey): LeaderboardEntry[];
	/** The first listed entry of each daily leaderboard of `date`, if it is a scoring one. */
	getDailyLeaders(date: string): LeaderboardEntry[];
	/** The variants of `game` that have a leaderboard. */
	getVariants(game: string): string[];
	/** The fingerprint of every entry, with duplicates. */
	getPlayerKeys(): string[];
};

export function openLeaderboards(
	directory: string,
	errorHandler: StorageErrorHandler,
	getBannedKeys: () => ReadonlySet<string>,
): Leaderboards {
	const {getState, append} = openJournal(createDiskStore(directory), journalDefinition, errorHandler);
	for (const table of Object.values(getState())) getSortedEntries(table);

	function getListedEntries(table: Table = {}): LeaderboardEntry[] {
		const bannedKeys = getBannedKeys();
		const entries = getSortedEntries(table);
		return bannedKeys.keys().some(key => key in table)
			? entries.filter(({key}) => !bannedKeys.has(key))
			: entries.slice();
	}

	return {
		submitResult(key, result) {
			const unranked = result.standing !== 'ranked' || undefined;
			if (result.room || result.late || (unranked && !result.daily)) return;
			const entry = v.parse(entrySchema, {...result, key, unranked});
			if (shouldStoreEntry(getState(), entry)) append(entry);
		},
		getRanking: leaderboardKey => getListedEntries(getState()[getLeaderboardId(leaderboardKey)]),
		getDailyLeaders: date =>
			Object.entries(getState())
				.flatMap(([id, table]) => (id.startsWith(date) && getListedEntries(table)[0]) || [])
				.filter(isScoringEntry),
		getPlayerKeys: () => Object.values(getState()).flatMap(Object.keys),
		getVariants(game) {
			const idParts = Object.keys(getState()).map(id => id.split('/'));
			return [...new Set(idParts.flatMap(([gameId, , variant]) => (gameId === game && variant) || []))].sort();
		},
	};
}
