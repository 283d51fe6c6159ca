import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {openApp} from '../support/screen.tsx';
import {createTempDirectory} from '../support/temp-directory.ts';
import {startWordcade} from '../support/terminal.ts';
import {keys} from '../support/terminal-emulator.ts';
import {fixedBoardCommand, startBoggle} from './boggle.ts';

const footerOnLastRow = /(\? help|Esc \w+)$/;

/** Navigates from the dashboard to the review, and checks that each screen fits the window. */
async function visitScreens(options) {
	const app = startWordcade([], options);
	const screens = [await app.waitForScreen(/TODAY.*\? help/s)];
	for (const [key, expectedPattern] of [
		['o', /Difficulty.*Enter play/s],
		[keys.enter, /Score 0.*type a word/s],
		[keys.escape, /Paused.*Enter confirm/s],
		['?', /^(?!.*Enter confirm).*Help.*Esc/s],
		[keys.escape, /Paused.*Enter confirm/s],
		[keys.down + keys.enter, /Common words.*Play again.*\? help/s],
	]) {
		app.type(key);
		screens.push(await app.waitForScreen(screen => expectedPattern.test(screen) && footerOnLastRow.test(screen)));
	}
	return {output: app.getOutput(), screens};
}

function extractSgrCodes(output: string) {
	const sequences = output.split('\x1b[').flatMap(part => /^([\d;]*)m/.exec(part)?.[1] ?? []);
	return [...new Set(sequences.flatMap(parameters => parameters.match(/[34]8;5;\d+|\d+/g) ?? []))];
}

const isColorCode = (code: string) => Number.parseInt(code, 10) >= 30;

test('the built program, with its shims, renders the same frames as the unbundled source', async () => {
	const [bundled, unbundled] = await Promise.all([startBoggle(), openApp(fixedBoardCommand)]);
	for (const input of ['crane\rsil', '?', `?${keys.ctrl('r')}`]) {
		bundled.type(input);
		const expected = await unbundled.press(input);
		await expect.poll(bundled.getScreen).toBe(expected.replace(/ +$/gm, ''));
	}
});

test('a Devanagari clue keeps its vowel signs', async () => {
	const clue = 'किताब क्षितिज पुस्तक';
	const listPath = join(createTempDirectory(), 'list.csv');
	writeFileSync(listPath, `Word,Clue\nbook,${clue}\n`);
	const app = startWordcade(['hangman', '--difficulty', 'easy', '--words', listPath]);
	expect(await app.waitForScreen(/Lives.*help/s)).toContain(clue);
});

test('an arrow key sends only the cells that changed', async () => {
	const app = await startBoggle();
	async function countResponseBytes(key: string, expectedScreen: RegExp) {
		const previousLength = app.getOutput().length;
		app.type(key);
		await app.waitForScreen(expectedScreen);
		return Buffer.byteLength(app.getOutput().slice(previousLength));
	}
	// The first also changes the footer, because Enter then picks a tile.
	expect(await countResponseBytes(keys.right, /▸L◂.*help/s)).toBeLessThan(200);
	expect(await countResponseBytes(keys.left, /▸P◂/)).toBeLessThan(100);
});

test('the screen is cleared only once, and no color is one of the 16 that terminal themes change', async () => {
	const {output} = await visitScreens({env: {CI: 'true'}});
	expect(output.split('\x1b[2J')).toHaveLength(2);
	const colorCodes = extractSgrCodes(output).filter(code => isColorCode(code) && !/^[34]9$/.test(code));
	expect(colorCodes).toContain('38;5;33');
	for (const colorCode of colorCodes) expect(colorCode).toMatch(/^[34]8;5;(1[6-9]|[2-9]\d|\d{3})$/);
});

test('NO_COLOR disables color, and a locale without UTF-8 gives ASCII output', async () => {
	const {output, screens} = await visitScreens({env: {NO_COLOR: '1', LANG: 'C'}});
	expect(extractSgrCodes(output).filter(isColorCode)).toEqual([]);
	expect(Buffer.byteLength(output)).toBe(output.length);
	expect(screens[2]).toMatch(/\| {2}[A-Z] {2}\|/);
});

test('a 40×16 terminal with 16 colors shows every screen of Boggle', async () => {
	const {output, screens} = await visitScreens({columns: 40, rows: 16, env: {TERM: 'xterm'}});
	const colorCodes = extractSgrCodes(output).filter(isColorCode);
	expect(colorCodes).toContain('90');
	for (const colorCode of colorCodes) expect(colorCode).toMatch(/^([349]|10)\d$/);
	expect(screens[2]).toMatch(/( +[A-Z]){4}.*Submit.*Exit/s);
});

test('resizing keeps the round, also through a window that is too small', async () => {
	const app = await startBoggle();
	app.type('ant\rle');
	await app.waitForScreen('Word  LE');
	app.resize(30, 10);
	await app.waitForScreen('too small');
	app.resize(200, 60);
	await app.waitForScreen(/^.{192}Score 1\n.* L +E\b/s);
	app.resize(40, 16);
	app.type('an\r');
	await app.waitForScreen(/^.*\n.{33}Score 3\n/);
});
