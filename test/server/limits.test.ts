import {once} from 'node:events';
import {connect} from 'node:net';
import {expect, onTestFinished, test, vi} from 'vitest';
import {createLog, describeErrorOrigin} from '../../source/server/log.ts';
import {normalizeAddress} from '../../source/server/ssh/address.ts';
import {createKeyedTokenBuckets} from '../../source/server/token-bucket.ts';
import {createManualClock} from '../support/clock.ts';
import {connectClient, generateKey, loginFailure, openChannel, startTestServer} from '../support/ssh.ts';
import {initialModes, keys} from '../support/terminal-emulator.ts';

/** Starts a server with one connected player. `expectStillPlayable` checks that this player's input still works. */
async function startServerWithPlayer(options = {}) {
	const server = await startTestServer(options);
	const firstPlayer = await server.connect();
	await firstPlayer.waitForScreen('▸ Boggle');
	async function expectStillPlayable() {
		firstPlayer.type('o');
		await firstPlayer.waitForScreen('Sprint');
	}
	return {server, firstPlayer, expectStillPlayable};
}

/** ssh2's client has no option for a channel's window size or packet size, so this wraps its private protocol object. */
function overrideChannelSizes(client, overrides) {
	const {_protocol: protocol} = client;
	const openSession = protocol.session.bind(protocol);
	protocol.session = (id, windowSize, packetSize) =>
		openSession(id, overrides.windowSize ?? windowSize, overrides.packetSize ?? packetSize);
	return {growWindow: (channel, byteCount) => protocol.channelWindowAdjust(channel.outgoing.id, byteCount)};
}

test.for([
	['maxConnections', 'The server is full.'],
	['maxConnectionsPerAddress', 'too many connections from your address.'],
])('a connection over %s is rejected until another one closes', async ([limit, message]) => {
	const {server, firstPlayer} = await startServerWithPlayer({limits: {[limit]: 1}});
	await expect(server.connect('', {key: generateKey()})).rejects.toThrow(loginFailure);
	expect(server.log.at(-1)).toContain(message);
	firstPlayer.drop();
	await expect.poll(() => server.log.at(-1)).toContain('left');
	await (await server.connect()).waitForScreen('Boggle');
});

test('new connections are rate-limited per address', async () => {
	const server = await startTestServer({limits: {maxConnectionsPerMinute: 0.1}});
	await connectClient(server.port);
	await expect(connectClient(server.port)).rejects.toThrow(loginFailure);
	expect(server.log.at(-1)).toContain('too many connections from your address.');
	server.clock.advance(601_000);
	await connectClient(server.port);
});

async function openSilentSocket(port: number, localAddress = '127.0.0.1') {
	const socket = connect({port, host: '127.0.0.1', localAddress}).on('error', () => {});
	onTestFinished(() => void socket.destroy());
	await once(socket, 'data');
	return socket.resume();
}

test('silent sockets count toward no limit of logged-in connections, and the oldest is evicted first', async () => {
	const limits = {maxConnections: 2, maxConnectionsPerAddress: 2, maxConnectionsPerMinute: 0.2};
	const {server, expectStillPlayable} = await startServerWithPlayer({limits: {...limits, maxPendingConnections: 3}});
	const sockets = [];
	for (let count = 0; count < 4; count++) sockets.push(await openSilentSocket(server.port));
	await (await server.connect()).waitForScreen('Boggle');
	await expect.poll(() => sockets.map(socket => socket.closed)).toEqual([true, true, false, false]);
	expect(server.log).toContain('cut off 127.0.0.1: too many connections had not logged in');
	await expectStillPlayable();
});

// Only Linux has a second loopback address by default.
test.runIf(process.platform === 'linux')("one address's silent sockets do not evict another's", async () => {
	const server = await startTestServer({limits: {maxPendingConnections: 2}});
	const sockets = [await openSilentSocket(server.port, '127.0.0.2')];
	for (let count = 0; count < 3; count++) sockets.push(await openSilentSocket(server.port));
	await expect.poll(() => sockets.map(socket => socket.closed)).toEqual([false, true, true, false]);
});

test('simultaneous logins cannot exceed maxConnections', async () => {
	const server = await startTestServer({limits: {maxConnections: 2}});
	const logins = await Promise.allSettled(Array.from({length: 4}, () => connectClient(server.port)));
	expect(logins.filter(({status}) => status === 'fulfilled')).toHaveLength(2);
});

test('commands count toward the input rate limit', async () => {
	const server = await startTestServer();
	const client = await connectClient(server.port);
	async function runCommands() {
		for (let count = 0; count < 40; count++) await (await openChannel(client, '--version')).exited;
	}
	await expect(runCommands()).rejects.toThrow();
	expect(server.log).toEqual(['cut off 127.0.0.1: input came too fast']);
});

test('a channel over maxChannels is rejected', async () => {
	const {firstPlayer, expectStillPlayable} = await startServerWithPlayer({limits: {maxChannels: 1}});
	await expect(openChannel(firstPlayer.client)).rejects.toThrow('Channel open failure');
	await expectStillPlayable();
});

test('the login timeout closes a silent socket, and a connection that starts no game', async () => {
	const {server, expectStillPlayable} = await startServerWithPlayer();
	const silentSocket = connect(server.port, '127.0.0.1');
	await once(silentSocket, 'data');
	const idleClient = await connectClient(server.port);
	const closeEvents = [silentSocket, idleClient].map(emitter => new Promise(resolve => emitter.on('close', resolve)));
	server.clock.advance(60_000);
	await Promise.all(closeEvents);
	await expectStillPlayable();
});

test('idle time counts from the last key', async () => {
	const {server, firstPlayer, expectStillPlayable} = await startServerWithPlayer({limits: {idleTimeoutSeconds: 100}});
	server.clock.advance(99_000);
	await expectStillPlayable();
	server.clock.advance(99_000);
	expect(server.log.join()).not.toContain('idle');
	server.clock.advance(1000);
	expect(await firstPlayer.exited).toBe(1);
	expect(firstPlayer.getScreen()).toContain('idle for too long');
	expect(firstPlayer.getModes()).toEqual(initialModes);
});

test('a flood of keys closes only its own connection', async () => {
	const {server, expectStillPlayable} = await startServerWithPlayer({limits: {maxKeysPerSecond: 1}});
	const floodingPlayer = await server.connect();
	await floodingPlayer.waitForScreen('Boggle');
	floodingPlayer.type('x'.repeat(5000));
	expect(await floodingPlayer.exited).toBe(1);
	expect(floodingPlayer.getScreen()).toContain('input came too fast');
	await expectStillPlayable();
});

test('a flood of bytes that are not keys closes only its own connection', async () => {
	const {server, expectStillPlayable} = await startServerWithPlayer({limits: {maxInputKbPerSecond: 1}});
	const floodingPlayer = await server.connect();
	floodingPlayer.type('\0'.repeat(100_000));
	await floodingPlayer.exited;
	expect(server.log).toContain('cut off 127.0.0.1: input came too fast');
	await expectStillPlayable();
});

test('a paste over the limit is rejected and discarded, and only one past 25 MB closes the connection', async () => {
	const {server, firstPlayer, expectStillPlayable} = await startServerWithPlayer();
	firstPlayer.type(keys.paste('word\n'.repeat(4_800_000)));
	await firstPlayer.waitForScreen('Not pasted: the limit is 983,040 characters.');
	const floodingPlayer = await server.connect();
	await floodingPlayer.waitForScreen('Boggle');
	floodingPlayer.type(keys.paste('x'.repeat(27_000_000)));
	await floodingPlayer.exited;
	expect(server.log).toContain('cut off 127.0.0.1: pasted more than 25 MB');
	await expectStillPlayable();
});

test('pasted words are typed within the key limit, and are otherwise rejected with the connection kept', async () => {
	const server = await startTestServer({limits: {maxKeysPerSecond: 1}});
	const player = await server.connect('boggle --difficulty easy --board plntieaodsrcmguh');
	await player.waitForScreen('Score 0');
	player.type(keys.paste('ant\n'.repeat(8)));
	await player.waitForScreen('Not pasted: the limit is 30 characters.');
	player.type(keys.paste(`${'ant\n'.repeat(6)}cat\n`));
	await player.waitForScreen('Found 2');
	player.type(keys.paste('lean\n'));
	await player.waitForScreen('Not pasted: wait a little first.');
	player.type('lean\r');
	await player.waitForScreen('Found 3');
});

test('a long drag does not count as a flood of keys', async () => {
	const {firstPlayer, expectStillPlayable} = await startServerWithPlayer({limits: {maxKeysPerSecond: 1}});
	const cells = Array.from({length: 200}, (_, index) => ({column: index % 80, row: 0}));
	firstPlayer.type(keys.mouseDown(cells[0]) + cells.map(keys.drag).join('') + keys.mouseUp(cells[0]));
	await expectStillPlayable();
});

test('frames are skipped for a client that does not read, and the latest is sent when it resumes', async () => {
	const server = await startTestServer();
	const key = server.createNamedKey('Ann');
	const client = await connectClient(server.port, {key});
	await (await server.connect('boggle --difficulty easy')).waitForScreen('Score 0');
	const {growWindow} = overrideChannelSizes(client, {windowSize: 1});
	const player = await openChannel(client, 'boggle --difficulty medium --board plntieaodsrcmguh');
	await expect.poll(player.getOutput).toHaveLength(1);
	player.type(`senator\r${keys.ctrl('r')}`);
	await expect.poll(server.context.profiles.openProfile(key.fingerprint).results.getStatsKeys).toHaveLength(1);
	growWindow(player.channel, 1_000_000);
	await player.waitForScreen('Play again');
	expect(player.getOutput()).not.toContain('✓ SENATOR');
});

test('a channel with a packet size under 256 bytes is rejected', async () => {
	const client = await connectClient((await startTestServer()).port);
	overrideChannelSizes(client, {packetSize: 255});
	const player = await openChannel(client);
	expect(await player.exited).toBe(1);
	expect(player.getScreen()).toContain('Your packets are too small.');
});

test('a window size is clamped to the limits, and a size of 0 means 80×24', async () => {
	const server = await startTestServer({limits: {maxColumns: 100, maxRows: 30}});
	const pty = {cols: 2 ** 32 - 1, rows: 2 ** 32 - 1, term: 'xterm'};
	const player = await server.connect('', {columns: 120, rows: 40, pty});
	const lines = (await player.waitForScreen(/ help/)).split('\n');
	expect(lines.findIndex(line => line.endsWith(' help'))).toBe(29);
	expect(Math.max(...lines.map(line => line.length))).toBeLessThanOrEqual(100);
	player.channel.setWindow(0, 0, 0, 0);
	await player.waitForScreen(screen => screen.split('\n')[23]?.endsWith(' help'));
});

test.for([
	['a key', player => player.type(keys.ctrl('r'))],
	['a timer', (_, server) => server.clock.advance(60_000)],
])('an exception triggered by %s ends one session, and its message is shown nowhere', async ([, triggerError]) => {
	const {server, expectStillPlayable} = await startServerWithPlayer();
	// The fault is in one player's profile. A shared service, such as getDate, would throw in every session that calls it.
	const key = server.createNamedKey('Ann');
	const profile = server.context.profiles.openProfile(key.fingerprint);
	vi.spyOn(profile.results, 'add').mockThrow(new TypeError('The secret is walrus'));
	vi.spyOn(server.context.profiles, 'openProfile').mockReturnValue(profile);
	const player = await server.connect('boggle --daily', {key});
	await player.waitForScreen('Score 0');
	triggerError(player, server);
	expect(await player.exited).toBe(1);
	expect(player.getScreen()).toContain('stopped because of an error');
	expect(player.getModes()).toEqual(initialModes);
	expect(server.log.join()).toContain('TypeError at ');
	expect(player.getOutput() + server.log).not.toContain('walrus');
	await expectStillPlayable();
});

test('stored data is limited for each player, and beyond maxPlayers a new key is a guest', async () => {
	const server = await startTestServer({limits: {maxStorageKb: 1, maxPlayers: 1}});
	const [firstKey, secondKey] = [generateKey(), generateKey()];
	await (await server.connect('boggle --difficulty easy', {key: firstKey})).waitForScreen('Score 0');
	const list = {name: 'Long', entries: [{text: 'a'.repeat(2000)}]};
	expect(server.context.profiles.openProfile(firstKey.fingerprint).lists.save(list).error.message).toContain(
		'limit of 1 KB',
	);
	await (await server.connect('', {key: secondKey})).waitForScreen('Boggle');
	expect(server.log.at(-1)).toMatch(/^guest:/);
});

test('the token bucket refills per address', () => {
	const clock = createManualClock();
	const buckets = createKeyedTokenBuckets({tokensPerSecond: 1, capacity: 2}, clock);
	const tryConsume = (address, count = 1) => buckets.getBucket(address).tryConsume(count);
	expect([tryConsume('a'), tryConsume('a'), tryConsume('a'), tryConsume('b')]).toEqual([true, true, false, true]);
	clock.advance(60_000);
	expect([tryConsume('a', 3), tryConsume('a', 2)]).toEqual([false, true]);
});

test('an IPv6 network counts as one address', () => {
	expect(['::ffff:192.0.2.1', '2001:db8::1', '2001:db8:0:0:a:b:c:d'].map(normalizeAddress)).toEqual([
		'192.0.2.1',
		'2001:db8:0:0::/64',
		'2001:db8:0:0::/64',
	]);
});

test('a log message is one line without escape codes or error text', () => {
	const lines = [];
	const log = createLog(
		line => lines.push(line),
		() => new Date(0),
	);
	log('one\n\x1b[2Jtwo');
	expect(lines).toEqual(['1970-01-01T00:00:00.000Z one two\n']);
	expect(describeErrorOrigin(new Error('line\n    at walrus'))).not.toContain('walrus');
});
