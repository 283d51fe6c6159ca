import {spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {text} from 'node:stream/consumers';
import {expect, test} from 'vitest';
import {games} from '../../source/games/index.ts';
import {createTempDirectory} from '../support/temp-directory.ts';
import {cliPath, createProcessEnv} from '../support/terminal-environment.ts';

function spawnCli(command: string) {
	const home = createTempDirectory();
	writeFileSync(join(home, 'list.txt'), 'apple\nbanana\n');
	const child = spawn(process.execPath, [cliPath, ...command.split(' ')], {cwd: home, env: createProcessEnv(home)});
	return {child, exitResult: Promise.all([once(child, 'exit').then(([code]) => code), text(child.stderr)])};
}

test('without a terminal a game exits with a one-line error', async () => {
	const {child, exitResult} = spawnCli('boggle --difficulty easy');
	expect(await text(child.stdout)).toBe('');
	expect(await exitResult).toEqual([1, expect.stringMatching(/^Wordcade needs a terminal.*\n$/)]);
});

test.for(['--help', 'solve plntieaodsrcmguh', 'solve -', 'check list.txt'])(
	'%s exits with code 0 and no error when stdout is closed',
	async command => {
		const {child, exitResult} = spawnCli(command);
		child.stdout.destroy();
		// The input stays open, so only the closed output can end `solve -`.
		child.stdin.write('plntieaodsrcmguh\n');
		expect(await exitResult).toEqual([0, '']);
	},
);

test('an invalid argument exits with code 2 when stderr is closed', async () => {
	const child = spawn(process.execPath, [cliPath, 'nonsense']);
	child.stderr.destroy();
	expect(await once(child, 'exit')).toEqual([2, null]);
});

test('--help lists the games and then the commands, one line each', () => {
	const {stdout} = spawnSync(process.execPath, [cliPath, '--help'], {encoding: 'utf8'});
	const [, gameRows, commandRows] = stdout.split('\n\n').map(section => section.split('\n').slice(1));
	expect(gameRows.map(row => row.split(/ +/)[1])).toEqual(games.map(({id}) => id));
	expect(commandRows.filter(row => !/^ {2}\S/.test(row))).toEqual([]);
	expect(commandRows).toContainEqual(expect.stringMatching(/^ {2}solve /));
});
