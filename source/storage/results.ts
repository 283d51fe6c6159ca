import {getDayNumber} from '../utils/dates.ts';
import type {FileStore} from './file-store.ts';
import {createGameStats, createTally, type GameStats, type Tally, updateTally} from './game-stats.ts';
import {type JournalDefinition, openJournal} from './journal.ts';
import type {StorageErrorHandler} from './notices.ts';
import {type RoundResult, resultSchema} from './result-record.ts';

/** The fields by which rounds are grouped into one `GameStats`. */
export type StatsKey = Pick<RoundResult, 'game' | 'level' | 'variant' | 'room'>;

export type ResultStore = {
	/** Returns false, and stores nothing, for a second result of the same round or daily puzzle. */
	add(result: RoundResult): boolean;
	/** Whether one of the last `recentIdCount` results has `id`. */
	hasResult(id: string): boolean;
	getStats(key: StatsKey): GameStats;
	/** Every key with at least one round. */
	getStatsKeys(): StatsKey[];
	/** `language` is undefined for English. */
	getDailyResult(game: string, date: string, language?: string): RoundResult | undefined;
	/** The result of every daily puzzle, oldest date first. */
	getDailyResults(): RoundResult[];
	/** Consecutive days with a daily result that is not `late`, ending `today` or the day before. Without `game`, any game counts. */
	getDailyStreak(today: string, game?: string): number;
	/** The distinct secrets used from a list, least recently used first. */
	getUsedSecrets(game: string, listId: string): string[];
};

/** The journal's state. Its keys are stored in checkpoints, so renaming one needs a new `checkpointVersion`. */
type History = {
	/** Each `StatsKey` with its statistics, by `serializeStatsKey`. */
	stats: Record<string, {statsKey: StatsKey; tally: Tally}>;
	/** Daily results by `getDayNumber`, so that a streak is a loop over integers. */
	dailyResults: Record<number, RoundResult[]>;
	/** Used secrets by `getSecretsKey`. `distinctCount` is the length of `secrets` after the last deduplication. */
	usedSecrets: Record<string, {secrets: string[]; distinctCount: number}>;
	/** The last `recentIdCount` ids, oldest first. */
	ids?: string[];
};

/** An id matters only while another process has its round open, and keeping all would grow every checkpoint. */
const recentIdCount = 200;

const serializeStatsKey = ({game, level, variant = '', room}: StatsKey): string =>
	`${game}/${level}/${variant}/${room ?? ''}`;
const getSecretsKey = (game: string, listId: string): string => `${game}/${listId}`;
const keepLastOccurrences = (secrets: string[]): string[] => [...new Set(secrets.toReversed())].reverse();

function addUsedSecrets({usedSecrets}: History, key: string, secrets: string[]): void {
	usedSecrets[key] ??= {secrets: [], distinctCount: 0};
	const used = usedSecrets[key];
	for (const secret of secrets) used.secrets.push(secret);
	// Deduplicating only when the array has doubled keeps loading the journal linear.
	if (used.secrets.length > used.distinctCount * 2) {
		used.secrets = keepLastOccurrences(used.secrets);
		used.distinctCount = used.secrets.length;
	}
}

function findDailyResult(
	{dailyResults}: History,
	{game, daily, language}: Pick<RoundResult, 'game' | 'daily' | 'language'>,
): RoundResult | undefined {
	if (daily === undefined) return undefined;
	return dailyResults[getDayNumber(daily)]?.find(result => result.game === game && result.language === language);
}

const hasResultId = ({ids}: History, id: string | undefined): boolean =>
	id !== undefined && (ids?.includes(id) ?? false);

const isDuplicate = (history: History, result: RoundResult): boolean =>
	hasResultId(history, result.id) || findDailyResult(history, result) !== undefined;

function applyResult(history: History, result: RoundResult): void {
	const {id, game, level, variant, room, daily, dealt} = result;
	if (isDuplicate(history, result)) return;
	if (id !== undefined) {
		history.ids ??= [];
		if (history.ids.push(id) > recentIdCount) history.ids.shift();
	}
	if (daily !== undefined) {
		const day = getDayNumber(daily);
		history.dailyResults[day] = [...(history.dailyResults[day] ?? []), result];
	}
	const key = serializeStatsKey(result);
	history.stats[key] ??= {statsKey: {game, level, variant, room}, tally: createTally()};
	updateTally(history.stats[key].tally, result);
	if (dealt) addUsedSecrets(history, getSecretsKey(game, dealt.from), dealt.secrets);
}

const resultsJournal: JournalDefinition<RoundResult, History> = {
	file: 'results.jsonl',
	schema: resultSchema,
	checkpointVersion: 3,
	createState: () => ({stats: {}, dailyResults: {}, usedSecrets: {}}),
	applyRecord: applyResult,
};

export function openResults(store: FileStore, errorHandler: StorageErrorHandler): ResultStore {
	const {getState, append} = openJournal(store, resultsJournal, errorHandler);
	return {
		add(result) {
			if (isDuplicate(getState(), result)) return false;
			append(result);
			return true;
		},
		hasResult: id => hasResultId(getState(), id),
		getStats: key => createGameStats(getState().stats[serializeStatsKey(key)]?.tally ?? createTally()),
		getStatsKeys: () => Object.values(getState().stats).map(({statsKey}) => statsKey),
		getDailyResult: (game, daily, language) => findDailyResult(getState(), {game, daily, language}),
		getDailyResults: () => Object.values(getState().dailyResults).flat(),
		getDailyStreak(today, game) {
			const {dailyResults} = getState();
			const hasResult = (day: number): boolean =>
				dailyResults[day]?.some(result => !result.late && (!game || result.game === game)) ?? false;
			const currentDay = getDayNumber(today);
			const lastDay = hasResult(currentDay) ? currentDay : currentDay - 1;
			let streak = 0;
			while (hasResult(lastDay - streak)) streak++;
			return streak;
		},
		getUsedSecrets: (game, listId) =>
			keepLastOccurrences(getState().usedSecrets[getSecretsKey(game, listId)]?.secrets ?? []),
	};
}
