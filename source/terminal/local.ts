import {closeSync} from 'node:fs';
import {isatty} from 'node:tty';
import type {ReactNode} from 'react';
import {addListener} from '../utils/events.ts';
import {formatCrashMessage} from './crash-message.ts';
import type {Display} from './display.ts';
import {mountApp} from './ink-adapter.tsx';
import {detectCapabilities, type Terminal} from './terminal.ts';

type RenderApp = (display: Display, quit: () => void) => ReactNode;

/** As a shell reports them: 128 plus the signal's number. */
const signalExitCodes = {SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143};
const hasJobControl = process.platform !== 'win32';

function createLocalTerminal(handlers: Pick<Terminal, 'interrupt' | 'suspend'>): Terminal {
	const {stdin, stdout} = process;
	return {
		...detectCapabilities(process.env, process.platform),
		...handlers,
		// A serial line reports no size.
		getSize: () => ({columns: stdout.columns || 80, rows: stdout.rows || 24}),
		onResize: listener => addListener(stdout, 'resize', listener),
		onData: listener => addListener(stdin, 'data', listener),
		onDrain: listener => addListener(stdout, 'drain', listener),
		pause: () => stdin.pause(),
		resume: () => stdin.resume(),
		write: text => stdout.write(text) || stdout.writableLength === 0,
	};
}

/** Node aborts at exit if it cannot reset a tty that has hung up, but skips a closed file descriptor. */
function closeHungUpTerminalsOnExit(): void {
	const ttyDescriptors = [0, 1, 2].filter(isatty);
	process.on('exit', () => {
		for (const descriptor of ttyDescriptors) if (!isatty(descriptor)) closeSync(descriptor);
	});
}

function startApp(renderApp: RenderApp, onExit: (exitCode: number) => void): void {
	const {stdin, stdout, stderr} = process;
	let hasStopped = false;

	function stopApp(exitCode: number, message?: string): void {
		if (hasStopped) return;
		hasStopped = true;
		// The app may quit during its first render, before `mountApp` has returned.
		queueMicrotask(() => {
			app.close();
			for (const unsubscribe of subscriptions) unsubscribe();
			stdin.setRawMode(false).pause();
			if (message) stderr.write(message);
			onExit(exitCode);
		});
	}

	function handleError(error: unknown): void {
		stopApp(1, formatCrashMessage(error));
	}

	function resumeApp(): void {
		// The shell has reset the tty, so Node's cached mode is stale. The window size may be stale too.
		stdin.setRawMode(false).setRawMode(true);
		process.kill(process.pid, 'SIGWINCH');
		app.repaint();
	}

	function suspendApp(): void {
		app.suspend();
		stdin.setRawMode(false);
		process.off('SIGTSTP', suspendApp);
		// Stops the process group, as the shell may be waiting for a parent such as npm. This returns after `fg`.
		process.kill(0, 'SIGTSTP');
		process.on('SIGTSTP', suspendApp);
		resumeApp();
	}

	// These listeners are never removed, because restoring a terminal that has hung up also emits an error.
	const handleHangUp = (): void => stopApp(signalExitCodes.SIGHUP);
	stdin.on('error', handleHangUp).on('end', handleHangUp);
	stdout.on('error', handleHangUp);
	closeHungUpTerminalsOnExit();

	const subscriptions = [
		...Object.entries(signalExitCodes).map(([signal, code]) => addListener(process, signal, () => stopApp(code))),
		...(hasJobControl ? [addListener(process, 'SIGTSTP', suspendApp)] : []),
		addListener(process, 'uncaughtException', handleError),
		addListener(process, 'exit', () => app.close()),
	];

	stdin.setRawMode(true);
	const terminal = createLocalTerminal({
		interrupt: () => stopApp(signalExitCodes.SIGINT),
		suspend: hasJobControl ? suspendApp : undefined,
	});
	const quit = (): void => stopApp(0);
	const app = mountApp(terminal, display => renderApp(display, quit), handleError);
}

/** Runs an app in the terminal that started the program, and resolves to the exit code. */
export async function runInLocalTerminal(renderApp: RenderApp): Promise<number> {
	if (!process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb') {
		process.stderr.write(
			'Wordcade needs a terminal to play in. Run it without a pipe, or add --plain for line mode.\n',
		);
		return 1;
	}
	return new Promise(resolve => startApp(renderApp, resolve));
}
