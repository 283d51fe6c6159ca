import {readFileSync, statSync} from 'node:fs';
import {getSystemErrorMessage} from 'node:util';
import {legacyHookDecode} from '@exodus/bytes/encoding-lite.js';
import {err, type Failure, ok, type Result} from './result.ts';
import {lineBreak, sanitizeText} from './text.ts';

export type TextFileErrorCode = 'unreadable' | 'too-large' | 'not-text' | 'empty';

/** The size limit of a player's file or paste. */
export const maxInputMegabytes = 20;
export const maxInputBytes = maxInputMegabytes * 1024 * 1024;

/** The system's text for `errno`, because Node's `message` also has the code and the path. */
export const describeFileError = ({errno, message}: NodeJS.ErrnoException): string =>
	errno ? getSystemErrorMessage(errno) : message;

const defaultFormatHint = 'Save it as plain text, with the encoding set to UTF-8.';

const causesByErrorCode: Record<string, string> = {
	ENOENT: 'does not exist.',
	ENOTDIR: 'does not exist.',
	EACCES: 'cannot be read: permission denied.',
};

const createFileError = (path: string, code: TextFileErrorCode, cause: string): Failure<TextFileErrorCode> =>
	err(code, `${sanitizeText(path)} ${cause}`);

/** Reads a player's file of at most `maxInputBytes`. Every error message starts with `path`. */
export function readInputFile(path: string): Result<Uint8Array, TextFileErrorCode> {
	try {
		const stats = statSync(path);
		if (stats.isDirectory()) return createFileError(path, 'unreadable', 'is a directory, not a file.');
		if (!stats.isFile()) return createFileError(path, 'unreadable', 'is not an ordinary file.');
		if (stats.size > maxInputBytes)
			return createFileError(path, 'too-large', `is too large: the limit is ${maxInputMegabytes} MB.`);
		return ok(readFileSync(path));
	} catch (error) {
		const code = (error as NodeJS.ErrnoException).code ?? 'unknown error';
		return createFileError(path, 'unreadable', causesByErrorCode[code] ?? `cannot be read (${code}).`);
	}
}

/** Like `readInputFile`, as UTF-8, or as UTF-16 after a byte-order mark. A `not-text` message ends with `formatHint`. */
export function readTextFile(path: string, formatHint = defaultFormatHint): Result<string, TextFileErrorCode> {
	const file = readInputFile(path);
	if (!file.ok) return file;
	const text = legacyHookDecode(file.value, 'utf-8');
	if (text.includes('\0')) return createFileError(path, 'not-text', `is a binary file, not text. ${formatHint}`);
	if (/^(?:\{\\rtf|%PDF-)/.test(text)) {
		return createFileError(path, 'not-text', `is a formatted document, not plain text. ${formatHint}`);
	}
	const invalidIndex = text.indexOf('\uFFFD');
	if (invalidIndex !== -1) {
		const lineNumber = text.slice(0, invalidIndex).split(lineBreak).length;
		return createFileError(path, 'not-text', `has bytes on line ${lineNumber} that are not UTF-8 text. ${formatHint}`);
	}
	return text.trim() === '' ? createFileError(path, 'empty', 'is empty.') : ok(text);
}
