import {randomUUID} from 'node:crypto';
import {EventEmitter} from 'node:events';
import type {ServerContext} from '../server-context.ts';
import type {ClientIdentity} from '../ssh/channel.ts';

type SessionEvents = {
	/** Never emitted for a user whose command fails. */
	start: [];
	/** The connection closed, and the session waits for a new one. A guest's session emits `end` instead. */
	disconnect: [];
	reconnect: [];
	/** Emitted exactly once, whatever ended the session. */
	end: [];
	/** Emit this to end the session because of an unexpected exception. */
	crash: [error: unknown];
};

/** The user of one session, across all of its connections. */
export type SessionUser = {
	/** The key's fingerprint, or a unique id for a guest. */
	id: string;
	hasKey: boolean;
	/** The normalized address of the latest connection. */
	address: string;
	getName(): string;
	events: EventEmitter<SessionEvents>;
};

/** A client whose profile cannot be stored becomes a guest, even with a key. */
export function createSessionUser(
	{key, address}: ClientIdentity,
	{names, profiles}: Pick<ServerContext, 'names' | 'profiles'>,
): SessionUser {
	const events = new EventEmitter<SessionEvents>();
	if (key && profiles.canStoreProfile(key))
		return {id: key, hasKey: true, address, events, getName: () => names.getDisplayName(key)};
	const id = `guest:${randomUUID()}`;
	const defaultName = names.createGuestName();
	events.once('end', () => names.releaseGuestName(id));
	return {id, hasKey: false, address, events, getName: () => names.getChosenName(id) ?? defaultName};
}
