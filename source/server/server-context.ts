import {createHash, randomUUID} from 'node:crypto';
import {existsSync} from 'node:fs';
import {join} from 'node:path';
import type {Clock} from '../engine/clock.ts';
import type {GameServices} from '../engine/round.ts';
import {createDiskStore, createQuotaStore, type FileStore} from '../storage/file-store.ts';
import {describeStorageError, type StorageErrorHandler} from '../storage/notices.ts';
import {openProfile, type Profile} from '../storage/profile.ts';
import {type ArenaRegistry, createArenaRegistry} from './arena/arena-registry.ts';
import {openDayBest} from './arena/day-best.ts';
import {type CodeLimiter, createCodeLimiter} from './codes.ts';
import type {Limits} from './limits.ts';
import type {Log} from './log.ts';
import {type Leaderboards, openLeaderboards} from './players/leaderboards.ts';
import {createNameService, type NameService} from './players/names.ts';
import {openPlayerRegistry, type PlayerRegistry} from './players/player-registry.ts';
import {createReports, type Reports} from './players/reports.ts';
import {openSharedLists, type SharedLists} from './players/shared-lists.ts';
import {createPresenceStore, type PresenceStore} from './presence.ts';
import {createRoomRegistry, type RoomRegistry} from './rooms/room-registry.ts';
import type {HostKey} from './ssh/host-key.ts';

export type ServerContextOptions = {
	directory: string;
	gameServices: GameServices;
	limits: Limits;
	version: string;
	log: Log;
	hostKey: HostKey;
	/** The command that connects to this server, such as "ssh -t -p 2222 example.org". A game's name can follow it. */
	sshCommand: string;
};

/** The profiles of the players who have a key. */
type ProfileStore = {
	/** False for a new `key` once `maxPlayers` profiles exist, because a client can generate any number of keys. */
	canStoreProfile(key: string): boolean;
	openProfile(key: string): Profile;
	/** The profile's directory, with the same storage limit. */
	openFiles(key: string): FileStore;
};

/** The services that all sessions of one server share. A function takes a `Pick` of the ones that it uses. */
export type ServerContext = ServerContextOptions & {
	clock: Clock;
	players: PlayerRegistry;
	profiles: ProfileStore;
	names: NameService;
	leaderboards: Leaderboards;
	limitCodeLookup: CodeLimiter;
	sharedLists: SharedLists;
	reports: Reports;
	rooms: RoomRegistry;
	arenas: ArenaRegistry;
	presence: PresenceStore;
};

function createProfileStore(directory: string, {maxPlayers, maxStorageKb}: Limits): ProfileStore {
	const getProfileDirectory = (key: string): string =>
		join(directory, createHash('sha256').update(key).digest('hex').slice(0, 32));
	return {
		canStoreProfile: key =>
			existsSync(getProfileDirectory(key)) || createDiskStore(directory).listFiles().length < maxPlayers,
		openProfile: key => openProfile(getProfileDirectory(key), {bytes: maxStorageKb * 1024}),
		openFiles: key => createQuotaStore(createDiskStore(getProfileDirectory(key)), maxStorageKb * 1024),
	};
}

export function createServerContext(options: ServerContextOptions): ServerContext {
	const {directory, limits, log, hostKey, sshCommand} = options;
	const gameServices = {...options.gameServices, createSeed: randomUUID, getDailySeed: hostKey.deriveSecret};
	const errorHandler: StorageErrorHandler = {
		onFailure: error => log(`names and leaderboards are not saved: ${describeStorageError(error)}`),
		onSkippedRecord: reason => log(`skipped a ${reason} record of names or leaderboards`),
	};
	const players = openPlayerRegistry(directory, errorHandler);
	const profiles = createProfileStore(join(directory, 'players'), limits);
	const limitCodeLookup = createCodeLimiter(limits, gameServices.clock);
	const reports = createReports(profiles.openFiles);
	const names = createNameService(players, gameServices, () => presence.invalidate());
	const dayBest = openDayBest({
		store: createDiskStore(directory),
		errorHandler,
		getDate: gameServices.getDate,
		players,
		names,
	});
	const rooms = createRoomRegistry({
		gameServices,
		limits,
		sshCommand,
		log,
		limitCodeLookup,
		reports,
		files: createDiskStore(join(directory, 'rooms')),
		restorePlayer: id => ({
			id,
			hasKey: true,
			getName: () => names.getDisplayName(id),
			profile: profiles.openProfile(id),
		}),
	});
	const arenas = createArenaRegistry({gameServices, dayBest, log});
	const leaderboards = openLeaderboards(directory, errorHandler, players.getBannedKeys);
	const presence = createPresenceStore({
		gameServices,
		occupants: arenas.occupants,
		listings: rooms.listings,
		leaderboards,
		names,
	});
	return {
		...options,
		gameServices,
		clock: gameServices.clock,
		players,
		profiles,
		reports,
		limitCodeLookup,
		names,
		arenas,
		leaderboards,
		sharedLists: openSharedLists({
			store: createDiskStore(join(directory, 'shared-lists')),
			sshCommand,
			log,
			limitCodeLookup,
			openLists: key => profiles.openProfile(key).lists,
			isBanned: players.isBanned,
		}),
		rooms,
		presence,
	};
}
