import {expect, test} from 'vitest';
import {expectToFit} from '../support/layout.ts';
import {keys} from '../support/screen.tsx';
import {openWithList} from './open-with-list.ts';

const words = Array.from({length: 40}, (_, index) => `w${index + 10}`);

test.for(['hangman', 'wheel', 'wordle', 'spelling'])(
	'in %s, PgDn shows all of a clue that does not fit the window',
	async gameId => {
		const app = await openWithList(`${gameId} --difficulty easy`, {text: 'otter', clue: words.join(' ')});
		await app.resize(40, 16);
		expectToFit(app, ['w10', 'PgDn']);
		let screens = app.getScreen();
		for (let page = 0; page < 5; page++) screens += await app.press(keys.pageDown);
		expect(words.filter(word => !screens.includes(word))).toEqual([]);
	},
);
