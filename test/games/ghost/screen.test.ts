import {expect, test} from 'vitest';
import {ghost} from '../../../source/games/ghost/index.ts';
import {gameModule} from '../../../source/games/ghost/module.ts';
import {renderPlayScreen} from '../../support/game-screen.tsx';
import {expectSnapshots, expectToFitAllSizes} from '../../support/layout.ts';
import {startRound} from '../../support/round.ts';
import {keys, openApp} from '../../support/screen.tsx';

const {right, enter, tab} = keys;
const friendCommand = 'ghost --difficulty easy --opponent friend';
const getLetterKeys = (letters: string) => [...letters].flatMap(letter => [letter, enter]);

test('a letter can be changed until Enter plays it', async () => {
	const app = await openApp(friendCommand);
	expect(await app.press('q', 'h')).toMatch(/Your turn, Player 1.*Letter {2}H▏/s);
	expect(await app.press(enter)).toMatch(/Your turn, Player 2.* H .*Player 1 added H.*Letter {2}▏/s);
});

test('arrows, Space, Tab and Enter are enough to add letters and to challenge', async () => {
	const app = await openApp(friendCommand);
	await app.press(right, ' ', enter, right, ' ', enter);
	expect(await app.press(tab, right, enter)).toMatch(
		/Player 2: name a word that begins with QW.*Player 1 challenged!.*Word {2}▏/s,
	);
});

test('Enter picks the letter under the cursor, and a second Enter plays it', async () => {
	const app = await openApp(friendCommand);
	expect(await app.press(right, enter, right, enter)).toMatch(/Your turn, Player 1.*Letter {2}W▏/s);
	expect(await app.press(enter)).toContain('Player 1 added W');
});

test("a bot's name loses its suffix rather than being truncated", async () => {
	const round = startRound(ghost, gameModule, {room: 1, botCount: 1});
	expect((await renderPlayScreen(gameModule, round.clients[0])).getScreen()).toContain('Ada ·····');
});

test('a lost round stays on screen, with its word defined, until Enter', async () => {
	const app = await openApp(friendCommand);
	expect(await app.press(...getLetterKeys('hou'), '!', 'house', enter)).toMatch(
		/Player 2 challenged HOU.*G····.*house: \w+/s,
	);
	expect(await app.press(enter)).toContain('Round 2');
});

test('when the buttons change under the focus, Enter does not press another one', async () => {
	const app = await openApp('ghost --difficulty hard --opponent friend');
	await app.press(tab, right);
	await app.advanceClock(15);
	expect(await app.press(enter)).toContain('Round 2');
});

test('Easy warns before a rare word is completed', async () => {
	const app = await openApp(friendCommand);
	expect(await app.press(...getLetterKeys('cle'), 'g')).toContain('would complete a rare word');
});

test('play, a result and the review fit every size', async () => {
	const app = await openApp(friendCommand);
	await app.press(...getLetterKeys('hou'), '!', 'house', enter);
	await expectToFitAllSizes(app, ['house: ', 'Next round', /G( ?·){4}/], 0);
	await app.press(enter, ...getLetterKeys('st'), 'r');
	await expectToFitAllSizes(app, [/S +T +R|▄/, /Letter +R/, 'Challenge', /G( ?·){4}/], 2);
	await expectSnapshots(app, 'play');
	await app.press('!', '!', enter);
	for (let round = 0; round < 8 && !app.getScreen().includes('won!'); round++) {
		await app.press(...getLetterKeys('qz'), '!', '!');
		if (!app.getScreen().includes('won!')) await app.press(enter);
	}
	await expectSnapshots(app, 'review');
});

test('the word that the computer names after a challenge is defined', async () => {
	const app = await openApp('ghost --difficulty hard --seed one');
	await app.press('s', enter);
	await app.advanceClock(1);
	await app.press('!');
	expect(await app.advanceClock(1)).toMatch(
		/You challenged S[A-Z] in vain.*\bs[a-z]{3,}: (?!it is in the dictionary)\S/s,
	);
});
