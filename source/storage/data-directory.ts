import {chmodSync, mkdirSync} from 'node:fs';
import {homedir} from 'node:os';
import {dirname, isAbsolute, join} from 'node:path';
import {DatabaseSync} from 'node:sqlite';
import envPaths from 'env-paths';
import {err, ok, type Result} from '../utils/result.ts';
import {describeStorageError} from './notices.ts';

export type LockResult = Result<Disposable, 'locked' | 'lock-failed'>;

const sqliteBusyCode = 5;

/** XDG_DATA_HOME applies on macOS and Windows too. A relative value is ignored, as its specification requires. */
export function getDataDirectory({XDG_DATA_HOME: dataHome = ''}: Record<string, string | undefined>): string {
	if (isAbsolute(dataHome)) return join(dataHome, 'wordcade');
	const {data} = envPaths('wordcade', {suffix: ''});
	// On Linux, env-paths reads XDG_DATA_HOME itself, and accepts a relative value.
	return isAbsolute(data) ? data : join(homedir(), '.local', 'share', 'wordcade');
}

/**
 * Takes an exclusive lock on the empty file at `path`, blocking for up to `timeoutMs`. The operating system releases
 * it when the process ends, so it is never stale. SQLite is Node's only interface to such locks.
 */
export function acquireLock(path: string, timeoutMs = 0): LockResult {
	using resources = new DisposableStack();
	try {
		mkdirSync(dirname(path), {recursive: true, mode: 0o700});
		const database = resources.use(new DatabaseSync(path, {timeout: timeoutMs}));
		chmodSync(path, 0o600);
		database.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
		return ok(resources.move());
	} catch (error) {
		const {errcode, errstr} = error as {errcode?: number; errstr?: string};
		if (errcode === sqliteBusyCode) return err('locked', 'another process holds the lock');
		return err('lock-failed', errstr ?? describeStorageError(error));
	}
}
