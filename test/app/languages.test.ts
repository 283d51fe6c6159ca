import {expect, test, vi} from 'vitest';
import {listUnfinishedRounds} from '../../source/app/saved-rounds.ts';
import {getDictionary} from '../support/dictionary.ts';
import {createTestEnvironment} from '../support/environment.ts';
import {expectToFitAllSizes} from '../support/layout.ts';
import {keys, openApp} from '../support/screen.tsx';

const {enter, ctrl, right, down} = keys;
const today = '2027-03-14';
const getOptions = app => app.actor.getSnapshot().context.screen.round.config.options;

test('the dashboard names a default language other than English', async () => {
	const environment = createTestEnvironment();
	environment.profile.updateSettings({language: 'es'});
	expect((await openApp([], {environment})).getScreen()).toContain('Default language: Spanish');
});

test.for([
	['de', 'haeuresxxxxxxxxx', 'häuser', 'HAEUSER', 'Häuser'],
	['de', 'straxessxxxxxxxx', 'straße', 'STRASSE', 'Straße'],
	['fr', 'coeuxxxrxxxxxxxx', 'cœur', 'COEUR', 'cœur'],
	['fr', 'ecolxxxexxxxxxxx', 'ecole', 'ECOLE', 'école'],
	['es', 'niñoxxxsxxxxxxxx', 'niños', 'NIÑOS', 'niños'],
	['pl', 'żółwffffffffffff', 'ŻÓŁW', 'ŻÓŁW', 'żółw'],
])('in %s, the board %s accepts %s as %s, and the review spells it %s', async row => {
	const [language, board, typedText, tileText, spelling] = row;
	const app = await openApp(`boggle --difficulty easy --language ${language} --board ${board}`);
	expect(await app.press(...typedText, enter)).toContain(`${tileText}  +`);
	expect(await app.press(ctrl('r'))).toContain(`✓ ${spelling}`);
});

test('only the dictionary of the played language is opened', async () => {
	const environment = createTestEnvironment({getDictionary: vi.fn(getDictionary)});
	await openApp('boggle --difficulty easy --language nl', {environment});
	expect(new Set(environment.getDictionary.mock.calls.flat())).toEqual(new Set(['nl']));
});

test.for([
	['es', 'boggle --difficulty easy', 'es'],
	['es', 'boggle --daily', 'es'],
	['es', 'boggle --daily --language en', 'en'],
	['es', 'last-letter --difficulty easy', undefined],
	['unknown', 'ghost --difficulty easy', 'en'],
])('with the default language %s, "%s" plays in %s', async ([language, command, expected]) => {
	const environment = createTestEnvironment();
	environment.profile.updateSettings({language});
	expect(getOptions(await openApp(command, {environment})).language).toBe(expected);
});

test('each language has its own daily puzzle and records, and any keeps the streak', async () => {
	const environment = createTestEnvironment();
	const {results} = environment.profile;
	const english = await openApp('boggle --daily', {environment});
	const spanish = await openApp('boggle --daily --language es', {environment});
	expect(listUnfinishedRounds(environment)).toHaveLength(2);
	await spanish.press(ctrl('r'));
	expect(results.getDailyResult('boggle', today)).toBeUndefined();
	expect(results.getDailyResult('boggle', today, 'es').share).toContain('Wordcade Boggle (Spanish) 2027-03-14');
	expect(results.getDailyStreak(today)).toBe(1);
	expect(listUnfinishedRounds(environment).map(({config}) => config.options.language)).toEqual(['en']);
	await english.press(ctrl('r'));
	expect(results.getStatsKeys().map(({variant}) => variant)).toEqual(['Spanish', undefined]);
});

test('Ghost offers the letters of its language on screen, at every size', async () => {
	const app = await openApp('ghost --difficulty easy --language pl --opponent friend');
	expect(await app.press(down, down, ...Array(9).fill(right), ' ')).toMatch(/Letter +Ł/);
	await expectToFitAllSizes(app, ['Ż', 'Ź'], 0);
});

test('Ghost explains a letter that folds to two', async () => {
	const app = await openApp('ghost --difficulty easy --language de --opponent friend');
	expect(await app.press('ä')).toContain('ä is spelt AE: add one letter at a time');
});
