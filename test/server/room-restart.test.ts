import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {startTestServer} from '../support/ssh.ts';
import {keys} from '../support/terminal-emulator.ts';
import {openRoomAsAnn} from './open-room.ts';
import {startRoomRound} from './start-round.ts';

async function restartServer(server) {
	await server.close();
	await expect.poll(server.clock.getTimerCount).toBe(0);
	return startTestServer({directory: server.directory});
}

const listRoomFiles = ({directory}) => readdirSync(join(directory, 'rooms')).sort();

test('a room keeps its host, options, list, access, removals and tally, and a running round counts for nobody', async () => {
	const server = await startTestServer();
	const [annKey, bobKey, cyKey] = ['Ann', 'Bob', 'Cy'].map(server.createNamedKey);
	const {lists} = server.context.profiles.openProfile(annKey.fingerprint);
	lists.save({name: 'Week 3', entries: [{text: 'otter'}]});
	const commandLine = `room wordle --difficulty hard --words 'Week 3'`;
	const {ann, code} = await openRoomAsAnn(server, commandLine, {key: annKey});
	await server.connect(`join ${code}`, {key: cyKey});
	await ann.waitForScreen('2 players');
	const bob = await server.connect(`join ${code}`, {key: bobKey});
	await ann.waitForScreen('3 players');
	ann.type(keys.end + keys.left + keys.tab + keys.down + keys.enter + keys.enter + keys.tab);
	await ann.waitForScreen(/2 players.*Locked/s);

	async function playRound(currentServer, players) {
		await startRoomRound(currentServer, players[0]);
		for (const player of players) await player.waitForScreen('menu');
		players[1].type(`otter${keys.enter}`);
		await players[1].waitForScreen('Found in 1');
	}

	await playRound(server, [ann, bob]);
	// The review's input cooldown passes too.
	server.clock.advance(241_000);
	await ann.waitForScreen('Wins: Bob 1');
	await playRound(server, [ann, bob]);
	lists.remove('Week 3');

	const restarted = await restartServer(server);
	const newBob = await restarted.connect('', {key: bobKey});
	await newBob.waitForScreen(new RegExp(`Room ${code}.*Ann +away.*Bob +host +1 win`, 's'));
	const newAnn = await restarted.connect('room wordle', {key: annKey});
	const screen = await newAnn.waitForScreen(new RegExp(`Room ${code}.*Ann +host`, 's'));
	expect(screen).toMatch(/You get a report.*Wordle.*Hard.*Week 3.*Locked/s);
	await (await restarted.connect(`join ${code}`, {key: cyKey})).waitForScreen('is closed to you');
	await (await restarted.connect(`join ${code}`)).waitForScreen('is locked');
	expect(restarted.context.reports.openStore(annKey.fingerprint).read().value.reports).toMatchObject([
		{},
		{endedEarly: true},
	]);
	await playRound(restarted, [newAnn, newBob]);
	restarted.clock.advance(240_000);
	await newAnn.waitForScreen('Wins: Bob 2');
});

test('a restored room waits for --keep-seconds, and its files are then deleted', async () => {
	const server = await startTestServer();
	const {annKey, code} = await openRoomAsAnn(server, 'room boggle');
	const restarted = await restartServer(server);
	restarted.clock.advance(299_000);
	expect(listRoomFiles(restarted)).toEqual([`${code}.json`]);
	restarted.clock.advance(1000);
	expect(listRoomFiles(restarted)).toEqual([]);
	await (await restarted.connect(`join ${code}`, {key: annKey})).waitForScreen(`There is no room ${code}.`);
});

test('a guest returns to their locked room by its code, in line mode too, and it outlasts the timeout', async () => {
	const server = await startTestServer();
	const {ann: guest, code} = await openRoomAsAnn(server, 'room boggle --words Animals', {key: undefined});
	guest.type(keys.end + keys.left + keys.up + keys.right);
	await guest.waitForScreen('Ada (computer)');
	const restarted = await restartServer(server);
	expect(readFileSync(join(server.directory, 'rooms', `${code}.json`), 'utf8')).not.toContain('guest');
	const newGuest = await restarted.connect(`join ${code} --plain`);
	await newGuest.waitForScreen(/Words: Animals.*Computers: One.*Room: Locked/s);
	restarted.clock.advance(300_000);
	expect(listRoomFiles(restarted)).toEqual([`${code}.json`]);
});

test('a change that the write limit has deferred is saved when the server stops', async () => {
	const server = await startTestServer();
	const {ann, annKey} = await openRoomAsAnn(server, 'room boggle');
	ann.type(keys.down + keys.right.repeat(60) + keys.end + keys.left);
	await ann.waitForScreen('Locked');
	expect(readFileSync(join(server.directory, 'rooms', listRoomFiles(server)[0]), 'utf8')).toContain('"private"');
	await (await (await restartServer(server)).connect('', {key: annKey})).waitForScreen('Locked');
});

test('a stored room of format 1 opens, and a damaged or newer one is skipped and kept', async () => {
	const server = await startTestServer();
	const {annKey, code} = await openRoomAsAnn(server, 'room boggle');
	const key = annKey.fingerprint;
	const records = {
		BBBB: `{"format":1,"creator":"${key}","game":"ghost","level":"hard","options":{},"roundIndex":3,"usedSecrets":[],"access":"approval","computers":1,"members":[],"joined":["${key}"],"removed":[],"wins":{"${key}":2,"Ada (computer)":1}}`,
		CCCC: '{"format":1,"game":',
		DDDD: '{"format":2}',
	};
	for (const [name, json] of Object.entries(records))
		writeFileSync(join(server.directory, 'rooms', `${name}.json`), json);
	const restarted = await restartServer(server);
	const ann = await restarted.connect('join BBBB', {key: annKey});
	await ann.waitForScreen(/Ghost.*Ann host +2 wins.*Hard.*Ada \(computer\) +1 win.*Approval/s);
	expect(restarted.log.join('\n')).toMatch(/skipped a damaged record of rooms\nskipped a newer/);
	expect(listRoomFiles(restarted), `joining another room leaves ${code}`).toEqual([
		'BBBB.json',
		'CCCC.json',
		'DDDD.json',
	]);
});
