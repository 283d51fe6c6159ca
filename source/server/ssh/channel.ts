import type {Socket} from 'node:net';
import type {ServerChannel, Session as SshSession} from 'ssh2';
import {err, getExitCode, type Result} from '../../utils/result.ts';
import type {Limits} from '../limits.ts';
import {describeErrorOrigin, type Log} from '../log.ts';
import {createPtyWindow, type PtyChannel, type PtyWindow} from './channel-terminal.ts';

/** An authenticated client. `key` is the fingerprint of its public key, or undefined for a guest. */
export type ClientIdentity = {key: string | undefined; address: string};

/** The last message on a channel, and the exit code of the client's `ssh`. */
export type ExitResult = {text: string; exitCode: number};

/** An exec request, or a shell request, whose `commandLine` is empty. */
export type CommandRequest = ClientIdentity & {
	commandLine: string;
	/** Undefined if the client has no pty, or a dumb terminal. */
	pty: PtyChannel | undefined;
	/** For line mode, which needs no pty. `env` has TERM only with one. */
	lineChannel: {channel: ServerChannel; hasPty: boolean; env: Record<string, string>};
	isClosed(): boolean;
};

/** Runs on the request's pty until it calls `exit`. Returns the function to call when the channel closes. */
export type InteractiveProgram = (exit: (result: ExitResult) => void) => () => void;

/** A failure exits with code 2 if its error code is "invalid-argument", and otherwise with code 1. */
export type CommandResult = Result<{output: string} | {startProgram: InteractiveProgram}>;

export type ChannelServices = {
	limits: Limits;
	log: Log;
	handleCommand(request: CommandRequest): Promise<CommandResult>;
};

/** What a channel needs from its connection. */
export type ConnectionContext = {
	client: ClientIdentity;
	socket: Socket;
	countPastedBytes(byteCount: number): void;
	/** The rejection of a forwarding request cannot carry a message, so the channel prints one. */
	hasRequestedForwarding: boolean;
	onProgramStart(): void;
	/** Called once, when a channel that ran a command finishes. */
	onFinish(): void;
};

const acceptedVariables = new Set(['LANG', 'LC_ALL', 'LC_CTYPE', 'COLORTERM', 'NO_COLOR', 'INK_SCREEN_READER']);
/** Encrypting a frame in smaller packets than this would block the event loop. */
const minPacketSize = 256;

/** Serves one session channel. Returns the function to call when the connection closes. */
export function serveChannel(
	sshSession: SshSession,
	connection: ConnectionContext,
	{limits, log, handleCommand}: ChannelServices,
): () => void {
	const {client, socket, countPastedBytes} = connection;
	const env: Record<string, string> = {};
	let {hasRequestedForwarding} = connection;
	let window: PtyWindow | undefined;
	let stopProgram: (() => void) | undefined;
	let state: 'idle' | 'running' | 'finished' = 'idle';
	const isClosed = (): boolean => state === 'finished';

	function markFinished(): void {
		if (state === 'running') connection.onFinish();
		state = 'finished';
	}

	function handleClose(): void {
		stopProgram?.();
		stopProgram = undefined;
		markFinished();
	}

	// With a pty, the client's terminal is in raw mode and needs CRLF.
	const formatLines = (text: string): string => `${text}\n`.replaceAll('\n', window ? '\r\n' : '\n');

	function exitChannel(channel: ServerChannel, {text, exitCode}: ExitResult): void {
		if (isClosed()) return;
		markFinished();
		(exitCode === 0 || window ? channel : channel.stderr).write(formatLines(text));
		channel.exit(exitCode);
		channel.end();
		// Discards unread input, which would stay buffered until the connection closes.
		channel.resume();
	}

	async function runCommand(channel: ServerChannel, commandLine: string): Promise<CommandResult> {
		// ssh2 has no option for a minimum packet size, and exposes the client's size only here.
		const {packetSize} = channel.outgoing as {packetSize: number};
		if (packetSize < minPacketSize) return err('packet-size', 'Your packets are too small.');
		const pty = window && env.TERM !== 'dumb' ? {channel, socket, window, env, countPastedBytes} : undefined;
		return handleCommand({...client, commandLine, pty, lineChannel: {channel, hasPty: Boolean(window), env}, isClosed});
	}

	function sendResult(channel: ServerChannel, result: CommandResult): void {
		if (isClosed()) return;
		if (!result.ok) {
			log(`refused a command from ${client.address}`);
			exitChannel(channel, {text: result.error.message, exitCode: getExitCode(result.error)});
		} else if ('output' in result.value) {
			exitChannel(channel, {text: result.value.output, exitCode: 0});
		} else {
			if (hasRequestedForwarding) channel.write(formatLines('This server only plays games: it forwards nothing.'));
			connection.onProgramStart();
			stopProgram = result.value.startProgram(exitResult => exitChannel(channel, exitResult));
		}
	}

	async function serveRequest(
		channel: ServerChannel | undefined,
		getResult: (channel: ServerChannel) => Promise<CommandResult>,
	): Promise<void> {
		// `accept` returns undefined for a second command on the same channel.
		if (!channel) return;
		state = 'running';
		for (const stream of [channel, channel.stderr]) stream.on('error', handleClose);
		try {
			sendResult(channel, await getResult(channel));
		} catch (error) {
			log(`a command from ${client.address} met ${describeErrorOrigin(error)}`);
			exitChannel(channel, {text: 'Wordcade could not start because of an error.', exitCode: 1});
		}
	}

	function rejectForwarding(_accept: unknown, reject?: () => void): void {
		hasRequestedForwarding = true;
		reject?.();
	}

	// `accept` and `reject` are undefined if the client asks for no reply.
	sshSession
		.on('pty', (accept, _reject, ptyInfo) => {
			window ??= createPtyWindow(ptyInfo, limits);
			env.TERM = ptyInfo.term;
			accept?.();
		})
		.on('window-change', (accept, _reject, reportedSize) => {
			window?.setSize(reportedSize);
			accept?.();
		})
		.on('env', (accept, _reject, {key, val}) => {
			if (acceptedVariables.has(key)) env[key] = val;
			accept?.();
		})
		.on('shell', accept => serveRequest(accept(), channel => runCommand(channel, '')))
		.on('exec', (accept, _reject, {command}) => serveRequest(accept(), channel => runCommand(channel, command.trim())))
		.on('subsystem', accept =>
			serveRequest(accept(), async () => err('subsystem', 'This server only plays games: it has no files to copy.')),
		)
		.on('x11', rejectForwarding)
		.on('auth-agent', rejectForwarding)
		.on('close', handleClose);
	return handleClose;
}
