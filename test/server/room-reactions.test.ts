import {expect, test} from 'vitest';
import {startTestServer} from '../support/ssh.ts';
import {openRoomAsAnn} from './open-room.ts';
import {startRoomRound} from './start-round.ts';

async function openRoom(joinFlags = '') {
	const server = await startTestServer();
	const {ann, code} = await openRoomAsAnn(server, 'room boggle');
	const bob = await server.connect(`join ${code} ${joinFlags}`, {key: server.createNamedKey('Bob')});
	await bob.waitForScreen('Waiting for Ann');
	await ann.waitForScreen('2 players');
	return {server, ann, bob};
}

test.for(['lobby', 'review'])('a reaction changes one row of the %s, for a moment', async screenName => {
	const {server, ann, bob} = await openRoom();
	if (screenName === 'review') {
		await startRoomRound(server, ann);
		server.clock.advance(60_000);
		await Promise.all([ann, bob].map(player => player.waitForScreen('Wins:')));
		server.clock.advance(5000);
	}
	const idleScreen = await ann.waitForScreen('5 Good game');
	bob.type('5');
	const rows = (await ann.waitForScreen('Bob: Good game!')).split('\n');
	const changedRows = rows.filter((row, index) => row !== idleScreen.split('\n')[index]);
	expect(changedRows.map(row => row.trim())).toEqual(['Bob: Good game!']);
	server.clock.advance(6000);
	await expect.poll(ann.getScreen).toBe(idleScreen);
});

test('line mode sends and reads only the fixed reactions, three at once and then one every two seconds', async () => {
	const {server, ann, bob} = await openRoom('--plain');
	ann.type('1');
	await bob.waitForScreen('Ann: Hi!');
	bob.type('/react hello there\r/react 1\r/react ready\r/react 3\r/react 4\r');
	await bob.waitForScreen(/The reactions are 1 Hi.*Bob: Hi!.*Bob: Ready!.*Bob: Wow!.*Too many reactions/s);
	await ann.waitForScreen('Bob: Wow!   Ann: Hi!');
	server.clock.advance(2000);
	bob.type('/react good game\r');
	await ann.waitForScreen('Bob: Good game!');
	expect(ann.getOutput()).not.toMatch(/hello|Haha!/);
});
