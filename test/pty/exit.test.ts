import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {startInPty, startShell} from '../support/terminal.ts';
import {createFooterPattern, initialModes, keys} from '../support/terminal-emulator.ts';
import {cliPath} from '../support/terminal-environment.ts';
import {fixedBoardCommand} from './boggle.ts';

test('quitting restores the terminal', async () => {
	const shell = await startShell(cliPath);
	await shell.waitForScreen('TODAY');
	expect(shell.getModes()).toEqual({screen: 'alternate', mouse: 'drag', paste: true, wrap: false, cursor: false});
	shell.type('q');
	expect(await shell.waitForExit()).toEqual({...shell.restoredState, exitCode: 0});
});

test.for([
	['Ctrl+C', 130],
	['SIGTERM', 143],
	['SIGHUP', 129],
])('%s in a round restores the terminal', async ([trigger, exitCode]) => {
	const shell = await startShell(cliPath, 'boggle --difficulty easy');
	await shell.waitForScreen('Score 0');
	if (trigger === 'Ctrl+C') shell.type(keys.ctrl('c'));
	else shell.signal(trigger);
	expect(await shell.waitForExit()).toEqual({...shell.restoredState, exitCode});
});

test('Ctrl+Z restores the terminal, and fg repaints the paused round at the current window size', async () => {
	const shell = await startShell(cliPath, fixedBoardCommand);
	await shell.waitForScreen('Score 0');
	shell.type('ant\rle');
	await shell.waitForScreen('Word  LE');
	shell.type(keys.ctrl('z'));
	await shell.waitForScreen(/Stopped.*\$$/ms);
	expect(shell.getModes()).toEqual(initialModes);

	shell.resize(100, 30);
	shell.type('fg\r');
	await shell.waitForScreen(createFooterPattern(30, 'Esc resume'));
	shell.type(keys.enter);
	await shell.waitForScreen('Word  LE');
	shell.type('an\r');
	await shell.waitForScreen('Score 3');
	shell.type(keys.ctrl('c'));
	await shell.waitForScreen('end 130 same');
	expect(shell.getModes()).toEqual(initialModes);
});

test('the program exits when its terminal closes, even if SIGHUP is not delivered', async () => {
	const script = 'trap "" HUP; "$0" "$1" boggle --difficulty easy; echo $? > code';
	const app = startInPty('sh', ['-c', script, process.execPath, cliPath]);
	await app.waitForScreen('Score 0');
	app.hangUp();
	await expect.poll(() => readFileSync(join(app.home, 'code'), 'utf8')).toBe('129\n');
});
