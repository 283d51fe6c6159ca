import {expect, test} from 'vitest';
import {createStatisticsReport} from '../../source/app/screens/statistics/report.ts';
import {boggle} from '../../source/games/boggle/index.ts';
import {subtractDays} from '../../source/utils/dates.ts';
import {createRoundResult} from '../storage/round.ts';
import {createTestEnvironment} from '../support/environment.ts';
import {expectSnapshots, expectToFitAllSizes} from '../support/layout.ts';
import {keys} from '../support/screen.tsx';
import {openPage} from './open-page.ts';

function createEnvironmentWithResults(...rounds) {
	const environment = createTestEnvironment();
	for (const overrides of rounds) environment.profile.results.add(createRoundResult(overrides));
	return environment;
}

test("a game's totals include every level, variant and room, and each keeps its own record", () => {
	const environment = createEnvironmentWithResults(
		{won: true, room: true},
		{won: false, variant: 'evil'},
		{won: true},
		{won: true},
	);
	const {played, won, records} = createStatisticsReport(environment.profile.results, '2027-03-14').games.hangman;
	expect([played, won]).toEqual([4, 3]);
	expect(records.slice(3)).toMatchObject([
		{variant: 'evil', lost: 1},
		{room: true, won: 1},
	]);
	expect(records[0]).toMatchObject({level: 'easy', played: 2, streak: 2});
});

const getReport = (...rounds) =>
	createStatisticsReport(createEnvironmentWithResults(...rounds).profile.results, '2027-03-14');

test('only a game that declares a distribution has one, summed over its levels', () => {
	const rounds = ['wordle', 'bulls', 'hangman'].flatMap(game =>
		['easy', 'hard'].map(level => ({game, level, won: true, score: 2})),
	);
	const {wordle, bulls, hangman} = getReport(...rounds).games;
	const expected = [
		{score: 1, count: 0},
		{score: 2, count: 2},
	];
	expect([wordle.distribution, bulls.distribution, hangman.distribution]).toEqual([expected, expected, undefined]);
});

test('a late daily puzzle is on the calendar, but in no streak', () => {
	const {daily, games} = getReport(
		...['02-27', '02-28', '03-02', '03-14'].map(day => ({daily: `2027-${day}`})),
		{daily: '2027-03-01', late: true},
		{daily: '2027-02-26', game: 'wordle'},
	);
	expect([daily.longestStreak, games.hangman.longestDailyStreak, daily.calendar['2027-03-01']]).toEqual([
		3,
		2,
		['hangman'],
	]);
});

function openStatistics(lastGame, rounds) {
	const environment = createEnvironmentWithResults(...rounds.map(round => ({at: '2027-01-05T12:00', ...round})));
	environment.profile.updateSettings({lastGame});
	return openPage('statistics', {environment});
}

/** The text of every page of the selected panel. */
async function readAllPages(app) {
	const screens = [app.getScreen()];
	const pageCount = Number(/page 1\/(\d+)/.exec(screens[0])?.[1] ?? 1);
	while (screens.length < pageCount) screens.push(await app.press(keys.right));
	return screens.join('\n');
}

test('Wordle shows its distribution, trend, records and personal bests at every size', async () => {
	const rounds = [...'5645X4534434X3423433'].map((score, index) => ({
		game: 'wordle',
		level: 'medium',
		won: score !== 'X',
		score: Number(score) || 6,
		seconds: 200 - index,
	}));
	const app = await openStatistics('wordle', rounds);
	await expectSnapshots(app, 'statistics-wordle');
	await expectToFitAllSizes(app, ['▸ Wordle', 'Guesses to win', /4 +▇+ 7/, /Lost +▇+ 2/]);
	await app.resize(40, 16);
	expect(await readAllPages(app)).toMatch(
		/Last 9 avg 3\.2 ▼1\.2.*Medium +20 +18 +7 +7 +2.*Fewest guesses +2 +2027-01-05.*Fastest win +3:01/s,
	);
});

test('Boggle shows its ranks and best words, and counts rounds that were stored without them', async () => {
	const [lowestRank] = boggle.score.ranks;
	const app = await openStatistics('boggle', [
		{game: 'boggle', score: 58},
		{game: 'boggle', score: 12, rank: lowestRank, bestWords: [{word: 'senator', points: 6}]},
		{game: 'boggle', variant: 'big', score: 7, rank: lowestRank, at: 'edited by hand'},
	]);
	await expectToFitAllSizes(app, [new RegExp(`${lowestRank} +▇+ 2`)], 0);
	const text = await readAllPages(app);
	expect(text).toMatch(/Easy +2 +58.*Big.*Easy +1 +7.*Most points +58.*SENATOR +6 +2027-01-05/s);
	expect(text).not.toContain('Classic');
});

test('a new player sees the table of all games, and a note for an unplayed game', async () => {
	const app = await openPage('statistics');
	await expectToFitAllSizes(app, ['▸ All games', /Boggle +0/], 0);
	await app.press(keys.down);
	await expectToFitAllSizes(app, ['No rounds of Boggle yet.'], 0);
});

test("the daily panel shows a calendar and today's results, and disables mouse reporting so that they can be copied", async () => {
	const dates = [0, 1, 3, 20].map(days => subtractDays('2027-03-14', days));
	const app = await openStatistics(
		undefined,
		dates.map(daily => ({daily, share: `Shared on ${daily}`})),
	);
	expect(app.modes.mouse).toBe(true);
	expect(app.getScreen()).toMatch(/Hangman .* 2 days/);
	await app.click('Daily puzzles');
	expect(app.modes.mouse).toBe(false);
	await expectSnapshots(app, 'statistics-daily');
	await app.press('c');
	expect(app.copiedTexts).toEqual(['Shared on 2027-03-14']);
	await expectToFitAllSizes(app, ['March 2027', /11• +12 +13• +14•/]);
	expect(await readAllPages(app)).toMatch(/Shared on 2027-03-14.*to play today: Boggle.*February 2027.*22•/s);
});
