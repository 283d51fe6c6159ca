import {expect, test} from 'vitest';
import {replayRound} from '../../../source/engine/round.ts';
import {createRoundConfig} from '../../../source/engine/round-config.ts';
import {showsOffensiveWord} from '../../../source/games/boggle/generate-board.ts';
import {boggle} from '../../../source/games/boggle/index.ts';
import {gameModule} from '../../../source/games/boggle/module.ts';
import {validateRoundStart} from '../../../source/server/rooms/room-round.ts';
import {dictionary} from '../../support/dictionary.ts';
import {expectToFitAllSizes} from '../../support/layout.ts';
import {openApp} from '../../support/screen.tsx';
import {startBoggle} from './start-boggle.ts';

const words = 'because friend people school little would every again laugh zorblat'.split(' ');

test.for(['sprint', 'classic', 'big'])('a %s board has several list words, and accepts each', rules => {
	const round = startBoggle({rules, board: undefined}, {words});
	const {listWords} = round.match.getRecord().puzzle;
	expect(listWords.length).toBeGreaterThan(2);
	for (const {word} of listWords) expect(round.submitWord(word)).toBeUndefined();
});

test('a clue is masked until its word is found, and missed words are in the outcome', () => {
	const round = startBoggle({}, {words: [{text: 'plnt', clue: 'A plnt grows'}, 'crane']});
	expect(round.getView().clues).toContainEqual({label: '····', clue: 'A … grows', isFound: false});
	round.submitWord('plnt');
	const [outcome] = round.playToEnd(() => undefined);
	expect(outcome.words.filter(({isMissed}) => isMissed)).toEqual([{text: 'crane', isMissed: true, isUnfinished: true}]);
});

test('the clues fit every window', async () => {
	await expectToFitAllSizes(await openApp('boggle --difficulty easy --words animals'), [/- \w·/], 0);
});

test('in a room every player can score a list word that the dictionary lacks', () => {
	const round = startBoggle({board: undefined, shared: 'keep'}, {words: ['zorblat'], room: 2});
	expect([round.submitWord('zorblat', 0), round.submitWord('zorblat', 1)]).toEqual([undefined, undefined]);
	expect(round.playToEnd(() => undefined).map(({score}) => score)).toEqual([6, 6]);
});

test.for([
	['es', 'niño', 'niño'],
	['de', 'Bär', 'baer'],
])('in the language %s the entry %s is hidden as %s', ([language, text, word]) => {
	const round = startBoggle({board: undefined, language}, {words: [text]});
	expect(round.match.getRecord().puzzle.listWords).toMatchObject([{word}]);
	expect(round.submitWord(text)).toBeUndefined();
});

test('a round that is replayed without its list still accepts the hidden words', () => {
	const record = JSON.parse(JSON.stringify(startBoggle({board: undefined}, {words: ['zorblat']}).match.getRecord()));
	const {rules} = gameModule;
	const {state} = replayRound(rules, record, {dictionary});
	expect(rules.resolveMove(state, 0, {type: 'word', word: 'zorblat'}, {dictionary}).ok).toBe(true);
});

test('no row or column shows a word that is never offered, even if list words contain one', () => {
	const boards = Array.from(
		{length: 30},
		(_, seed) =>
			startBoggle({board: undefined}, {words: ['class', 'title', 'parse'], seed: `${seed}`}).match.getRecord().puzzle
				.board,
	);
	expect(showsOffensiveWord('arsexxxxxxxxxxxx', dictionary)).toBe(true);
	expect(boards.filter(board => showsOffensiveWord(board, dictionary))).toEqual([]);
});

test('a room does not start with options that contradict each other', () => {
	const config = createRoundConfig(boggle, 'easy', true);
	const options = {...config.options, rules: 'sprint', board: 'quaie/lnrs/tdoc/mhpb'};
	expect(validateRoundStart({config: {...config, options}, botCount: 0}, 2).error.message).toMatch(/Qu is one tile/);
});
