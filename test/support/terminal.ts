import {spawn} from '@lydell/node-pty';
import {expect, onTestFinished} from 'vitest';
import {createTempDirectory} from './temp-directory.ts';
import {createEmulator, initialModes} from './terminal-emulator.ts';
import {cliPath, createProcessEnv} from './terminal-environment.ts';

/** Give the same `home` to start twice with the same data. */
type PtyOptions = {columns?: number; rows?: number; env?: Record<string, string>; home?: string};

/** Runs any command in a real pty until the test ends. */
export function startInPty(command: string, args: string[], options: PtyOptions = {}) {
	const {columns = 80, rows = 24, env, home = createTempDirectory()} = options;
	const emulator = createEmulator({columns, rows});
	const pty = spawn(command, args, {cols: columns, rows, cwd: home, env: {...createProcessEnv(home), ...env}});
	let isRunning = true;
	pty.onData(emulator.write);
	const exited = new Promise<number>(resolve => {
		pty.onExit(async ({exitCode, signal}) => {
			isRunning = false;
			await emulator.write('');
			resolve(signal ? -signal : exitCode);
		});
	});
	onTestFinished(async () => {
		if (isRunning) {
			pty.kill('SIGKILL');
			await exited;
		}
	});

	return {
		...emulator,
		home,
		pid: pty.pid,
		/** The exit code, or minus the number of the signal that killed it. */
		exited,
		type: (text: string) => pty.write(text),
		signal: (name: NodeJS.Signals) => pty.kill(name),
		/** Closes the pty's master side, as closing a window does. */
		hangUp: () => pty.destroy(),
		resize(newColumns: number, newRows: number) {
			emulator.resize(newColumns, newRows);
			pty.resize(newColumns, newRows);
		},
	};
}

/** Runs the built program in a real pty until the test ends. */
export function startWordcade(args: string[] = [], options: PtyOptions = {}) {
	return startInPty(process.execPath, [cliPath, ...args], options);
}

/** Starts a program from an interactive shell that has some scrollback, to inspect the terminal after it exits. */
export async function startShell(script: string, args = '') {
	const env = {PS1: '$ ', NODE: process.execPath, SCRIPT: script, HISTFILE: ''};
	const shell = startInPty('bash', ['--norc', '--noprofile', '--noediting', '-i'], {env});
	const scrollback = Array.from({length: 40}, (_, line) => `line ${line + 1}`).join('\n');
	// An interactive shell resets the tty after some kinds of exit, so an intermediate `sh` reads its settings first.
	const runCommand = `echo pid $$; exec "$NODE" "$SCRIPT" ${args}`;
	const jobCommand = `a=$(stty -g); sh -c "$RUN"; echo end $? $([ $a = $(stty -g) ] && echo same || echo changed)`;
	shell.type(`export RUN='${runCommand}'; seq -f 'line %g' 40; sh -c '${jobCommand}'\r`);
	await expect.poll(shell.getOutput).toMatch(/pid \d+\r/);

	return {
		...shell,
		signal: (name: NodeJS.Signals) => process.kill(Number(/pid (\d+)/.exec(shell.getOutput())[1]), name),
		restoredState: {modes: initialModes, tty: 'same', hasScrollback: true, printed: ''},
		/** Resolves to the terminal's state once the program has exited. */
		async waitForExit() {
			const exitPattern = /^pid \d+\n(.*)end (\d+) (\w+)$/ms;
			await shell.waitForScreen(exitPattern);
			const [, printed, exitCode, tty] = exitPattern.exec(shell.getHistory());
			const hasScrollback = shell.getHistory().includes(scrollback);
			return {modes: shell.getModes(), tty, hasScrollback, printed: printed.trim(), exitCode: Number(exitCode)};
		},
	};
}
