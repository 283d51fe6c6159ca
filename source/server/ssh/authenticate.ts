import type {AuthContext, Connection, PublicKeyAuthContext} from 'ssh2';
import {err, type Result, type ResultError} from '../../utils/result.ts';
import {getFingerprint, parseKey} from './keys.ts';

/** High, because an agent offers each of its keys in turn. */
const maxAttempts = 40;

type AuthOptions = {
	/** Called for each attempt, because other clients may have logged in since this one connected. */
	checkLimits(): Result;
	/** The fingerprints that a private server accepts. Undefined for a public server. */
	authorizedKeys: ReadonlySet<string> | undefined;
	isBanned(fingerprint: string): boolean;
	/** `fingerprint` is undefined for a guest. */
	onAccept(fingerprint: string | undefined): void;
	onReject(error: ResultError): void;
};

export const bannedKeyFailure = err('banned', 'This key is barred from this server.');
const unauthorizedFailure = err('unauthorized', 'This server is private. Ask its host to add your public key.');

const rejectAttempt = (context: AuthContext): void => context.reject(['publickey', 'keyboard-interactive']);

export function authenticateConnection(connection: Connection, options: AuthOptions): void {
	const {authorizedKeys} = options;
	/** Once defined, no later attempt on this connection succeeds. */
	let connectionError: ResultError | undefined;
	let attemptCount = 0;

	function acceptClient(context: AuthContext, fingerprint?: string): void {
		options.onAccept(fingerprint);
		context.accept();
	}

	function authenticateKey(context: PublicKeyAuthContext): void {
		const {signature, blob, hashAlgo} = context;
		const key = parseKey(context.key.data);
		const fingerprint = key?.type === context.key.algo ? getFingerprint(key) : undefined;
		if (fingerprint && options.isBanned(fingerprint)) connectionError ??= bannedKeyFailure.error;
		if (!fingerprint || connectionError || authorizedKeys?.has(fingerprint) === false) rejectAttempt(context);
		// A request without a signature only asks whether the key is acceptable.
		else if (!signature || !blob) context.accept();
		// `verify` may return an Error, which is truthy.
		else if (key?.verify(blob, signature, hashAlgo) === true) acceptClient(context, fingerprint);
		else rejectAttempt(context);
	}

	connection.on('authentication', context => {
		const checked = options.checkLimits();
		if (!checked.ok) connectionError ??= checked.error;
		const guestError = connectionError ?? (authorizedKeys && unauthorizedFailure.error);
		if (++attemptCount > maxAttempts) connection.end();
		else if (context.method === 'publickey') authenticateKey(context);
		// Clients try the "none" method first, so accepting guests by it would make every client a guest.
		else if (context.method !== 'keyboard-interactive') rejectAttempt(context);
		else if (!guestError) acceptClient(context);
		else {
			options.onReject(guestError);
			// A request with instructions and no prompts is the only way to show the client a reason.
			context.prompt([], '', guestError.message, () => context.reject(['publickey']));
		}
	});
}
