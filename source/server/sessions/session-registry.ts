import {createSession, type Session, type SessionOptions, type SessionServices} from './session.ts';

/** A key has at most one session, so that a player cannot preview a puzzle in one window and solve it in another. */
export type SessionRegistry = {
	getSession(userId: string): Session | undefined;
	/** Ends the user's previous session, if there is one. */
	startSession(options: SessionOptions): Session;
	getAll(): Session[];
};

export function createSessionRegistry(services: SessionServices): SessionRegistry {
	const {maxConnections, maxConnectionsPerAddress} = services.limits;
	const sessions = new Map<string, Session>();
	const getAll = (): Session[] => [...sessions.values()];

	/** Applies the connection limits to disconnected sessions. Evicts the oldest, from `address` if it is over its limit. */
	function evictDisconnectedSession(address: string): void {
		const disconnected = getAll().filter(session => session.isDisconnected());
		const sameAddress = disconnected.filter(({user}) => user.address === address);
		if (sameAddress.length > maxConnectionsPerAddress) sameAddress[0]?.end('too many rounds were waiting');
		else if (disconnected.length > maxConnections) disconnected[0]?.end('too many rounds were waiting');
	}

	return {
		getAll,
		getSession: userId => sessions.get(userId),
		startSession(options) {
			const {user} = options;
			sessions.get(user.id)?.end('started afresh');
			const session = createSession(options, services);
			sessions.set(user.id, session);
			user.events.on('end', () => sessions.delete(user.id));
			user.events.on('disconnect', () => {
				// Reinserting keeps disconnected sessions in order of disconnection.
				sessions.delete(user.id);
				sessions.set(user.id, session);
				evictDisconnectedSession(user.address);
			});
			user.events.emit('start');
			return session;
		},
	};
}
