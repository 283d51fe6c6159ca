import type {Connection} from 'ssh2';
import {type ChannelServices, type ClientIdentity, type ConnectionContext, serveChannel} from './channel.ts';
import type {TrackedSocket} from './connection-limiter.ts';

/** Serves the channels of an authenticated connection. */
export function serveConnection(
	connection: Connection,
	{socket, setPlaying, countPastedBytes, countExpensiveRequest}: TrackedSocket,
	client: ClientIdentity,
	services: ChannelServices,
): void {
	/** Maps each open channel to the function that closes it. */
	const openChannels = new Map<ConnectionContext, () => void>();
	const playingChannels = new Set<ConnectionContext>();
	let hasRequestedForwarding = false;

	connection.on('request', (_accept, reject) => {
		hasRequestedForwarding = true;
		reject?.();
	});
	connection.on('session', (accept, reject) => {
		countExpensiveRequest();
		if (socket.destroyed) return;
		if (openChannels.size >= services.limits.maxChannels) return reject();
		const context: ConnectionContext = {
			client,
			socket,
			countPastedBytes,
			hasRequestedForwarding,
			onProgramStart() {
				playingChannels.add(context);
				setPlaying(true);
			},
			onFinish() {
				openChannels.delete(context);
				if (playingChannels.delete(context) && playingChannels.size === 0) setPlaying(false);
			},
		};
		openChannels.set(context, serveChannel(accept(), context, services));
	});
	socket.on('close', () => {
		for (const closeChannel of openChannels.values()) closeChannel();
	});
}
