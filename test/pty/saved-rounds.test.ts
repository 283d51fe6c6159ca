import {rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {createTempDirectory} from '../support/temp-directory.ts';
import {startWordcade} from '../support/terminal.ts';
import {keys} from '../support/terminal-emulator.ts';

test('a round survives kill -9 with every accepted move, even if its list file is then deleted', async () => {
	const home = createTempDirectory();
	writeFileSync(join(home, 'pets.txt'), 'zebra\n');
	const args = ['wordle', '--difficulty', 'medium', '--words', 'pets.txt'];
	const first = startWordcade(args, {home});
	await first.waitForScreen('Wordle · Medium');
	first.type('crane\rcrane\r');
	await first.waitForScreen('already tried CRANE');
	first.signal('SIGKILL');
	await first.exited;
	rmSync(join(home, 'pets.txt'));
	const second = startWordcade(args, {home});
	await second.waitForScreen('Wordle · Medium');
	second.type('crane\r');
	await second.waitForScreen('already tried CRANE');
	second.type(`${keys.ctrl('u')}zebra\r`);
	expect(await second.waitForScreen('Play again')).toContain('2 guesses');
});
