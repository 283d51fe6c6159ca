import type {DecodedList} from './list-record.ts';

/** From `FileStore.stat`. */
type FileStats = {size: number; version: string};

/** Decoded lists by file name. */
type ListCache = {
	has(fileName: string): boolean;
	/** Undefined unless the cached list has `version`. */
	get(fileName: string, version: string): DecodedList | undefined;
	/** Evicts before it calls `decode`, so that two long lists are not in memory together. */
	add(fileName: string, stats: FileStats, decode: () => DecodedList): void;
	remove(fileName: string): void;
};

/** Twice a server's default storage limit for a player, so that `preload` keeps all of their lists. */
export const maxCachedBytes = 8 * 1024 * 1024;

/** Evicts the least recently used lists once their files exceed `maxCachedBytes`. The latest is kept at any size. */
export function createListCache(): ListCache {
	const items = new Map<string, FileStats & {decoded: DecodedList}>();
	return {
		has: fileName => items.has(fileName),
		get(fileName, version) {
			const item = items.get(fileName);
			if (item?.version !== version) return undefined;
			items.delete(fileName);
			items.set(fileName, item);
			return item.decoded;
		},
		add(fileName, {size, version}, decode) {
			items.delete(fileName);
			let totalBytes = items.values().reduce((sum, item) => sum + item.size, size);
			for (const oldestName of items.keys()) {
				if (totalBytes <= maxCachedBytes) break;
				totalBytes -= items.get(oldestName)?.size ?? 0;
				items.delete(oldestName);
			}
			items.set(fileName, {size, version, decoded: decode()});
		},
		remove: fileName => void items.delete(fileName),
	};
}
