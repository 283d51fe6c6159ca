import {rmSync} from 'node:fs';
import {join} from 'node:path';
import {beforeAll, expect, test} from 'vitest';
import {bundleProgram} from '../../source/build/bundle.ts';
import {startShell} from '../support/terminal.ts';
import {makeTempDirectory} from '../support/terminal-environment.ts';

const outputDirectory = makeTempDirectory();

beforeAll(async () => {
	await bundleProgram('test/pty/crashing-app.tsx', outputDirectory);
	return () => rmSync(outputDirectory, {recursive: true});
}, 60_000);

test.for(['key', 'render', 'timer', 'promise'])(
	'an error in a %s restores the terminal and prints one line',
	async errorSource => {
		const shell = await startShell(join(outputDirectory, 'cli.js'), errorSource);
		await shell.waitForScreen('Ready');
		shell.type('x');
		expect(await shell.waitForExit()).toEqual({
			...shell.restoredState,
			exitCode: 1,
			printed: 'Wordcade stopped because of an error: test failure',
		});
		expect(shell.getOutput()).not.toContain('second line');
	},
);
