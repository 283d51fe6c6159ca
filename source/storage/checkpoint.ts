import {createHash} from 'node:crypto';
import type {FileStore} from './file-store.ts';

/** The state that results from the first `offset` bytes of a journal. */
export type Checkpoint<State> = {offset: number; state: State};

export type JournalFile = {
	file: string;
	/** 1 by default. Increment it whenever the journal's state changes its shape, its keys or its reducer. */
	checkpointVersion?: number;
};

const checksumLength = 64;
const journalTailBytes = 4096;

function getCheckpointFileName({file, checkpointVersion = 1}: JournalFile): string {
	return `${file}.summary-${checkpointVersion}`;
}

/** Covers `json` and the journal's last bytes before `offset`, so a checkpoint of another journal is rejected. */
function computeChecksum(store: FileStore, journalName: string, offset: number, json: string): string {
	const journalTail = store.read(journalName, Math.max(0, offset - journalTailBytes), offset);
	return createHash('sha256').update(journalTail).update(json).digest('hex');
}

/** Returns undefined if the checkpoint is missing or invalid. */
export function loadCheckpoint<State>(store: FileStore, journal: JournalFile): Checkpoint<State> | undefined {
	try {
		const fileName = getCheckpointFileName(journal);
		const bytes = store.read(fileName, 0, store.stat(fileName)?.size ?? 0);
		const checksum = bytes.toString('utf8', 0, checksumLength);
		const json = bytes.toString('utf8', checksumLength);
		const checkpoint: Checkpoint<State> = JSON.parse(json);
		return checksum === computeChecksum(store, journal.file, checkpoint.offset, json) ? checkpoint : undefined;
	} catch {
		return undefined;
	}
}

/** Also removes the checkpoints of earlier versions, which would count toward a storage quota. */
export function saveCheckpoint<State>(store: FileStore, journal: JournalFile, checkpoint: Checkpoint<State>): void {
	try {
		const json = `\n${JSON.stringify(checkpoint)}\n`;
		const checksum = computeChecksum(store, journal.file, checkpoint.offset, json);
		for (let checkpointVersion = 1; checkpointVersion < (journal.checkpointVersion ?? 1); checkpointVersion++) {
			store.remove(getCheckpointFileName({...journal, checkpointVersion}));
		}
		store.replace(getCheckpointFileName(journal), checksum + json);
	} catch {
		// A checkpoint is only a cache: the state can be rebuilt from the journal.
	}
}
