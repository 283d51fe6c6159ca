import {unwatchFile, watchFile} from 'node:fs';
import {join} from 'node:path';
import {acquireLock} from '../storage/data-directory.ts';
import {err, ok, type Result} from '../utils/result.ts';
import {registryFileName} from './players/player-registry.ts';
import {createServerContext, type ServerContext, type ServerContextOptions} from './server-context.ts';
import {handleCommand} from './sessions/handle-command.ts';
import {createSessionRegistry} from './sessions/session-registry.ts';
import {type Endpoint, formatSshCommand, type PublicAddress} from './ssh/address.ts';
import type {ExitResult} from './ssh/channel.ts';
import {openHostKey} from './ssh/host-key.ts';
import {openListener} from './ssh/listener.ts';

export type ServerOptions = Omit<ServerContextOptions, 'hostKey' | 'sshCommand'> &
	Endpoint & {
		publicAddress: PublicAddress;
		/** Makes the server private. Called for each connection, so the set of fingerprints may change. */
		getAuthorizedKeys?(): ReadonlySet<string>;
	};

export type Server = {
	port: number;
	context: ServerContext;
	/** Ends every session, and resolves once all connections have closed. */
	close(): Promise<void>;
};

const registryPollIntervalMs = 500;
const bannedExit: ExitResult = {text: 'The host has barred your key from this server.', exitCode: 1};
const shutdownExit: ExitResult = {
	text: 'The server is shutting down. If you play with a key, your rounds are saved. Goodbye!',
	exitCode: 0,
};

/** Two servers would each keep their own sessions, rooms and limits for the same players. */
function lockDirectory(directory: string): Result<Disposable> {
	const path = join(directory, 'server.lock');
	const lock = acquireLock(path);
	if (lock.ok) return lock;
	const {code, message} = lock.error;
	if (code === 'lock-failed') return err(code, `${path} cannot be locked: ${message}.`);
	return err(code, `Another server is using ${directory}. Stop it, or set XDG_DATA_HOME to another directory.`);
}

export async function startServer(options: ServerOptions): Promise<Result<Server>> {
	const {directory, publicAddress, limits, log, getAuthorizedKeys} = options;
	const lock = lockDirectory(directory);
	if (!lock.ok) return lock;
	using startupResources = new DisposableStack();
	startupResources.use(lock.value);
	const hostKey = openHostKey(directory);
	if (!hostKey.ok) return hostKey;
	const opened = await openListener(options);
	if (!opened.ok) return opened;
	const listener = opened.value;
	const sshCommand = formatSshCommand({host: publicAddress.host, port: publicAddress.port ?? listener.port});
	const context = createServerContext({...options, hostKey: hostKey.value, sshCommand});
	const {clock, players} = context;
	const sessions = createSessionRegistry(context);
	const registryPath = join(directory, registryFileName);
	const resources = startupResources.move();

	function applyRegistryChanges(): void {
		for (const session of sessions.getAll()) if (players.isBanned(session.user.id)) session.end('barred', bannedExit);
		context.presence.invalidate();
	}

	function endAllSessions(): void {
		for (const session of sessions.getAll()) session.end('the server stopped', shutdownExit);
	}

	async function close(): Promise<void> {
		unwatchFile(registryPath, applyRegistryChanges);
		context.rooms.close();
		const closed = listener.close();
		endAllSessions();
		await closed;
		// A client that was still logging in may have started a session in the meantime.
		endAllSessions();
		resources.dispose();
	}

	listener.serve({
		hostKey: hostKey.value,
		limits,
		clock,
		log,
		getAuthorizedKeys,
		isBanned: players.isBanned,
		handleCommand: request => handleCommand(request, sessions, context),
	});
	watchFile(registryPath, {interval: registryPollIntervalMs}, applyRegistryChanges);
	return ok({port: listener.port, context, close});
}
