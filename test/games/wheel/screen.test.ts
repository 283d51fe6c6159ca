import {expect, test} from 'vitest';
import {wheel} from '../../../source/games/wheel/index.ts';
import {gameModule} from '../../../source/games/wheel/module.ts';
import {getSpinPosition} from '../../../source/games/wheel/wheel.tsx';
import {compact, renderPlayScreen, renderReviewScreen} from '../../support/game-screen.tsx';
import {expectSnapshots, expectToFitAllSizes} from '../../support/layout.ts';
import {startRound} from '../../support/round.ts';
import {keys} from '../../support/screen.tsx';
import {openWithList} from '../open-with-list.ts';

const {left, right, up, down, enter, backspace, escape: esc} = keys;
/** With this seed, the first spin lands on an amount. */
const openWheel = (flags = '') =>
	openWithList(`wheel --difficulty hard --seed 4${flags}`, {text: 'two teas', clue: 'An order'});

const waitForText = (app, pattern) => expect.poll(app.getScreen, {timeout: 20_000}).toMatch(pattern);

test('a player can spin, call, buy and solve, and invalid input at each step costs nothing', async () => {
	const app = await openWheel();
	expect(await app.press('t')).toMatch(/Clue: An order.*First choose Spin/s);
	await app.press(' ');
	await waitForText(app, /You spun \$\d.*call a consonant/s);
	expect(await app.press('e')).toContain('E is a vowel');
	expect(await app.press('t')).toContain('You called T. T is in 2 places: +$');
	await expectSnapshots(app, 'play');
	await expectToFitAllSizes(app, ['Clue: An order', 'You called T', 'Your turn', 'Buy a vowel', /Z +X +C/]);
	expect(await app.press(right, enter, esc)).toContain('spin, buy a vowel or solve');
	expect(await app.press(right, enter, 's')).toContain('Pick a vowel');
	expect(await app.press('e')).toContain('-$250');
	expect(await app.press(right, right, enter, 'Woass', enter)).toContain('has 7 letters, and that has 5');
	expect(await app.press(backspace, enter)).toMatch(/You won, with \$.*two teas/s);
	await expectSnapshots(app, 'review');
});

test('a solution fills the blanks as it is typed', async () => {
	const app = await openWheel();
	expect(compact(await app.press(' t', right, right, enter, 'tw'))).toContain('TW_T___');
	await expectToFitAllSizes(app, ['tw▏', 'Solve', 'Back'], 0);
	expect(compact(await app.press(esc))).toContain('T__T___');
});

test('a solution can be entered, corrected and submitted with the arrows and Enter alone', async () => {
	const app = await openWithList('wheel --difficulty hard', {text: 'qq'});
	expect(await app.press(right, right, enter, up, enter, enter, right, enter)).toContain('qqw▏');
	expect(await app.press(down, down, down, right, enter)).toContain('qq▏');
	expect(await app.press(left, down, enter)).toContain('You won');
});

test('the bot moves visibly, and input is rejected during its turn', async () => {
	const app = await openWheel();
	await app.press(' z');
	expect(await app.press(' ')).toMatch(/Wait for your turn.*Computer is playing/s);
	expect(await app.advanceClock(1)).toMatch(/There is no Z.*Computer gave the wheel a spin/s);
	await waitForText(app, 'Computer spun');
});

test('two players at a shared keyboard are addressed by name', async () => {
	const app = await openWheel(' --opponent friend');
	expect(await app.press(' z')).toMatch(/Player 1 called Z. There is no Z.*Player 2: spin/s);
	expect(await app.press(right, right, enter, 'twoteas', enter)).toContain('Player 2 won, with $500!');
});

test('the result of a spin is hidden while the wheel turns, and a key acts at once', async () => {
	const app = await openWheel();
	const screen = await app.press(' ');
	expect(screen).toContain('You gave the wheel a spin');
	expect(screen).not.toMatch(/spun|consonant/);
	expect(await app.press('t')).toContain('You called T.');
});

test('a spin starts at the previous wedge, decelerates, and ends at its own wedge', () => {
	const positions = [0, 0.25, 0.5, 0.75, 1].map(progress => getSpinPosition(20, 3, progress));
	const steps = positions.slice(1).map((position, index) => position - positions[index]);
	expect([positions[0], positions.at(-1)]).toEqual([20 - 48, 3]);
	expect(steps).toEqual(steps.toSorted((a, b) => b - a));
	expect(steps.at(-1)).toBeGreaterThan(0);
});

test('a full room with the longest phrase and a long clue fits every size, and so does its review', async () => {
	const clue = 'A very long clue. '.repeat(17);
	const words = ['a', 'b', 'c'].map(letter => ({text: `${letter.repeat(20)} `.repeat(4).slice(0, 80), clue}));
	const round = startRound(wheel, gameModule, {room: 4, words});
	const app = await renderPlayScreen(gameModule, round.clients[0]);
	await expectToFitAllSizes(app, ['Clue: A very', 'Friend 4', 'Spin', '$2,500', /^[^_]*(_[^_]*){77}$/]);
	await expectSnapshots(app, 'room');
	for (let index = 0; index < words.length; index++) {
		round.sendMove({type: 'next'}, round.getActiveSeats()[0]);
		for (const {text} of words) round.sendMove({type: 'solve', text}, round.getActiveSeats()[0]);
	}
	round.match.stop();
	await expectToFitAllSizes(await renderReviewScreen(gameModule, round.spectator), ['Solved by', /\d\. Friend 4/]);
});
