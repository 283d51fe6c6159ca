import {writeFileSync} from 'node:fs';
import {isAbsolute, join} from 'node:path';
import {expect, onTestFinished, test, vi} from 'vitest';
import {acquireLock, getDataDirectory} from '../../source/storage/data-directory.ts';
import {createTempDirectory} from '../support/temp-directory.ts';

test('the data directory is under an absolute XDG_DATA_HOME', () => {
	expect(getDataDirectory({XDG_DATA_HOME: '/data'})).toBe(join('/data', 'wordcade'));
});

test.for(['data', '.', '../data', '~/data'])('the relative XDG_DATA_HOME %s is ignored', dataHome => {
	onTestFinished(() => void vi.unstubAllEnvs());
	vi.stubEnv('XDG_DATA_HOME', '');
	const expected = getDataDirectory(process.env);
	vi.stubEnv('XDG_DATA_HOME', dataHome);
	expect(getDataDirectory(process.env)).toBe(expected);
	expect(isAbsolute(expected)).toBe(true);
});

test('a lock has one holder until it is disposed', () => {
	const path = join(createTempDirectory(), 'new', 'test.lock');
	{
		using _lock = acquireLock(path).value;
		expect(acquireLock(path).error.code).toBe('locked');
	}
	using lock = acquireLock(path).value;
	expect(lock).toBeDefined();
});

test('an unusable path is not reported as locked', () => {
	const filePath = join(createTempDirectory(), 'file');
	writeFileSync(filePath, '');
	expect(acquireLock(join(filePath, 'test.lock')).error.code).toBe('lock-failed');
});
