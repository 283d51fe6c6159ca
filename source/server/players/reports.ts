import * as v from 'valibot';
import type {FileStore} from '../../storage/file-store.ts';
import {decodeRecord, encodeRecord, storedLevelSchema, storedTextSchema} from '../../storage/format.ts';
import {describeStorageError} from '../../storage/notices.ts';
import {err, ok, type Result} from '../../utils/result.ts';

const fileName = 'reports.jsonl';

const playerSchema = v.object({
	name: storedTextSchema,
	score: v.optional(v.number()),
	won: v.optional(v.boolean()),
	correct: v.array(storedTextSchema),
	missed: v.array(storedTextSchema),
});

const reportSchema = v.object({
	id: v.string(),
	at: v.pipe(v.string(), v.isoTimestamp()),
	room: storedTextSchema,
	game: storedTextSchema,
	level: storedLevelSchema,
	list: v.optional(storedTextSchema),
	endedEarly: v.optional(v.boolean()),
	players: v.array(playerSchema),
});

/** One round in a room. The field names are the stored format that docs/data.md describes. */
export type Report = v.InferOutput<typeof reportSchema>;

/** The reports of one key. */
export type ReportStore = {
	/** Oldest first. `warning` says that the latest report was not saved, or that a stored one cannot be read. */
	read(): Result<{reports: Report[]; warning: string | undefined}>;
	add(report: Report): Result;
	remove(ids: string[]): Result;
};

export type Reports = {openStore(key: string): ReportStore};

export const noKeyFailure = err(
	'no-key',
	'Reports are kept for an SSH key, and you are a guest. Run ssh-keygen and connect again.',
);

function runStorageOperation<Value>(summary: string, operation: () => Value): Result<Value> {
	try {
		return ok(operation());
	} catch (error) {
		return err('storage-failed', `${summary}: ${describeStorageError(error)}.`);
	}
}

/** `openFiles` returns the files of a key's profile, so reports count toward its storage limit. */
export function createReports(openFiles: (key: string) => FileStore): Reports {
	/** By key, because the room's creator may be away when a write fails. */
	const writeFailures = new Map<string, string>();

	function openStore(key: string): ReportStore {
		const files = openFiles(key);

		function readLines(): string[] {
			const size = files.stat(fileName)?.size;
			return size ? files.read(fileName, 0, size).toString().split('\n').filter(Boolean) : [];
		}

		return {
			read: () =>
				runStorageOperation('The reports cannot be read', () => {
					const records = readLines().map(line => decodeRecord(line, reportSchema));
					return {
						reports: records.flatMap(record => (record.ok ? [record.value] : [])),
						warning: writeFailures.get(key) ?? records.find(record => !record.ok)?.error.message,
					};
				}),
			add(report) {
				// The leading newline terminates any partial line left by a killed process.
				const line = `\n${encodeRecord(report)}\n`;
				const added = runStorageOperation('The last report is not saved', () => files.append(fileName, line));
				if (added.ok) writeFailures.delete(key);
				else writeFailures.set(key, added.error.message);
				return added;
			},
			remove: ids =>
				runStorageOperation('Nothing is deleted', () => {
					const removedIds = new Set(ids);
					const keptLines = readLines().filter(line => {
						const record = decodeRecord(line, reportSchema);
						return !record.ok || !removedIds.has(record.value.id);
					});
					files.replace(fileName, keptLines.map(line => `${line}\n`).join(''));
				}),
		};
	}

	return {openStore};
}

/** Each missed word with the names of those who missed it, the most often missed first. */
export function getMissedWords({players}: Report): {word: string; names: string[]}[] {
	const namesByWord = new Map<string, string[]>();
	for (const {name, missed} of players) for (const word of missed) namesByWord.getOrInsert(word, []).push(name);
	return Array.from(namesByWord, ([word, names]) => ({word, names})).sort((a, b) => b.names.length - a.names.length);
}

/** A header, and then a row for each player of each report. */
export function getReportRows(reports: Report[]): string[][] {
	const header = [
		'time',
		'room',
		'game',
		'level',
		'list',
		'player',
		'score',
		'result',
		'correct',
		'missed',
		'ended_early',
	];
	const rows = reports.flatMap(({at, room, game, level, list = '', endedEarly, players}) =>
		players.map(({name, score, won, correct, missed}) => {
			const result = won === undefined ? '' : won ? 'won' : 'lost';
			const wordCells = [correct.join('; '), missed.join('; ')];
			return [at, room, game, level, list, name, String(score ?? ''), result, ...wordCells, endedEarly ? 'yes' : ''];
		}),
	);
	return [header, ...rows];
}
