import type {LineMode} from '../../app/environment.ts';
import {type AppActor, getActivity, startAppActor} from '../../app/machine/app-actor.ts';
import type {Route} from '../../app/machine/events.ts';
import {describeErrorOrigin} from '../log.ts';
import type {ServerContext} from '../server-context.ts';
import type {ExitResult} from '../ssh/channel.ts';
import type {SessionEnvironment} from './environment.ts';
import type {SessionUser} from './session-user.ts';

/** The terminal that a session is attached to. */
export type TerminalHandle = {close(exitResult: ExitResult): void};

/** One user's running app, which can outlive a connection. Each `reason` is written to the log. */
export type Session = {
	user: SessionUser;
	actor: AppActor;
	isDisconnected(): boolean;
	/** Whether a new connection with `commandLine` resumes this session instead of replacing it. */
	canResume(commandLine: string, lineMode: LineMode | undefined): boolean;
	setLineMode: SessionEnvironment['setLineMode'];
	/** Closes the previous terminal, if it is still attached. */
	attach(terminal: TerminalHandle): void;
	/** Call when `terminal` has closed. If the user has a key, the session waits for `reconnectTimeoutSeconds`. */
	detach(terminal: TerminalHandle): void;
	/** Stores no result. The round of a user with a key stays saved. */
	end(reason: string, exitResult?: ExitResult): void;
};

export type SessionOptions = {
	user: SessionUser;
	environment: SessionEnvironment;
	route: Route;
	commandLine: string;
};

export type SessionServices = Pick<ServerContext, 'limits' | 'clock' | 'log' | 'names'>;

const replacedExit: ExitResult = {
	text: 'Your key has connected again, so play goes on there. To be a second player, use ssh -S none -o PubkeyAuthentication=no.',
	exitCode: 0,
};
const crashExit: ExitResult = {
	text: 'Wordcade stopped because of an error. Your results are safe.',
	exitCode: 1,
};

const hasResumableState = (actor: AppActor): boolean =>
	!['dashboard', 'difficulty', 'review'].includes(getActivity(actor).screenType);

export function createSession(options: SessionOptions, {limits, clock, log, names}: SessionServices): Session {
	const {user, environment, route} = options;
	const {id, hasKey, events} = user;
	// No dashboard entry has this id, so the dashboard then opens on its first entry, and Enter plays.
	const welcomePage = {...environment.roomService.namePage, id: 'welcome'};
	const needsName = hasKey && environment.lineMode !== 'pipe' && !names.getChosenName(id);
	const startsOnNamePage = needsName && route.type === 'openDashboard';
	const actor = startAppActor(environment, startsOnNamePage ? {type: 'openPage', page: welcomePage} : route);
	/** After any other route, the name page opens when the user first reaches the dashboard. */
	let isNamePagePending = needsName && !startsOnNamePage;
	let terminal: TerminalHandle | undefined;
	let cancelReconnectTimeout: (() => void) | undefined;
	let wasLoading = true;
	let isClosed = false;
	const isDisconnected = (): boolean => cancelReconnectTimeout !== undefined;

	function end(reason: string, exitResult = replacedExit): void {
		if (isClosed) return;
		isClosed = true;
		cancelReconnectTimeout?.();
		try {
			if (actor.getSnapshot().status === 'active') actor.send({type: 'quit'});
		} catch (error) {
			log(`${id} met ${describeErrorOrigin(error)}`);
		}
		terminal?.close(exitResult);
		log(`${id} left: ${reason}`);
		events.emit('end');
	}

	const handleCrash = (error: unknown): void => end(describeErrorOrigin(error), crashExit);

	function handleStateChange(): void {
		const {screenType} = getActivity(actor);
		// A round that was still loading when the user disconnected could not be paused until now.
		if (isDisconnected() && wasLoading && screenType === 'play') actor.send({type: 'pause'});
		wasLoading = screenType === 'loading';
		if (!isNamePagePending || screenType !== 'dashboard') return;
		isNamePagePending = false;
		actor.send({type: 'openPage', page: welcomePage});
	}

	events.on('crash', handleCrash);
	actor.subscribe({next: handleStateChange, error: handleCrash});

	return {
		user,
		actor,
		end,
		isDisconnected,
		setLineMode: environment.setLineMode,
		canResume(commandLine, lineMode) {
			const {screenType, gameId, roomCode} = getActivity(actor);
			// Outside a room, a pipe starts afresh, and another view reopens the saved round with its own module.
			const hasPipe = lineMode === 'pipe' || environment.lineMode === 'pipe';
			const isSupportedView = lineMode === environment.lineMode || screenType === 'arena';
			if (!roomCode && (hasPipe || !isSupportedView)) return false;
			const resumeCommands = [
				'',
				gameId,
				screenType === 'arena' && 'arena',
				roomCode && `join ${roomCode.toLowerCase()}`,
			];
			const isResumeCommand = commandLine === options.commandLine || resumeCommands.includes(commandLine.toLowerCase());
			return isResumeCommand && hasResumableState(actor);
		},
		attach(nextTerminal) {
			const previousTerminal = terminal;
			const wasDisconnected = isDisconnected();
			terminal = nextTerminal;
			cancelReconnectTimeout?.();
			cancelReconnectTimeout = undefined;
			if (previousTerminal) actor.send({type: 'pause'});
			previousTerminal?.close(replacedExit);
			if (wasDisconnected) events.emit('reconnect');
		},
		detach(closedTerminal) {
			if (isClosed || closedTerminal !== terminal) return;
			terminal = undefined;
			if (!hasKey || !hasResumableState(actor)) return end('the connection closed');
			cancelReconnectTimeout = clock.schedule(limits.reconnectTimeoutSeconds * 1000, () => end('did not come back'));
			actor.send({type: 'pause'});
			log(`${id} dropped`);
			events.emit('disconnect');
		},
	};
}
