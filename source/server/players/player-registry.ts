import {createHash} from 'node:crypto';
import {join} from 'node:path';
import * as v from 'valibot';
import {getDataDirectory} from '../../storage/data-directory.ts';
import {createDiskStore} from '../../storage/file-store.ts';
import {storedTextSchema} from '../../storage/format.ts';
import {type Journal, type JournalDefinition, openJournal} from '../../storage/journal.ts';
import type {StorageErrorHandler} from '../../storage/notices.ts';
import {getConfusableSkeletons} from './confusables.ts';

export const registryFileName = 'players.jsonl';

export const fingerprintSchema = v.pipe(v.string(), v.regex(/^SHA256:[A-Za-z\d+/]{43}$/));

const changeSchema = v.object({
	key: fingerprintSchema,
	name: v.optional(storedTextSchema),
	/** The server's host removed the player's name. */
	unnamed: v.optional(v.literal(true)),
	barred: v.optional(v.boolean()),
});

export type PlayerChange = v.InferOutput<typeof changeSchema>;

/** Checkpoints store this object. */
type RegistryState = {
	/** Keyed by fingerprint. */
	players: Record<string, {name?: string; barred?: boolean}>;
	/** Maps each of `getNameKeys(name)` to its owner's fingerprint, or to "removed" once the host has removed the name. */
	holders: Record<string, string>;
};

/** Names and bans. The `players` command appends to the same file while the server runs. */
export type PlayerRegistry = Journal<PlayerChange, RegistryState> & {
	isBanned(key: string): boolean;
	getBannedKeys(): ReadonlySet<string>;
};

/** The prefix keeps a name such as "constructor" from matching a property of `Object.prototype`. */
export const getNameKeys = (name: string): string[] => getConfusableSkeletons(name).map(skeleton => `~${skeleton}`);

/** Scanning 10,000 players for each leaderboard would block the event loop. A change of a ban deletes the entry. */
const bannedKeysCache = new WeakMap<RegistryState['players'], Set<string>>();

const journalDefinition: JournalDefinition<PlayerChange, RegistryState> = {
	file: registryFileName,
	schema: changeSchema,
	savesCheckpointOnOpenOnly: true,
	createState: () => ({players: {}, holders: {}}),
	applyRecord({players, holders}, {key, name, unnamed, barred}) {
		players[key] ??= {};
		const player = players[key];
		if (barred !== undefined) bannedKeysCache.delete(players);
		player.barred = barred ?? player.barred;
		if (name === undefined && !unnamed) return;
		for (const nameKey of player.name ? getNameKeys(player.name) : []) {
			if (unnamed) holders[nameKey] = 'removed';
			else delete holders[nameKey];
		}
		player.name = name;
		for (const nameKey of name ? getNameKeys(name) : []) holders[nameKey] = key;
	},
};

export function openPlayerRegistry(directory: string, errorHandler: StorageErrorHandler): PlayerRegistry {
	const journal = openJournal(createDiskStore(directory), journalDefinition, errorHandler);
	const getBannedKeys = (): ReadonlySet<string> =>
		bannedKeysCache.getOrInsertComputed(
			journal.getState().players,
			players => new Set(Object.keys(players).filter(key => players[key]?.barred)),
		);
	// Reads the file now, so that no player waits for it.
	getBannedKeys();
	return {...journal, getBannedKeys, isBanned: key => getBannedKeys().has(key)};
}

export function getServerDirectory(env: Record<string, string | undefined>): string {
	return join(getDataDirectory(env), 'server');
}

/** The name of the player with `key` until they choose one. */
export function getDefaultName(key: string): string {
	return `Player ${100_000 + (createHash('sha256').update(key).digest().readUInt32BE() % 900_000)}`;
}
