import {isDeepStrictEqual} from 'node:util';
import {type RoomListing, type RoomMembership, type RoomService, roomCodeLength} from '../../engine/room.ts';
import type {GameServices} from '../../engine/round.ts';
import type {RoundConfig} from '../../engine/round-config.ts';
import type {FileStore} from '../../storage/file-store.ts';
import type {Profile} from '../../storage/profile.ts';
import {createStore} from '../../utils/events.ts';
import {formatCount} from '../../utils/format.ts';
import {err, ok, type Result} from '../../utils/result.ts';
import {type CodeLimiter, generateCode} from '../codes.ts';
import type {Limits} from '../limits.ts';
import {describeErrorOrigin, type Log} from '../log.ts';
import type {Reports} from '../players/reports.ts';
import type {RoomPlayer, Roster} from './members.ts';
import {createRoom, type Room} from './room.ts';
import {openRoomStore, type SavedRoom} from './room-store.ts';

/** A session's `RoomService`. `setAway` and `leave` apply to the room that it entered last. */
type RoomClient = RoomService & {setAway(isAway: boolean): void; leave(): void};

/** `address` is read on each join, because it changes when the user reconnects. */
type RoomUser = {id: string; hasKey: boolean; address: string; getName(): string};

export type RoomRegistry = Pick<RoomService, 'listings'> & {
	createClient(user: RoomUser, profile: Profile): RoomClient;
	getRoomCount(): number;
	/** The code of the room that `id` was in when the server stopped, while that room waits for them. */
	findReservedCode(id: string): string | undefined;
	/** Stops saving, so that the rooms stay stored although the sessions then end. */
	close(): void;
};

type RoomRegistryOptions = {
	gameServices: GameServices;
	limits: Limits;
	sshCommand: string;
	log: Log;
	limitCodeLookup: CodeLimiter;
	reports: Reports;
	/** Holds the open rooms. */
	files: FileStore;
	restorePlayer(key: string): RoomPlayer;
	generateCode?: typeof generateRoomCode;
};

export const generateRoomCode = (isTaken: (code: string) => boolean): string => generateCode([roomCodeLength], isTaken);

export function createRoomRegistry(options: RoomRegistryOptions): RoomRegistry {
	const {gameServices, limits, sshCommand, log, limitCodeLookup, reports, restorePlayer} = options;
	const store = openRoomStore(options.files, gameServices, log);
	const rooms = new Map<string, Room>();
	const listings = createStore<RoomListing[]>([]);

	function updateListings(): void {
		const nextListings = [...rooms.values()].flatMap(room => room.getListing() ?? []);
		if (!isDeepStrictEqual(nextListings, listings.getSnapshot())) listings.setSnapshot(nextListings);
	}

	function registerRoom(
		{code, creatorKey: key, settings, roster}: Omit<SavedRoom, 'roster'> & {roster?: Roster},
		creatorId = key,
	): Room {
		const room = createRoom({
			code,
			creatorId,
			reportOwner: key ? {key, getName: restorePlayer(key).getName, store: reports.openStore(key)} : undefined,
			joinCommand: `${sshCommand} join ${code}`,
			settings,
			roster,
			gameServices,
			restorePlayer,
			onError: error => log(`a room of ${creatorId ?? 'a guest'} met ${describeErrorOrigin(error)}`),
			onChange() {
				store.save(room.getSavedRoom());
				updateListings();
			},
			onEmpty() {
				rooms.delete(code);
				store.remove(code);
				updateListings();
			},
		});
		rooms.set(code, room);
		return room;
	}

	function addRoom(config: RoundConfig, {id: creatorId, hasKey}: RoomUser): Result<Room> {
		const ownRoomCount = [...rooms.values()].filter(room => room.creatorId === creatorId).length;
		if (ownRoomCount >= limits.maxRoomsPerPlayer)
			return err('player-room-limit', `You have ${formatCount(ownRoomCount, 'room')} open, which is the limit.`);
		if (rooms.size >= limits.maxRooms)
			return err('server-room-limit', 'This server has all the rooms that it allows. Try again later.');
		const code = (options.generateCode ?? generateRoomCode)(candidate => rooms.has(candidate));
		const settings = {config, access: 'private', botCount: 0} as const;
		log(`${creatorId} opened a room`);
		return ok(registerRoom({code, creatorKey: hasKey ? creatorId : undefined, settings}, creatorId));
	}

	function findRoom(code: string, address: string): Result<Room> {
		return limitCodeLookup(address, () => {
			const room = rooms.get(code);
			return room
				? ok(room)
				: err('unknown-room', `There is no room ${code}. It may have closed, or the code is wrong.`);
		});
	}

	function createClient(user: RoomUser, profile: Profile): RoomClient {
		const {id, hasKey, getName} = user;
		let current: {room: Room; membership: RoomMembership} | undefined;
		return {
			enterRoom(request) {
				const room = 'config' in request ? addRoom(request.config, user) : findRoom(request.code, user.address);
				if (!room.ok) return room;
				const membership = room.value.addMember({id, hasKey, getName, profile});
				if (!membership.ok) return membership;
				current = {room: room.value, membership: membership.value};
				releaseReservations(id);
				return membership;
			},
			setAway: isAway => current?.room.setAway(id, isAway),
			leave: () => current?.membership.leave(),
			listings,
		};
	}

	function releaseReservations(id?: string): void {
		for (const room of rooms.values()) room.releaseReservations(id);
	}

	for (const savedRoom of store.loadAll()) registerRoom(savedRoom);
	updateListings();
	const cancelReservationTimeout =
		rooms.size > 0
			? gameServices.clock.schedule(limits.reconnectTimeoutSeconds * 1000, releaseReservations)
			: undefined;

	return {
		createClient,
		listings,
		getRoomCount: () => rooms.size,
		findReservedCode: id => rooms.entries().find(([, room]) => room.hasReservation(id))?.[0],
		close() {
			store.close();
			cancelReservationTimeout?.();
			// A reservation would keep its room's round running after the last session has ended.
			releaseReservations();
		},
	};
}
