import {once} from 'node:events';
import {type AddressInfo, createServer} from 'node:net';
import ssh2, {type Algorithms, type Connection} from 'ssh2';
import type {Clock} from '../../engine/clock.ts';
import {err, type Failure, ok, type Result} from '../../utils/result.ts';
import {quoteText} from '../../utils/text.ts';
import type {Endpoint} from './address.ts';
import {authenticateConnection} from './authenticate.ts';
import type {ChannelServices} from './channel.ts';
import {serveConnection} from './connection.ts';
import {type ConnectionLimiter, createConnectionLimiter, type TrackedSocket} from './connection-limiter.ts';
import type {HostKey} from './host-key.ts';

type SshOptions = ChannelServices & {
	hostKey: HostKey;
	clock: Clock;
	getAuthorizedKeys: (() => ReadonlySet<string>) | undefined;
	isBanned(fingerprint: string): boolean;
};

/** Listening and serving are separate steps, because the services behind `serve` need the bound `port`. */
type Listener = {
	port: number;
	serve(options: SshOptions): void;
	/** Stops listening, and resolves once all sockets have closed. Destroys those still open after `closeTimeoutMs`. */
	close(): Promise<void>;
};

/**
 * A large Diffie-Hellman group would block the event loop, and compression would bypass the input rate limit.
 * The cast is needed because ssh2 accepts a RegExp in `remove`, but its types do not.
 */
const algorithms = {kex: {remove: [/^diffie-hellman/]}, compress: ['none']} as unknown as Algorithms;
/** A client in a session disconnects once it has its exit message, but any other client would stay connected. */
const closeTimeoutMs = 1000;

function createListenFailure({code}: NodeJS.ErrnoException, {host, port}: Endpoint): Failure {
	if (code === 'EADDRINUSE') return err('port-in-use', `Port ${port} is already in use. Choose another with --port.`);
	if (code === 'EACCES') return err('privileged-port', `Port ${port} needs privileges. Try --port 2222.`);
	return err('invalid-host', `--host ${quoteText(host)} is not an address of this machine.`);
}

function handleConnection(connection: Connection, trackedSocket: TrackedSocket, options: SshOptions): void {
	const {socket, address} = trackedSocket;
	trackedSocket.countHandshake();
	connection.on('error', () => socket.destroy()).on('rekey', trackedSocket.countExpensiveRequest);
	authenticateConnection(connection, {
		checkLimits: trackedSocket.checkLimits,
		authorizedKeys: options.getAuthorizedKeys?.(),
		isBanned: options.isBanned,
		onAccept(key) {
			trackedSocket.markLoggedIn();
			serveConnection(connection, trackedSocket, {key, address}, options);
		},
		onReject: ({message}) => options.log(`refused ${address}: ${message}`),
	});
}

export async function openListener(endpoint: Endpoint): Promise<Result<Listener>> {
	// ssh2 emits no event for a socket that sends nothing, so sockets are accepted here and injected into ssh2.
	const tcpServer = createServer({noDelay: true}).listen(endpoint.port, endpoint.host);
	try {
		await once(tcpServer, 'listening');
	} catch (error) {
		return createListenFailure(error as NodeJS.ErrnoException, endpoint);
	}
	let limiter: ConnectionLimiter | undefined;

	function serve(options: SshOptions): void {
		const {hostKey, log} = options;
		limiter = createConnectionLimiter(options);
		const {trackSocket} = limiter;
		tcpServer.on('error', (error: NodeJS.ErrnoException) => log(`could not take a connection: ${error.code}`));
		tcpServer.on('connection', socket => {
			const trackedSocket = trackSocket(socket);
			// One ssh2 server per socket is cheap, and is the only public way to pair a connection with its socket.
			const sshServer = new ssh2.Server({hostKeys: [hostKey.privateKey], algorithms}, connection =>
				handleConnection(connection, trackedSocket, options),
			);
			sshServer.injectSocket(socket);
			socket.on('data', chunk => trackedSocket.countInput(chunk.length));
		});
	}

	async function close(): Promise<void> {
		using _timeout = setTimeout(() => limiter?.destroySockets(), closeTimeoutMs);
		await once(tcpServer.close(), 'close');
	}

	return ok({port: (tcpServer.address() as AddressInfo).port, serve, close});
}
