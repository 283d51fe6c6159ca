import {EventEmitter} from 'node:events';
import type {Socket} from 'node:net';
import type {ServerChannel} from 'ssh2';
import {detectCapabilities, type Size, type Terminal, type TerminalCapabilities} from '../../terminal/terminal.ts';
import {addListener} from '../../utils/events.ts';
import {burstSeconds, type Limits} from '../limits.ts';

/** The minimum interval between two resize events. */
const resizeThrottleMs = 100;

type ReportedSize = {cols: number; rows: number};

/** The size of a client's terminal, clamped to the limits. */
export type PtyWindow = {
	getSize(): Size;
	setSize(reportedSize: ReportedSize): void;
	onResize(listener: () => void): () => void;
};

/** A session channel that has a pty. `env` holds TERM and the accepted variables of the client. */
export type PtyChannel = {
	channel: ServerChannel;
	socket: Socket;
	window: PtyWindow;
	env: Record<string, string>;
	countPastedBytes(byteCount: number): void;
};

export function createPtyWindow(initialSize: ReportedSize, {maxColumns, maxRows}: Limits): PtyWindow {
	// A client whose stdin is not a terminal reports a size of 0.
	const clampSize = ({cols, rows}: ReportedSize): Size => ({
		columns: Math.min(cols || 80, maxColumns),
		rows: Math.min(rows || 24, maxRows),
	});
	const events = new EventEmitter();
	let size = clampSize(initialSize);
	let pendingSize: Size | undefined;
	let isThrottled = false;

	function applyPendingSize(): void {
		isThrottled = pendingSize !== undefined;
		if (!pendingSize) return;
		size = pendingSize;
		pendingSize = undefined;
		setTimeout(applyPendingSize, resizeThrottleMs).unref();
		events.emit('resize');
	}

	return {
		getSize: () => size,
		onResize: listener => addListener(events, 'resize', listener),
		setSize(reportedSize) {
			pendingSize = clampSize(reportedSize);
			if (!isThrottled) applyPendingSize();
		},
	};
}

/** Defaults to UTF-8, because many clients send no locale (PuTTY and Windows among them) and nearly all support it. */
function detectClientCapabilities(env: Record<string, string>): TerminalCapabilities {
	const isLegacyTerminal = /^(vt\d|ansi|cons|sun)/.test(env.TERM ?? '');
	return detectCapabilities({...env, LANG: env.LANG || (isLegacyTerminal ? 'C' : 'C.UTF-8')});
}

export function createChannelTerminal(pty: PtyChannel, limits: Limits, interrupt: () => void): Terminal {
	const {channel, socket, window, env, countPastedBytes} = pty;
	const events = new EventEmitter();
	// Either the SSH window or the TCP buffer can be full, and ssh2 would queue megabytes in both cases.
	const hasBackpressure = (): boolean => channel.writableLength > 0 || socket.writableNeedDrain;
	let needsDrain = false;

	function checkDrain(): void {
		if (!needsDrain || hasBackpressure()) return;
		needsDrain = false;
		events.emit('drain');
	}

	return {
		...detectClientCapabilities(env),
		getSize: window.getSize,
		onResize: window.onResize,
		onData: listener => addListener(channel, 'data', listener),
		pause: () => channel.pause(),
		resume: () => channel.resume(),
		interrupt,
		countPastedBytes,
		maxPasteLength: limits.maxInputKbPerSecond * 1024 * burstSeconds,
		write(text) {
			// ssh2 writes a packet in up to three parts, each of which would be a system call and a TCP segment.
			socket.cork();
			if (channel.writable) channel.write(text, checkDrain);
			socket.uncork();
			needsDrain = hasBackpressure();
			return !needsDrain;
		},
		onDrain(listener) {
			const subscriptions = new DisposableStack();
			subscriptions.defer(addListener(events, 'drain', listener));
			subscriptions.defer(addListener(socket, 'drain', checkDrain));
			return () => subscriptions.dispose();
		},
	};
}
