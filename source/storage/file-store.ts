import {randomUUID} from 'node:crypto';
import * as fs from 'node:fs';
import {join} from 'node:path';
import {flushInBackground} from './flush.ts';

type Content = string | Iterable<string>;
type WriteOptions = {flag: 'w' | 'wx'; mode?: number; flush?: boolean};

const getChunks = (content: Content): Iterable<string> => (typeof content === 'string' ? [content] : content);

/** A flat set of files whose names come from the program, never from a player. Every method may throw. */
export type FileStore = {
	listFiles(): string[];
	/** `version` changes whenever the file does. */
	stat(name: string): {size: number; version: string; modifiedMs: number} | undefined;
	read(name: string, start: number, end: number): Buffer;
	/** A single write at the end of the file, so appends from two processes never interleave. */
	append(name: string, text: string): void;
	/** Atomic: a reader gets either the old content or the new. A long `content` is given in chunks. */
	replace(name: string, content: Content): void;
	rename(name: string, newName: string): void;
	remove(name: string): void;
};

/** Like `writeFileSync`, without joining `chunks` in memory. */
export function writeChunks(path: string, chunks: Iterable<string>, options: WriteOptions): void {
	const descriptor = fs.openSync(path, options.flag, options.mode);
	try {
		for (const chunk of chunks) fs.writeFileSync(descriptor, chunk);
		if (options.flush) fs.fsyncSync(descriptor);
	} finally {
		fs.closeSync(descriptor);
	}
}

/** `directory` is created on the first write. It and its files are accessible only to their owner. */
export function createDiskStore(directory: string): FileStore {
	const createDirectory = (): unknown => fs.mkdirSync(directory, {recursive: true, mode: 0o700});
	return {
		listFiles: () => (fs.existsSync(directory) ? fs.readdirSync(directory) : []),
		stat(name) {
			const stats = fs.statSync(join(directory, name), {throwIfNoEntry: false});
			if (!stats) return undefined;
			const size = stats.isDirectory() ? 0 : stats.size;
			return {size, version: `${stats.ino} ${size} ${stats.mtimeMs}`, modifiedMs: stats.mtimeMs};
		},
		read(name, start, end) {
			const descriptor = fs.openSync(join(directory, name), 'r');
			try {
				const bytes = Buffer.allocUnsafe(end - start);
				return bytes.subarray(0, fs.readSync(descriptor, bytes, {position: start}));
			} finally {
				fs.closeSync(descriptor);
			}
		},
		append(name, text) {
			createDirectory();
			const path = join(directory, name);
			fs.appendFileSync(path, text, {mode: 0o600});
			void flushInBackground(path);
		},
		replace(name, content) {
			createDirectory();
			const tempPath = join(directory, `${name}.${randomUUID()}.tmp`);
			try {
				writeChunks(tempPath, getChunks(content), {flag: 'wx', mode: 0o600, flush: true});
				fs.renameSync(tempPath, join(directory, name));
			} finally {
				fs.rmSync(tempPath, {force: true});
			}
		},
		rename: (name, newName) => fs.renameSync(join(directory, name), join(directory, newName)),
		remove: name => fs.rmSync(join(directory, name), {force: true}),
	};
}

export function createMemoryStore(): FileStore {
	const files = new Map<string, {bytes: Buffer; size: number; version: string; modifiedMs: number}>();
	let writeCount = 0;

	function append(name: string, text: string): void {
		let {bytes, size} = files.get(name) ?? {bytes: Buffer.alloc(0), size: 0};
		const newSize = size + Buffer.byteLength(text);
		// Doubling the capacity keeps a long series of appends linear.
		if (newSize > bytes.length) bytes = Buffer.concat([bytes], Math.max(newSize, size * 2));
		bytes.write(text, size);
		files.set(name, {bytes, size: newSize, version: String(++writeCount), modifiedMs: writeCount});
	}

	return {
		listFiles: () => files.keys().toArray(),
		stat: name => files.get(name),
		read: (name, start, end) => files.get(name)?.bytes.subarray(start, end) ?? Buffer.alloc(0),
		append,
		replace(name, content) {
			files.delete(name);
			for (const chunk of getChunks(content)) append(name, chunk);
		},
		rename(name, newName) {
			const file = files.get(name);
			if (file) files.set(newName, file);
			files.delete(name);
		},
		remove: name => files.delete(name),
	};
}

export class QuotaError extends Error {}

/** Throws `QuotaError` on a write that would grow `store` beyond `maxBytes`. Shrinking a file is always allowed. */
export function createQuotaStore(store: FileStore, maxBytes: number): FileStore {
	const getFileSize = (name: string): number => store.stat(name)?.size ?? 0;

	function checkQuota(addedBytes: number): void {
		if (addedBytes > 0 && store.listFiles().reduce((sum, name) => sum + getFileSize(name), addedBytes) > maxBytes) {
			throw new QuotaError(`the storage limit of ${Math.ceil(maxBytes / 1024)} KB is reached`);
		}
	}

	return {
		...store,
		append(name, text) {
			checkQuota(Buffer.byteLength(text));
			store.append(name, text);
		},
		replace(name, content) {
			const text = [...getChunks(content)].join('');
			checkQuota(Buffer.byteLength(text) - getFileSize(name));
			store.replace(name, text);
		},
	};
}
