import * as v from 'valibot';
import {getDefaultOptions} from '../../engine/options.ts';
import {accessModes, type RoomSettings} from '../../engine/room.ts';
import type {GameServices} from '../../engine/round.ts';
import {findGame} from '../../games/index.ts';
import type {FileStore} from '../../storage/file-store.ts';
import {decodeFailures, decodeRecord, encodeRecord, storedLevelSchema} from '../../storage/format.ts';
import {decodeList, encodeList} from '../../storage/list-record.ts';
import {catchStorageError, describeStorageError} from '../../storage/notices.ts';
import {ok, type Result} from '../../utils/result.ts';
import {isBuiltInList} from '../../word-lists/built-in-lists.ts';
import {addListCode, detachListCode} from '../../word-lists/list-code.ts';
import type {WordList} from '../../word-lists/word-list.ts';
import type {Log} from '../log.ts';
import {createTokenBucket} from '../token-bucket.ts';
import type {Roster} from './members.ts';

/** `creatorKey` is undefined for a room that a guest opened. */
export type SavedRoom = {code: string; creatorKey: string | undefined; settings: RoomSettings; roster: Roster};

type RoomStore = {
	loadAll(): SavedRoom[];
	save(room: SavedRoom): void;
	remove(code: string): void;
	/** Writes the pending rooms, and ignores later calls of `save` and `remove`. */
	close(): void;
};

const countSchema = v.pipe(v.number(), v.integer(), v.minValue(0));
const stringsSchema = v.array(v.string());

/** The field names are the stored format that docs/data.md describes. */
const recordSchema = v.object({
	creator: v.optional(v.string()),
	game: v.string(),
	level: storedLevelSchema,
	options: v.record(v.string(), v.string()),
	seed: v.optional(v.string()),
	roundIndex: countSchema,
	usedSecrets: stringsSchema,
	theme: v.optional(v.string()),
	hasList: v.optional(v.boolean()),
	access: v.picklist(accessModes),
	computers: countSchema,
	members: stringsSchema,
	joined: stringsSchema,
	removed: stringsSchema,
	wins: v.record(v.string(), countSchema),
});

/** A write blocks the event loop, and a host can change a setting with every key, so excess writes are deferred. */
const writeLimit = {capacity: 50, tokensPerSecond: 10};
const listEntriesPerToken = 5000;
const retryDelayMs = 250;

/** `list` is undefined for a built-in one. It has its own file, because it can be long and seldom changes. */
type RoomContent = {json: string; list: WordList | undefined};

const getRoomFileName = (code: string): string => `${code}.json`;
const getListFileName = (code: string): string => `${code}.list.json`;
const getStoredName = ({name, code}: WordList): string => (code ? addListCode(name, code) : name);

export function openRoomStore(files: FileStore, {clock, builtInLists}: GameServices, log: Log): RoomStore {
	const bucket = createTokenBucket(writeLimit, clock);
	const writtenContents = new Map<string, RoomContent>();
	const pendingContents = new Map<string, RoomContent>();
	const getFileSize = (name: string): number => files.stat(name)?.size ?? 0;
	let cancelRetry: (() => void) | undefined;
	let isClosed = false;

	function logStorageError<Value>(verb: string, operation: () => Value): Value | undefined {
		const onFailure = (error: unknown): void => log(`rooms cannot be ${verb}: ${describeStorageError(error)}`);
		return catchStorageError({onFailure}, operation);
	}

	function encodeRoom({creatorKey, settings: {config, access, botCount}, roster}: SavedRoom): RoomContent {
		const {game, level, options, seed, roundIndex, usedSecrets} = config;
		const theme = config.list && isBuiltInList(config.list, builtInLists) ? config.list.name : undefined;
		const list = theme ? undefined : config.list;
		const round = {game: game.id, level, options, seed, roundIndex, usedSecrets, theme, hasList: list && true};
		return {json: encodeRecord({creator: creatorKey, ...round, access, computers: botCount, ...roster}), list};
	}

	function readRoom(code: string): Result<SavedRoom> {
		const [roomFileName, listFileName] = [getRoomFileName(code), getListFileName(code)];
		const decoded = decodeRecord(files.read(roomFileName, 0, getFileSize(roomFileName)).toString(), recordSchema);
		if (!decoded.ok) return decoded;
		const {creator, level, seed, roundIndex, usedSecrets, theme, hasList, access, computers} = decoded.value;
		const {members, joined, removed, wins} = decoded.value;
		const game = findGame(decoded.value.game);
		if (!game) return decodeFailures.damaged;
		const list = hasList
			? decodeList(files, listFileName, getFileSize(listFileName))
			: ok(theme === undefined ? undefined : builtInLists.getTheme(theme));
		if (!list.ok) return list;
		// A later release may have added an option.
		const options = {...getDefaultOptions(game.options, true), ...decoded.value.options};
		const config = {
			game,
			level,
			options,
			seed,
			roundIndex,
			usedSecrets,
			list: list.value && detachListCode(list.value),
			inRoom: true,
		};
		const settings = {config, access, botCount: computers};
		return ok({code, creatorKey: creator, settings, roster: {members, joined, removed, wins}});
	}

	function loadRoom(fileName: string): SavedRoom[] {
		const code = /^([A-Z]+)\.json$/.exec(fileName)?.[1];
		const loaded = code === undefined ? undefined : logStorageError('read', () => readRoom(code));
		if (loaded?.ok === false) log(`skipped a ${loaded.error.code} record of rooms`);
		if (!loaded?.ok) return [];
		writtenContents.set(loaded.value.code, encodeRoom(loaded.value));
		return [loaded.value];
	}

	/** The list is written first and removed last, so that after a crash the record never refers to a missing file. */
	function writeRoom(code: string, content: RoomContent, newList: WordList | undefined): void {
		if (newList) files.replace(getListFileName(code), encodeList({...newList, name: getStoredName(newList)}));
		files.replace(getRoomFileName(code), `${content.json}\n`);
		if (!content.list) files.remove(getListFileName(code));
		writtenContents.set(code, content);
	}

	function writePending(): void {
		cancelRetry?.();
		for (const [code, content] of pendingContents) {
			const newList = content.list === writtenContents.get(code)?.list ? undefined : content.list;
			const tokenCount = Math.min(writeLimit.capacity, 1 + (newList?.entries.length ?? 0) / listEntriesPerToken);
			if (!isClosed && !bucket.tryConsume(tokenCount)) {
				cancelRetry = clock.schedule(retryDelayMs, writePending);
				return;
			}
			pendingContents.delete(code);
			logStorageError('saved', () => writeRoom(code, content, newList));
		}
	}

	return {
		loadAll: () => (logStorageError('read', files.listFiles) ?? []).flatMap(loadRoom),
		save(room) {
			if (isClosed) return;
			const content = encodeRoom(room);
			const written = writtenContents.get(room.code);
			if (content.json === written?.json && content.list === written.list) pendingContents.delete(room.code);
			else pendingContents.set(room.code, content);
			writePending();
		},
		remove(code) {
			if (isClosed) return;
			pendingContents.delete(code);
			writtenContents.delete(code);
			for (const name of [getRoomFileName(code), getListFileName(code)])
				logStorageError('deleted', () => files.remove(name));
			writePending();
		},
		close() {
			isClosed = true;
			writePending();
		},
	};
}
