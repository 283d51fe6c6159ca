import type {ServerContext} from '../server-context.ts';
import type {ExitResult} from '../ssh/channel.ts';
import {createBurstBucket} from '../token-bucket.ts';
import type {Session, TerminalHandle} from './session.ts';
import type {MountView} from './views.tsx';

export type TerminalServices = Pick<ServerContext, 'limits' | 'clock' | 'log'>;

function quitSession(session: Session, exitCode: number): void {
	const advice = session.user.hasKey
		? ''
		: " A guest's results are not kept: make a key with ssh-keygen to keep yours.";
	session.end('quit', {text: `Thanks for playing.${advice}`, exitCode});
}

/** Renders `session` with `mountView` until it or the channel ends. Returns the function to call when the channel closes. */
export function attachTerminal(
	session: Session,
	mountView: MountView,
	exit: (result: ExitResult) => void,
	{limits, clock, log}: TerminalServices,
): () => void {
	const {actor, user} = session;
	const idleTimeoutMs = limits.idleTimeoutSeconds * 1000;
	const keyBucket = createBurstBucket(limits.maxKeysPerSecond, clock);
	let lastInputMs = clock.now();
	let cancelIdleCheck = clock.schedule(idleTimeoutMs, checkIdleTimeout);

	function stopRendering(): void {
		cancelIdleCheck();
		closeView();
	}

	const handle: TerminalHandle = {
		close(exitResult) {
			stopRendering();
			exit(exitResult);
		},
	};

	function disconnectUser(reason: string): void {
		log(`${user.id} was cut off: ${reason}`);
		handle.close({text: `The connection was closed because ${reason}.`, exitCode: 1});
		session.detach(handle);
	}

	function checkIdleTimeout(): void {
		const remainingMs = lastInputMs + idleTimeoutMs - clock.now();
		if (remainingMs > 0) cancelIdleCheck = clock.schedule(remainingMs, checkIdleTimeout);
		else disconnectUser('it was idle for too long');
	}

	/** Returns false, and disconnects the user, if `keyCount` exceeds the rate limit. */
	function countKeys(keyCount: number): boolean {
		lastInputMs = clock.now();
		const isAllowed = keyBucket.tryConsume(keyCount);
		if (!isAllowed) disconnectUser('input came too fast');
		return isAllowed;
	}

	const closeView = mountView({
		actor,
		countKeys,
		quit: exitCode => quitSession(session, exitCode),
		onError: error => user.events.emit('crash', error),
	});
	session.attach(handle);

	return () => {
		stopRendering();
		session.detach(handle);
	};
}
