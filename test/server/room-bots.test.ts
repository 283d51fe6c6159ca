import {expect, test} from 'vitest';
import {startTestServer} from '../support/ssh.ts';
import {keys} from '../support/terminal-emulator.ts';
import {openRoomAsAnn} from './open-room.ts';
import {finishCountdown, startRoomRound} from './start-round.ts';

const selectComputers = keys.end + keys.up;

test.for(['ghost', 'wheel', 'last-letter', 'prolix', 'boggle'])(
	'a lone host plays %s against two bots, which the tally counts and the report omits',
	async gameId => {
		const server = await startTestServer();
		const {ann, annKey} = await openRoomAsAnn(server, `room ${gameId} --difficulty medium`);
		ann.type(keys.enter);
		await ann.waitForScreen('or add a computer player');
		ann.type(selectComputers + keys.right + keys.right);
		await ann.waitForScreen(/3 players.*Ada \(computer\).*Max \(computer\)/s);
		await startRoomRound(server, ann);
		const store = server.context.reports.openStore(annKey.fingerprint);
		while (store.read().value.reports.length === 0) expect(server.clock.runNextTimer()).toBe(true);
		await ann.waitForScreen(/Wins: (Ada|Max) \(computer\) 1/);
		expect(store.read().value.reports[0].players).toMatchObject([{name: 'Ann', won: false}]);
	},
);

test('a bot gives up its seat to a person, and a game with no bot has none', async () => {
	const server = await startTestServer();
	const {ann, code} = await openRoomAsAnn(server, 'room wheel');
	ann.type(selectComputers + keys.left);
	await ann.waitForScreen(/4 players.*Ivy \(computer\)/s);
	await server.connect(`join ${code}`);
	expect(await ann.waitForScreen(/4 players.*Guest 1/s)).not.toContain('Ivy');
	const {ann: wordleHost} = await openRoomAsAnn(server, 'room wordle', {key: server.createNamedKey('Bob')});
	expect(wordleHost.getScreen()).not.toContain('Computers');
});

test('in line mode the host adds a bot and starts', async () => {
	const server = await startTestServer();
	const {ann} = await openRoomAsAnn(server, 'room prolix --plain');
	ann.type('computers\rone\rstart\r');
	await ann.waitForScreen('Get ready');
	await finishCountdown(server.clock, () => ann.getOutput().includes('Commands:'));
	// Ann's turn times out, and the bot then takes its own.
	server.clock.advance(91_000);
	await ann.waitForScreen('Ada (computer) scored');
});
