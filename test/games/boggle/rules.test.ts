import {expect, test} from 'vitest';
import {getVariantName} from '../../../source/engine/options.ts';
import {replayRound} from '../../../source/engine/round.ts';
import {createRoundConfig, getConfigKey} from '../../../source/engine/round-config.ts';
import {restoreConfig} from '../../../source/engine/round-save.ts';
import {boggle} from '../../../source/games/boggle/index.ts';
import {gameModule} from '../../../source/games/boggle/module.ts';
import {dictionary} from '../../support/dictionary.ts';
import {startBoggle} from './start-boggle.ts';

test.for(Object.entries({ant: 1, lean: 2, crane: 4, silent: 6, senator: 6, calipers: 7, depilators: 8}))(
	'%s scores %i',
	([word, points]) => {
		const round = startBoggle();
		round.submitWord(word.toUpperCase());
		expect(round.getView().score).toBe(points);
	},
);

test('each kind of invalid word has its own message, and leaves the score unchanged', () => {
	const round = startBoggle();
	round.submitWord('ant');
	expect(['at', 'zoo', 'pat', 'lease', 'ntoc', 'ant'].map(word => round.submitWord(word))).toEqual([
		'Too short: use 3 letters or more',
		'Z is not on the board',
		'P and A do not touch',
		'A tile is used twice',
		'Not in the dictionary',
		'Already found',
	]);
	expect(round.getView().score).toBe(1);
});

test('a replayed word is still scored and listed when the dictionary lacks it', () => {
	const {match} = startBoggle();
	const log = [
		{type: 'move', seat: 0, action: {type: 'word', word: 'ntoc'}, timeMs: 0},
		{type: 'stop', timeMs: 0},
	];
	const {state} = replayRound(gameModule.rules, {...match.getRecord(), log}, {dictionary});
	const {review} = gameModule.rules.getPlayerView(state, 0, {dictionary});
	expect(review.scores).toEqual([2]);
	expect(review.words).toContainEqual({word: 'ntoc', points: 2, common: false});
});

test('Qu counts as two letters', () => {
	const round = startBoggle({rules: 'classic', board: 'qietxxxxxxxxxxxx'});
	round.submitWord('quiet');
	expect(round.getView().score).toBe(2);
});

test.for([
	[{}, 60],
	[{rules: 'classic'}, 180],
	[{time: '5'}, 5],
])('with %o the timer runs for %i seconds', ([options, seconds]) => {
	const round = startBoggle(options);
	round.clock.advance(seconds * 1000 - 1);
	expect(round.getOutcomes()).toBeUndefined();
	round.clock.advance(1);
	expect(round.match.getResult().cause).toBe('timeout');
});

test('a time of 0 disables the timer', () => {
	expect(startBoggle({time: '0'}).clock.getTimerCount()).toBe(0);
});

test('only Easy gives a hint, which starts a word that is on the board', () => {
	expect(startBoggle().sendMove({type: 'hint'})).toBe('Hints are only given on Easy, or with the untimed timer');
	const round = startBoggle({}, {level: 'easy'});
	round.sendMove({type: 'hint'});
	const hint = new RegExp(`^${round.getView().hint.replaceAll('·', '.')}$`);
	round.match.stop();
	expect(round.getView().review.words.some(({word}) => hint.test(word))).toBe(true);
	expect(round.getOutcomes()[0].usedHint).toBe(true);
});

test('profanity is accepted, but listed only if it was found', () => {
	const getListedWords = (...words: string[]) => {
		const round = startBoggle({board: 'shitxxxxxxxxxxxx'});
		for (const word of words) round.submitWord(word);
		round.match.stop();
		return round.getView().review.words.map(({word}) => word);
	};
	expect(getListedWords()).not.toContain('shit');
	expect(getListedWords('shit')).toContain('shit');
});

test.for([
	['strike', [2, 0, 0]],
	['keep', [6, 4, 0]],
])('in a room with shared words on %s, the scores are %o', ([shared, scores]) => {
	const round = startBoggle({shared}, {room: 3});
	round.submitWord('crane', 0);
	round.submitWord('lean', 0);
	round.submitWord('crane', 1);
	expect(round.getView(2).wordCounts).toEqual([2, 1, 0]);
	expect(JSON.stringify([round.getView(2), round.spectator.getSnapshot().view])).not.toMatch(/crane|lean/);
	round.clock.advance(60_000);
	expect(round.getOutcomes().map(({score}) => score)).toEqual(scores);
});

test('the rank and the progress by length follow the words found, and the outcome has the rank and the best words', () => {
	const round = startBoggle();
	const {rank} = round.getView();
	expect(rank).toMatchObject({name: 'Beginner', next: {name: 'Fair'}});
	for (const word of ['ant', 'senator', 'lean', 'crane']) round.submitWord(word);
	expect(round.getView().lengths.map(({length, foundCount}) => [length, foundCount])).toEqual([
		[3, 1],
		[4, 1],
		[5, 1],
		[6, 1],
	]);
	round.match.stop();
	const [outcome] = round.getOutcomes();
	expect(outcome).toMatchObject({rank: 'Fair', shareText: '13 points, 4 words, Fair'});
	expect(outcome.bestWords.map(({word}) => word)).toEqual(['senator', 'crane', 'lean']);
});

test('a rank needs more points under a timer that allows more words', () => {
	const points = ['countdown', 'freeze', 'bonus', 'untimed'].map(
		timer => startBoggle({timer}).getView().rank.next.missingPoints,
	);
	expect(points).toEqual([...new Set(points)].sort((a, b) => a - b));
});

test('a puzzle that was saved without its totals has the same rank', () => {
	const round = startBoggle({}, {puzzle: {board: 'plntieaodsrcmguh'}});
	expect(round.getView().rank).toEqual(startBoggle().getView().rank);
});

test('play continues after the last common word, and the last listed word ends the round with the top rank', () => {
	const options = {board: 'teaxrxxxxxxxxxxx'};
	const stopped = startBoggle(options);
	stopped.match.stop();
	const {true: commonWords, false: rareWords} = Object.groupBy(stopped.getView().review.words, ({common}) => common);
	const round = startBoggle(options);
	for (const {word} of commonWords) round.submitWord(word);
	expect(round.getView()).toMatchObject({hasAllCommonWords: true, missingCount: rareWords.length, review: undefined});
	for (const {word} of rareWords) expect(round.submitWord(word)).toBeUndefined();
	expect(round.getOutcomes()[0].rank).toBe('Genius');
});

test('the minimum length can be above or below that of the rules', () => {
	expect(startBoggle({'min-length': '5'}).submitWord('lean')).toBe('Too short: use 5 letters or more');
	expect(startBoggle({'min-length': '3', rules: 'big'}).submitWord('ant')).toBeUndefined();
});

test.for([
	[{rules: 'sprint', timer: 'countdown', 'min-length': 'auto', opponent: 'none'}, undefined],
	[{rules: 'sprint', 'min-length': '3'}, undefined],
	[{rules: 'big', 'min-length': '4'}, 'big'],
	[
		{rules: 'big', timer: 'bonus', 'min-length': '3', opponent: 'computer'},
		'big, bonus timer, 3+ letters, vs computer',
	],
])('the variant of %o is %s', ([options, expected]) => {
	expect(getVariantName(boggle.options, options)).toBe(expected);
});

test('a command key that was stored with fewer options equals the current key', () => {
	const config = {...createRoundConfig(boggle, 'easy'), level: undefined};
	const commandKey = '["boggle",null,[["rules","sprint"]],null,null,null]';
	expect(restoreConfig(boggle, {options: {rules: 'sprint'}, commandKey}).commandKey).toBe(getConfigKey(config));
});
