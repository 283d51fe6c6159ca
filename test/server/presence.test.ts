import {expect, test, vi} from 'vitest';
import {createRoundResult} from '../storage/round.ts';
import {startTestServer} from '../support/ssh.ts';
import {keys} from '../support/terminal-emulator.ts';

const createPlayer = (name: string) => ({getName: () => name, isNameHidden: () => false});

test('a dashboard follows arrivals, the arena and dropped connections', async () => {
	const server = await startTestServer();
	const ann = await server.connect('', {key: server.createNamedKey('Ann')});
	await ann.waitForScreen('ONLINE  1: Ann');
	expect(await (await server.connect('boggle --words missing')).exited).not.toBe(0);
	const bob = await server.connect('arena', {key: server.createNamedKey('Bob')});
	await bob.waitForScreen('Score');
	server.clock.advance(1000);
	await ann.waitForScreen('ARENA   1: Bob');
	expect(ann.getScreen()).toMatch(/ONLINE +2: Bob, Ann *\n/);
	bob.drop();
	await expect.poll(() => server.log.at(-1)).toContain('dropped');
	server.clock.advance(1000);
	await ann.waitForScreen('ARENA   empty');
	expect(ann.getScreen()).not.toContain('Bob');
});

test('a player who hides their name is only counted, also after reconnecting to the arena', async () => {
	const server = await startTestServer();
	const {getSnapshot} = server.context.presence;
	const key = server.createNamedKey('Ann');
	const ann = await server.connect('--plain', {key});
	ann.type('/who\r');
	await ann.waitForScreen('Online, 1: Ann.');
	ann.type('settings\rhide my name\r');
	await expect.poll(() => getSnapshot().online).toEqual({count: 1, names: []});
	ann.type(keys.ctrl('c'));
	await (await server.connect('arena', {key})).waitForScreen('Score');
	expect(getSnapshot()).toMatchObject({online: {count: 1, names: []}, arena: {count: 1, names: []}});
});

test('a burst of arrivals notifies each dashboard once, and ten dashboards at a time', async () => {
	const {context, clock} = await startTestServer();
	const listener = vi.fn();
	for (let index = 0; index < 25; index++) context.presence.subscribe(listener);
	for (const name of ['Ann', 'Bob', 'Cy']) context.presence.addPlayer(name, createPlayer(name));
	const callCounts = [];
	do callCounts.push(listener.mock.calls.length);
	while (clock.runNextTimer());
	expect(callCounts).toEqual([0, 10, 20, 25]);
});

test("the daily leaders are today's, and never a banned player or one without a point", async () => {
	const server = await startTestServer();
	const {leaderboards, players, presence} = server.context;
	const [ann, bob, cy] = ['Ann', 'Bob', 'Cy'].map(name => server.createNamedKey(name).fingerprint);
	const submitResult = (key, score, daily) =>
		leaderboards.submitResult(key, createRoundResult({game: 'boggle', score, daily}));
	leaderboards.submitResult(cy, createRoundResult({game: 'wordle', won: false, score: 6, daily: '2027-03-14'}));
	submitResult(cy, 99, '2027-03-13');
	submitResult(ann, 5, '2027-03-14');
	submitResult(bob, 9, '2027-03-14');
	expect(presence.getSnapshot().dailyLeaders).toEqual([{game: 'Boggle', name: 'Bob'}]);
	players.append({key: bob, barred: true});
	await expect.poll(() => presence.getSnapshot().dailyLeaders).toEqual([{game: 'Boggle', name: 'Ann'}]);
});
