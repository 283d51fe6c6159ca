import {expect, test} from 'vitest';
import {expectSnapshots, expectToFitAllSizes} from '../support/layout.ts';
import {keys} from '../support/screen.tsx';
import {openPage} from './open-page.ts';

test('a setting takes effect at once, and is remembered', async () => {
	const app = await openPage('settings', {columns: 40, rows: 16});
	expect(await app.press(keys.left)).toMatch(/Chosen.*Unused.*Colour-blind/s);
	await app.press(keys.down, keys.enter, keys.tab, ' ');
	await app.click('Mouse');
	expect(app.modes).toEqual({ascii: true, mouse: false});
	expect(app.environment.profile.getSettings()).toEqual({
		theme: 'colour-blind',
		ascii: true,
		reducedMotion: true,
		mouse: false,
	});
});

test('the settings fit every size', async () => {
	const app = await openPage('settings');
	await expectToFitAllSizes(app, ['Theme', 'Mouse', /Chosen.*Unused/]);
	await expectSnapshots(app, 'settings');
});
