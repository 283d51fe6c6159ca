import {expect, test} from 'vitest';
import {startTestServer} from '../support/ssh.ts';
import {keys} from '../support/terminal-emulator.ts';
import {openRoomAsAnn} from './open-room.ts';
import {startRoomRound} from './start-round.ts';

async function openApprovalRoom() {
	const server = await startTestServer();
	const room = await openRoomAsAnn(server, 'room boggle --board plntieaodsrcmguh');
	room.ann.type(keys.end + keys.left + keys.left);
	await room.ann.waitForScreen('Approval');
	return {server, ...room};
}

test('a locked room refuses a newcomer, and admits a former member', async () => {
	const server = await startTestServer();
	const {ann, code} = await openRoomAsAnn(server, 'room boggle');
	const bobKey = server.createNamedKey('Bob');
	const bob = await server.connect(`join ${code}`, {key: bobKey});
	await Promise.all([ann, bob].map(player => player.waitForScreen('2 players')));
	ann.type(keys.end + keys.left);
	await ann.waitForScreen('Locked');
	bob.type(keys.escape);
	await ann.waitForScreen('1 player');
	await (await server.connect(`join ${code}`)).waitForScreen('is locked');
	await server.connect(`join ${code}`, {key: bobKey});
	expect(await ann.waitForScreen('2 players')).toContain('Bob');
});

test('a newcomer waits for approval, and returns without it after their session has expired', async () => {
	const {server, ann, code} = await openApprovalRoom();
	const bobKey = server.createNamedKey('Bob');
	const bob = await server.connect(`join ${code}`, {key: bobKey});
	await bob.waitForScreen('Waiting for Ann to let you in.');
	await ann.waitForScreen(/1 player · 1 waiting.*Let Bob in\?/s);
	expect(bob.getOutput()).not.toContain('Boggle');
	ann.type('+');
	await bob.waitForScreen(/2 players.*Waiting for Ann to start/s);
	bob.drop();
	await ann.waitForScreen(/Bob +away/);
	server.clock.advance(300_000);
	await ann.waitForScreen('1 player');
	await (await server.connect(`join ${code}`, {key: bobKey})).waitForScreen('2 players');
});

test('a waiting guest can choose a name, and is told when they are turned away or the room closes', async () => {
	const {server, ann, code} = await openApprovalRoom();
	const guest = await server.connect(`join ${code}`);
	await guest.waitForScreen('sees you as Guest 1');
	guest.type(keys.enter);
	await guest.waitForScreen(/^.*Your name/);
	guest.type(`Cleo${keys.enter}`);
	await guest.waitForScreen('sees you as Cleo');
	await ann.waitForScreen('Let Cleo in?');
	ann.type('-');
	await guest.waitForScreen(`The host did not let you into room ${code}.`);
	guest.type(code + keys.enter);
	await ann.waitForScreen('Let Cleo in?');
	ann.type(keys.escape);
	await guest.waitForScreen(`Room ${code} has closed.`);
	expect(server.context.rooms.getRoomCount()).toBe(0);
});

test('a newcomer who waits during a round sees none of it, and is let in from the review', async () => {
	const {server, ann, code} = await openApprovalRoom();
	ann.type(keys.up + keys.right);
	await startRoomRound(server, ann);
	const guest = await server.connect(`join ${code}`);
	await guest.waitForScreen('to let you in');
	await ann.waitForScreen('1 waiting');
	server.clock.advance(60_000);
	await ann.waitForScreen(/Let Guest 1 in\?.*Rematch/s);
	expect(guest.getOutput()).not.toMatch(/Watching|Score/);
	ann.type('+');
	await guest.waitForScreen('3 players');
});

test('in line mode the host admits or declines those who wait', async () => {
	const server = await startTestServer();
	const {ann, code} = await openRoomAsAnn(server, 'room wordle --plain');
	ann.type('room\rapproval\r');
	await ann.waitForScreen('Room: Approval');
	const bob = await server.connect(`join ${code} --plain`, {key: server.createNamedKey('Bob')});
	await bob.waitForScreen('Waiting for Ann to let you in.');
	bob.type('/admit\r');
	await bob.waitForScreen('Only the host can do that.');
	const guest = await server.connect(`join ${code} --plain`);
	await ann.waitForScreen(/Bob asks to join.*Guest 1 asks to join/s);
	ann.type('/decline guest 1\r/admit\r');
	await guest.waitForScreen('did not let you into');
	await bob.waitForScreen('Players: Ann, Bob.');
});
