import {statSync} from 'node:fs';
import {open} from 'node:fs/promises';
import {join} from 'node:path';
import {expect, onTestFinished, test, vi} from 'vitest';
import {createDiskStore} from '../../source/storage/file-store.ts';
import {createTempDirectory} from '../support/temp-directory.ts';

test('an append is flushed to the disk, also after one to a file that was then removed', async () => {
	const directory = createTempDirectory();
	await using handle = await open(import.meta.filename);
	const flushedFiles = [];
	const spy = vi.spyOn(Object.getPrototypeOf(handle), 'datasync').mockImplementation(async function () {
		const {ino, size} = await this.stat();
		flushedFiles.push({ino, size});
	});
	onTestFinished(() => spy.mockRestore());

	const store = createDiskStore(directory);
	store.append('results', 'first\n');
	store.append('round', 'move\n');
	store.remove('round');
	store.append('results', 'second\n');
	const {ino, size} = statSync(join(directory, 'results'));
	await expect.poll(() => flushedFiles).toContainEqual({ino, size});
});
