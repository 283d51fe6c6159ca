import {expect, test} from 'vitest';
import {createTestEnvironment} from '../../support/environment.ts';
import {expectSnapshots, expectToFitAllSizes} from '../../support/layout.ts';
import {keys, openApp} from '../../support/screen.tsx';
import {openWithList} from '../open-with-list.ts';
import {finishAnimations, openWithAnswers, openWithoutColor, waitForCoach} from '../shared/word-race/screen.ts';

const {up, down, right, enter, tab, backspace, ctrl} = keys;

const openWordle = (entry, level = 'medium') => openWithList(`wordle --difficulty ${level}`, entry);

test('an unknown word stays in the input for editing, and a guess turns over to its marks', async () => {
	const app = await openWithoutColor('wordle --difficulty medium', {text: 'those'});
	expect(await app.press('geesx\r')).toMatch(/G │ +│ E │ +│ E │ +│ S │ +│ X.*GEESX is not in the dictionary/s);
	expect(await app.press(backspace, 'E', enter)).not.toContain('│[E]│');
	expect(await finishAnimations(app)).toMatch(/-G-\W+-E-\W+-E-\W+\[S\]\W+\[E\].*5 tries left/s);
});

test('a key that is ruled out keeps its letter', async () => {
	const app = await openWithoutColor('wordle --difficulty medium', {text: 'those'});
	expect(await app.press('wrote\r')).toMatch(/Q +w +\[E\] +r +\(T\) +Y/);
});

test('letters can be picked with the arrows or the mouse, and deleted with a button', async () => {
	const app = await openWordle({text: 'those'});
	await app.press(right, right, ' ');
	expect(await app.click('Z   X')).toMatch(/W +Z/);
	expect(await app.press(tab, tab, enter)).not.toMatch(/W +Z/);
});

test('Enter picks letters until the word is complete, and the down arrow reaches the buttons', async () => {
	const app = await openWordle({text: 'wwww'});
	await app.press(right, enter, down, down, down, right, enter);
	expect(await app.press(up, up, up, right, enter, enter, enter, enter, enter)).toContain('You won in 1 guess');
});

test('eight letters, a clue and a hint fit every window, and so does their review', async () => {
	const app = await openWordle({text: 'elephant', clue: 'It has a trunk'}, 'easy');
	await app.press('pleasant\r!ele');
	await expectToFitAllSizes(app, ['Clue: It has a trunk', 'Hint: E · ·', /Z.*X.*C.*V/, 'Guess'], 8);
	await app.press('phant\r');
	await waitForCoach(app);
	await expectToFitAllSizes(app, ['Skill', 'You won in 2 guesses!', 'The word was ELEPHANT.', 'Play again'], 8);
});

test('the play screen and the review match their snapshots', async () => {
	const app = await openWithAnswers('wordle --difficulty medium', 'disco');
	await app.press('crane\rmoist\rditch\rdis');
	await expectSnapshots(app, 'play');
	await app.press('co\r');
	await waitForCoach(app);
	await expectSnapshots(app, 'review');
});

test('giving up loses, and shows the word', async () => {
	const app = await openWordle({text: 'house'});
	expect(await app.press('crane\r', ctrl('r'))).toMatch(/You lost\..*The word was HOUSE\./s);
});

test('the review opens before the analysis, which then rates each guess and shows the bot', async () => {
	const app = await openApp('wordle --difficulty medium --seed coach', {rows: 40});
	expect(await app.press('queue\r', ctrl('r'))).toMatch(/You lost\..*QUEUE.*The coach is thinking/s);
	await waitForCoach(app);
	expect(app.getScreen()).toMatch(/QUEUE +\d+ +[A-Z]{5} +\d+ +\d+.*Weak: .*The bot needed \d/s);
});

test('a strict daily puzzle is stored as the Wordle of the day, which cannot be played twice', async () => {
	const environment = createTestEnvironment();
	const app = await openApp('wordle --daily --strict', {environment});
	await app.press('queue\r', ctrl('r'));
	const {share} = environment.profile.results.getDailyResult('wordle', '2027-03-14');
	expect(share).toMatch(/^Wordcade Wordle 2027-03-14 X\/6\*\n[⬛🟨🟩]{5}$/u);
	expect((await openApp('wordle --daily', {environment})).getScreen()).toContain('X/6*');
});

test('changing --strict does not give a fresh board for a daily puzzle that has been started', async () => {
	const environment = createTestEnvironment();
	const app = await openApp('wordle --daily', {environment});
	await app.press('queue\r');
	await app.click('Exit');
	expect((await openApp('wordle --daily --strict', {environment})).getScreen()).toContain('5 tries left');
});

test('a letter beyond the word length is rejected with a message', async () => {
	const app = await openWordle({text: 'those'});
	expect(await app.press('planet')).toMatch(/P +L +A +N +E.*The word has only 5 letters/s);
});

test('a hint marks its letter on the keyboard', async () => {
	const app = await openWithoutColor('wordle --difficulty easy', {text: 'those'});
	expect(await app.press('!')).toMatch(/Hint: T · · · ·.*R +\[T\] +Y/s);
});
