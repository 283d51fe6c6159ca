import {expect, test} from 'vitest';
import {expectSnapshots, expectToFitAllSizes} from '../../support/layout.ts';
import {keys, openApp} from '../../support/screen.tsx';

const {down, right, enter} = keys;
const openGame = () => openApp('last-letter --difficulty medium --category countries --seed 9');

test('Enter plays a suggestion, and the computer answers it', async () => {
	const app = await openGame();
	expect(await app.press('Portugul', enter)).toContain('Did you mean "Portugal"? Enter plays it.');
	expect(await app.press(enter)).toContain('You said "Portugal"');
	expect(await app.advanceClock(1)).toMatch(/Computer said "L/);
});

test('the category is spelt in tiles until the chain starts', async () => {
	expect((await openGame()).getScreen()).toMatch(/C +O +U +N +T +R +I +E +S/);
});

test('Enter picks letters after an arrow, and the down arrow reaches Play', async () => {
	const app = await openGame();
	expect(await app.press('Per', ...Array(7).fill(right), enter)).toContain('Answer  Peru▏');
	expect(await app.press(down, down, down, enter)).toContain('You said "Peru"');
});

test('Space picks a letter after an arrow, and is a space again after typing', async () => {
	const app = await openGame();
	expect(await app.press(right, ' ', 'b', ' ', 'c')).toContain('Answer  qb c▏');
});

test('the review says who won, lists the newest turn first, and tells what could have been said', async () => {
	const app = await openGame();
	for (let life = 0; life < 3; life++) {
		await app.press('!');
		await app.advanceClock(1);
	}
	expect(app.getScreen()).toMatch(
		/You lost: Computer won\..*For [A-Z], nobody said \w+.*1\. Computer[^\n]*▸ You +✗ passed on [A-Z]/s,
	);
	await expectSnapshots(app, 'review');
});

test('the chain and the longest answer fit every size', async () => {
	const app = await openGame();
	await app.press('Portugal', enter);
	await app.advanceClock(1);
	await app.press('an');
	await expectSnapshots(app, 'play');
	await app.press('d'.repeat(48));
	await expectToFitAllSizes(app, [/with\s+[A-Z]\./, 'ddd▏', '♥♥♥', 'Pass'], 2);
});
