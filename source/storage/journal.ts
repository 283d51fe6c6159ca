import type {GenericSchema} from 'valibot';
import {type Checkpoint, type JournalFile, loadCheckpoint, saveCheckpoint} from './checkpoint.ts';
import type {FileStore} from './file-store.ts';
import {decodeRecord, encodeRecord} from './format.ts';
import {catchStorageError, type StorageErrorHandler} from './notices.ts';

/**
 * A file of records, with their schema and reducer. `State` is stored as JSON in checkpoints, so a change to it needs a
 * new `checkpointVersion`.
 */
export type JournalDefinition<Item, State> = JournalFile & {
	schema: GenericSchema<unknown, Item>;
	/** For a state so large that writing it would block a server's event loop. */
	savesCheckpointOnOpenOnly?: boolean;
	createState(): State;
	applyRecord(state: State, item: Item): void;
};

export type Journal<Item, State> = {
	/** Includes records appended by other processes. Costs one `stat` if there are none. */
	getState(): State;
	/** If the write fails, `item` is still applied to the state in memory. */
	append(item: Item): void;
};

const checkpointIntervalBytes = 128 * 1024;

/** The file is append-only, so it needs no lock and a failed write cannot damage an earlier record. */
export function openJournal<Item extends object, State>(
	store: FileStore,
	definition: JournalDefinition<Item, State>,
	errorHandler: StorageErrorHandler,
): Journal<Item, State> {
	const {file, schema, createState, applyRecord} = definition;
	let current: Checkpoint<State> = {offset: 0, state: createState()};
	let checkpointOffset = 0;
	let lastFileSize = 0;
	let hasUnsavedRecords = false;

	/** Returns whether any line was skipped. */
	function applyLines(bytes: Buffer): boolean {
		let hasSkippedLine = false;
		let start = 0;
		while (start < bytes.length) {
			const newlineIndex = bytes.indexOf(0x0a, start);
			const end = newlineIndex === -1 ? bytes.length : newlineIndex + 1;
			const line = bytes.toString('utf8', start, end).trim();
			const decoded = line === '' ? undefined : decodeRecord(line, schema);
			if (decoded?.ok) {
				applyRecord(current.state, decoded.value);
			} else if (newlineIndex === -1) {
				// Another process may still be writing this line.
				break;
			} else if (decoded) {
				errorHandler.onSkippedRecord(decoded.error.code);
				hasSkippedLine = true;
			}
			start = end;
		}
		current.offset += start;
		return hasSkippedLine;
	}

	function readNewRecords(): void {
		const size = store.stat(file)?.size ?? 0;
		if (size === lastFileSize) return;
		if (size < current.offset || (current.offset === 0 && !hasUnsavedRecords)) {
			current = loadCheckpoint<State>(store, definition) ?? {offset: 0, state: createState()};
			checkpointOffset = current.offset;
		}
		const hasSkippedLine = applyLines(store.read(file, current.offset, Math.max(size, current.offset)));
		const canSave = !hasUnsavedRecords && (lastFileSize === 0 || !definition.savesCheckpointOnOpenOnly);
		lastFileSize = size;
		// A checkpoint after a skipped line prevents the same notice at every launch.
		if (canSave && (hasSkippedLine || current.offset - checkpointOffset >= checkpointIntervalBytes)) {
			saveCheckpoint(store, definition, current);
			checkpointOffset = current.offset;
		}
	}

	function getState(): State {
		catchStorageError(errorHandler, readNewRecords);
		return current.state;
	}

	function append(item: Item): void {
		try {
			// The leading newline terminates any partial line left by a killed process.
			store.append(file, `\n${encodeRecord(item)}\n`);
		} catch (error) {
			errorHandler.onFailure(error);
			applyRecord(getState(), item);
			hasUnsavedRecords = true;
		}
		getState();
	}

	return {getState, append};
}
