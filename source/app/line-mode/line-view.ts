import type {LineTerminal} from '../../terminal/line-terminal.ts';
import type {AppActor} from '../machine/app-actor.ts';
import type {Screen} from '../machine/events.ts';
import {createBusyDialog, type DialogCommand, type DialogContext, parseCommand} from './dialog.ts';
import {createScreenDialog} from './screen-dialogs.ts';

type LineViewOptions = {actor: AppActor; terminal: LineTerminal; onQuit(): void; onError(error: unknown): void};

const roundCommandNames = ['time', 'hint', 'giveup'];

/** The line view of `actor`. Returns a function that closes it and its terminal. */
export function mountLineView({actor, terminal, onQuit, onError}: LineViewOptions): () => void {
	const {environment} = actor.getSnapshot().context;
	const subscriptions = new DisposableStack();
	const usedKeys = new Set<string>();
	let dialogResources = new DisposableStack();
	let dialog = createBusyDialog();
	let currentScreen: Screen | undefined;
	let isRefreshScheduled = false;
	let nextLineTimer: NodeJS.Immediate | undefined;

	const context: DialogContext = {
		environment,
		send: actor.send,
		onError,
		print(...lines) {
			// A screen reader would say "middle dot".
			const texts = lines.flatMap(line => (line ? line.replaceAll(' · ', ', ').split('\n') : []));
			if (!subscriptions.disposed) terminal.writeLines(texts);
		},
		refresh() {
			if (isRefreshScheduled) return;
			isRefreshScheduled = true;
			// Deferred, so that the machine has settled.
			queueMicrotask(() => runGuarded(printNews));
		},
		openDialog(createDialog) {
			dialogResources.dispose();
			dialogResources = new DisposableStack();
			dialog = createDialog();
			context.refresh();
		},
		defer: callback => dialogResources.defer(callback),
		isFirstTime: key => !usedKeys.has(key) && Boolean(usedKeys.add(key)),
	};

	function runGuarded(callback: () => void): void {
		try {
			if (!subscriptions.disposed) callback();
		} catch (error) {
			onError(error);
		}
	}

	function printNews(): void {
		isRefreshScheduled = false;
		const snapshot = actor.getSnapshot();
		if (snapshot.status === 'error') throw snapshot.error;
		if (snapshot.status !== 'active') {
			onQuit();
			return;
		}

		const {screen, notice} = snapshot.context;
		if (screen !== currentScreen) {
			currentScreen = screen;
			context.openDialog(() => createScreenDialog(screen, context));
		}

		if (notice) actor.send({type: 'dismissNotice'});
		// Echo is turned off before the prompt for a secret is printed.
		terminal.setSecret(dialog.isSecret?.() ?? false);
		context.print(notice, ...dialog.readNews());
		// One line for each turn of the event loop, so that a script does not delay a server's other players.
		nextLineTimer ??= setImmediate(() => runGuarded(handleNextLine));
	}

	function getCommands(): Record<string, DialogCommand> {
		const printHelp = (): void =>
			context.print(dialog.usage, ...Object.entries(getCommands()).map(([name, {help}]) => `/${name} ${help}.`));
		return {
			board: {help: 'repeats what is current', run: () => context.print(...dialog.describe())},
			help: {help: 'lists the commands', run: printHelp},
			menu: {help: 'goes to the main menu', run: () => actor.send({type: 'openDashboard'})},
			quit: {help: 'ends the program', run: () => actor.send({type: 'quit'})},
			...dialog.commands,
		};
	}

	function handleLine(line: string): void {
		const parsed = parseCommand(line);
		const command = parsed && new Map(Object.entries(getCommands())).get(parsed.name);
		if (!parsed) dialog.handleLine(line);
		else if (command) command.run(parsed.argument);
		else if (roundCommandNames.includes(parsed.name)) context.print(`/${parsed.name} works only during play.`);
		// The line is not quoted, because it may be a secret.
		else context.print('There is no such command here. /help lists them.');
	}

	function handleNextLine(): void {
		nextLineTimer = undefined;
		const line = terminal.peekLine();
		const text = line && (line.ok ? line.value : '');
		// A line typed at a terminal waits only for the program, and is refused during another player's turn.
		const mustWait = environment.lineMode === 'pipe' || dialog.isBusy?.(undefined);
		if (terminal.isBlocked() || (mustWait && dialog.isBusy?.(text))) return;
		if (!line) {
			if (terminal.isEnded()) handleLine('/quit');
			return;
		}

		if (!terminal.takeLine()) return;
		if (line.ok) handleLine(line.value);
		else context.print(line.error.message);
		context.refresh();
	}

	const {refresh} = context;
	subscriptions.defer(terminal.close);
	subscriptions.defer(() => dialogResources.dispose());
	subscriptions.defer(() => clearImmediate(nextLineTimer));
	subscriptions.defer(terminal.subscribe(refresh));
	subscriptions.defer(actor.subscribe({next: refresh, error: refresh, complete: refresh}).unsubscribe);
	refresh();
	return () => subscriptions.dispose();
}
