import {execFile, spawn} from 'node:child_process';
import {once} from 'node:events';
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {promisify} from 'node:util';
import {expect, onTestFinished, test} from 'vitest';
import {parseServeOptions} from '../../source/cli/commands/serve-options.ts';
import {connect, connectClient, generateKey, loginFailure} from '../support/ssh.ts';
import {createTempDirectory} from '../support/temp-directory.ts';
import {startInPty} from '../support/terminal.ts';
import {initialModes} from '../support/terminal-emulator.ts';
import {cliPath, createProcessEnv} from '../support/terminal-environment.ts';

/** Runs the built program's `serve` command on loopback. */
async function spawnServer(home, ...args) {
	const child = spawn(process.execPath, [cliPath, 'serve', '--port', '0', ...args], {env: createProcessEnv(home)});
	onTestFinished(() => void child.kill('SIGKILL'));
	let output = '';
	for (const stream of [child.stdout, child.stderr]) stream.on('data', text => (output += text));
	await expect.poll(() => output).toContain('Ctrl+C');
	return {child, getOutput: () => output, port: Number(/127\.0\.0\.1:(\d+)/.exec(output)[1])};
}

const runCli = (home, ...args) =>
	promisify(execFile)(process.execPath, [cliPath, ...args], {env: createProcessEnv(home)}).catch(error => error);

/** Runs OpenSSH's client in a pty, without the user's configuration, agent or known hosts. */
function startOpenSsh(port, ...args) {
	const options = [
		'IdentityAgent=none',
		'IdentitiesOnly=yes',
		'UserKnownHostsFile=/dev/null',
		'StrictHostKeyChecking=no',
	];
	return startInPty('ssh', [
		'-F',
		'/dev/null',
		'-t',
		'-p',
		String(port),
		...options.flatMap(option => ['-o', option]),
		...args,
	]);
}

const guestArgs = ['-o', 'PubkeyAuthentication=no', '127.0.0.1'];

test('OpenSSH plays a round, and its terminal is restored when the server stops', async () => {
	const home = createTempDirectory();
	const server = await spawnServer(home);
	const keyPath = join(home, 'key');
	writeFileSync(keyPath, generateKey().private, {mode: 0o600});
	const guest = startOpenSsh(server.port, ...guestArgs);
	const player = startOpenSsh(
		server.port,
		'-i',
		keyPath,
		'127.0.0.1',
		'boggle --difficulty medium --board plntieaodsrcmguh',
	);
	await player.waitForScreen('Score 0');
	player.type('crane\r\x12');
	await player.waitForScreen('Play again');
	player.resize(100, 30);
	await player.waitForScreen(/^ {2}WORDCADE.{89}$/m);
	await guest.waitForScreen('Leaderboards');
	// A channel that never starts runs code in ssh2 that depends on a class name, which minifying can change.
	const idleClient = await connectClient(server.port);
	await expect(promisify(idleClient.exec).call(idleClient, 'boggle', {x11: true})).rejects.toThrow('X11');
	idleClient.destroy();

	server.child.kill('SIGTERM');
	expect(await Promise.all([player.exited, guest.exited, once(server.child, 'close')])).toEqual([0, 0, [0, null]]);
	expect(player.getScreen()).toContain('Goodbye!');
	expect(player.getModes()).toEqual(initialModes);
	expect(server.getOutput()).toMatch(/To play: +ssh -t -p \d+ 127.0.0.1\n +Host key: +SHA256:.*--host 0.0.0.0/s);
	expect(server.getOutput()).not.toMatch(/Error|Warning/);
});

test("the host's commands and the authorized keys file take effect on a running server", async () => {
	const home = createTempDirectory();
	const [key, addedKey, keysPath] = [generateKey(), generateKey(), join(home, 'friends')];
	writeFileSync(keysPath, key.public);
	const {port, getOutput} = await spawnServer(
		home,
		'--authorized-keys',
		keysPath,
		'--public-address',
		'games.example:22',
	);
	expect(getOutput()).toContain('ssh -t games.example\n');
	const player = await connect(port, '', {key});
	await player.waitForScreen('What is your name?');
	player.type('Big Ann\r');
	await player.waitForScreen('Leaderboards');
	expect((await runCli(home, 'players')).stdout).toBe(`${key.fingerprint}  Big Ann\n`);
	expect((await runCli(home, 'players', 'remove-name', 'big', 'ann')).stdout).toContain('has lost that name');

	await startOpenSsh(port, ...guestArgs).waitForScreen('This server is private.');
	await expect(connect(port, '', {key: addedKey})).rejects.toThrow(loginFailure);
	writeFileSync(keysPath, `${key.public}\n${addedKey.public}`);
	const addedPlayer = await connect(port, '', {key: addedKey});
	await addedPlayer.waitForScreen('What is your name?');
	addedPlayer.type('Big Ann\r');
	await addedPlayer.waitForScreen('is taken');

	await runCli(home, 'players', 'bar', key.fingerprint);
	expect(await player.exited).toBe(1);
	await expect(connect(port, '', {key})).rejects.toThrow(loginFailure);
	await expect.poll(getOutput).toContain('This key is barred');
	await runCli(home, 'players', 'unbar', key.fingerprint);
	await (await connect(port, '', {key})).waitForScreen('What is your name?');

	expect(await runCli(home, 'players', 'bar', 'Nobody')).toMatchObject({
		code: 1,
		stderr: expect.stringContaining('no player'),
	});
	expect(await runCli(createTempDirectory(), 'serve', '--port', String(port))).toMatchObject({
		code: 1,
		stderr: `Port ${port} is already in use. Choose another with --port.\n`,
	});
});

test('the server listens on loopback by default, and an error names the invalid flag', () => {
	expect(parseServeOptions({'max-rows': '50'}).value).toMatchObject({
		host: '127.0.0.1',
		port: 2222,
		limits: {maxRows: 50},
	});
	expect(parseServeOptions({port: '70000'}).error.message).toBe(
		'--port must be a whole number from 0 to 65535, not "70000".',
	);
	expect(parseServeOptions({'max-keys': '0'}).error.message).toContain('--max-keys must be');
	expect(parseServeOptions({'public-address': 'a; b'}).error.message).toContain('--public-address must be');
});

test('a second server on one data directory is refused, until the first has been killed', async () => {
	const home = createTempDirectory();
	const {child} = await spawnServer(home);
	expect(await runCli(home, 'serve', '--port', '0')).toMatchObject({
		code: 1,
		stderr: expect.stringContaining('Another server is using'),
	});
	child.kill('SIGKILL');
	await once(child, 'exit');
	expect((await spawnServer(home)).getOutput()).toContain('Wordcade is listening');
});

test('a room survives SIGKILL', async () => {
	const home = createTempDirectory();
	const key = generateKey();
	const server = await spawnServer(home);
	const host = await connect(server.port, 'room ghost --difficulty hard', {key});
	const [, code] = /join ([A-Z]{4})/.exec(await host.waitForScreen(/join [A-Z]{4}/));
	server.child.kill('SIGKILL');
	await once(server.child, 'exit');
	const returned = await connect((await spawnServer(home)).port, '', {key});
	await returned.waitForScreen(new RegExp(`Room ${code}.*Ghost.*host.*Hard`, 's'));
});
