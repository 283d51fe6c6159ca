import {expect, test} from 'vitest';
import {phrase} from '../../../source/games/phrase/index.ts';
import {gameModule} from '../../../source/games/phrase/module.ts';
import {compact, renderPlayScreen, renderReviewScreen} from '../../support/game-screen.tsx';
import {expectSnapshots, expectToFitAllSizes} from '../../support/layout.ts';
import {startRound} from '../../support/round.ts';
import {keys, openApp} from '../../support/screen.tsx';

const {right, enter, tab, backspace, ctrl} = keys;
const openPhrase = () => openApp('phrase --difficulty easy');
const encodePaste = text => `\x1b[200~${text}\x1b[201~`;

test('one player types a hidden phrase, the other guesses it, and then the roles swap', async () => {
	const app = await openPhrase();
	expect(await app.press('w', encodePaste('ho do you love'))).not.toContain('who');
	await expectSnapshots(app, 'setter');
	await expectToFitAllSizes(app, ['15 of 120', 'Done', /Z +X +C/]);
	expect(await app.press(ctrl('p'))).toContain('who do you love');
	expect(await app.press(enter)).toMatch(/ \?\?\? \?\? \?\?\? \?\?\?\?\n.*Player 2, guess/s);
	expect(await app.press('F')).toContain('??? ?? ??? ????');
	expect(await app.press('O')).toContain('??o ?o ?o? ?o??');
	expect(await app.press('SWH')).toContain('who ?o ?o? ?o??');
	await expectSnapshots(app, 'play');
	expect(await app.press('dyulve')).toMatch(/Player 2 won, with 2 misses.*Best letters: O \(4\)/s);
	await app.advanceClock(1);
	expect(await app.press(enter)).toMatch(/Player 2, type a phrase for Player 1.*hidden/s);
});

test('a phrase without letters is rejected, and can be edited', async () => {
	const app = await openPhrase();
	expect(await app.press('42?', enter)).toContain('There is nothing to guess');
	expect(await app.press(backspace, ' a?', enter)).toMatch(/ 42 \?\n/);
	expect(await app.press('a')).toMatch(/The phrase was "42 a\?"/s);
});

test('a phrase that is too long is rejected, and a long one wraps between words', async () => {
	const app = await openPhrase();
	expect(await app.press(encodePaste(`${'abcdefghij '.repeat(10)}abcdefghijk`), enter)).toContain(
		'Too long for the screen: 121',
	);
	const board = await app.press(backspace, enter);
	expect(
		compact(board)
			.match(/^(\?{10})+$/gm)
			.join(''),
	).toHaveLength(110);
});

test('a phrase can be set with the arrows, Space, Tab and Enter alone', async () => {
	const app = await openPhrase();
	expect(await app.press(right, ' ', tab, enter, right, ' ', enter, 'qw')).toContain('The phrase was "q w"');
});

test('Solo draws a saying with its category, and so does the daily puzzle', async () => {
	for (const commandLine of ['phrase --solo --difficulty hard', 'phrase --daily']) {
		expect((await openApp(commandLine)).getScreen()).toMatch(/\?\?.*Category: \w.*Lives: \d/s);
	}
});

test('the longest phrase, with a long clue, fits every size in a room and in its review', async () => {
	const words = [{text: 'abcdefghijklmnopqrstu '.repeat(6).slice(0, 120), clue: 'A very long clue. '.repeat(17)}];
	const round = startRound(phrase, gameModule, {room: 12, words});
	const app = await renderPlayScreen(gameModule, round.spectator);
	await expectToFitAllSizes(app, ['Lives: 7', 'Clue: A very', 'Friend 1 is guessing', /Z +X +C/]);
	await app.resize(40, 16);
	expect(compact(app.getScreen()).replaceAll('\n', '')).toMatch(/(?<!\?)\?{115}Clue/);
	round.match.stop();
	await expectToFitAllSizes(await renderReviewScreen(gameModule, round.spectator), ['The phrase was']);
});
