import {expect, test} from 'vitest';
import {levels} from '../../../source/engine/rules.ts';
import {boggle} from '../../../source/games/boggle/index.ts';
import {rules} from '../../../source/games/boggle/rules.ts';
import {solveBoard} from '../../../source/games/boggle/solver.ts';
import {variants} from '../../../source/games/boggle/variants.ts';
import {dictionary} from '../../support/dictionary.ts';
import {getWinRate, simulateRounds} from '../../support/opponents.ts';
import {startBoggle} from './start-boggle.ts';
import {playAtHumanPace} from './typical-player.ts';

test.for([
	['easy', ['everyday']],
	['medium', ['common', 'everyday']],
	['hard', ['common', 'everyday', 'known']],
])('on %s the computer finds only %o words, and stops when it has them all', ([level, expected]) => {
	const round = startBoggle({opponent: 'computer', time: '3600', board: 'plntieaodxxxxxxx'}, {level});
	round.playToEnd(() => undefined);
	const familiarities = round.getView(1).foundWords.map(({word}) => dictionary.getFamiliarity(word));
	expect([...new Set(familiarities)].sort()).toEqual(expected);
});

test('a word that both players found scores for both', () => {
	const round = startBoggle({opponent: 'computer', time: '3600', board: 'teaxrxxxxxxxxxxx'});
	const outcomes = playAtHumanPace(round);
	const {foundBySeat} = round.getView().review;
	expect(foundBySeat[0]).toContainEqual(foundBySeat[1][0]);
	expect(outcomes.map(({score}) => score)).toEqual([round.getView(0).score, round.getView(1).score]);
});

test("the computer's words do not change the clock", () => {
	const round = startBoggle({opponent: 'computer', timer: 'bonus'});
	round.playToEnd(() => undefined);
	expect(round.getOutcomes().map(({won}) => won)).toEqual([false, true]);
	expect(round.match.getResult().elapsedSeconds).toBe(30);
});

test("with no clock the computer finds one word for each of the player's", () => {
	const round = startBoggle({opponent: 'computer', timer: 'untimed'});
	for (const word of ['ant', 'lean']) round.submitWord(word);
	round.clock.advance(3_600_000);
	expect([round.getView().wordCounts, round.clock.getTimerCount()]).toEqual([[2, 2], 0]);
});

test('a player who knows only common words wins less often on each higher level', () => {
	const matchup = {game: boggle, rules, playRound: playAtHumanPace, options: {opponent: 'computer'}};
	const [easy, medium, hard] = levels.map(level => getWinRate(simulateRounds(matchup, level, 30)));
	expect(easy).toBeGreaterThan(medium);
	expect(medium).toBeGreaterThan(hard);
});

test.for([
	['easy', 'Fair'],
	['medium', 'Good'],
	['hard', 'Great'],
])('with no clock the computer on %s stops at the rank %s', ([level, expected]) => {
	const round = startBoggle({opponent: 'computer', timer: 'untimed', board: undefined}, {level});
	for (const {word} of solveBoard(round.getView().grid.board, variants.sprint, dictionary).filter(
		({common}) => common,
	)) {
		round.submitWord(word);
		round.clock.advance(1000);
	}
	expect(round.getView(1).rank.name).toBe(expected);
});
