import {expect, test} from 'vitest';
import {hangman} from '../../../source/games/hangman/index.ts';
import {gameModule} from '../../../source/games/hangman/module.ts';
import {renderPlayScreen, renderReviewScreen} from '../../support/game-screen.tsx';
import {expectSnapshots, expectToFitAllSizes} from '../../support/layout.ts';
import {startRound} from '../../support/round.ts';

const guessLetters = (round, seat, letters) =>
	[...letters].map(letter => round.sendMove({type: 'guess', letter}, seat));

function startWithWord(text, settings) {
	const round = startRound(hangman, gameModule, {room: 3, ...settings});
	round.sendMove({type: 'set', text}, round.getActiveSeats()[0]);
	return round;
}

test('the setter rotates, and the others guess in turn for one point per exposed letter', () => {
	const round = startWithWord('banana', {round: 4});
	expect(guessLetters(round, 0, 'a')).toEqual(['Wait for your turn.']);
	for (const [seat, letter] of [
		[2, 'a'],
		[0, 'z'],
		[2, 'b'],
	])
		guessLetters(round, seat, letter);
	expect(JSON.stringify([round.getView(0), round.spectator.getSnapshot().view])).not.toContain('banana');
	guessLetters(round, 0, 'n');
	expect(round.getOutcomes()).toMatchObject([{won: true, score: 2}, undefined, {won: true, score: 4}]);
});

test('the setter is not prompted to guess', async () => {
	const screen = (await renderPlayScreen(gameModule, startWithWord('banana').clients[0])).getScreen();
	expect(screen).toContain('Friend 2 is guessing your word.');
	expect(screen).not.toContain('type a letter');
});

test('the roster shows a racer their own row at any rank', async () => {
	const round = startRound(hangman, gameModule, {room: 30, options: {mode: 'race'}});
	const app = await renderPlayScreen(gameModule, round.clients[29]);
	expect(app.getScreen()).toMatch(/▸ Friend 30 .*and 26 more/s);
	await expectSnapshots(app, 'race');
	await expectToFitAllSizes(app, ['Lives: 7', '5:00', 'Guess a letter']);
});

test('a narrow window shows the scores below the lives', async () => {
	const app = await renderPlayScreen(gameModule, startWithWord('banana').clients[1], {columns: 50, rows: 20});
	expect(app.getScreen()).toMatch(/Lives: 7.*▸ Friend 2 +0.*Friend 3 +0/s);
});

test('a guess timeout passes the turn and does not decrease lives', () => {
	const round = startWithWord('banana');
	round.clock.advance(20_000);
	expect([round.getActiveSeats(), round.getView(2).board.lives]).toEqual([[2], 7]);
});

test('a setter timeout starts the drawn secret', () => {
	const round = startRound(hangman, gameModule, {room: 3});
	round.clock.advance(90_000);
	expect(round.getView(1).board.maskedText).toMatch(/^\?{4,}$/);
});

test('without a list the host races too, and a race has five words', () => {
	const round = startRound(hangman, gameModule, {room: 3, options: {mode: 'race'}});
	expect([round.getActiveSeats(), round.getView().secretCount]).toEqual([[0, 1, 2], 5]);
});

test('racers have separate lives, and only the host sees who failed each word', async () => {
	const round = startRound(hangman, gameModule, {room: 36, options: {mode: 'race'}, words: ['cat', 'act']});
	expect(round.getActiveSeats()).not.toContain(0);
	guessLetters(round, 1, 'cat');
	guessLetters(round, 2, 'zyxwvus');
	guessLetters(round, 3, 'zcat');
	expect(guessLetters(round, 2, 'c')).toEqual(['Press Enter for the next word.']);
	round.sendMove({type: 'next'}, 2);
	expect(round.getView(2).board).toMatchObject({lives: 7, maskedText: '???'});
	expect(JSON.stringify([round.getView(0), round.getView(2), round.spectator.getSnapshot().view])).not.toMatch(
		/"(cat|act)"/,
	);
	const host = await renderPlayScreen(gameModule, round.clients[0]);
	const hostScreen = host.getScreen();
	expect(hostScreen).toMatch(/✓· Friend 2 .*✗· Friend 3 /s);
	expect(hostScreen).toContain('·· Friend 36');
	await expectSnapshots(host, 'race-progress');
	await expectToFitAllSizes(host, ['0 of 35 finished', '✓· Friend 2']);
	await host.resize(40, 16);
	expect(await host.press('\x1b[F')).toContain('·· Friend 36');

	round.clock.advance(120_000);
	expect(round.getOutcomes().slice(0, 4)).toMatchObject([
		undefined,
		{won: true, score: 12, words: [{text: 'cat', isMissed: false}]},
		{won: false, score: 0},
		{won: false, score: 9},
	]);
	const [hostReview, racerReview] = [
		await renderReviewScreen(gameModule, round.clients[0]),
		await renderReviewScreen(gameModule, round.clients[1]),
	];
	expect(hostReview.getScreen()).toMatch(/Solved +Missed.*(cat|act) +2 +1 .*Missed by: Friend 3\n/s);
	expect(racerReview.getScreen()).toContain('You won!');
	expect(racerReview.getScreen()).not.toContain('Missed by');
	await expectSnapshots(hostReview, 'race-review');
	await expectToFitAllSizes(hostReview, ['Friend 2 won', 'Missed by: Friend 3']);
});

test('a spectator sees who is choosing the word', async () => {
	const app = await renderPlayScreen(gameModule, startRound(hangman, gameModule, {room: 3}).spectator);
	await expectToFitAllSizes(app, ['Friend 1 is choosing a word.', '1:30'], 0);
});
