import {cpSync} from 'node:fs';
import {expect, test} from 'vitest';
import {createTestEnvironment} from '../support/environment.ts';
import {generateKey, startTestServer} from '../support/ssh.ts';
import {createTempDirectory} from '../support/temp-directory.ts';
import {keys} from '../support/terminal-emulator.ts';

// Commit 68f71fe wrote format-1/, and its host key was then deleted. One truncated line was appended to each
// top-level journal, which made that version write the checkpoints.
const annKey = 'SHA256:A2dF9tfMK2F2R658MFzhrr8d8Aijc2xvDjbv9uTvFjE';
const unnamedKey = 'SHA256:Plj8yeLSF7Ghb4dRtNc9n3euGmdNk35O8sEiuFeI4P8';
const bannedKey = 'SHA256:HhMZmmvcZWADr0f062hlC4CGZ9lNpWgm8gUljLcP6io';
const unrankedKey = `SHA256:${'D'.repeat(43)}`;
const mediumBoggle = {game: 'boggle', level: 'medium'};

function startServerOnFixture({withCheckpoints = true} = {}) {
	const directory = createTempDirectory();
	const filter = path => withCheckpoints || !path.endsWith('.summary-1');
	cpSync(new URL('format-1', import.meta.url), directory, {recursive: true, filter});
	return startTestServer({directory, gameServices: createTestEnvironment({getDate: () => new Date(2027, 0, 7, 12)})});
}

test.for([
	{withCheckpoints: true, skippedCount: 0},
	{withCheckpoints: false, skippedCount: 2},
])('names, bans and leaderboards of format 1 are read (checkpoints: $withCheckpoints)', async options => {
	const {context, log} = await startServerOnFixture(options);
	const {names, players, leaderboards} = context;
	const playerKeys = [annKey, unnamedKey, bannedKey];
	const getScores = leaderboardKey => leaderboards.getRanking(leaderboardKey).map(({key, score}) => [key, score]);
	const newPlayer = {id: generateKey().fingerprint, hasKey: true, address: '192.0.2.1'};

	expect(playerKeys.map(names.getDisplayName)).toEqual(['Ann', 'Player 609250', 'Cy']);
	expect(playerKeys.map(players.isBanned)).toEqual([false, false, true]);
	expect(['ANN', 'Rude'].map(name => names.chooseName(newPlayer, name).error?.code)).toEqual(['taken', 'taken']);
	expect(getScores(mediumBoggle)).toEqual([
		[unnamedKey, 4],
		[annKey, 2],
	]);
	expect(getScores({...mediumBoggle, daily: '2027-01-07'})).toEqual([
		[unnamedKey, 6],
		[annKey, 4],
	]);
	expect(leaderboards.getPlayerKeys()).toEqual(expect.arrayContaining([unrankedKey, bannedKey]));
	expect(log).toHaveLength(options.skippedCount);
});

test("a player's results, settings and lists of format 1 are read", async () => {
	const profile = (await startServerOnFixture()).context.profiles.openProfile(annKey);
	expect(profile.results.getStats(mediumBoggle)).toMatchObject({played: 2, highest: 4});
	expect(profile.results.getDailyResult('boggle', '2027-01-07').share).toContain('4 points, 2 words');
	expect(profile.getSettings()).toMatchObject({
		lastGame: 'boggle',
		lastLevel: 'medium',
		reducedMotion: true,
		mouse: false,
	});
	expect(profile.lists.getNames()).toEqual(['Pets']);
	expect(profile.lists.read('Pets').entries).toEqual([{text: 'rabbit', clue: 'Long ears'}, {text: 'guinea pig'}]);
	expect(profile.takeNotice()).toBeUndefined();
});

test('the leaderboards page shows neither a removed name nor a banned key', async () => {
	const guest = await (await startServerOnFixture()).connect();
	await guest.waitForScreen('Leaderboards');
	guest.type(keys.click(guest.find('Leaderboards')));
	await guest.waitForScreen('Where you stand');
	guest.type(keys.down);
	await guest.waitForScreen('Nobody is here yet.');
	guest.type(keys.right);
	expect(await guest.waitForScreen('Medium')).toMatch(/ 1 {2}Player 609250 +4 .* 2 {2}Ann +2 /s);
	guest.type(keys.right + keys.right);
	expect(await guest.waitForScreen("Today's puzzle")).toMatch(/ 1 {2}Player 609250 +6 .* 2 {2}Ann +4 /s);
});
