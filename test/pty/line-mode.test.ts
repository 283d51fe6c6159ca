import {spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {readFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {text} from 'node:stream/consumers';
import {expect, test} from 'vitest';
import {games} from '../../source/games/index.ts';
import {createTempDirectory} from '../support/temp-directory.ts';
import {startWordcade} from '../support/terminal.ts';
import {cliPath, createProcessEnv} from '../support/terminal-environment.ts';

function runPiped(command: string, input: string, env = {}, home = createTempDirectory()) {
	const options = {input, env: {...createProcessEnv(home), ...env}, encoding: 'utf8'};
	return spawnSync(process.execPath, [cliPath, ...command.split(' ')], options);
}

test('a script waits for the computer, repeats, and exits with 0 at the end of its input', () => {
	const home = createTempDirectory();
	const [first, second] = [1, 2].map(() =>
		runPiped('prolix --plain --difficulty easy --seed a', 'quartz\r\njumbled', {}, home),
	);
	expect([first.status, first.stderr]).toEqual([0, '']);
	expect(first.stdout).toMatch(/QUARTZ.*Computer scored.*JUMBLED.*Computer scored/s);
	expect(second.stdout).toBe(first.stdout);
});

test.for([{TERM: 'dumb'}, {INK_SCREEN_READER: 'true'}])('%o chooses line mode, unless --no-plain is given', env => {
	expect(runPiped('hangman', '', env).stdout).toContain('1. Easy');
	expect(runPiped('hangman --no-plain', '', env)).toMatchObject({
		status: 1,
		stderr: expect.stringContaining('--plain'),
	});
});

test('a closed output ends the program quietly', async () => {
	const child = spawn(process.execPath, [cliPath, '--plain'], {env: createProcessEnv(createTempDirectory())});
	child.stdout.destroy();
	expect(await Promise.all([once(child, 'exit'), text(child.stderr)])).toEqual([[0, null], '']);
});

test('a terminal echoes a guess but not the secret phrase', async () => {
	const app = startWordcade(['phrase', '--plain', '--difficulty', 'easy']);
	await app.waitForScreen('type a secret phrase');
	app.type('who do youu\x7f love\r');
	await app.waitForScreen('guess a letter');
	app.type('o\r');
	await app.waitForScreen('??o ?o ?o? ?o??');
	expect(app.getScreen()).toMatch(/^o *$/m);
	expect(app.getScreen()).not.toContain('love');
});

test("line mode and every game's line file import neither React nor Ink", () => {
	const paths = new Set([
		'source/cli/commands/play.ts',
		'source/cli/commands/play-lines.ts',
		...games.map(({id}) => `source/games/${id}/lines.ts`),
	]);
	const packages = new Set<string>();
	for (const path of paths) {
		for (const [, name] of readFileSync(path, 'utf8').matchAll(/^import (?!type )[^;]*'([^']+)';/gm)) {
			if (name.startsWith('.')) paths.add(join(dirname(path), name));
			else packages.add(name);
		}
	}

	expect(packages).toContain('xstate');
	expect([...packages, ...paths].filter(name => /^(react|ink)|\.tsx$/.test(name))).toEqual([]);
});
