import {mkdirSync, writeFileSync} from 'node:fs';
import {homedir} from 'node:os';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {resolveInputPath, suggestPaths} from '../../source/word-lists/list-paths.ts';
import {createTempDirectory} from '../support/temp-directory.ts';

test.each(["'/none/Week 3.csv'", '"/none/Week 3.csv"', '/none/Week\\ 3.csv'])(
	'a quoted or escaped path is resolved: %s',
	input => {
		expect(resolveInputPath(input)).toBe('/none/Week 3.csv');
	},
);

test('a tilde expands to the home directory', () => {
	expect(resolveInputPath('~/none.txt')).toBe(`${homedir()}/none.txt`);
});

test('list files and directories are suggested, except hidden names and names with control characters', () => {
	const directory = `${createTempDirectory()}/`;
	mkdirSync(join(directory, 'School'));
	for (const name of ['spelling.CSV', 'photo.png', '.hidden.txt', 's\x1b[31m.txt']) writeFileSync(directory + name, '');
	expect(suggestPaths(directory)).toEqual(['spelling.CSV', 'School/', '../'].map(name => directory + name));
	expect(suggestPaths(`${directory}sc`)).toEqual([`${directory}School/`]);
	expect(suggestPaths(`${directory}none/`)).toEqual([]);
});
