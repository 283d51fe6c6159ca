import {expect, test} from 'vitest';
import {arrangeMenu, createMenuGroups} from '../../source/app/screens/dashboard/menu.ts';
import {createSwitchOption} from '../../source/engine/options.ts';
import {createTestEnvironment} from '../support/environment.ts';
import {expectSnapshots, expectToFit, expectToFitAllSizes} from '../support/layout.ts';
import {keys, openApp} from '../support/screen.tsx';

const {down, right, enter, escape: esc} = keys;
const getConfig = app => app.actor.getSnapshot().context.screen.round.config;

function createPlayedEnvironment() {
	const environment = createTestEnvironment();
	const result = {game: 'boggle', level: 'easy', at: '', seconds: 60, standing: 'ranked'};
	for (const score of [12, 30, 21, 58]) environment.profile.results.add({...result, score});
	for (const daily of ['2027-03-13', '2027-03-14'])
		environment.profile.results.add({...result, level: 'medium', score: 31, daily});
	return environment;
}

test('the dashboard shows the games, the streak and the records at every size', async () => {
	const app = await openApp([], {environment: createPlayedEnvironment()});
	expectToFit(app, ['✓ Boggle', '○ Wordle', /Easy +4 +58/, 'Today: 31 points']);
	await expectToFitAllSizes(app, ['▸ Boggle', 'Wheel of Fortune', '2-day streak', 'Play Easy', 'Options', 'Daily'], 12);
	await expectSnapshots(app, 'dashboard');
});

test.for([
	[80, 24],
	[72, 18],
	[120, 36],
])('the preview of every entry fits %i×%i', async ([columns, rows]) => {
	const app = await openApp([], {columns, rows});
	for (const {title} of createMenuGroups(app.environment).flatMap(({entries}) => entries)) {
		expectToFit(app, [`▸ ${title}`]);
		await app.press(down);
	}
});

test('the menu drops its blank rows, and then its headings, before it scrolls', () => {
	const groups = createMenuGroups(createTestEnvironment());
	const {length} = groups.flatMap(({entries}) => entries);
	const getHeadings = spareRows => arrangeMenu(groups, length + spareRows).filter(row => typeof row === 'string');
	expect([4, 3, 2, 1].map(getHeadings)).toEqual([
		['PLAY', '', 'PLAYGROUND', ''],
		['PLAY', 'PLAYGROUND', ''],
		['PLAY', 'PLAYGROUND'],
		[],
	]);
});

test('Enter plays each game with its own last options, which a daily puzzle does not change', async () => {
	const environment = createTestEnvironment();
	for (const command of ['boggle --difficulty hard --rules classic', 'hangman --difficulty easy', 'boggle --daily'])
		await openApp(command, {environment});
	environment.profile.results.add({
		game: 'boggle',
		level: 'medium',
		at: '',
		seconds: 1,
		daily: '2027-03-14',
		standing: 'ranked',
	});
	const app = await openApp([], {environment});
	expect(app.getScreen()).toContain('Play Hard · Classic');
	await app.press(enter);
	expect(getConfig(app)).toMatchObject({level: 'hard', options: {rules: 'classic'}});
	await app.click('Exit');
	expect(await app.press(down)).toContain('Play Easy');
});

test('a last list or option that no longer exists is dropped', async () => {
	const environment = createTestEnvironment();
	const {profile} = environment;
	profile.lists.save({name: 'pets', entries: [{text: 'zebra'}]});
	await openApp('hangman --difficulty easy --words pets', {environment});
	expect((await openApp([], {environment})).getScreen()).toContain('Play Easy · pets');
	profile.lists.remove('pets');
	profile.updateSettings({lastChoices: {boggle: {level: 'hard', options: {rules: 'removed'}}}});
	const app = await openApp([], {environment});
	expect(app.getScreen()).toContain('Play Easy ◂');
	expect(await app.press(keys.up)).toContain('Play Hard ◂');
});

test('a click selects a game, and a second click plays it', async () => {
	const app = await openApp();
	expect(await app.click('Ghost')).toContain('▸ Ghost');
	await app.click('Ghost   ');
	expect(getConfig(app).game.id).toBe('ghost');
});

test('the difficulty screen keeps the focused option in view at every size', async () => {
	const app = await openApp('boggle', {environment: createPlayedEnvironment()});
	await expectSnapshots(app, 'difficulty');
	await app.press('\x1b[Z', right);
	await expectToFitAllSizes(app, ['▸ Easy', 'Hard', /◂ .* ▸/]);
});

test('the arrows alone reach every option of the difficulty screen, below the last level', async () => {
	const app = await openApp('boggle');
	await app.press(keys.down, keys.down, keys.down, right, keys.up, keys.up);
	const {level, options} = app.actor.getSnapshot().context.screen.config;
	expect(level).toBe('medium');
	expect(options.timer).not.toBe('countdown');
});

test('options that exceed the window scroll with the focus, and a click changes the one under it', async () => {
	const app = await openApp('boggle', {columns: 40, rows: 16});
	const getScreenConfig = () => app.actor.getSnapshot().context.screen.config;
	const options = [...'ABCDEFGHI'].map(name =>
		createSwitchOption({name, label: `Option ${name}`, help: ''}, {off: '', on: ''}),
	);
	const config = getScreenConfig();
	app.actor.send({type: 'openDifficulty', config: {...config, game: {...config.game, options, lists: undefined}}});
	expect(await app.waitForRender()).not.toContain('Option I');
	await app.press('\x1b[Z');
	expectToFit(app, [/Option I +◂ Off/, 'Hard']);
	await app.click('Option H');
	expect(getScreenConfig().options.H).toBe('on');
});

test('the pause menu and the help page fit every size', async () => {
	const app = await openApp('boggle --difficulty easy');
	await app.press(esc);
	await expectToFitAllSizes(app, ['Paused', 'Resume', 'Save and exit', 'records.']);
	await expectSnapshots(app, 'pause');
	await app.press('?');
	await expectToFitAllSizes(app, ['Find as many words']);
});
