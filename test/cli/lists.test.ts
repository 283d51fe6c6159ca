import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {appCommands} from '../../source/app/routing/routes.ts';
import {reloadList} from '../../source/app/saved-rounds.ts';
import {createLocalEnvironment} from '../../source/cli/local-environment.ts';
import {runCommand} from '../../source/cli/run.ts';
import {createTempDirectory, writeTempFile} from '../support/temp-directory.ts';
import {captureOutput} from './capture-output.ts';

const wordsDirectory = 'dist/words';
const runCli = (...argv) => captureOutput(() => runCommand(argv, {version: '', wordsDirectory}));

beforeEach(() => void vi.stubEnv('XDG_DATA_HOME', createTempDirectory()));
afterEach(() => void vi.unstubAllEnvs());

test('a list is imported, printed, exported and deleted', async () => {
	await runCli('lists', 'import', writeTempFile('Pets.csv', '=1+1,cat\nBarks,dog'), '--columns', '2,1');
	expect((await runCli('lists')).stdout).toBe('Pets\t2 entries\n');
	expect((await runCli('lists', 'export', 'pets')).stdout).toBe(
		`"Word (Wordcade)","Clue"\n"cat","'=1+1"\n"dog","Barks"\n`,
	);
	expect((await runCli('lists', 'delete', 'pets')).stdout).toBe('Deleted "Pets", with 2 entries.\n');
	expect(await runCli('lists', 'delete', 'pets')).toMatchObject({
		code: 1,
		stderr: expect.stringContaining('no saved list'),
	});
});

test('import replaces a list, and export a file, only with --force', async () => {
	const failure = {code: 1, stderr: expect.stringContaining('--force')};
	const path = writeTempFile('birds.txt', 'owl\nwren');
	await runCli('lists', 'import', writeTempFile('Pets.txt', 'cat'));
	expect(await runCli('lists', 'import', path, 'PETS')).toMatchObject(failure);
	expect(await runCli('lists', 'export', 'Pets', path)).toMatchObject(failure);
	expect([(await runCli('lists')).stdout, readFileSync(path, 'utf8')]).toEqual(['Pets\t1 entry\n', 'owl\nwren']);
	await runCli('lists', 'import', path, 'Pets', '--force');
	await runCli('lists', 'export', 'Pets', path, '--force');
	expect(readFileSync(path, 'utf8')).toBe('\uFEFF"Word (Wordcade)","Clue"\n"owl",""\n"wren",""\n');
});

test('an export that cannot be written names its own path and the cause', async () => {
	const path = join(createTempDirectory(), 'missing', 'animals.csv');
	expect(await runCli('lists', 'export', 'animals', path)).toMatchObject({
		code: 1,
		stderr: `${path} was not written: no such file or directory.\n`,
	});
});

test.each([
	['lists', 'rename'],
	['lists', 'delete', 'Week', '3'],
	['lists', 'export', 'animals', '--header', 'yes'],
	['lists', 'export', 'animals', 'animals.xlsx'],
	['hangman', '--header', 'yes'],
	['hangman', '--words', 'animals', '--columns', '2,1'],
])('invalid arguments exit with 2: %s %s %s', async (...argv) => {
	expect(await runCli(...argv)).toMatchObject({code: 2, stdout: ''});
});

test('check and --words take the reading flags, and a restored round reads its file with them again', async () => {
	const path = writeTempFile('pets.txt', 'x/y\nneighs/horse');
	const values = {separator: '/', columns: '2,1', header: 'yes'};
	const flags = Object.entries(values).map(([name, value]) => `--${name}=${value}`);
	expect((await runCli('check', path, ...flags)).stdout).toBe('horse\tneighs\n');
	const environment = createLocalEnvironment(wordsDirectory);
	const command = appCommands.find(({name}) => name === 'hangman');
	const {config} = command.createRoute({operands: [], values: {...values, words: path}}, environment).value;
	const restored = reloadList(environment, {...config, list: {...config.list, entries: []}});
	expect(restored.list.entries).toEqual([{text: 'horse', clue: 'neighs'}]);
});
