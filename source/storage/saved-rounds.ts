import {randomUUID} from 'node:crypto';
import {subtractDays} from '../utils/dates.ts';
import {ok, type Result} from '../utils/result.ts';
import {runTaskSync, type Task} from '../utils/task.ts';
import {type FileStore, QuotaError} from './file-store.ts';
import {type DecodeErrorCode, decodeFailures, decodeRecord} from './format.ts';
import {catchStorageError, type Notices} from './notices.ts';
import type {ResultStore} from './results.ts';
import {
	decodeEntries,
	firstEntryIndex,
	headerSchema,
	puzzleSchema,
	type SavedEntry,
	type SavedHeader,
	verifyLines,
} from './round-file.ts';
import {createRoundWriter, getRoundFileName, type RoundContent, type RoundWriter} from './round-writer.ts';

export type SavedRoundSummary = {id: string; header: SavedHeader; entries: readonly SavedEntry[]};

/** `today` is YYYY-MM-DD, and decides which daily puzzles have expired. */
export type SavedRoundStore = {
	/** Most recently played first. It includes finished daily puzzles. */
	list(today: string): SavedRoundSummary[];
	/** Parses the files, so that `list` and `open` need not. */
	preload(): Task<void>;
	/** Undefined if the round is missing or cannot be read. */
	open(id: string, today: string): RoundWriter | undefined;
	create(header: SavedHeader, puzzle: unknown, today: string): RoundWriter;
	remove(id: string): void;
	/** Renames the file and queues a notice, so that the damage is reported once. */
	markDamaged(id: string): void;
};

const maxRoundCount = 20;
const dailyRetentionDays = 7;

type ParsedFile = SavedRoundSummary & {puzzleLine: string; byteCount: number};
type ListedFile = SavedRoundSummary & {size: number; modifiedMs: number};

/** `maxBytes` limits all saved rounds together. It is separate from the quota of results, which they cannot use up. */
export function openSavedRounds(
	store: FileStore,
	results: ResultStore,
	notices: Notices,
	maxBytes = Infinity,
): SavedRoundStore {
	const fileCache = new Map<string, {version: string; file: ParsedFile | undefined}>();

	function skipFile(id: string, code: DecodeErrorCode): undefined {
		notices.onSkippedRecord(code);
		if (code === 'damaged') catchStorageError(notices, () => store.rename(getRoundFileName(id), `${id}.damaged`));
	}

	function* parseFile(id: string, bytes: Buffer): Task<Result<ParsedFile, DecodeErrorCode>> {
		const verified = yield* verifyLines(id, bytes.toString(), 0);
		if (!verified.ok) return verified;
		const {lines, endsWithPartialLine} = verified.value;
		const [headerLine, puzzleLine] = lines;
		if (!headerLine || !puzzleLine) return decodeFailures.damaged;
		const header = decodeRecord(headerLine, headerSchema);
		if (!header.ok) return header;
		const entries = yield* decodeEntries(lines.slice(firstEntryIndex));
		if (!entries.ok) return entries;
		if (endsWithPartialLine) notices.onSkippedRecord('damaged');
		const byteCount = bytes.lastIndexOf(0x0a) + 1;
		return ok({id, header: header.value, entries: entries.value, puzzleLine, byteCount});
	}

	function* readFile(id: string): Task<ParsedFile | undefined> {
		const fileName = getRoundFileName(id);
		try {
			const stats = store.stat(fileName);
			// An empty file is one that another process has created and not yet written.
			if (!stats?.size) return undefined;
			const {version, size} = stats;
			if (fileCache.get(id)?.version !== version) {
				const parsed = yield* parseFile(id, store.read(fileName, 0, size));
				if (!parsed.ok && store.stat(fileName)?.size === size) skipFile(id, parsed.error.code);
				fileCache.set(id, {version, file: parsed.ok ? parsed.value : undefined});
			}
			return fileCache.get(id)?.file;
		} catch (error) {
			notices.onFailure(error);
			return undefined;
		}
	}

	function listIds(): string[] {
		return (catchStorageError(notices, store.listFiles) ?? []).flatMap(
			name => /^([\w-]+)\.jsonl$/.exec(name)?.[1] ?? [],
		);
	}

	function listFiles(): ListedFile[] {
		const files = listIds().flatMap((id): ListedFile | [] => {
			const file = runTaskSync(readFile(id));
			const stats = catchStorageError(notices, () => store.stat(getRoundFileName(id)));
			return file && stats
				? {id, header: file.header, entries: file.entries, size: stats.size, modifiedMs: stats.modifiedMs}
				: [];
		});
		return files.sort((a, b) => b.modifiedMs - a.modifiedMs);
	}

	/** A daily puzzle of the last week is kept even when it is finished. An older one is kept like any other round. */
	const isRecentDaily = ({daily}: SavedHeader, today: string): boolean =>
		daily !== undefined && daily >= subtractDays(today, dailyRetentionDays);

	function isExpired({id, header}: SavedRoundSummary, today: string): boolean {
		if (!header.daily) return results.hasResult(id);
		return (
			!isRecentDaily(header, today) && results.getDailyResult(header.game, header.daily, header.language) !== undefined
		);
	}

	function remove(id: string): void {
		fileCache.delete(id);
		catchStorageError(notices, () => store.remove(getRoundFileName(id)));
	}

	/** Removes the oldest rounds until the round `id` fits, and returns the total size of the other rounds. */
	function pruneFiles(id: string, header: SavedHeader, byteCount: number, today: string): number {
		const files = listFiles().filter(file => file.id !== id);
		const keptFiles = files.filter(file => isRecentDaily(file.header, today));
		const getKeptBytes = (): number => keptFiles.reduce((sum, {size}) => sum + size, 0);
		if (getKeptBytes() + byteCount > maxBytes) return getKeptBytes();
		const candidates = files.filter(file => !isRecentDaily(file.header, today) && !isExpired(file, today));
		for (const file of candidates.slice(0, isRecentDaily(header, today) ? maxRoundCount : maxRoundCount - 1))
			if (getKeptBytes() + file.size + byteCount <= maxBytes) keptFiles.push(file);
		for (const file of files) if (!keptFiles.includes(file)) remove(file.id);
		return getKeptBytes();
	}

	function createWriter(id: string, content: RoundContent, today: string): RoundWriter {
		// Cached, so that a move does not scan the directory.
		let otherBytes: number | undefined;
		return createRoundWriter(id, content, {
			store,
			reserveBytes(byteCount, isNew) {
				otherBytes ??= listFiles().reduce((sum, file) => sum + (file.id === id ? 0 : file.size), 0);
				if (isNew || otherBytes + byteCount > maxBytes) otherBytes = pruneFiles(id, content.header, byteCount, today);
				if (otherBytes + byteCount > maxBytes) throw new QuotaError(`round ${id} exceeds maxBytes`);
			},
			hasResult: () => results.hasResult(id),
			onDamage: () => skipFile(id, 'damaged'),
			onFailure(error) {
				if (error instanceof QuotaError) notices.enqueueNotice('round-size', 'That round is too large to be saved.');
				else notices.onFailure(error);
			},
		});
	}

	return {
		remove,
		*preload() {
			for (const id of listIds()) yield* readFile(id);
		},
		list: today => listFiles().filter(file => !isExpired(file, today)),
		markDamaged: id => skipFile(id, 'damaged'),
		open(id, today) {
			const file = runTaskSync(readFile(id));
			if (!file) return undefined;
			const decoded = decodeRecord(file.puzzleLine, puzzleSchema);
			if (!decoded.ok) return skipFile(id, decoded.error.code);
			const {header, entries, byteCount} = file;
			return createWriter(id, {header, puzzle: decoded.value.puzzle, entries: [...entries], byteCount}, today);
		},
		create(header, puzzle, today) {
			// Every process gives a daily puzzle the same id, so that they share one file.
			const id = header.daily ? [header.game, header.language, header.daily].filter(Boolean).join('-') : randomUUID();
			return createWriter(id, {header, puzzle, entries: [], byteCount: 0}, today);
		},
	};
}
