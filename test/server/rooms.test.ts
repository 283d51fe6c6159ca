import {expect, test} from 'vitest';
import {startTestServer} from '../support/ssh.ts';
import {keys} from '../support/terminal-emulator.ts';
import {openRoomAsAnn} from './open-room.ts';
import {startRoomRound} from './start-round.ts';

const {enter, tab, down, right, escape: escapeKey} = keys;
const boggleRoomCommand = 'room boggle --difficulty medium --board plntieaodsrcmguh';

/** Opens a room with three members: Ann, who is the host, Bob, and a guest. */
async function openRoom(commandLine = boggleRoomCommand, limits = {}) {
	const server = await startTestServer({limits});
	const playerKeys = {ann: server.createNamedKey('Ann'), bob: server.createNamedKey('Bob')};
	const {ann, code} = await openRoomAsAnn(server, commandLine, {key: playerKeys.ann});
	const bob = await server.connect(`join ${code.toLowerCase()}`, {key: playerKeys.bob});
	await ann.waitForScreen('Bob');
	const guest = await server.connect(`join ${code}`);
	await Promise.all([ann, bob, guest].map(player => player.waitForScreen('3 players')));

	const startRound = (host = ann) => startRoomRound(server, host);
	return {server, playerKeys, code, ann, bob, guest, startRound};
}

async function submitWords(player, ...words: string[]) {
	for (const word of words) {
		await player.waitForScreen('Word');
		player.type(word + enter);
		await player.waitForScreen(`✓ ${word.toUpperCase()}`);
	}
}

test('three players play Boggle to its ranking, and see no word of another before the end', async () => {
	const {server, playerKeys, code, ann, bob, guest, startRound} = await openRoom();
	expect(bob.getScreen()).toMatch(new RegExp(`games.example join ${code}.*Waiting for Ann`, 's'));
	await startRound();
	await submitWords(ann, 'crane', 'silent');
	await submitWords(bob, 'crane', 'lean');
	await submitWords(guest, 'ant');
	server.clock.advance(1000);
	await guest.waitForScreen(/Ann +2.*Bob +2/s);
	expect(guest.getOutput()).not.toMatch(/crane|silent|lean/i);
	expect(ann.getOutput()).not.toMatch(/lean/i);

	server.clock.advance(60_000);
	expect(await bob.waitForScreen('Ranking')).toMatch(
		/1\. Ann +6.*2\. Bob +2.*3\. Guest 1 +1.*✗ crane +0.*Wins: Ann 1/s,
	);
	const {results} = server.context.profiles.openProfile(playerKeys.ann.fingerprint);
	expect(results.getStatsKeys()).toEqual([{game: 'boggle', level: 'medium', room: true}]);

	await ann.waitForScreen('Rematch');
	server.clock.advance(1000);
	await startRound();
	await guest.waitForScreen('Score 0');
});

test('a player who reconnects keeps their seat and their words', async () => {
	const {server, playerKeys, code, bob, startRound} = await openRoom();
	await startRound();
	await submitWords(bob, 'senator');
	bob.drop();
	await expect.poll(() => server.log.join()).toContain('dropped');
	const reconnected = await server.connect(`join ${code}`, {key: playerKeys.bob});
	await reconnected.waitForScreen(/Score 6.*senator/s);
	await submitWords(reconnected, 'lean');
});

test('a disconnected host is replaced until they reconnect, and one who leaves is replaced permanently', async () => {
	const {server, playerKeys, ann, bob} = await openRoom();
	ann.drop();
	await bob.waitForScreen(/Ann +away.*Bob +host/s);
	const reconnected = await server.connect('', {key: playerKeys.ann});
	await bob.waitForScreen(/Ann +host/);
	reconnected.type(escapeKey);
	await bob.waitForScreen(/2 players.*Bob +host.*Enter start/s);
});

test('a player who joins during a round is a spectator until the next round', async () => {
	const {server, code, ann, startRound} = await openRoom();
	await startRound();
	await submitWords(ann, 'senator');
	const spectator = await server.connect(`join ${code}`);
	await spectator.waitForScreen('Watching');
	expect(spectator.getOutput()).not.toMatch(/senator/i);
	server.clock.advance(61_000);
	await ann.waitForScreen('Rematch');
	await startRound();
	await spectator.waitForScreen(/Boggle · Medium.*Score 0/s);
});

test('a player who joined by command can choose their name there', async () => {
	const {ann, guest} = await openRoom();
	guest.type(enter);
	await guest.waitForScreen(/^.*Your name/);
	guest.type(`Cleo${enter}`);
	await ann.waitForScreen('Cleo');
	await guest.waitForScreen(/Cleo +you/);
});

test('the host can remove a player, who cannot join again', async () => {
	const {server, playerKeys, code, ann, bob} = await openRoom();
	ann.type(tab + down + enter + enter);
	await bob.waitForScreen(`The host removed you from room ${code}.`);
	await (await server.connect(`join ${code}`, {key: playerKeys.bob})).waitForScreen('is closed to you');
});

test('a room is private until its host lists it, and is freed once it is empty', async () => {
	const {server, code, ann, bob, guest} = await openRoom();
	const nonMember = await server.connect('join AAAA');
	expect(await nonMember.waitForScreen('There is no room AAAA')).not.toContain(code);
	ann.type(down.repeat(8) + right);
	await nonMember.waitForScreen(new RegExp(`Join ${code} +Boggle +Ann +3 players`));
	for (const player of [ann, bob, guest]) player.type(keys.ctrl('c'));
	await nonMember.waitForScreen('0 rooms listed');
	expect(server.context.rooms.getRoomCount()).toBe(0);
});

test('after too many wrong codes the correct one is rate-limited too', async () => {
	const {server, code} = await openRoom(boggleRoomCommand, {maxWrongCodesPerMinute: 2});
	const player = await server.connect('join AAAA');
	await player.waitForScreen('no room AAAA');
	player.type(`bbbb${enter}`);
	await player.waitForScreen('no room BBBB');
	player.type(code + enter);
	await player.waitForScreen('Too many wrong codes');
	server.clock.advance(60_000);
	player.type(code + enter);
	await player.waitForScreen('4 players');
});

test('rooms are limited per server and per player', async () => {
	const {server, playerKeys} = await openRoom(boggleRoomCommand, {maxRooms: 2, maxRoomsPerPlayer: 1});
	await (await server.connect('room', {key: playerKeys.ann})).waitForScreen('You have 1 room open');
	await (await server.connect('room')).waitForScreen('Friends join');
	await (await server.connect('room')).waitForScreen('all the rooms that it allows');
});

test.for([
	['room chess', 'A room plays boggle'],
	['room ghost --words animals', 'does not take --words'],
	['join abc', 'code of 4 letters'],
])('%s is rejected with exit code 2', async ([commandLine, message]) => {
	const player = await (await startTestServer()).connect(commandLine, {columns: 200});
	expect(await player.exited).toBe(2);
	expect(player.getScreen()).toContain(message);
});

test('a round that the host ends counts for nobody, and the review says so', async () => {
	const {server, playerKeys, ann, bob, startRound} = await openRoom('room wordle --difficulty medium');
	await startRound();
	ann.type(`crane${enter}crane${enter}`);
	await ann.waitForScreen('already tried');
	ann.type(`${keys.ctrl('u')}${escapeKey}`);
	await ann.waitForScreen('never pauses');
	ann.type(down + enter);
	expect(await bob.waitForScreen('counts for nobody')).not.toMatch(/lost|X\/6/);
	for (const {fingerprint} of Object.values(playerKeys))
		expect(server.context.profiles.openProfile(fingerprint).results.getStatsKeys()).toEqual([]);
});
