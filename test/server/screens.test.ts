import {expect, test} from 'vitest';
import {getToday} from '../../source/app/environment.ts';
import {roomCommands} from '../../source/app/routing/room-commands.ts';
import {createRoundConfig} from '../../source/engine/round-config.ts';
import {levels} from '../../source/engine/rules.ts';
import {boggle} from '../../source/games/boggle/index.ts';
import {loadGameModule} from '../../source/games/index.ts';
import {defaultLimits} from '../../source/server/limits.ts';
import {createPresenceStore} from '../../source/server/presence.ts';
import {createRoomRegistry} from '../../source/server/rooms/room-registry.ts';
import {createServerContext} from '../../source/server/server-context.ts';
import {createSessionEnvironment} from '../../source/server/sessions/environment.ts';
import {createSessionUser} from '../../source/server/sessions/session-user.ts';
import {createMemoryStore} from '../../source/storage/file-store.ts';
import {createMemoryProfile} from '../../source/storage/profile.ts';
import {openPage} from '../app/open-page.ts';
import {createRoundResult} from '../storage/round.ts';
import {createTestEnvironment} from '../support/environment.ts';
import {expectSnapshots, expectToFitAllSizes} from '../support/layout.ts';
import {keys, openApp} from '../support/screen.tsx';
import {createTempDirectory} from '../support/temp-directory.ts';
import {createReport} from './report.ts';
import {finishCountdown} from './start-round.ts';

const createFingerprint = (index: number) => `SHA256:${String(index).padStart(43, 'A')}`;

/** The services of a server that has no listener, and the environment of its player Ann. */
function createServices() {
	const gameServices = createTestEnvironment();
	const context = createServerContext({
		directory: createTempDirectory(),
		limits: defaultLimits,
		log: () => {},
		hostKey: {deriveSecret: gameServices.getDailySeed},
		sshCommand: 'ssh -t -p 2222 games.example',
		gameServices,
	});
	context.rooms = createRoomRegistry({
		...context,
		files: createMemoryStore(),
		restorePlayer: id => ({getName: () => context.names.getDisplayName(id)}),
		generateCode: () => 'BCDF',
	});
	context.presence = createPresenceStore({
		...context,
		occupants: context.arenas.occupants,
		listings: context.rooms.listings,
	});
	const key = createFingerprint(0);
	context.players.append({key, name: 'Ann'});
	const environment = createSessionEnvironment(createSessionUser({key, address: '192.0.2.1'}, context), context);
	const createClient = (name: string) =>
		context.rooms.createClient({id: name, address: name, getName: () => name}, createMemoryProfile());
	return {context, environment, createClient, clock: gameServices.clock};
}

/** Opens a room as Ann, with `memberNames` in it. */
async function openRoom(commandLine: string, memberNames: string[]) {
	const {environment, createClient, clock} = createServices();
	const app = await openApp(commandLine, {environment, commands: roomCommands});
	for (const name of memberNames) createClient(name).enterRoom({code: 'BCDF'});
	await app.waitForRender();
	return {app, clock};
}

test('the lobby shows the command, the options and the players at every size', async () => {
	const {app} = await openRoom('room boggle', ['Bob', 'Wolfgang Amadeus']);
	await expectSnapshots(app, 'lobby');
	await expectToFitAllSizes(app, [
		'ssh -t -p 2222 games.example join BCDF',
		'◂ Boggle ▸',
		'Ann host',
		'Wolfgang Amadeus',
		'You get a report of each round.',
		'5 Good game',
	]);
});

test('the last option and the last of 30 players can be reached in the smallest window', async () => {
	const memberNames = Array.from({length: 29}, (_, index) => `Player ${index + 2}`);
	const {app} = await openRoom('room boggle', memberNames);
	await app.resize(40, 16);
	expect(await app.press(keys.end)).toContain('◂ Private ▸');
	await app.press(keys.tab, keys.end);
	await expectToFitAllSizes(app, ['▸ Player 30'], 0);
});

test("a room's countdown and review fit every size", async () => {
	const {app, clock} = await openRoom('room boggle --board plntieaodsrcmguh', ['Bob', 'Cy']);
	await app.press(keys.enter);
	await expectSnapshots(app, 'countdown');
	await expectToFitAllSizes(app, ['Get ready!', 'Ann, Bob and Cy', 'You get a report'], 0);
	await finishCountdown(clock, async () => (await app.waitForRender()).includes('Score 0'));
	await app.press('crane', keys.enter);
	clock.advance(60_000);
	await expectToFitAllSizes(app, ['Wins: Ann 1', 'Rematch', 'Leave'], 0);
});

test("a member's lobby names the host, and a spectator's title says that they watch, at every size", async () => {
	const {environment, createClient, clock} = createServices();
	const config = createRoundConfig(boggle, 'easy', true);
	const host = createClient('Bob').enterRoom({config}).value;
	createClient('Cy').enterRoom({code: 'BCDF'});
	const app = await openApp('join BCDF', {environment, commands: roomCommands});
	await expectToFitAllSizes(app, ['Waiting for Bob to start.', 'Ann you'], 0);
	await app.press(keys.escape);
	host.startRound();
	await finishCountdown(clock, () => host.getSnapshot().phase === 'play');
	const spectatorApp = await openApp('join BCDF', {environment, commands: roomCommands});
	await expect.poll(spectatorApp.waitForRender).toContain('Watching');
	await expectToFitAllSizes(spectatorApp, ['Watching: you play next'], 0);
	clock.advance(60_000);
	await expectToFitAllSizes(spectatorApp, ['Wins: none yet', 'Lobby', 'Leave'], 0);
});

test('the waiting screen, the request for approval and a reaction fit every size', async () => {
	const {environment, createClient} = createServices();
	const host = createClient('Wolfgang Amadeus').enterRoom({config: createRoundConfig(boggle, 'easy', true)}).value;
	host.updateSettings({access: 'approval'});
	const app = await openApp('join BCDF', {environment, commands: roomCommands});
	await expectSnapshots(app, 'waiting');
	await expectToFitAllSizes(app, ['Waiting for Wolfgang Amadeus', 'you as Ann'], 0);
	host.answerApplicant(createFingerprint(0), true);
	host.sendReaction(4);
	host.leave();
	createClient('Maximilian Joseph').enterRoom({code: 'BCDF'});
	await expectToFitAllSizes(app, ['Let Maximilian Joseph in? + yes, - no', 'Wolfgang Amadeus: Good game!'], 0);
});

test('Play together shows the typed code and the listed rooms at every size', async () => {
	const {environment, createClient} = createServices();
	const config = createRoundConfig(boggle, 'easy', true);
	createClient('Bob').enterRoom({config}).value.updateSettings({access: 'listed'});
	const app = await openPage('together', {environment});
	await app.press('bc');
	await expectSnapshots(app, 'together');
	await expectToFitAllSizes(app, ['Join the arena', 'Open a new room', /Join BCDF +Boggle +Bob +1 player/]);
	expect(await app.press('df', keys.enter)).toContain('2 players');
});

test('without a server, Play together explains hosting, and scrolls in the smallest window', async () => {
	const app = await openPage('together');
	await expectSnapshots(app, 'hosting');
	await expectToFitAllSizes(app, ['wordcade serve --host 0.0.0.0'], 0);
	await app.resize(40, 16);
	expect(await app.press(keys.end)).toMatch(/YOUR-ADDRESS join CODE.*private/s);
});

test('the name page keeps the typed name at every size', async () => {
	const app = await openPage('name', {environment: createServices().environment});
	await app.press('Cleo');
	await expectSnapshots(app, 'name');
	await expectToFitAllSizes(app, ['Cleo', 'For now you are Ann.', /Z.*X.*M/]);
});

test("leaderboards open on an overview, and each shows its leader and the player's rank at every size", async () => {
	const {context, environment} = createServices();
	for (let index = 0; index < 50; index++) {
		const key = createFingerprint(index);
		if (index > 0) context.players.append({key, name: index === 49 ? 'Wolfgang' : `Rival ${index}`});
		context.leaderboards.submitResult(key, createRoundResult({game: 'boggle', score: 3 + 2 * index, seconds: 60}));
	}
	const app = await openPage('leaderboards', {environment});
	await expectToFitAllSizes(app, ['▸ Overview', /50 +of 50 +Boggle Easy/], 0);
	await expectSnapshots(app, 'standings');
	await app.press(keys.down);
	await expectSnapshots(app, 'leaderboards');
	await expectToFitAllSizes(app, ['▸ Boggle', '◂ Easy ▸', /★ 1 +Wolfgang +101/, /▸ +50 +Ann +3/]);
	await app.press(keys.right);
	await expectToFitAllSizes(app, ['◂ Medium ▸', 'Nobody is here yet.'], 0);
});

test('the overview has every standing, best first, on as many pages as the window needs', async () => {
	const {context, environment} = createServices();
	const submitResult = (index, round) =>
		context.leaderboards.submitResult(createFingerprint(index), createRoundResult({won: true, score: 5, ...round}));
	for (const game of ['boggle', 'wordle', 'ghost', 'prolix'])
		for (const level of levels) submitResult(0, {game, level});
	submitResult(1, {game: 'boggle', level: 'easy', score: 9});
	const app = await openPage('leaderboards', {environment});
	await app.resize(40, 16);
	expect(await app.waitForRender()).toMatch(/1\/2.*★ 1 +of 1 +Boggle Medium/s);
	expect(await app.press(keys.right)).toMatch(/2\/2.*Prolix Hard.*2 +of 2 +Boggle Easy.*- +Hangman/s);
});

test('the dashboard shows who is online, the arena, the listed rooms and the daily leaders at every size', async () => {
	const {context, environment, createClient} = createServices();
	await loadGameModule(boggle);
	for (const name of ['Ann', 'Bob', 'Cy', 'Wolfgang Amadeus'])
		context.presence.addPlayer(name, {getName: () => name, isNameHidden: () => name === 'Cy'});
	context.arenas.createClient({id: 'Bob', getName: () => 'Bob'}, createMemoryProfile()).enterArena();
	createClient('Cy')
		.enterRoom({config: createRoundConfig(boggle, 'easy', true)})
		.value.updateSettings({access: 'listed'});
	environment.profile.results.add(createRoundResult({game: 'boggle', score: 9, daily: getToday(environment)}));
	const app = await openApp([], {environment});
	await expectSnapshots(app, 'dashboard');
	await expectToFitAllSizes(
		app,
		[
			/4 online|ONLINE +4: Wolfgang/,
			/arena 1|ARENA +1: Bob/,
			/1 room|ROOMS +1: BCDF/,
			/★ Ann|Ann \(Boggle\)/,
			'▸ Boggle',
			'Options',
		],
		8,
	);
});

test("a server's settings fit every size", async () => {
	const app = await openPage('settings', {environment: createServices().environment});
	await expectToFitAllSizes(app, ['Hide my name', 'Language'], 0);
});

test('a long paste is parsed in slices, and then previewed whole', async () => {
	const app = await openPage('lists', {environment: createServices().environment});
	const lines = Array.from({length: 3000}, (_, index) => `word${index}a\tA clue`);
	await app.press(keys.paste(lines.join('\n')));
	await expect.poll(app.waitForRender).toMatch(/Preview +3,?000 .*word0a +A clue/s);
});

test('Read as parses a long paste in slices, and shows the result of the last choice', async () => {
	const app = await openPage('lists', {environment: createServices().environment});
	await app.press(keys.paste(Array.from({length: 3000}, (_, index) => `word${index}a\tclue${index}b`).join('\n')));
	await expect.poll(app.waitForRender).toContain('Preview');
	await app.press('r', keys.down, keys.right + keys.right);
	await expect.poll(app.waitForRender).toMatch(/Read as +3,?000 .*◂ 2 ▸.*\n +clue0b/s);
	expect(await app.press(keys.enter)).toMatch(/Preview.*▸ clue0b/s);
});

test('Reports shows who missed which word at every size, and deletes one report or all', async () => {
	const {context, environment} = createServices();
	const store = context.reports.openStore(createFingerprint(0));
	const players = Array.from({length: 30}, (_, index) => ({name: `Pupil ${index}`, correct: [], missed: ['rhythm']}));
	store.add(createReport({id: 'oldest', room: 'HJKL'}));
	store.add(createReport({id: 'large', room: 'MNPQ', players}));
	store.add(createReport());
	const app = await openPage('reports', {environment});
	await expectSnapshots(app, 'reports');
	await expectToFitAllSizes(app, ['Hangman · Easy · Week 3', /Bob +1 +1 of 2/], 2);
	await app.resize(80, 24);
	expect(await app.press('d', 'n')).toMatch(/3 reports.*necessary.*Cy, Bob.*otter.*Cy/s);
	expect(await app.press('d', 'y', keys.tab, keys.end)).toMatch(/rhythm.*Pupil 0,.*Pupil 29/s);
	expect(store.read().value.reports.map(({id}) => id)).toEqual(['oldest', 'large']);
	expect(await app.press('a')).toContain('Delete all 2 reports?');
	await app.press('y');
	await expectToFitAllSizes(app, ['No reports yet.'], 0);
	expect(store.read().value.reports).toEqual([]);
});

test("a shared list's code and command are shown at every size", async () => {
	const {environment} = createServices();
	environment.profile.lists.save({name: 'Week 3', entries: [{text: 'otter'}]});
	environment.listSharing.getCode = () => 'BCDFG-HJKLM';
	const app = await openPage('lists', {environment});
	await app.press(keys.down, keys.down, keys.down, keys.enter, keys.end, keys.up, keys.enter);
	await expectSnapshots(app, 'share');
	await expectToFitAllSizes(app, ['--words BCDFG-HJKLM', 'Withdraw'], 2);
});
