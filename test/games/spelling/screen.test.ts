import {expect, onTestFinished, test, vi} from 'vitest';
import {spelling} from '../../../source/games/spelling/index.ts';
import {gameModule} from '../../../source/games/spelling/module.ts';
import {compact, renderPlayScreen, renderReviewScreen} from '../../support/game-screen.tsx';
import {expectSnapshots, expectToFitAllSizes} from '../../support/layout.ts';
import {startRound} from '../../support/round.ts';
import {keys, openApp} from '../../support/screen.tsx';
import {createListEnvironment, openWithList} from '../open-with-list.ts';

const cafe = {text: 'café', clue: 'Where you drink a coffee'};

test('a mistake shows the letters that differ, is corrected, and is in the summary', async () => {
	const environment = createListEnvironment([{text: 'necessary', clue: 'Needed, and not optional'}]);
	const app = await openApp('spelling --difficulty medium --words mine.txt', {environment, colorCount: 0});
	await app.press('nec');
	await expectSnapshots(app, 'play');
	expect(compact(await app.press('esary', keys.enter))).toMatch(/\(S\)[\s\S]*Youtypednecesary/);
	await expectToFitAllSizes(app, ['Needed', 'You typed', 'Copy it', 'Type it correctly']);
	expect(await app.press('necessary', keys.enter)).toContain('Once more');
	expect(await app.press('necessary', keys.enter)).toMatch(/necessary +necesary/);
	await expectSnapshots(app, 'review');
});

test('Easy hides the word at the first key, and shows a forgiven accent', async () => {
	const app = await openWithList('spelling --difficulty easy', cafe, {text: 'thé', clue: 'Tea'});
	const [, shownText] = /(CAFÉ|THÉ)/.exec(compact(app.getScreen()));
	const text = shownText.toLowerCase();
	expect(compact(await app.press(text[0]))).not.toContain(shownText);
	expect(await app.press(text.slice(1).replace('é', 'e'), keys.enter)).toContain(`With accents: ${text}`);
});

test('an accented letter can be picked with the arrows, and Space then separates words again', async () => {
	const app = await openWithList('spelling --difficulty hard', {...cafe, text: 'café noir'});
	expect(await app.press('caf', keys.right, ' ', ' noir', keys.enter)).toContain('1 of 1 word right');
});

test('a word can be spelled with the arrows, Space and Enter alone', async () => {
	const app = await openWithList('spelling --difficulty hard', {text: 'bap', clue: 'A soft roll'});
	const {right, left, down, enter} = keys;
	expect(await app.press(right, right, ' ', left, ' ', down, ' ', enter)).toContain('1 of 1 word right');
});

test('a word can be spelled, corrected and checked with the arrows and Enter alone', async () => {
	const app = await openWithList('spelling --difficulty hard', {text: 'pq', clue: 'Two letters'});
	const {right, left, down, enter} = keys;
	expect(await app.press(down, down, enter, enter)).toContain('pp▏');
	expect(await app.press(down, right, enter, left, right, enter)).toContain('pq▏');
	expect(await app.press(down, enter)).toContain('1 of 1 word right');
});

test('a word without a clue hides after a moment with reduced motion, but not while paused, and stays hidden on resume', async () => {
	vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout']});
	onTestFinished(() => void vi.useRealTimers());
	const environment = createListEnvironment([{text: 'zzyzx'}]);
	environment.profile.updateSettings({reducedMotion: true});
	const openRound = () => openApp('spelling --difficulty hard --words mine.txt', {environment});
	const app = await openRound();
	await app.press(keys.escape);
	vi.advanceTimersByTime(10_000);
	expect(compact(await app.press(keys.escape))).toContain('ZZYZX');
	vi.advanceTimersByTime(3000);
	expect(compact(await app.waitForRender())).not.toContain('ZZYZX');
	app.actor.stop();
	expect((await openRound()).getScreen()).toContain('Spell the word that you saw.');
});

test('a room fits with a long phrase and a whole alphabet, and the host sees who missed a word', async () => {
	const text = 'съешь же ещё этих мягких французских булок да выпей чаю';
	const round = startRound(spelling, gameModule, {words: [{text, clue: 'A pangram'}], room: 4});
	round.sendMove({type: 'answer', text}, 1);
	round.sendMove({type: 'answer', text: 'съешь'}, 2);
	const play = await renderPlayScreen(gameModule, round.clients[2]);
	await expectToFitAllSizes(play, ['A pangram', 'Copy it', 'Ё']);
	await expectSnapshots(play, 'room');
	await expectToFitAllSizes(await renderPlayScreen(gameModule, round.clients[0]), ['2 still spelling', 'Friend 2'], 0);
	round.match.stop();
	expect((await renderReviewScreen(gameModule, round.clients[2])).getScreen()).toContain('Friend 3 spelt 0 of 1');
	const review = await renderReviewScreen(gameModule, round.clients[0]);
	await review.press(keys.down, keys.down, keys.down);
	await expectToFitAllSizes(review, ['Missed by Friend 3 (съешь)']);
});
