import {appendFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, onTestFinished, test, vi} from 'vitest';
import {runStatsCommand} from '../../source/cli/commands/stats.ts';
import {games} from '../../source/games/index.ts';
import {getDataDirectory} from '../../source/storage/data-directory.ts';
import {openProfile} from '../../source/storage/profile.ts';
import {getLocalDate} from '../../source/utils/dates.ts';
import {createRoundResult} from '../storage/round.ts';
import {createTempDirectory} from '../support/temp-directory.ts';
import {captureOutput} from './capture-output.ts';

function storeTwoRounds() {
	vi.stubEnv('XDG_DATA_HOME', createTempDirectory());
	onTestFinished(() => void vi.unstubAllEnvs());
	const {results} = openProfile(getDataDirectory(process.env));
	for (const won of [false, true]) results.add(createRoundResult({won}));
}

test('the JSON has every game, played or not', async () => {
	storeTwoRounds();
	const report = JSON.parse((await captureOutput(() => runStatsCommand(true))).stdout);
	expect(report).toMatchObject({games: {hangman: {played: 2, won: 1}, boggle: {played: 0, won: 0}}});
	expect(Object.keys(report.games)).toEqual(games.map(({id}) => id));
});

test("the text has Wordle's distribution and the calendar, and the JSON has their figures", async () => {
	storeTwoRounds();
	const {results} = openProfile(getDataDirectory(process.env));
	results.add(createRoundResult({game: 'wordle', won: true, score: 2, daily: getLocalDate(new Date())}));
	const {stdout} = await captureOutput(() => runStatsCommand(false));
	expect(stdout).toMatch(/Guesses to win.*\n +1 +0.*\n +2 +\S+ 1 /);
	expect(stdout).toMatch(/Longest: 1.*Mo +Tu +We/s);
	const report = JSON.parse((await captureOutput(() => runStatsCommand(true))).stdout);
	expect(report.games.wordle.distribution.map(({count}) => count)).toEqual([0, 1]);
	expect(Object.values(report.daily.calendar)).toEqual([['wordle']]);
});

test('the tables are ASCII in the C locale, and a damaged record is reported on stderr', async () => {
	storeTwoRounds();
	vi.stubEnv('LC_ALL', 'C');
	appendFileSync(join(getDataDirectory(process.env), 'results.jsonl'), '{"form\n');
	expect(await captureOutput(() => runStatsCommand(false))).toEqual({
		code: 0,
		stdout: expect.stringMatching(/^Easy +2 +1 +1 +1 +- {2}\.\+$/m),
		stderr: expect.stringContaining('damaged'),
	});
});
