import type {Profile} from '../storage/profile.ts';
import {getExitCode, type ResultError} from '../utils/result.ts';
import {sanitizeText} from '../utils/text.ts';

/** Waits whenever stdout's buffer is full, so that a slow reader does not make all of `chunks` queue in memory. */
export async function printChunks(chunks: Iterable<string>): Promise<void> {
	for (const chunk of chunks) {
		if (!process.stdout.write(chunk)) await new Promise(resolve => process.stdout.once('drain', resolve));
	}
}

/** Prints `message` as one sanitized line, because it may contain a path or an argument. */
export function printWarning(message: string): void {
	process.stderr.write(`${sanitizeText(message)}\n`);
}

/** Prints `message` and returns `exitCode`, which is 2 for an invalid argument and 1 for any other failure. */
export function reportFailure(message: string, exitCode: number): number {
	printWarning(message);
	return exitCode;
}

/** Prints the message of `error`, and returns its exit code. */
export const reportError = (error: ResultError): number => reportFailure(error.message, getExitCode(error));

export function printStorageNotices({takeNotice}: Profile): void {
	for (let notice = takeNotice(); notice; notice = takeNotice()) printWarning(notice);
}
