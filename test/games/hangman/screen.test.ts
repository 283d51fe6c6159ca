import {expect, test} from 'vitest';
import {compact} from '../../support/game-screen.tsx';
import {expectSnapshots, expectToFitAllSizes} from '../../support/layout.ts';
import {keys, openApp} from '../../support/screen.tsx';
import {openWithList} from '../open-with-list.ts';

const {right, down, enter} = keys;

async function openHangman(entries, {columns = 80, rows = 24} = {}) {
	const app = await openWithList('hangman --difficulty medium', ...entries);
	await app.resize(columns, rows);
	return app;
}

test('AESTHETICS, with R and O wrong, is won with 5 lives', async () => {
	const app = await openHangman([{text: 'aesthetics'}]);
	expect(compact(app.getScreen())).toMatch(/\n_{10}\n.*Lives:7/s);
	expect(compact(await app.press('aeRsto'))).toMatch(/AEST_ET__S.*Lives:5.*Wrong:R,O/s);
	await expectSnapshots(app, 'play');
	await expectToFitAllSizes(app, ['Lives: 5', 'Wrong: R, O', 'There is no O', 'Guess a letter', /Z +X +C/]);
	expect(compact(await app.press('hic'))).toMatch(/Youwon:.*AESTHETICS.*Lives:5.*Playagain/s);
	await expectSnapshots(app, 'review');
	await expectToFitAllSizes(app, ['You won', 'was AESTHETICS', 'noun']);
});

test.for([
	[80, 24],
	[40, 16],
])('INTELLIGENT is lost at %i×%i with its misses visible, and no later key changes it', async ([columns, rows]) => {
	const app = await openHangman([{text: 'intelligent'}], {columns, rows});
	const finalScreen = await app.press('nteaoscprk');
	expect(finalScreen).toMatch(/You lost.*Lives: 0.*Wrong: A, O, S, C, P, R, K.*was INTELLIGENT.*adjective/s);
	expect(finalScreen.split('\n')).toHaveLength(rows);
	expect(await app.press('ilg')).toBe(finalScreen);
});

test('a repeat, a digit, a symbol or a pasted word shows an error and does not decrease lives', async () => {
	const app = await openHangman([{text: 'house'}]);
	expect(await app.press('hh')).toContain('You have already tried H.');
	for (const input of ['7', '%', enter, '\x1b[200~abc\x1b[201~']) {
		expect(await app.press('h', input)).toMatch(/Lives: 7.*Guess a single letter, from A to Z/s);
	}
});

test('letters can be picked with the arrows, or clicked', async () => {
	const app = await openHangman([{text: 'saw'}]);
	expect(compact(await app.press(right, down, enter, right, enter))).toContain('SA_');
	expect(await app.click('W   E')).toContain('You won: ');
});

test('a list may contain phrases, accents and digits, and its clue is shown', async () => {
	const app = await openHangman([{text: 'café no. 9', clue: 'Where to get coffee'}]);
	expect(compact(await app.press('e'))).toMatch(/___É__\..*9.*Clue:Wheretogetcoffee/s);
});

test('a word with an accent has its definition', async () => {
	const app = await openHangman([{text: 'café'}]);
	expect(await app.press('cafe')).toMatch(/was CAFÉ.*noun: /s);
});

test('a question mark is shown once the phrase is solved', async () => {
	const app = await openHangman([{text: 'oh?'}]);
	expect(compact(await app.press('o'))).toContain('\nO_\n');
	expect(compact(await app.press('h'))).toMatch(/\bOH\?.*wasOH\?.*Nolettercomestwice/s);
});

test('the longest entry is fully visible in the smallest window', async () => {
	const app = await openHangman([{text: `${'abcdefghijklmnop '.repeat(3)}abcdefghi`}], {columns: 40, rows: 16});
	expect(app.getScreen().match(/_/g)).toHaveLength(57);
});

test('no word repeats until the list is exhausted', async () => {
	const app = await openHangman([{text: 'a'}, {text: 'aa'}, {text: 'aaa'}]);
	const answers = [];
	for (let round = 0; round < 3; round++) {
		answers.push((await app.press('a')).match(/was (A+)/)[1]);
		await app.advanceClock(1);
		await app.press(enter);
	}
	expect(answers.sort()).toEqual(['A', 'AA', 'AAA']);
});

test('the screen says when Evil is on', async () => {
	expect((await openApp('hangman --difficulty hard --evil')).getScreen()).toContain('Evil: the word may change');
});
