import {expect, test} from 'vitest';
import {createTestEnvironment} from '../support/environment.ts';
import {keys, openApp} from '../support/screen.tsx';

const {down, right, enter, escape: esc, ctrl, f1} = keys;
const getBoardLetters = (screen: string) => screen.match(/(?<= {3})[A-Z](?= {3})/g).join('');
const getPlayedCount = (environment, level = 'medium') =>
	environment.profile.results.getStats({game: 'boggle', level}).played;

async function giveUp(app) {
	await app.press(ctrl('r'));
	return app.advanceClock(1);
}

test('the arrows and Enter navigate from the dashboard through a round and back', async () => {
	const app = await openApp();
	expect(await app.press(right, enter)).toMatch(/Boggle · Difficulty.*150–220/s);
	expect(await app.press(down, enter)).toContain('Boggle · Medium');
	await app.advanceClock(61);
	expect(await app.press(right, enter)).toContain('▸ Medium');
	expect(await app.press(esc)).toContain('TODAY');
	await app.press(esc);
	expect(app.actor.getSnapshot().status).toBe('done');
});

test('keys typed while a game is loading are delivered to it', async () => {
	const app = await openApp('boggle --board plntieaodsrcmguh');
	expect(await app.press('\rcrane\r')).toContain('Score 4');
});

test('the mouse navigates from the dashboard to a review', async () => {
	const app = await openApp();
	await app.click('Options');
	await app.click('Hard');
	expect(await app.click('Restart')).toMatch(/Boggle · Hard.*Common words/s);
});

test('every screen of a Boggle round fits 40×16', async () => {
	const app = await openApp([], {columns: 40, rows: 16});
	const screens = [app.getScreen()];
	for (const key of ['o', enter, esc, '?', esc, esc, ctrl('r')]) screens.push(await app.press(key));
	for (const screen of screens) {
		expect(screen).not.toContain('too small');
		expect(screen.split('\n')).toHaveLength(16);
	}
	expect(screens.at(-1)).toMatch(/Play again.*Change difficulty.*Menu/);
});

test('a window that is too small shows the minimum size, and keeps the round', async () => {
	const app = await openApp('boggle --difficulty easy --board plntieaodsrcmguh');
	await app.press('crane\rle');
	expect(await app.resize(30, 10)).toContain('40x16');
	expect(await app.resize(200, 60)).toMatch(/Score 4.* L +E /s);
});

test('help shows the rules and the keys, stops the clock and keeps what was typed', async () => {
	const app = await openApp('boggle --difficulty easy');
	expect(await app.press('te', f1)).toContain('Find as many words');
	expect(await app.press(down, down)).toContain('Ctrl+U');
	await app.advanceClock(100);
	expect(await app.press(esc)).toMatch(/1:00.*Word {2}TE/s);
});

test('a seed repeats its puzzle, and the next round drops the seed', async () => {
	const [firstApp, secondApp] = [
		await openApp('boggle --difficulty hard --seed a'),
		await openApp('boggle --difficulty hard --seed a'),
	];
	const board = getBoardLetters(firstApp.getScreen());
	expect(getBoardLetters(secondApp.getScreen())).toBe(board);
	await giveUp(firstApp);
	expect(getBoardLetters(await firstApp.press(enter))).not.toBe(board);
});

test('a round counts once, unless it was given up before a move', async () => {
	const app = await openApp('boggle --difficulty medium');
	await giveUp(app);
	expect(getPlayedCount(app.environment)).toBe(0);
	await app.press(enter);
	await app.advanceClock(61);
	await app.press(down, f1, esc);
	expect(getPlayedCount(app.environment)).toBe(1);
});

test('a round with --board sets no record', async () => {
	const app = await openApp('boggle --difficulty medium --board plntieaodsrcmguh');
	await app.press('crane\r');
	await giveUp(app);
	expect(app.environment.profile.results.getStats({game: 'boggle', level: 'medium'})).toMatchObject({played: 1});
	expect(app.environment.profile.results.getStats({game: 'boggle', level: 'medium'}).highest).toBeUndefined();
});

test('the daily puzzle is the same for everyone, counts once, and disables mouse reporting on its review', async () => {
	const app = await openApp();
	const board = getBoardLetters(await app.press('d'));
	expect(getBoardLetters((await openApp('boggle --daily')).getScreen())).toBe(board);
	expect(await app.advanceClock(61)).toContain('Wordcade Boggle 2027-03-14 0 points, 0 words');
	expect(app.modes.mouse).toBe(false);
	expect(await app.press(esc)).toContain('1-day streak');
	await app.press('d');
	await app.advanceClock(61);
	expect(getPlayedCount(app.environment)).toBe(1);
});

test('a key during the input cooldown does not dismiss a storage notice', async () => {
	const app = await openApp('boggle --difficulty easy');
	app.environment.profile.takeNotice = () => 'Nothing is saved.';
	await app.advanceClock(60);
	expect(await app.press('a')).toContain('Nothing is saved.');
	await app.advanceClock(1);
	expect(await app.press(down)).not.toContain('Nothing is saved.');
});

test('the last level is remembered', async () => {
	const environment = createTestEnvironment();
	await openApp('boggle --difficulty hard', {environment});
	expect((await openApp('boggle', {environment})).getScreen()).toContain('▸ Hard');
});
