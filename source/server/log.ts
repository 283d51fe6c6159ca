import {sanitizeText} from '../utils/text.ts';

/** Logs one event. `message` must not contain a command line or an error's message: either may hold a secret word. */
export type Log = (message: string) => void;

const maxMessageLength = 300;

export function createLog(writeLine: (line: string) => void, getDate: () => Date): Log {
	return message => writeLine(`${getDate().toISOString()} ${sanitizeText(message).slice(0, maxMessageLength)}\n`);
}

/** The name, code and top stack frame of `error`, without its message. */
export function describeErrorOrigin(error: unknown): string {
	if (!Error.isError(error)) return 'an unknown error';
	const topFrame = /^\s+(at .*)/m.exec(error.stack?.replace(error.message, '') ?? '')?.[1];
	return [error.name, (error as NodeJS.ErrnoException).code, topFrame].filter(Boolean).join(' ');
}
