import {execFileSync} from 'node:child_process';
import {expect, test} from 'vitest';
import {keys} from '../support/terminal-emulator.ts';
import {cliPath} from '../support/terminal-environment.ts';
import {startBoggle} from './boggle.ts';

test('every word is scored, whether the words arrive in one chunk or as a paste', async () => {
	const {words} = JSON.parse(
		execFileSync(process.execPath, [cliPath, 'solve', 'plntieaodsrcmguh', '--json']).toString(),
	);
	const shortWords = words.map(({word}) => word).filter(word => word.length <= 4);
	const app = await startBoggle();
	app.type(`${shortWords.slice(0, 50).join('\r')}\r`);
	await app.waitForScreen('Found 50');
	app.type(`${keys.paste(`${shortWords.slice(50, 60).join('\r\n')}\n`)}cax${keys.backspace}t`);
	expect(await app.waitForScreen('Word  CAT')).toContain('Found 60');
});

test('a key that is split inside its escape sequence is one key', async () => {
	const app = await startBoggle();
	// The letter shows that the first half has been read.
	app.type('p\x1b[');
	await app.waitForScreen('Word  P');
	app.type('C ');
	await app.waitForScreen('Word  PL');
});

test('no arrow or function key is decoded as a letter, and Esc alone is a key', async () => {
	const app = await startBoggle();
	const nonLetterSequences = ['OQ', 'OS', '[15~', '[24;2~', '[[B', '[2~', 'OA', '[1;5D', '[d', '[I', '[E', '[<35;9;9M'];
	app.type(`a${nonLetterSequences.map(sequence => `\x1b${sequence}`).join('')}nt\r`);
	expect(await app.waitForScreen(/[✓✗]/)).toContain('✓ ANT');
	app.type(keys.escape);
	await app.waitForScreen('Paused');
});

test('Alt+key leaves the word that is being typed', async () => {
	const app = await startBoggle();
	app.type(`a${keys.alt('b')}n${keys.alt(keys.left)}${keys.alt(keys.backspace)}t\r`);
	expect(await app.waitForScreen(/[✓✗]/)).toContain('✓ ANT');
});

test('a click selects the tile under it', async () => {
	const app = await startBoggle();
	app.type(
		[...'CAT']
			.map(letter => app.find(`    ${letter}`))
			.map(({row, column}) => keys.click({row, column: column + 4}))
			.join(''),
	);
	await app.waitForScreen('Word  CAT');
});
