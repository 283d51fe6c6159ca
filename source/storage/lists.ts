import {createHash} from 'node:crypto';
import * as v from 'valibot';
import {err, ok, type Result} from '../utils/result.ts';
import type {Task} from '../utils/task.ts';
import type {WordList} from '../word-lists/word-list.ts';
import type {LockResult} from './data-directory.ts';
import {type FileStore, QuotaError} from './file-store.ts';
import {createListCache} from './list-cache.ts';
import {
	type DecodedList,
	decodeChunks,
	decodeList,
	encodeList,
	isStoredUnchanged,
	listSchema,
	nameSchema,
	readListHeader,
} from './list-record.ts';
import {catchStorageError, describeStorageError, type StorageErrorHandler} from './notices.ts';

/** After `write-failed` the list is kept in memory until the process exits. The other codes change nothing. */
type SaveErrorCode = 'invalid-name' | 'too-many-lists' | 'unreadable' | 'quota-exceeded' | 'write-failed';

/** List names are case-insensitive. */
export type ListStore = {
	getNames(): string[];
	/** Reads no file, so the list may still be unreadable. */
	has(name: string): boolean;
	/** Parses the large lists, so that `read` need not. */
	preload(): Task<void>;
	read(name: string): WordList | undefined;
	save(list: WordList): Result<void, SaveErrorCode>;
	/** `newName` is the name that the list has been saved under instead, which takes over its progress. */
	remove(name: string, newName?: string): Result<void, 'unreadable' | 'remove-failed'>;
	/** Calls `edit` while no other process edits a list, so that a read and the save after it lose nothing. */
	runExclusive<Value>(edit: () => Result<Value>): Result<Value>;
};

export const maxListNameLength = 100;
const maxListCount = 500;
const largeFileBytes = 16 * 1024;
const fileNamePattern = /^list-[\da-f]{32}\.json$/;

/** Hashes `listName`, so that it never becomes a path. */
function getFileName(listName: string): string {
	const hash = createHash('sha256').update(v.parse(nameSchema, listName).toLowerCase()).digest('hex');
	return `list-${hash.slice(0, 32)}.json`;
}

/** `acquireLock` is undefined for a `store` that no other process can reach. */
export function openLists(
	store: FileStore,
	errorHandler: StorageErrorHandler,
	acquireLock?: () => LockResult,
): ListStore {
	const cache = createListCache();
	/** Lists whose write failed, by file name. */
	const unsavedLists = new Map<string, WordList>();

	function loadFile(fileName: string): DecodedList | undefined {
		// Readers take no lock, so a file that another process replaced during the read is read again.
		for (let stats = store.stat(fileName); stats; stats = store.stat(fileName)) {
			const {size, version} = stats;
			const cached = cache.get(fileName, version);
			if (cached) return cached;
			cache.add(fileName, stats, () => decodeList(store, fileName, size));
		}
		return undefined;
	}

	function isUnreadable(fileName: string): boolean {
		const stats = store.stat(fileName);
		if (!stats) return false;
		return !(cache.get(fileName, stats.version) ?? decodeList(store, fileName, stats.size, {keepEntries: false})).ok;
	}

	function readList(fileName: string): WordList | undefined {
		if (unsavedLists.has(fileName)) return unsavedLists.get(fileName);
		const decoded = catchStorageError(errorHandler, () => loadFile(fileName));
		if (decoded?.ok) return decoded.value;
		if (decoded) errorHandler.onSkippedRecord(decoded.error.code);
		return undefined;
	}

	/** Reads a large list's name from the start of its file, because parsing it whole would slow every list menu. */
	function peekName(fileName: string): string | undefined {
		if (unsavedLists.has(fileName) || cache.has(fileName)) return undefined;
		if ((store.stat(fileName)?.size ?? 0) < largeFileBytes) return undefined;
		return readListHeader(store, fileName)?.name;
	}

	function getFileNames(): string[] {
		const storedNames = catchStorageError(errorHandler, () =>
			store.listFiles().filter(name => fileNamePattern.test(name)),
		);
		return [...new Set(storedNames).union(unsavedLists)];
	}

	function evictList(fileName: string): void {
		cache.remove(fileName);
		unsavedLists.delete(fileName);
	}

	function writeList(fileName: string, list: WordList): Result<void, SaveErrorCode> {
		try {
			if (isUnreadable(fileName)) {
				return err(
					'unreadable',
					'A saved list of that name cannot be read, so it is kept as it is. Choose another name.',
				);
			}
			store.replace(fileName, encodeList(list));
			evictList(fileName);
			const stats = store.stat(fileName);
			// The next edit would otherwise parse a second copy of the list while its caller holds this one.
			if (stats && stats.size >= largeFileBytes && isStoredUnchanged(list)) cache.add(fileName, stats, () => ok(list));
			return ok();
		} catch (error) {
			const message = `The list is not saved: ${describeStorageError(error)}.`;
			if (error instanceof QuotaError) return err('quota-exceeded', `${message} Shorten it or delete another.`);
			unsavedLists.set(fileName, v.parse(listSchema, list));
			return err('write-failed', message);
		}
	}

	function* preload(): Task<void> {
		try {
			for (const fileName of getFileNames()) {
				const stats = store.stat(fileName);
				if (!stats || stats.size < largeFileBytes || cache.get(fileName, stats.version)) continue;
				const list = yield* decodeChunks(store, fileName, stats.size, true);
				if (list) cache.add(fileName, stats, () => ok(list));
			}
		} catch (error) {
			errorHandler.onFailure(error);
		}
	}

	return {
		preload,
		getNames: () =>
			getFileNames()
				.flatMap(
					fileName => catchStorageError(errorHandler, () => peekName(fileName)) ?? readList(fileName)?.name ?? [],
				)
				.sort((a, b) => a.localeCompare(b, 'en', {numeric: true})),
		has: name => getFileNames().includes(getFileName(name)),
		read: name => readList(getFileName(name)),
		save(list) {
			const name = v.parse(nameSchema, list.name);
			if (name === '' || name.length > maxListNameLength) {
				return err('invalid-name', `A list needs a name of 1 to ${maxListNameLength} characters.`);
			}
			const fileName = getFileName(name);
			if (getFileNames().filter(other => other !== fileName).length >= maxListCount) {
				return err('too-many-lists', `There is room for ${maxListCount} lists. Delete one first.`);
			}
			return writeList(fileName, {name, entries: list.entries});
		},
		runExclusive(edit) {
			const lock = acquireLock?.();
			if (lock?.ok === false && lock.error.code === 'locked') {
				return err('locked', 'Another copy of Wordcade is saving a list, so nothing was changed. Try again.');
			}
			// After `lock-failed`, as in a read-only directory, `save` reports the cause and keeps the list in memory.
			using _lock = lock?.ok ? lock.value : undefined;
			return edit();
		},
		remove(name) {
			const fileName = getFileName(name);
			const decoded = catchStorageError(errorHandler, () => loadFile(fileName));
			if (decoded?.ok === false) return err('unreadable', 'The list cannot be read, so it is kept as it is.');
			try {
				if (decoded) store.remove(fileName);
			} catch (error) {
				return err('remove-failed', `The list is not deleted: ${describeStorageError(error)}.`);
			}
			evictList(fileName);
			return ok();
		},
	};
}
