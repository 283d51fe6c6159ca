import {expect, test} from 'vitest';
import {openLeaderboards} from '../../source/server/players/leaderboards.ts';
import {createNotices} from '../../source/storage/notices.ts';
import {startTestServer} from '../support/ssh.ts';
import {createTempDirectory} from '../support/temp-directory.ts';
import {keys} from '../support/terminal-emulator.ts';

const createFingerprint = (letter: string) => `SHA256:${letter.repeat(43)}`;
const mediumBoggle = {game: 'boggle', level: 'medium'};
const dailyBoggle = {...mediumBoggle, daily: '2027-03-14'};

/** Submits `rounds`, one a minute, and returns the players' letters in ranking order. */
function rankRounds(leaderboardKey, rounds) {
	const leaderboards = openLeaderboards(createTempDirectory(), createNotices(), () => new Set());
	for (const [minute, [letter, round]] of rounds.entries()) {
		const at = new Date(minute * 60_000).toISOString();
		leaderboards.submitResult(createFingerprint(letter), {
			...leaderboardKey,
			at,
			seconds: 60,
			standing: 'ranked',
			...round,
		});
		// Once a ranking has been read, later rounds are inserted into it.
		leaderboards.getRanking(leaderboardKey);
	}
	return leaderboards.getRanking(leaderboardKey).map(({key}) => key.at(-1));
}

test("a leaderboard holds each player's best round: wins first, then by score, duration and date", () => {
	const rounds = [
		['A', {won: false, score: 90}],
		['B', {won: true, score: 5}],
		['C', {won: true, score: 5}],
		['D', {won: true, score: 5, seconds: 9}],
		['E', {won: true, score: 1}],
		['E', {won: true, score: 6}],
		['E', {won: true, score: 2}],
	];
	expect(rankRounds(mediumBoggle, rounds)).toEqual([...'EDBCA']);
});

test('if the lowest score is best, the lowest win ranks first and a loss is not listed', () => {
	const rounds = [
		['A', {won: false, score: 1}],
		['B', {won: true, score: 5}],
		['C', {won: true, score: 3}],
	];
	expect(rankRounds({game: 'wordle', level: 'easy'}, rounds)).toEqual([...'CB']);
});

test('chosen puzzles, hints, rooms and empty rounds do not count', () => {
	const rounds = [{standing: 'personal'}, {standing: 'practice'}, {room: true}, {score: 0}];
	expect(
		rankRounds(
			mediumBoggle,
			rounds.map(round => ['A', {score: 9, ...round}]),
		),
	).toEqual([]);
});

test('only the first attempt at a daily puzzle counts, even if it had a hint', () => {
	const rounds = [
		['A', {score: 1}],
		['B', {score: 5, standing: 'personal'}],
		['C', {score: 2}],
		['A', {score: 9}],
		['B', {score: 9}],
	];
	expect(rankRounds(dailyBoggle, rounds)).toEqual([...'CA']);
});

test("a player has one attempt at each language's daily puzzle", () => {
	const rounds = [
		['A', {score: 9, language: undefined}],
		['A', {score: 1, language: 'es'}],
		['B', {score: 2, language: 'es'}],
	];
	expect(rankRounds({...dailyBoggle, language: 'es'}, rounds)).toEqual([...'BA']);
});

test('a daily puzzle played after its date is not stored', () => {
	const leaderboards = openLeaderboards(createTempDirectory(), createNotices(), () => new Set());
	const result = {...dailyBoggle, at: '2027-03-20T12:00Z', seconds: 60, standing: 'personal', late: true, score: 9};
	leaderboards.submitResult(createFingerprint('A'), result);
	expect(leaderboards.getPlayerKeys()).toEqual([]);
});

test('a daily leaderboard is kept for seven days, including its own', () => {
	const leaderboards = openLeaderboards(createTempDirectory(), createNotices(), () => new Set());
	const submitDaily = date =>
		leaderboards.submitResult(createFingerprint('A'), {
			...mediumBoggle,
			daily: date,
			at: `${date}T12:00Z`,
			seconds: 60,
			standing: 'ranked',
			score: 1,
		});
	submitDaily(dailyBoggle.daily);
	submitDaily('2027-03-20');
	expect(leaderboards.getRanking(dailyBoggle)).toHaveLength(1);
	submitDaily('2027-03-21');
	expect(leaderboards.getRanking(dailyBoggle)).toEqual([]);
});

async function openDaily(server, key) {
	const player = await server.connect('boggle --daily', {key});
	return {
		...player,
		board: (await player.waitForScreen(/Score 0.*pause/s)).match(/(?<= {3})[A-Z](?= {3}|$)/gm).join(''),
	};
}

test('the daily puzzle is the same for every key, but not for guests or on another server', async () => {
	const [server, otherServer] = [await startTestServer(), await startTestServer()];
	const {board} = await openDaily(server, server.createNamedKey('Ann'));
	expect((await openDaily(server, server.createNamedKey('Bob'))).board).toBe(board);
	expect((await openDaily(server, undefined)).board).not.toBe(board);
	expect((await openDaily(otherServer, otherServer.createNamedKey('Ann'))).board).not.toBe(board);
});

test.for([
	['Ctrl+C', player => player.type(keys.ctrl('c'))],
	['another command', (_, server, key) => server.connect('boggle --difficulty easy', {key})],
])('leaving the daily puzzle by %s saves it, and resuming it is not ranked', async ([, leave]) => {
	const server = await startTestServer();
	const key = server.createNamedKey('Ann');
	const player = await openDaily(server, key);
	await leave(player, server, key);
	await player.exited;
	const resumed = await server.connect('boggle --daily', {key});
	await resumed.waitForScreen('Paused');
	resumed.type(keys.enter);
	await resumed.waitForScreen('Esc pause');
	server.clock.advance(60_000);
	const {results} = server.context.profiles.openProfile(key.fingerprint);
	expect(results.getDailyResult('boggle', dailyBoggle.daily).standing).toBe('personal');
	expect(server.context.leaderboards.getRanking(dailyBoggle)).toEqual([]);
});
