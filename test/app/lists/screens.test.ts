import {mkdirSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {readListFile} from '../../../source/word-lists/list-file.ts';
import {suggestPaths} from '../../../source/word-lists/list-paths.ts';
import {createTestEnvironment} from '../../support/environment.ts';
import {expectSnapshots, expectToFit, expectToFitAllSizes} from '../../support/layout.ts';
import {keys} from '../../support/screen.tsx';
import {createTempDirectory} from '../../support/temp-directory.ts';
import {openPage} from '../open-page.ts';

const {down, right, enter, escape: esc, tab, backspace, paste} = keys;
const pets = [{text: 'cat', clue: 'Purrs'}, {text: 'horse'}];

async function openLists(environment = createTestEnvironment()) {
	return {
		...(await openPage('lists', {environment})),
		getSavedEntries: name => environment.profile.lists.read(name)?.entries,
	};
}

async function openPets(entries = pets) {
	const environment = createTestEnvironment();
	environment.profile.lists.save({name: 'Pets', entries});
	const app = await openLists(environment);
	await app.click('Pets');
	return app;
}

test('a list is named, and filled entry by entry', async () => {
	const app = await openLists();
	await app.press(enter, 'Pets', enter, enter, 'Cat', tab, 'Purrs', enter, 'horse', enter);
	expect(app.getSavedEntries('Pets')).toEqual(pets);
	expect(await app.press(esc)).toMatch(/▸ Play[\s\S]*cat +Purrs/);
});

test('cells pasted from a spreadsheet are previewed before they are saved', async () => {
	const app = await openLists();
	const preview = await app.press(paste('Word\tClue\r\nCat\tPurrs\r\nHorse\t\r\n'));
	expect(preview).toMatch(/2 entries[\s\S]*cat +Purrs[\s\S]*left out as the header row/);
	expect(app.environment.profile.lists.getNames()).toEqual([]);
	await app.press(enter, paste('Pets\n'), enter);
	expect(app.getSavedEntries('Pets')).toEqual(pets);
});

test('a paste sent as plain keys gives the same entries, and adds them to the open list', async () => {
	const app = await openPets([{text: 'owl'}]);
	await app.click('Paste a list');
	await app.press('cat\tPurrs\r\rhorse\r', down, enter, enter);
	expect(app.getSavedEntries('Pets')).toEqual([{text: 'owl'}, ...pets]);
});

test('a rejected paste is kept, with the caret on the invalid line', async () => {
	const app = await openLists();
	expect(await app.press(paste('cat\tPurrs\tx\nhorse'))).toMatch(/Purrs → x▏[\s\S]*Line 1 has 3 columns/);
	expect(await app.press(backspace, backspace, keys.ctrl('d'))).toMatch(/Preview.*2 entries/);
	expect(await app.press(esc)).toContain('cat → Purrs▏');
});

test('the separator, the columns and the header of a paste can be chosen from the preview', async () => {
	const app = await openLists();
	await app.press(paste('a b/c d\nIt purrs/big cat'), 'r', '/', down, right, right, down, right, down, right);
	await app.press(enter, enter, 'Pets', enter);
	expect(app.getSavedEntries('Pets')).toEqual([{text: 'big cat', clue: 'It purrs'}]);
});

test('the columns of a rejected paste can be chosen', async () => {
	const app = await openPets([]);
	await app.press(paste('cat\tPurrs\tx\nhorse'));
	expect(await app.press(down, down, right, enter)).toMatch(/Separator[\s\S]*Line 1 has 3 columns/);
	await app.press(down, down, right, enter, enter);
	expect(app.getSavedEntries('Pets')).toEqual(pets);
});

test('neither an error nor an accidental Esc loses what was typed', async () => {
	const app = await openPets();
	await app.press(esc);
	await app.click('New list');
	expect(await app.press('PETS', enter)).toMatch(/PETS[\s\S]*already have a list called "Pets"/);
	expect(await app.press(esc)).toContain('Throw away');
	await app.press(esc, '2', enter);
	expect(app.getSavedEntries('PETS2')).toEqual([]);
});

test('an entry is found, edited and, after confirmation, removed', async () => {
	const app = await openPets();
	await app.press('/', 'ors', enter, enter, 's', tab, 'Run', enter);
	expect(app.getSavedEntries('Pets')).toEqual([pets[0], {text: 'horses', clue: 'Run'}]);
	await app.press(backspace, enter);
	expect(app.getSavedEntries('Pets')).toHaveLength(2);
	await app.press(backspace, right, enter);
	expect(app.getSavedEntries('Pets')).toEqual([pets[0]]);
});

test('deleting a list requires confirmation', async () => {
	const app = await openPets();
	expect(await app.click('Delete list')).toContain('Delete the list "Pets", with its 2 entries?');
	expect(app.getSavedEntries('Pets')).toEqual(pets);
	expect(await app.press(right, enter)).not.toContain('YOUR LISTS');
	expect(app.getSavedEntries('Pets')).toBeUndefined();
});

test('a built-in list can be copied, but not changed', async () => {
	const app = await openLists();
	expect(await app.click('Animals')).not.toMatch(/Add entries|Rename|Delete/);
	expect(await app.press(right, enter)).toContain('cannot be changed');
	await app.click('Make a copy');
	expect(await app.press(enter)).toContain('Add entries');
	expect(app.getSavedEntries('My animals')).toEqual(app.environment.builtInLists.getTheme('animals').entries);
});

test('each game says how many entries it can use, and is played with them', async () => {
	const app = await openPets();
	expect(await app.press(enter)).toMatch(/Hangman +can use 2 of 2[\s\S]*Wordle +can use 1 of 2/);
	expect(await app.click('Hangman')).toMatch(/Hangman · Difficulty[\s\S]*Pets/);
});

test('a file is picked and imported under its own name, and only in an environment with files', async () => {
	expect((await openLists()).getScreen()).not.toContain('Import');
	const directory = createTempDirectory();
	mkdirSync(join(directory, 'School'));
	writeFileSync(join(directory, 'School', 'Pets.csv'), 'cat;Purrs\nhorse');
	const app = await openLists(
		createTestEnvironment({
			files: {exists: () => false, resolvePath: path => path, readList: readListFile, suggestPaths},
		}),
	);
	await app.click('Import a file');
	expect(await app.press(paste(`${directory}/x`), enter)).toMatch(/does\W+not\W+exist/);
	await expectToFitAllSizes(app, [/does\W+not\W+exist/], 2);
	await app.press(backspace, enter, enter, enter, enter);
	expect(app.getSavedEntries('Pets')).toEqual(pets);
});

test('the longest entries and clues stay inside the frame', async () => {
	const app = await openPets([{text: '猫 '.repeat(499).trim(), clue: 'a b'.repeat(333)}]);
	for (const key of [right, enter, tab]) {
		await app.press(key);
		expectToFit(app);
	}
});

test('a warning in the preview names Read as instead of a flag', async () => {
	const app = await openPets();
	const screen = await app.press(paste('Word\tClue\tWeek\nowl\tHoots\t3'));
	expect(screen).toContain('Columns that were not used: Week. Choose others with Read as.');
});

test.for([
	['index', [esc], ['Pets', 'cat']],
	['list', [right], ['Delete list', 'cat: Purrs']],
	['play', [enter], ['Hangman', '2 of 2']],
	['add', [down, enter, 'owl', tab, 'Hoots'], ['owl', 'Hoots', 'Back']],
	['find', ['/', 'ors'], ['horse']],
	['paste', [paste('cat\tPurrs\tx\nowl')], ['Purrs → x▏', 'Line 1 has 3 columns', 'Preview']],
	['preview', [paste('Word\tClue\nowl\tHoots')], ['Hoots', 'header', 'Add', 'Read as', 'Back']],
	['read-as', [paste('owl\tHoots'), 'r'], ['Separator', 'Header', 'Hoots', 'Preview']],
	['confirm', [right, backspace], ['Remove "cat"?', 'Keep it']],
])('the %s screen fits every window', async ([name, inputs, expectedTexts]) => {
	const app = await openPets();
	await app.press(...inputs);
	await expectToFitAllSizes(app, expectedTexts, 2);
	await expectSnapshots(app, name);
});

test('a list that arrives as keys is inserted in one batch, up to the first key that is not text', async () => {
	const app = await openLists();
	await app.click('Paste a list');
	const rows = Array.from({length: 2000}, (_, row) => `word ${row}\tIts clue\r`).join('');
	expect(await app.press(`Word\tClue\r${rows}${keys.up}${backspace}`)).toMatch(/2001 +word 1999 → Its clu▏/);
});
