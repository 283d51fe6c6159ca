import {expect, test} from 'vitest';
import {generateKey, startTestServer} from '../support/ssh.ts';
import {createFooterPattern, initialModes, keys} from '../support/terminal-emulator.ts';

const fixedBoardCommand = 'boggle --difficulty medium --board "plnt ieao dsrc mguh"';

test.for([
	['q', 'q', 0],
	['Ctrl+C', keys.ctrl('c'), 130],
])('a guest gets the dashboard, and the terminal is restored on %s', async ([, key, exitCode]) => {
	const server = await startTestServer();
	const guest = await server.connect();
	await guest.waitForScreen('Leaderboards');
	guest.type(key);
	expect(await guest.exited).toBe(exitCode);
	expect(guest.getModes()).toEqual(initialModes);
	expect(guest.getScreen()).toContain('Thanks for playing.');
});

test('a whole round is stored for its key alone, and survives a restart', async () => {
	const server = await startTestServer();
	const [key, otherKey] = [server.createNamedKey('Ann'), server.createNamedKey('Bob')];
	const ann = await server.connect(fixedBoardCommand, {key});
	await ann.waitForScreen('Score 0');
	ann.type('crane\r');
	await ann.waitForScreen('Score 4');
	server.clock.advance(60_000);
	await ann.waitForScreen('Time is up');
	await server.close();
	expect(server.log.join('\n')).not.toMatch(/crane|plnt/i);

	const restarted = await startTestServer({directory: server.directory});
	expect(restarted.context.hostKey.fingerprint).toBe(server.context.hostKey.fingerprint);
	expect(await (await restarted.connect('', {key})).waitForScreen(/Medium +\d/)).toMatch(/Medium +1 /);
	expect(await (await restarted.connect('', {key: otherKey})).waitForScreen(/Medium +\d/)).toMatch(/Medium +0 /);
});

test("two players on one board never see each other's words", async () => {
	const server = await startTestServer();
	const [ann, guest] = [
		await server.connect(fixedBoardCommand, {key: generateKey()}),
		await server.connect(fixedBoardCommand),
	];
	await Promise.all([ann.waitForScreen('Score 0'), guest.waitForScreen('Score 0')]);
	ann.type('crane\r');
	guest.type('senator\r');
	await Promise.all([ann.waitForScreen('Score 4'), guest.waitForScreen('Score 6')]);
	expect(ann.getOutput()).not.toMatch(/senator/i);
	expect(guest.getOutput()).not.toMatch(/crane/i);
});

test('the screen follows a resize', async () => {
	const player = await (await startTestServer()).connect();
	await player.waitForScreen(createFooterPattern(24));
	player.resize(1, 1);
	player.resize(120, 40);
	expect(await player.waitForScreen(createFooterPattern(40))).toContain('Leaderboards');
});

test.for([
	['no locale means UTF-8', {}, /↑.*38;5;|38;5;.*↑/s],
	['LANG=C means ASCII', {env: {LANG: 'C'}}, /^[\0-~]+$/],
	['an old terminal gets ASCII and no colour', {term: 'vt100'}, /^(?!.*[[;]3\d[;m])[\0-~]+$/s],
	['NO_COLOR is honoured', {env: {NO_COLOR: '1'}}, /^(?!.*[[;]3\d[;m]).*↑/s],
])('each connection has its own capabilities: %s', async ([, options, output]) => {
	const player = await (await startTestServer()).connect('', options);
	await player.waitForScreen('Leaderboards');
	expect(player.getOutput()).toMatch(output);
});

test('help and the version need no terminal', async () => {
	const server = await startTestServer();
	const help = await server.connect('boggle --help', {pty: false});
	const version = await server.connect('--version', {pty: false});
	expect([await help.exited, await version.exited]).toEqual([0, 0]);
	expect(help.getOutput()).toContain(`Usage: ssh -t -p ${server.port} games.example boggle [options]`);
	expect(version.getOutput()).toBe('1.2.3\n');
});

test('stopping the server prints a message, restores the terminal and records no loss', async () => {
	const server = await startTestServer();
	const key = generateKey();
	const player = await server.connect(fixedBoardCommand, {key});
	await player.waitForScreen('Score 0');
	player.type('crane\r');
	await player.waitForScreen('Score 4');
	const closed = server.close();
	expect(await player.exited).toBe(0);
	player.drop();
	await closed;
	expect(player.getScreen()).toContain('The server is shutting down.');
	expect(player.getModes()).toEqual(initialModes);
	expect(server.context.profiles.openProfile(key.fingerprint).results.getStatsKeys()).toEqual([]);
});
