import {expect, test} from 'vitest';
import {solveBoard} from '../../../source/games/boggle/solver.ts';
import {variants} from '../../../source/games/boggle/variants.ts';
import {dictionary} from '../../support/dictionary.ts';
import {expectSnapshots, expectToFitAllSizes} from '../../support/layout.ts';
import {keys, openApp} from '../../support/screen.tsx';

const {up, down, left, right, enter, tab, backspace, escape: esc, ctrl} = keys;
const fixedBoardCommand = 'boggle --difficulty medium --board plntieaodsrcmguh';

test('typed letters, picked tiles and clicks mix freely', async () => {
	const app = await openApp(fixedBoardCommand);
	expect(await app.press('c', down, down, right, right, ' ')).toContain('Word  CR');
	await app.click('A        O');
	expect(await app.press('Ne', enter)).toMatch(/Score 4.*✓ CRANE {2}\+4/s);
});

test('Space submits straight after a typed letter, and picks a tile after an arrow', async () => {
	const app = await openApp(fixedBoardCommand);
	expect(await app.press('ant ')).toContain('Score 1');
	expect(await app.press('p', right, left, up, right, ' ')).toContain('Word  PL');
});

test('Enter picks a tile after an arrow and otherwise submits, and the down arrow on the last row focuses the buttons', async () => {
	const app = await openApp(fixedBoardCommand);
	expect(await app.press(down, right, right, enter, up, enter, right, enter)).toContain('Word  ANT▏');
	expect(await app.press(enter)).toContain('Score 1');
	expect(await app.press(enter)).toContain('Word  T▏');
	expect(await app.press(down, down, down, down, right, enter)).toContain('Word  ▏');
	expect(await app.press('lean', enter)).toContain('Score 3');
});

test('the difficulty screen rejects a timer with no clock after --time', async () => {
	const app = await openApp('boggle --time 90');
	expect(await app.press(keys.tab, keys.left, keys.enter)).toContain('--timer untimed has no clock to set');
});

test('Backspace removes a tile, and Ctrl+U and Esc clear the word', async () => {
	const app = await openApp(fixedBoardCommand);
	expect(await app.press('lean', backspace)).toContain('Word  LEA▏');
	expect(await app.press(ctrl('u'))).toContain('Word  ▏');
	expect(await app.press('lean', esc)).toContain('Word  ▏');
});

test('pausing hides the board and stops the clock', async () => {
	const app = await openApp(fixedBoardCommand);
	await app.advanceClock(10);
	expect(await app.press(esc)).not.toMatch(/P +L +N +T/);
	await app.advanceClock(500);
	expect(await app.press(esc)).toMatch(/0:50.*P +L +N +T/s);
});

test.for([
	['Ctrl+R', [ctrl('r')]],
	['Restart', [tab, tab, tab, enter]],
])('%s first shows every word of the board', async ([, presses]) => {
	const app = await openApp(fixedBoardCommand);
	const review = await app.press('senator\r', ...presses);
	expect(review).toMatch(/Common words.*✓ senator +6/s);
	expect(review).toContain('▸ Play again ◂');
});

test('after the timeout the review defines the selected word, and the next round starts at 0', async () => {
	const app = await openApp(fixedBoardCommand);
	await app.press('crane\r');
	expect(await app.advanceClock(60)).toMatch(/Time is up.*Score 4.*coarsen {2}verb: /s);
	await app.advanceClock(1);
	expect(await app.press(enter)).toContain('Score 0');
});

test('keys pressed during the input cooldown do not dismiss the result', async () => {
	const app = await openApp(fixedBoardCommand);
	await app.advanceClock(60);
	expect(await app.press('ane', enter, esc)).toContain('Time is up');
	await app.advanceClock(1);
	expect(await app.press('ne', enter)).toContain('Time is up');
});

/** The center of the tile with `letter`, on a board where it is plain text. */
function findLetter(app, letter: string) {
	const lines = app.getScreen().split('\n');
	const pattern = new RegExp(`(?<= )${letter}(?= |$)`);
	const row = lines.findIndex(line => pattern.test(line));
	return {row, column: lines[row].search(pattern)};
}

test('a drag submits its word on release, and crossing the corner of a neighbor does not pick it', async () => {
	const app = await openApp(fixedBoardCommand);
	const [a, n, t, e, l] = [...'ANTEL'].map(letter => findLetter(app, letter));
	await app.press(keys.mouseDown(a), keys.drag(n), keys.drag(l), keys.drag(n), keys.drag(t));
	expect(app.getScreen()).toMatch(/Score 0.*Word {2}ANT▏/s);
	expect(await app.press(keys.mouseUp(t))).toMatch(/Score 1.*Word {2}▏/s);
	const cornerOfE = {row: e.row - 1, column: e.column + 3};
	expect(await app.press(keys.mouseDown(l), keys.drag(cornerOfE), keys.drag(a))).toContain('Word  LA▏');
});

test('a click without a drag does not submit, and a drag from a distant tile starts a new word', async () => {
	const app = await openApp(fixedBoardCommand);
	const [p, l, g, u] = [...'PLGU'].map(letter => findLetter(app, letter));
	expect(await app.press(keys.click(p), keys.click(l))).toContain('Word  PL▏');
	expect(await app.press(keys.mouseDown(g), keys.drag(u))).toContain('Word  GU▏');
});

test('Ctrl+T turns the board clockwise, and clicks and arrows follow the screen', async () => {
	const app = await openApp(fixedBoardCommand);
	expect(await app.press(ctrl('t'))).toMatch(/M +D +I +P.*G +S +E +L.*U +R +A +N.*H +C +O +T/s);
	expect(await app.press(keys.click(findLetter(app, 'A')), right, ' ', down, ' ')).toContain('Word  ANT▏');
	expect(await app.press(ctrl('t'), ctrl('t'), ctrl('t'))).toMatch(/P +L +N .*▸T◂/);
});

test('the clock has a mark in its last ten seconds', async () => {
	const app = await openApp(fixedBoardCommand);
	await app.advanceClock(49);
	expect(await app.resize(81, 24)).toContain('0:11 ');
	await app.advanceClock(1);
	expect(await app.resize(80, 24)).toContain('0:10!');
});

test.for([
	['4×4', 'boggle --difficulty easy --board plntieaodsrcmguh', {}],
	[
		'5×5 with Qu, without color,',
		'boggle --difficulty easy --rules big --board plntqieaoedsrcsmguhtaeiou',
		{colorCount: 0},
	],
])('a %s board and its review fit every window', async ([, command, terminal]) => {
	const app = await openApp(command, terminal);
	await app.press('senator\rcal');
	await expectToFitAllSizes(app, [/Score \d/, 'senator', 'Submit', 'Exit'], 8);
	await app.press(ctrl('r'));
	await expectToFitAllSizes(app, ['Common words', 'Play again', 'Menu'], 8);
});

test('a frozen clock is labeled, and a wrong word shows the strikes that are left', async () => {
	const frozen = await openApp(`${fixedBoardCommand} --timer freeze`);
	expect(await frozen.press('ant\r')).toMatch(/0:45.*Frozen/s);
	await frozen.advanceClock(6);
	expect(await frozen.resize(81, 24)).toMatch(/0:44(?!.*Frozen)/s);
	const app = await openApp(`${fixedBoardCommand} --timer strikes`);
	expect(await app.press('ntoc\r')).toMatch(/2 strikes left.*✗ NTOC: Not in the dictionary/s);
	expect(await app.press('plnt\rmguh\r')).toContain('no strikes left');
});

test('the last common word is celebrated, and the last word ends the round at 100%', async () => {
	const app = await openApp('boggle --difficulty hard --timer untimed --board teaxrxxxxxxxxxxx');
	const words = solveBoard('teaxrxxxxxxxxxxx', variants.sprint, dictionary).filter(({word}) =>
		dictionary.isOfferable(word),
	);
	const formatInput = isCommon => words.flatMap(({word, common}) => (common === isCommon ? `${word}\r` : [])).join('');
	expect(await app.press(formatInput(true))).toContain('Every common word found');
	await expectToFitAllSizes(app, [/BRAVO|Every common word/, /words? left/], 1);
	expect(await app.press(formatInput(false))).toContain('Genius · 100% found');
});

test('a round against the computer and its review fit every window', async () => {
	const app = await openApp(`${fixedBoardCommand} --opponent computer`);
	await app.press('senator\r');
	await expectToFitAllSizes(app, ['Computer', 'Beginner', 'senator'], 2);
	await app.advanceClock(61);
	await expectToFitAllSizes(app, ['You lost: Computer won. Beginner', /SENATOR/, /missed/i], 2);
});

test('the play screen and the review match their snapshots', async () => {
	const app = await openApp(fixedBoardCommand);
	await app.press('senator\rcrane\r', down, right, 'calip');
	await expectSnapshots(app, 'play');
	await app.press(ctrl('r'));
	await expectSnapshots(app, 'review');
});
