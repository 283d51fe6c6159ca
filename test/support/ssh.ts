import {once} from 'node:events';
import ssh2 from 'ssh2';
import {onTestFinished} from 'vitest';
import {defaultLimits} from '../../source/server/limits.ts';
import {startServer} from '../../source/server/server.ts';
import {getFingerprint, parseKey} from '../../source/server/ssh/keys.ts';
import {createTestEnvironment} from './environment.ts';
import {createTempDirectory} from './temp-directory.ts';
import {createEmulator} from './terminal-emulator.ts';

export function generateKey(type = 'ed25519', options = undefined) {
	const pair = ssh2.utils.generateKeyPairSync(type, options);
	return {...pair, fingerprint: getFingerprint(parseKey(pair.public))};
}

/** Logs in on loopback, as a guest unless `key` is given. `config` holds other options of ssh2's `connect`. */
export async function connectClient(port: number, {key = undefined, ...config} = {}) {
	const client = new ssh2.Client();
	onTestFinished(() => void client.destroy());
	client.on('error', () => {});
	client.connect({host: '127.0.0.1', port, username: 'player', privateKey: key?.private, tryKeyboard: true, ...config});
	await once(client, 'ready');
	return client.setNoDelay(true);
}

/** The message with which `connectClient` rejects. ssh2's client drops the server's reason, so tests read that from the log. */
export const loginFailure = 'All configured authentication methods failed';

/** Opens a channel into an emulator: a shell if `commandLine` is empty, and a command otherwise. */
export async function openChannel(client, commandLine = '', options = {}) {
	const {columns = 80, rows = 24, term = 'xterm-256color', env, pty = {cols: columns, rows, term}} = options;
	const emulator = createEmulator({columns, rows});
	const channel = await new Promise((resolve, reject) => {
		const callback = (error, opened) => (error ? reject(error) : resolve(opened));
		if (commandLine) client.exec(commandLine, {pty, env}, callback);
		else client.shell(pty, {env}, callback);
	});
	channel.on('data', emulator.write).stderr.on('data', emulator.write);
	return {
		...emulator,
		client,
		channel,
		/** Resolves to the exit code, or to undefined if the connection was destroyed. */
		exited: once(channel, 'close').then(([exitCode]) => emulator.write('').then(() => exitCode)),
		type: (text: string) => void channel.write(text),
		/** Destroys the connection without an SSH disconnect message. */
		drop: () => void client.destroy(),
		resize(newColumns: number, newRows: number) {
			emulator.resize(newColumns, newRows);
			channel.setWindow(newRows, newColumns, 0, 0);
		},
	};
}

/** Connects as `ssh -t 127.0.0.1 COMMAND` would. Options: key, columns, rows, term, env, and pty: false. */
export async function connect(port: number, commandLine = '', {key = undefined, ...options} = {}) {
	return openChannel(await connectClient(port, {key}), commandLine, options);
}

/** Starts a server on loopback until the test ends. Its clock is manual: `server.clock.advance(ms)`. */
export async function startTestServer({
	limits = {},
	directory = createTempDirectory(),
	gameServices = createTestEnvironment(),
	...options
} = {}) {
	const log: string[] = [];
	const {value: server} = await startServer({
		host: '127.0.0.1',
		port: 0,
		publicAddress: {host: 'games.example'},
		version: '1.2.3',
		limits: {...defaultLimits, ...limits},
		log: message => log.push(message),
		directory,
		gameServices,
		...options,
	});
	let closePromise: Promise<void> | undefined;
	const close = () => (closePromise ??= server.close());
	// These hooks run in reverse order, so the clients have closed before the server does.
	onTestFinished(close);
	return {
		...server,
		close,
		directory,
		log,
		clock: gameServices.clock,
		connect: (commandLine = '', connectOptions = {}) => connect(server.port, commandLine, connectOptions),
		/** Returns a key that already has a name, so the name page does not open for it. */
		createNamedKey(name: string) {
			const key = generateKey();
			server.context.players.append({key: key.fingerprint, name});
			return key;
		},
	};
}
