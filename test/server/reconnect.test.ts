import {expect, test} from 'vitest';
import {generateKey, startTestServer} from '../support/ssh.ts';
import {initialModes, keys} from '../support/terminal-emulator.ts';

const fixedBoardCommand = 'boggle --difficulty medium --board plntieaodsrcmguh';

async function scoreFourPoints(server, key) {
	const player = await server.connect(fixedBoardCommand, {key});
	await player.waitForScreen('Score 0');
	player.type('crane\r');
	await player.waitForScreen('Score 4');
	return player;
}

async function scoreAndDisconnect(server, key = generateKey()) {
	(await scoreFourPoints(server, key)).drop();
	await expect.poll(() => server.log).toContain(`${key.fingerprint} dropped`);
	return key;
}

async function resumeRound(player) {
	await player.waitForScreen('Paused');
	player.type(keys.enter);
	return player.waitForScreen(/Score 4.*Esc pause/s);
}

const getPlayedCount = (server, key) =>
	server.context.profiles.openProfile(key.fingerprint).results.getStats({game: 'boggle', level: 'medium'}).played;

test.for(['', 'boggle', fixedBoardCommand])(
	'a round is paused after a disconnection, and is resumed by the command "%s"',
	async resumeCommand => {
		const server = await startTestServer();
		const key = await scoreAndDisconnect(server);
		server.clock.advance(290_000);
		expect(await resumeRound(await server.connect(resumeCommand, {key}))).toContain('1:00');
	},
);

test('a second connection with the same key takes over the round from an open connection', async () => {
	const server = await startTestServer();
	const key = generateKey();
	const oldTerminal = await scoreFourPoints(server, key);
	const newTerminal = await server.connect('', {key});
	await oldTerminal.exited;
	expect(oldTerminal.getScreen()).toContain('Your key has connected again');
	expect(oldTerminal.getModes()).toEqual(initialModes);
	oldTerminal.drop();
	await resumeRound(newTerminal);
	newTerminal.type('ant\r');
	await newTerminal.waitForScreen('Score 5');
});

test('the creator of a room resumes its session with the join command', async () => {
	const server = await startTestServer();
	const key = server.createNamedKey('Ann');
	const first = await server.connect('room boggle', {key});
	const [, code] = /Room ([A-Z]{4})/.exec(await first.waitForScreen(/Room [A-Z]{4}/));
	first.drop();
	await (await server.connect(`join ${code}`, {key})).waitForScreen(`Room ${code}`);
	expect(server.log.at(-1)).toContain('came back');
});

test('a different command starts its own round, and the earlier one stays saved', async () => {
	const server = await startTestServer();
	const key = await scoreAndDisconnect(server);
	expect(await (await server.connect('boggle --time soon', {key})).exited).toBe(2);
	await (await server.connect('boggle --difficulty hard', {key})).waitForScreen(/Hard.*Score 0/s);
	await resumeRound(await server.connect(fixedBoardCommand, {key}));
	expect(getPlayedCount(server, key)).toBe(0);
});

test('the reconnect timeout leaves no timer and no result, and the round can still be resumed', async () => {
	const server = await startTestServer();
	const key = await scoreAndDisconnect(server);
	server.clock.advance(300_000);
	expect(getPlayedCount(server, key)).toBe(0);
	expect(server.clock.getTimerCount()).toBe(0);
	await resumeRound(await server.connect(fixedBoardCommand, {key}));
});

test('a round and its clock survive Ctrl+C and a server restart', async () => {
	const server = await startTestServer();
	const key = generateKey();
	const player = await scoreFourPoints(server, key);
	server.clock.advance(20_000);
	player.type(keys.ctrl('c'));
	await player.exited;
	player.drop();
	await server.close();
	const restarted = await startTestServer({directory: server.directory});
	expect(await resumeRound(await restarted.connect(fixedBoardCommand, {key}))).toContain('0:40');
	expect(getPlayedCount(restarted, key)).toBe(0);
});

test('the oldest disconnected session is evicted beyond the per-address limit', async () => {
	const server = await startTestServer({limits: {maxConnectionsPerAddress: 1}});
	const [firstKey, secondKey] = [await scoreAndDisconnect(server), await scoreAndDisconnect(server)];
	const hasLeft = key => server.log.includes(`${key.fingerprint} left: too many rounds were waiting`);
	expect([firstKey, secondKey].map(hasLeft)).toEqual([true, false]);
});

test("a guest's session ends on disconnection", async () => {
	const server = await startTestServer();
	(await scoreFourPoints(server, undefined)).drop();
	await expect.poll(() => server.log.at(-1)).toMatch(/^guest:\S+ left/);
	expect(server.clock.getTimerCount()).toBe(0);
});
