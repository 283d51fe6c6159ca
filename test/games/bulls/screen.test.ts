import {expect, test} from 'vitest';
import {expectSnapshots, expectToFitAllSizes} from '../../support/layout.ts';
import {keys, openApp} from '../../support/screen.tsx';
import {openWithList} from '../open-with-list.ts';
import {finishAnimations, openWithAnswers, openWithoutColor, waitForCoach} from '../shared/word-race/screen.ts';

const {right, enter, tab} = keys;

async function playBulls(text: string) {
	const app = await openWithoutColor('bulls --difficulty easy', {text: 'word'});
	await app.press(text);
	await finishAnimations(app);
	return app;
}

test('a guess shows its counts, and the review shows which letters matched', async () => {
	const app = await playBulls('door\r');
	expect(app.getScreen()).toMatch(/D +O +O +R +\[1\] \(2\).*DOOR: 1 bull and 2 cows/s);
	expect(await app.press('word\r')).toMatch(/You won in 2 guesses!.*\(D\)\W+\[O\]\W+-O-\W+\(R\)/s);
});

test('marking cycles a letter through out, in and unmarked in every guess, and keeps the input', async () => {
	const app = await playBulls('door\r');
	expect(await app.press('wo/o')).toMatch(/D +o +o +R/);
	expect(await app.press('o')).toMatch(/D +\[O\] \[O\] +R/);
	expect(await app.press('o')).toMatch(/D +O +O +R/);
	expect(await app.press(enter, 'r')).toMatch(/W +O +R +_/);
});

test('letters can be marked with Tab, the arrows and Space alone', async () => {
	const app = await playBulls('wait\r');
	expect(await app.press(tab, tab, tab, enter, right, right, ' ', ' ')).toMatch(/\[W\] +A +I +T/);
});

test('marks are saved with the round', async () => {
	const {environment, ...app} = await playBulls('door\r/ddrrro\r');
	await app.click('Exit');
	const resumed = await openApp('bulls --difficulty easy --words mine.txt', {environment, colorCount: 0});
	expect(resumed.getScreen()).toMatch(/\[D\] +o +o +R/);
});

test('a hint marks its letter in', async () => {
	expect((await playBulls('flow\r!')).getScreen()).toMatch(/F +L +O +\[W\]/);
});

test('a guess that scores nothing marks its letters out', async () => {
	expect((await playBulls('drum\rmilk\r')).getScreen()).toMatch(/D +R +U +m.*m +i +l +k/s);
});

test('a long board fits every window, and scrolls in the smallest', async () => {
	const app = await openWithList('bulls --difficulty hard', {text: 'planet'});
	await app.press('bright\rcloudy\rfamous\rjumped\rsilver\rwindow\rgarden\rmarket\rpocket\rrocket\rplayer\r');
	await expectToFitAllSizes(app, ['PLAYER: 4 bulls', /Z.*X.*C.*V/, 'Mark'], 8);
	expect(await app.resize(40, 16)).not.toMatch(/B +R +I +G/);
	expect(await app.press('\x1b[5~')).toMatch(/B +R +I +G/);
	expect(await app.press('pl')).toMatch(/P +L +A +Y/);
	await app.press('anet\r');
	await waitForCoach(app);
	await expectToFitAllSizes(app, ['Skill', 'You won in 12 guesses!', 'PLANET', 'Play again']);
});

test('the play screen and the review match their snapshots', async () => {
	const app = await openWithAnswers('bulls --difficulty medium', 'disco');
	await app.press('crane\rmoist\rlumpy\rditch\rdis');
	await expectSnapshots(app, 'play');
	await app.press('co\r');
	await waitForCoach(app);
	await expectSnapshots(app, 'review');
});
