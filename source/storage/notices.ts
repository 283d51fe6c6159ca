import {QuotaError} from './file-store.ts';
import {type DecodeErrorCode, decodeFailures} from './format.ts';

/** Receives storage errors, which are reported and never thrown. */
export type StorageErrorHandler = {
	onFailure(error: unknown): void;
	onSkippedRecord(code: DecodeErrorCode): void;
};

const causesByErrorCode: Record<string, string> = {
	ENOSPC: 'the disk is full',
	EDQUOT: 'the disk is full',
	EROFS: 'the data directory is read-only',
	EACCES: 'the data directory is read-only or locked',
	EPERM: 'the data directory is read-only or locked',
};

/** Contains no path, because players on a server see it too. */
export function describeStorageError(error: unknown): string {
	if (error instanceof QuotaError) return error.message;
	const code = (error as NodeJS.ErrnoException).code ?? 'unknown error';
	return causesByErrorCode[code] ?? `the data directory cannot be used (${code})`;
}

/** Returns undefined, and reports the error to `errorHandler`, if `operation` throws. */
export function catchStorageError<Value>(
	errorHandler: Pick<StorageErrorHandler, 'onFailure'>,
	operation: () => Value,
): Value | undefined {
	try {
		return operation();
	} catch (error) {
		errorHandler.onFailure(error);
		return undefined;
	}
}

export type Notices = StorageErrorHandler & {
	enqueueNotice(kind: string, notice: string): void;
	takeNotice(): string | undefined;
};

/** Queues one notice per kind of error, however often that error occurs. */
export function createNotices(): Notices {
	const reportedKinds = new Set<string>();
	const queue: string[] = [];

	function enqueueNotice(kind: string, notice: string): void {
		if (reportedKinds.has(kind)) return;
		reportedKinds.add(kind);
		queue.push(notice);
	}

	return {
		enqueueNotice,
		onFailure: error => enqueueNotice('failure', `Nothing is saved: ${describeStorageError(error)}.`),
		onSkippedRecord: code => enqueueNotice(code, decodeFailures[code].error.message),
		takeNotice: () => queue.shift(),
	};
}
