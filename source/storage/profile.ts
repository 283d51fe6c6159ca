import {join} from 'node:path';
import {acquireLock, type LockResult} from './data-directory.ts';
import {createDiskStore, createMemoryStore, createQuotaStore, type FileStore} from './file-store.ts';
import {type LearningStore, openLearning, trackListChanges} from './learning.ts';
import {type ListStore, openLists} from './lists.ts';
import {createNotices} from './notices.ts';
import {openResults, type ResultStore} from './results.ts';
import {openSavedRounds, type SavedRoundStore} from './saved-rounds.ts';
import {openSettings, type SettingsStore} from './settings.ts';

export type {GameStats} from './game-stats.ts';
export type {RoundResult} from './result-record.ts';
export type {ResultStore, StatsKey} from './results.ts';
export type {Settings} from './settings.ts';

/** One player's stored data. No method throws: data that cannot be written is kept in memory. */
export type Profile = SettingsStore & {
	results: ResultStore;
	lists: ListStore;
	learning: LearningStore;
	savedRounds: SavedRoundStore;
	/** Dequeues the next storage notice for the player, such as that nothing is saved. */
	takeNotice(): string | undefined;
};

type Quota = {bytes: number};

const listLockTimeoutMs = 2000;

function createProfile(
	baseStore: FileStore,
	roundStore: FileStore,
	quota: Quota | undefined,
	lockLists?: () => LockResult,
): Profile {
	const store = quota ? createQuotaStore(baseStore, quota.bytes) : baseStore;
	const notices = createNotices();
	const results = openResults(store, notices);
	const learning = openLearning(store, notices);
	return {
		results,
		learning,
		savedRounds: openSavedRounds(roundStore, results, notices, quota?.bytes),
		lists: trackListChanges(openLists(store, notices, lockLists), learning),
		...openSettings(store, notices),
		takeNotice: notices.takeNotice,
	};
}

/** Files are read lazily, and `directory` is created on the first write. */
export function openProfile(directory: string, quota?: Quota): Profile {
	return createProfile(createDiskStore(directory), createDiskStore(join(directory, 'rounds')), quota, () =>
		acquireLock(join(directory, 'lists.lock'), listLockTimeoutMs),
	);
}

/** A profile that is never written to disk, such as a guest's. */
export function createMemoryProfile(quota?: Quota): Profile {
	return createProfile(createMemoryStore(), createMemoryStore(), quota);
}
