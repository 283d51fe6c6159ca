import type {Socket} from 'node:net';
import type {Clock} from '../../engine/clock.ts';
import {err, ok, type Result} from '../../utils/result.ts';
import type {Limits} from '../limits.ts';
import type {Log} from '../log.ts';
import {createBurstBucket, createKeyedTokenBuckets, createTokenBucket} from '../token-bucket.ts';
import {normalizeAddress} from './address.ts';

/** Frames respect backpressure, so only unread replies to a client's own requests can reach this size. */
const maxBufferedOutputBytes = 1024 * 1024;
/** The connection rate limit allows a burst of this many minutes' connections. */
const connectionBurstMinutes = 10;
const maxPasteMegabytes = 25;
/** The bytes on the socket for each pasted byte, allowing for the headers of packets as small as 256 bytes. */
const pasteOverheadFactor = 1.25;
/** Enough for the packets of a paste that have arrived but are not yet decoded. */
const maxExemptBytes = 256 * 1024;

const serverFullFailure = err('server-full', 'The server is full. Try again in a few minutes.');
const addressLimitFailure = err(
	'address-limit',
	'There are too many connections from your address. Try again in a few minutes.',
);

export type TrackedSocket = {
	socket: Socket;
	address: string;
	/** Counts toward the connection rate limit. Call it when the client starts SSH, so that a silent socket is free. */
	countHandshake(): void;
	/** Fails if a login would now exceed a connection limit. */
	checkLimits(): Result;
	/** Moves the socket from `maxPendingConnections` to the limits of logged-in connections. */
	markLoggedIn(): void;
	/** The login timeout runs whenever `isPlaying` is false. */
	setPlaying(isPlaying: boolean): void;
	countInput(byteCount: number): void;
	/**
	 * Exempts part of a paste from `countInput`, up to `maxPasteMegabytes`. Destroying the socket during a paste would send
	 * the rest of it to the player's shell.
	 */
	countPastedBytes(byteCount: number): void;
	/** Counts a request that is small to send but slow to serve as one second of input. */
	countExpensiveRequest(): void;
};

export type ConnectionLimiter = {
	/** Enforces the limits on `socket` until it closes. */
	trackSocket(socket: Socket): TrackedSocket;
	destroySockets(): void;
};

export function createConnectionLimiter({
	limits,
	clock,
	log,
}: {
	limits: Limits;
	clock: Clock;
	log: Log;
}): ConnectionLimiter {
	/** Each set is in order of insertion, so the oldest socket is first. */
	const pendingSockets = new Set<TrackedSocket>();
	const loggedInSockets = new Set<TrackedSocket>();
	const connectionBuckets = createKeyedTokenBuckets(
		{
			tokensPerSecond: limits.maxConnectionsPerMinute / 60,
			capacity: limits.maxConnectionsPerMinute * connectionBurstMinutes,
		},
		clock,
	);

	// No rate limit applies to silent sockets, so they could otherwise flood the log.
	const evictionLogBucket = createTokenBucket({tokensPerSecond: 1 / 60, capacity: 10}, clock);

	function checkConnectionCounts(address: string): Result {
		if (loggedInSockets.size >= limits.maxConnections) return serverFullFailure;
		const sameAddressCount = [...loggedInSockets].filter(other => other.address === address).length;
		return sameAddressCount < limits.maxConnectionsPerAddress ? ok() : addressLimitFailure;
	}

	/** Evicts the oldest socket of the address that has the most, so that one address cannot interrupt another's logins. */
	function evictPendingSocket(): void {
		const groups = [...Map.groupBy(pendingSockets, ({address}) => address).values()];
		const oldest = groups.sort((first, second) => second.length - first.length)[0]?.[0] as TrackedSocket;
		pendingSockets.delete(oldest);
		oldest.socket.destroy();
		if (evictionLogBucket.tryConsume()) log(`cut off ${oldest.address}: too many connections had not logged in`);
	}

	function trackSocket(socket: Socket): TrackedSocket {
		const address = normalizeAddress(socket.remoteAddress ?? '');
		const bytesPerSecond = limits.maxInputKbPerSecond * 1024;
		const inputBucket = createBurstBucket(bytesPerSecond, clock);
		const pasteBucket = createTokenBucket(
			{tokensPerSecond: bytesPerSecond, capacity: maxPasteMegabytes * 1024 * 1024},
			clock,
		);
		let exemptByteCount = 0;
		let isRateLimited = false;
		let cancelTimeout: (() => void) | undefined;

		function destroySocket(reason: string): void {
			if (!socket.destroyed) log(`cut off ${address}: ${reason}`);
			socket.destroy();
		}

		function setPlaying(isPlaying: boolean): void {
			cancelTimeout?.();
			if (!isPlaying && !socket.destroyed)
				cancelTimeout = clock.schedule(limits.loginTimeoutSeconds * 1000, () => destroySocket('no game began'));
		}

		function countInput(byteCount: number): void {
			const excessByteCount = Math.max(0, byteCount - exemptByteCount);
			exemptByteCount -= byteCount - excessByteCount;
			if (!inputBucket.tryConsume(excessByteCount)) destroySocket('input came too fast');
			else if (socket.writableLength > maxBufferedOutputBytes) destroySocket('output was not read');
		}

		function countPastedBytes(byteCount: number): void {
			if (!pasteBucket.tryConsume(byteCount)) destroySocket(`pasted more than ${maxPasteMegabytes} MB`);
			exemptByteCount = Math.min(maxExemptBytes, exemptByteCount + byteCount * pasteOverheadFactor);
		}

		const trackedSocket: TrackedSocket = {
			socket,
			address,
			setPlaying,
			countInput,
			countPastedBytes,
			countExpensiveRequest: () => countInput(bytesPerSecond),
			countHandshake() {
				isRateLimited = !connectionBuckets.getBucket(address).tryConsume();
			},
			checkLimits: () => (isRateLimited ? addressLimitFailure : checkConnectionCounts(address)),
			markLoggedIn() {
				if (pendingSockets.delete(trackedSocket)) loggedInSockets.add(trackedSocket);
			},
		};
		setPlaying(false);
		socket.on('close', () => {
			cancelTimeout?.();
			pendingSockets.delete(trackedSocket);
			loggedInSockets.delete(trackedSocket);
		});
		pendingSockets.add(trackedSocket);
		if (pendingSockets.size > limits.maxPendingConnections) evictPendingSocket();
		return trackedSocket;
	}

	return {
		trackSocket,
		destroySockets() {
			for (const {socket} of pendingSockets.union(loggedInSockets)) socket.destroy();
		},
	};
}
