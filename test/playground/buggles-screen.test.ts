import {existsSync, writeFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {buggleFiles} from '../../source/cli/commands/buggles.ts';
import {createRandom} from '../../source/engine/random.ts';
import {createTestEnvironment} from '../support/environment.ts';
import {expectSnapshots, expectToFit, expectToFitAllSizes} from '../support/layout.ts';
import {keys, openApp} from '../support/screen.tsx';
import {writeTempFile} from '../support/temp-directory.ts';

const {up, down, left, right, enter, tab, backspace, escape: esc} = keys;
const pageUp = '\x1b[5~';

const openWithFiles = (...words) =>
	openApp(['buggles', ...words], {
		environment: createTestEnvironment({files: {exists: existsSync, buggles: buggleFiles}}),
	});
const readTickCount = screen => Number(/Ticks +(\d+)/.exec(screen)[1]);

/** Each frame schedules the timer of the next. */
async function advanceFrames(app, count) {
	for (let frame = 0; frame < count && app.environment.clock.runNextTimer(); frame++) await app.waitForRender();
	return app.getScreen();
}

test('the panel shows the rule, and its counts follow steps forward and back', async () => {
	const app = await openApp('buggles --buggle painting', {colorCount: 0});
	expect(app.getScreen()).toContain('switch the brush');
	expect(await app.press(...'ssss')).toMatch(/▒{6} ► .*Ticks +4.*Bagels +1.*Brush +down/s);
	expect(await app.press(backspace, backspace)).toMatch(/\(►\).*Ticks +2.*Bagels +0.*Brush +up/s);
	expect(readTickCount(await app.press('r'))).toBe(0);
});

test('a run ends at an error, and Enter then starts it again', async () => {
	const app = await openApp('buggles');
	await app.press(enter);
	expect(await advanceFrames(app, 9)).toContain('✗ The buggle walked into a wall at (9, 5), facing east.');
	expect(app.environment.clock.getTimerCount()).toBe(0);
	await app.press(enter);
	expect(readTickCount(await advanceFrames(app, 1))).toBe(1);
});

test('a typed number sets the tick limit, which a pause preserves', async () => {
	const app = await openApp('buggles --buggle wandering');
	expect(await app.press('1', '2', enter)).toContain('12 ticks');
	await advanceFrames(app, 3);
	await app.press(enter, enter);
	expect(readTickCount(await advanceFrames(app, 20))).toBe(12);
});

test('no timer is set while paused, under the help page, or after leaving', async () => {
	const app = await openApp('buggles --buggle wandering --world loop');
	const timerCounts = [app.environment.clock.getTimerCount()];
	for (const key of [enter, enter, enter, '?', esc, esc]) {
		await app.press(key);
		timerCounts.push(app.environment.clock.getTimerCount());
	}
	// The last timer is the dashboard's, which checks the date once a minute.
	expect(timerCounts).toEqual([0, 1, 0, 1, 0, 1, 1]);
	expect(app.environment.clock.getMsUntilNextTimer()).toBe(60_000);
	expect(app.getScreen()).toMatch(/PLAYGROUND.*▸ Buggle World.*Circle/s);
});

test('the speed is in ticks a second', async () => {
	const app = await openApp('buggles --buggle wandering --world loop');
	expect(await app.press(...'++++', enter)).toContain('1000 a second');
	expect([readTickCount(await advanceFrames(app, 3)), app.environment.clock.now()]).toEqual([150, 100]);
});

test('arrows, Tab, Space and Enter are enough to lay out a world and step through it', async () => {
	const app = await openApp('buggles --world meadow');
	expect(await app.press(tab, right, right, down, down, down, down, left)).toMatch(/counting.*Place +◂ buggle/s);
	expect(await app.press(esc, down, ' ', ' ', ' ', ' ')).toContain('(5, 3) north');
	expect(await app.press(tab, tab, right, enter, enter)).toMatch(/1 picked up.*\(5, 5\) north/s);
});

test('a click places a bagel, which Reset and another kind both keep', async () => {
	const app = await openApp('buggles');
	await app.press(keys.click({column: 12, row: 15}));
	expect(await app.press('s', 'r', 'k')).toMatch(/toggle.*stairs.*1 +► +\[ O \]/s);
});

test('changing the kind switches to its default world', async () => {
	expect(await (await openApp('buggles')).press('k')).toMatch(/toggle.*bakery/s);
});

test('nothing can be put in a wall', async () => {
	expect(await (await openApp('buggles')).press('#', 'b')).toContain('✗ A buggle cannot go in a wall.');
});

test('the viewport of a large world follows the cursor and the buggle', async () => {
	const rows = Array(200).fill('.'.repeat(200)).with(199, '>'.padEnd(200, '.'));
	const app = await openWithFiles('--buggle', 'counting', '--world', writeTempFile('wide.txt', rows.join('\n')));
	expect(await app.press(pageUp)).not.toContain('►');
	await app.press(...'---50', enter);
	expect(await advanceFrames(app, 1)).toMatch(/►.* 51 /s);
});

test("stepping back restores a script's variables and random numbers", async () => {
	const code = 'let total = 0;\nexport const tick = () => console.log("Total", total += Math.random());';
	const app = await openWithFiles('--buggle', writeTempFile('mine.js', code));
	const second = await app.press('s', 's');
	expect(await app.press('s')).not.toContain(/Total \S+/.exec(second)[0]);
	expect(await app.press(backspace)).toBe(second);
});

test('Reset reads a script again', async () => {
	const path = writeTempFile('mine.js', 'export function tick(buggle) {\n\tbuggle.hop();\n}');
	const app = await openWithFiles('--buggle', path);
	expect(await app.press('s')).toContain('✗ mine.js, line 2: buggle.hop is not a function');
	writeFileSync(path, 'export function tick(buggle) {');
	expect(await app.press('r')).toContain('✗ mine.js, line 1: Unexpected end of input');
	writeFileSync(path, 'export const tick = buggle => buggle.left();');
	expect(await app.press('r', 's')).toContain('(1, 1) north');
});

test('an environment without files opens neither a script nor a world', async () => {
	for (const [flag, text] of Object.entries({'--buggle': 'function tick() {}', '--world': '>'})) {
		await expect(openApp(['buggles', flag, writeTempFile('mine', text)])).rejects.toThrow(
			'Files cannot be opened here',
		);
	}
});

test('the world, its status, its error and its options fit every window', async () => {
	const app = await openApp('buggles --buggle painting --world stairs');
	await app.press(...'sss');
	await expectSnapshots(app, 'buggles');
	await expectToFitAllSizes(app, [/Ticks +3/, '(3, 1) east', 'into a wall', 'Reset']);
	await app.resize(40, 16);
	expect(await app.press(tab, down, right)).toMatch(/World +◂ bakery ▸/);
});

test('a click reaches the cell under it at every zoom', async () => {
	const app = await openApp('buggles --world meadow', {colorCount: 0});
	await app.press(tab, down, down, down, down, left);
	for (const size of [
		[40, 16],
		[80, 24],
		[120, 36],
		[200, 60],
	]) {
		await app.resize(...size);
		await app.press(backspace, down);
		expect(await app.click(' O')).toContain('(3, 6) east');
	}
});

test.for(['buggles', 'circle'])('%s fits 80×24 under random keys', async command => {
	const app = await openApp(command);
	const random = createRandom(command);
	for (let presses = 0; presses < 15; presses++) {
		await app.press(random.pick([...'sskwob# 99+ruc', up, down, left, right, enter, tab]));
		expectToFit(app);
		await advanceFrames(app, 1);
	}
});
