import {expect, test} from 'vitest';
import {expectSnapshots, expectToFitAllSizes} from '../../support/layout.ts';
import {keys, openApp} from '../../support/screen.tsx';

const {enter, backspace} = keys;
const openGame = () => openApp('prolix --difficulty easy --seed one');

test('a word is scored as it is typed, and a wrong one is kept for correction', async () => {
	const app = await openGame();
	expect(await app.press('nostrilz', enter)).toMatch(/NOSTRILZ▏.*Not in the dictionary/s);
	const points = (await app.press(backspace)).match(/Worth (\d+) points/)[1];
	expect(await app.press(enter)).toMatch(new RegExp(`You scored ${points} with NOSTRIL\\. [A-Z]+ makes 1[789]\\.`));
});

test('typing blurs the buttons, so that Enter plays the word', async () => {
	const app = await openGame();
	expect(await app.press(keys.tab, keys.tab, 'nostril', enter)).toContain('with NOSTRIL');
});

test('the review says who won, and defines the best common word for a rack', async () => {
	const app = await openGame();
	for (let turn = 0; turn < 5; turn++) {
		await app.press('!');
		await app.advanceClock(1);
	}
	const best = app.getScreen().match(/You lost: Computer won\..*best common word was ([A-Z]+)/s)[1];
	expect(app.getScreen()).toContain(`${best.toLowerCase()}  `);
	await expectSnapshots(app, 'review');
});

test('the rack marks the letters that the typed word uses', async () => {
	const app = await openApp('prolix --difficulty easy --seed one', {colorCount: 0});
	const screen = await app.press('nostril');
	const points = screen.matchAll(/\+(\d)/g).reduce((sum, [, value]) => sum + Number(value), 0);
	expect(screen).toContain(`Worth ${points} points`);
	expect(screen).toMatch(/\[[NOSTRIL]\]/);
	expect(screen).not.toMatch(/\[[^NOSTRIL]\]/);
});

test('play fits every size', async () => {
	const app = await openApp('prolix --difficulty medium --seed one');
	await app.press('nostril', enter);
	await app.advanceClock(1);
	await app.press('strange');
	await expectToFitAllSizes(app, ['STRANGE', /\+\d/, 'Worth', 'Computer', 'Pass'], 2);
	await expectSnapshots(app, 'play');
});
