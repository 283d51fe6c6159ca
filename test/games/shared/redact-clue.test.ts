import {expect, test} from 'vitest';
import {findGame, loadGameModule} from '../../../source/games/index.ts';
import {redactClue} from '../../../source/games/shared/redact-clue.ts';
import {startRound} from '../../support/round.ts';

test.for([
	['apple', "An APPLE a day, or an apple's core", "An … a day, or an …'s core"],
	['cat', 'Cats chase mice; a cat can catch one', '…s chase mice; a … can catch one'],
	['box', 'Boxes', '…s'],
	['berry', 'BERRIES are sweet', '…s are sweet'],
	['knife', 'Knives cut', '…s cut'],
	['quiz', 'Quizzes', '…s'],
	['car', 'Who cares?', 'Who cares?'],
	['berries', 'One berry', 'One …'],
	['café', 'A cafe, two CAFE\u0301S', 'A …, two …s'],
	['cafe', 'Un café', 'Un …'],
	['straße', 'STRASSE', '…'],
	['ice cream', 'Ice-creams, icecream and ice', '…s, … and ice'],
	['mother-in-law', 'Two mothers in law', 'Two …'],
	["it's a deal", 'It’s a deal!', '…!'],
	['c++ (new)', 'C++ (new) is it', '… is it'],
	['garden', 'Where a gardener works', 'Where a …er works'],
	['rain', 'It stops a train', 'It stops a train'],
])('%s is redacted from "%s"', ([answer, clue, expected]) => {
	expect(redactClue(clue, answer)).toBe(expected);
});

async function getFirstView(gameId, settings) {
	const game = findGame(gameId);
	return JSON.stringify(startRound(game, await loadGameModule(game), {level: 'easy', ...settings}).getView());
}

test.for(['wordle', 'bulls', 'hangman', 'phrase', 'wheel', 'cryptogram'])('%s redacts a clue', async gameId => {
	const options = gameId === 'phrase' ? {solo: 'on'} : {};
	const view = await getFirstView(gameId, {options, words: [{text: 'lady', clue: 'A Lady among ladies'}]});
	expect(view).toContain('A … among …s');
});

test("Wheel redacts the list's name, which is its category", async () => {
	expect(await getFirstView('wheel', {words: ['test']})).toContain('"category":"…"');
});
