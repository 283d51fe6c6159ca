import {expect, test} from 'vitest';
import {getSolvingLayout} from '../../../source/games/cryptogram/layout.ts';
import {builtInLists} from '../../support/environment.ts';
import {expectSnapshots, expectToFitAllSizes} from '../../support/layout.ts';
import {keys, openApp} from '../../support/screen.tsx';
import {openWithList} from '../open-with-list.ts';

const {left, right, down, enter, tab, backspace, ctrl} = keys;
const encodePaste = (text: string) => `\x1b[200~${text}\x1b[201~`;
const openTextEntry = () => openApp('cryptogram --difficulty easy --puzzle paste', {colorCount: 0});
/** The letters of the first row of tiles, with _ for a blank. */
const readTiles = (screen: string) =>
	screen
		.split('\n')
		.find(line => line.includes('│'))
		.matchAll(/│([^│]{3,5})│/g)
		.map(([, text]) => text.match(/[A-Z]/)?.[0] ?? '_')
		.toArray()
		.join('');

async function openSolving(text: string) {
	const app = await openTextEntry();
	await app.press(encodePaste(text), enter);
	return app;
}

test('a letter fills all its occurrences, and Backspace erases what was just typed', async () => {
	const app = await openSolving('XQZZP ZX');
	expect(readTiles(await app.press('hel'))).toBe('HELL_LH');
	expect(readTiles(await app.press(backspace))).toBe('HE____H');
	expect(readTiles(await app.press(ctrl('u')))).toBe('HELL_LH');
});

test('a clash is marked and named', async () => {
	const app = await openSolving('XQZ');
	expect(await app.press('ee')).toMatch(/!E!.*!E!.*X!.*Q!.*Clash: E is used for Q and X/s);
});

test('letters can be filled with the arrows and Enter alone, or with the mouse', async () => {
	const app = await openSolving('XQZ');
	expect(readTiles(await app.press(right, enter, right, right, left, enter))).toBe('_B_');
	await app.click('X   ');
	expect(readTiles(await app.click('M N O'))).toBe('MB_');
});

test('the down arrow on the last line focuses the buttons', async () => {
	const app = await openSolving('XQZ');
	expect(readTiles(await app.press('ab', down, enter))).toBe('A__');
});

test('the footer offers the arrows for moving only while they move the cursor', async () => {
	const app = await openSolving('XQZ');
	expect(await app.press(right)).toContain('←↑↓→ move');
	expect(await app.press(tab)).not.toContain('←↑↓→ move');
	expect(await app.press(keys.escape, enter)).not.toContain('←↑↓→ move');
});

test('typing the words wins, and the review has the text and its clue', async () => {
	const app = await openWithList('cryptogram --difficulty hard', {text: 'the café, it is', clue: 'Where to meet'});
	expect(await app.press('the cafe, it is')).toMatch(/You won.*The café, it is.*Where to meet/s);
});

test('lines may come as plain keys, and a second Enter starts', async () => {
	const app = await openTextEntry();
	expect(await app.press('ab cd?\ref\r')).toMatch(/ab cd\? ef.*Press Enter to start/s);
	expect(await app.press(enter)).toMatch(/A +B +C +D.*E +F/s);
});

test('a paste that is too long is rejected, and the earlier text is kept', async () => {
	const app = await openTextEntry();
	expect(await app.press('abc', encodePaste('x'.repeat(5000)))).toMatch(/abc.*at most 1000 characters/s);
});

test('correcting the text keeps the guesses, and Esc drops the correction', async () => {
	const app = await openSolving('XQZ');
	expect(readTiles(await app.press('ca', tab, tab, tab, enter, 'X', enter, enter))).toBe('CA_C');
	expect(readTiles(await app.press(tab, tab, tab, enter, ctrl('u'), keys.escape))).toBe('CA_C');
});

test("a player's own cryptogram finishes with Enter, and sets no record", async () => {
	const app = await openSolving('XQZ');
	expect(await app.press('cat')).toContain('the words look right');
	const review = await app.press(enter);
	expect(review).toMatch(/Finished.*CAT/s);
	expect(review).not.toContain('record');
});

test('a very long text is paginated, and the page follows the cursor', async () => {
	const app = await openSolving(`${'the quick brown fox jumps over the lazy dog '.repeat(22)}zzz`);
	expect(app.getScreen()).toMatch(/Page 1 of 4.*Undo/s);
	expect(await app.press('\x1b[F')).toMatch(/Page 4 of 4.*Z Z▸Z/s);
});

test('every quotation fits on one page at 80×24', () => {
	const area = {width: 76, height: 21, hasBlockText: false};
	const layouts = builtInLists
		.getQuotations()
		.map(({text, author}) => getSolvingLayout(text.toLowerCase(), author, area).board);
	expect(layouts.filter(({lines, linesPerPage, width}) => lines.length > linesPerPage || width > area.width)).toEqual(
		[],
	);
});

test('a quotation and its review fit every size', async () => {
	const app = await openApp('cryptogram --difficulty easy --seed one');
	await app.press('e');
	await expectToFitAllSizes(app, ['Undo', '— '], 2);
	await expectSnapshots(app, 'play');
	const review = await openWithList('cryptogram --difficulty hard', {text: 'the café, it is', clue: 'Where to meet'});
	await review.press('the cafe, it is');
	await expectSnapshots(review, 'review');
});

test('the longest text fits every size while it is entered, solved and reviewed', async () => {
	const app = await openTextEntry();
	await app.press(encodePaste(`${'abc bca cab '.repeat(82)}aaaa`));
	await expectToFitAllSizes(app, ['aaaa', 'Start'], 0);
	await app.press(enter, 'eat', '\x1b[F');
	await expectToFitAllSizes(app, ['Undo', /A +A +A ?▸? *A/], 0);
	await app.press(enter);
	await app.advanceClock(1);
	await app.resize(40, 16);
	expect(app.getScreen()).not.toContain('EEEE');
	expect(await app.press('\x1b[F')).toContain('EEEE');
});
