import {rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {onTestFinished} from 'vitest';
import {makeTempDirectory} from './terminal-environment.ts';

/** An empty directory that is removed when the test ends. */
export function createTempDirectory() {
	const directory = makeTempDirectory();
	onTestFinished(() => rmSync(directory, {recursive: true, force: true, maxRetries: 3}));
	return directory;
}

/** Returns the path of a new file, which is deleted when the test ends. */
export function writeTempFile(name: string, text: string | Buffer) {
	const path = join(createTempDirectory(), name);
	writeFileSync(path, text);
	return path;
}
