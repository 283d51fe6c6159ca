import {runTaskSync} from '../utils/task.ts';
import type {FileStore} from './file-store.ts';
import {
	decodeEntries,
	encodeLine,
	firstEntryIndex,
	type SavedEntry,
	type SavedHeader,
	verifyLines,
} from './round-file.ts';

/** One open round. Other processes may append to the same file. After a storage error it continues in memory. */
export type RoundWriter = {
	id: string;
	header: SavedHeader;
	puzzle: unknown;
	/** Includes the entries of other processes. Costs one `stat` if there are none. */
	readEntries(): readonly SavedEntry[];
	/** Appends to the entries last read. Returns false if another process appended first, or has ended the round. */
	append(entry: SavedEntry): boolean;
	/** Creates the file. Until then, entries are kept in memory. */
	persist(): void;
	isPersisted(): boolean;
	/** Whether the last read found that another process has stored the round's result and removed its file. */
	hasEndedElsewhere(): boolean;
};

/** `byteCount` is the size of the file that was read, or 0 for a new round. */
export type RoundContent = {header: SavedHeader; puzzle: unknown; entries: SavedEntry[]; byteCount: number};

type WriterServices = {
	store: FileStore;
	/** Frees storage for the file to have `byteCount` bytes, or throws. `isNew` is true when the file is created. */
	reserveBytes(byteCount: number, isNew: boolean): void;
	hasResult(): boolean;
	onFailure(error: unknown): void;
	onDamage(): void;
};

export const getRoundFileName = (id: string): string => `${id}.jsonl`;

export function createRoundWriter(id: string, content: RoundContent, services: WriterServices): RoundWriter {
	const {header, puzzle, entries} = content;
	const {store, reserveBytes} = services;
	const fileName = getRoundFileName(id);
	let offset = content.byteCount;
	let status: 'new' | 'persisted' | 'failed' | 'ended' = offset > 0 ? 'persisted' : 'new';

	function runGuarded(operation: () => void): void {
		try {
			operation();
		} catch (error) {
			status = 'failed';
			services.onFailure(error);
		}
	}

	function createFile(): void {
		const text = [header, {puzzle}, ...entries].map((record, index) => `${encodeLine(id, index, record)}\n`).join('');
		reserveBytes(Buffer.byteLength(text), true);
		store.append(fileName, text);
		// Another process may have created the same daily puzzle first, so the next read starts at the beginning.
		offset = header.daily ? 0 : Buffer.byteLength(text);
		status = 'persisted';
	}

	/** Returns the valid lines that were added since the last call. */
	function readNewLines(): string[] {
		const size = store.stat(fileName)?.size;
		if (size === undefined) {
			if (services.hasResult()) status = 'ended';
			else createFile();
		}
		if (size === undefined || size <= offset) return [];
		const bytes = store.read(fileName, offset, size);
		// Another process may still be writing the last line.
		const end = bytes.lastIndexOf(0x0a) + 1;
		const verified = runTaskSync(verifyLines(id, bytes.toString('utf8', 0, end), firstEntryIndex + entries.length));
		const decoded = verified.ok ? runTaskSync(decodeEntries(verified.value.lines)) : verified;
		if (!verified.ok || !decoded.ok) {
			status = 'failed';
			services.onDamage();
			return [];
		}
		offset += end;
		entries.push(...decoded.value);
		return verified.value.lines;
	}

	return {
		id,
		header,
		puzzle,
		isPersisted: () => status === 'persisted',
		hasEndedElsewhere: () => status === 'ended',
		persist() {
			if (status === 'new') runGuarded(createFile);
		},
		readEntries() {
			if (status === 'persisted') runGuarded(readNewLines);
			return entries;
		},
		append(entry) {
			let isAccepted = false;
			if (status === 'persisted') {
				runGuarded(() => {
					const line = encodeLine(id, firstEntryIndex + entries.length, entry);
					// The leading newline terminates any partial line left by an interrupted write.
					const text = `\n${line}\n`;
					reserveBytes(offset + Buffer.byteLength(text), false);
					store.append(fileName, text);
					isAccepted = readNewLines()[0] === line;
				});
			}
			if (status === 'persisted' || status === 'ended') return isAccepted;
			entries.push(entry);
			return true;
		},
	};
}
