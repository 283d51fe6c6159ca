import * as v from 'valibot';
import type {ListSharing} from '../../app/list-sharing.ts';
import type {FileStore} from '../../storage/file-store.ts';
import {decodeRecord, encodeRecord, storedTextSchema} from '../../storage/format.ts';
import type {ListStore} from '../../storage/lists.ts';
import {describeStorageError} from '../../storage/notices.ts';
import {err, ok, type Result} from '../../utils/result.ts';
import {addListCode, listCodeGroupLength, parseListCode} from '../../word-lists/list-code.ts';
import type {WordList} from '../../word-lists/word-list.ts';
import {type CodeLimiter, generateCode} from '../codes.ts';
import type {Log} from '../log.ts';
import {createLruCache} from '../lru-cache.ts';
import {fingerprintSchema} from './player-registry.ts';

/** A reference to the owner's list, not a copy, so that a code follows their edits. */
const shareSchema = v.object({key: fingerprintSchema, list: storedTextSchema});
type Share = v.InferOutput<typeof shareSchema>;

/** `address` is read on each lookup, because it changes when the user reconnects. */
type SharingUser = {id: string; hasKey: boolean; address: string};

export type SharedLists = {createClient(user: SharingUser): ListSharing};

type SharedListsOptions = {
	/** Has one file for each code. */
	store: FileStore;
	sshCommand: string;
	log: Log;
	limitCodeLookup: CodeLimiter;
	openLists(key: string): ListStore;
	isBanned(key: string): boolean;
};

const guestFailure = err(
	'no-key',
	"A guest's lists are not kept, so they cannot be shared. Run ssh-keygen and connect again.",
);

const maxCachedOwnerCount = 16;

const getFileName = (code: string): string => `${code}.json`;

function readShares(store: FileStore, log: Log): Map<string, Share> {
	const shares = new Map<string, Share>();
	try {
		for (const fileName of store.listFiles()) {
			const code = parseListCode(fileName.replace(/\.json$/, ''));
			if (!code) continue;
			const decoded = decodeRecord(store.read(fileName, 0, store.stat(fileName)?.size ?? 0).toString(), shareSchema);
			if (decoded.ok) shares.set(code, decoded.value);
			else log(`skipped a ${decoded.error.code} record of shared lists`);
		}
	} catch (error) {
		log(`shared lists cannot be read: ${describeStorageError(error)}`);
	}
	return shares;
}

/** `store` is read once, because only the server that holds the directory's lock writes to it. */
export function openSharedLists(options: SharedListsOptions): SharedLists {
	const {store, sshCommand, log, limitCodeLookup, openLists, isBanned} = options;
	const shares = readShares(store, log);
	// A `ListStore` caches the lists that it has parsed, so a class shares one copy of its teacher's list.
	const getLists = createLruCache(maxCachedOwnerCount, openLists);
	const readList = ({key, list}: Share): WordList | undefined => getLists(key).read(list);

	/** Removes `code` if `share` is undefined. */
	function writeShare(code: string, share: Share | undefined): Result {
		try {
			if (share) store.replace(getFileName(code), `${encodeRecord(share)}\n`);
			else store.remove(getFileName(code));
		} catch (error) {
			return err('write-failed', `The list's sharing is unchanged: ${describeStorageError(error)}.`);
		}
		if (share) shares.set(code, share);
		else shares.delete(code);
		return ok();
	}

	function createClient(user: SharingUser): ListSharing {
		function getCode(name: string): string | undefined {
			const normalizeName = (text: string): string => text.normalize().toLowerCase();
			const isMatch = ({key, list}: Share): boolean => key === user.id && normalizeName(list) === normalizeName(name);
			return shares.entries().find(([, share]) => isMatch(share))?.[0];
		}

		function updateShare(name: string, share: Share | undefined): Result {
			const code = getCode(name);
			return code ? writeShare(code, share) : ok();
		}

		function reloadList(code: string): WordList | undefined {
			const share = shares.get(code);
			const list = share && !isBanned(share.key) ? readList(share) : undefined;
			return list && {...list, name: addListCode(list.name, code)};
		}

		return {
			sshCommand,
			getCode,
			reloadList,
			*preloadList(code) {
				const share = shares.get(code);
				if (share) yield* getLists(share.key).preload();
			},
			withdrawList: name => updateShare(name, undefined),
			moveCode: (name, newName) => updateShare(name, {key: user.id, list: newName}),
			shareList(name) {
				if (!user.hasKey) return guestFailure;
				const share = {key: user.id, list: name};
				if (!readList(share)) return err('unsaved-list', 'The list is not saved, so it cannot be shared.');
				const existingCode = getCode(name);
				if (existingCode) return ok(existingCode);
				const code = generateCode([listCodeGroupLength, listCodeGroupLength], candidate => shares.has(candidate));
				const written = writeShare(code, share);
				return written.ok ? ok(code) : written;
			},
			findList: code =>
				limitCodeLookup(user.address, () => {
					const list = reloadList(code);
					const message = `No list has the code ${code}. It may have been withdrawn, or the code is wrong.`;
					return list ? ok(list) : err('unknown-list', message);
				}),
		};
	}

	return {createClient};
}

/** Makes removing a list withdraw its code, and rejects a new list whose name would be read as a code. */
export function addSharingRules(lists: ListStore, sharing: ListSharing): ListStore {
	return {
		...lists,
		save: list =>
			parseListCode(list.name) && !lists.read(list.name)
				? err('invalid-name', "That name has the form of a shared list's code. Choose another name.")
				: lists.save(list),
		remove(name, newName) {
			// Withdrawn first, so that a later list with the same name cannot inherit the code.
			const withdrawn = sharing.withdrawList(name);
			return withdrawn.ok ? lists.remove(name, newName) : err('remove-failed', withdrawn.error.message);
		},
	};
}
