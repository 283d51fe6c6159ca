import {rmSync} from 'node:fs';
import {setTimeout as sleep} from 'node:timers/promises';
import {isDeepStrictEqual} from 'node:util';
import {spawn} from '@lydell/node-pty';
import {createEmulator, createFooterPattern} from '../support/terminal-emulator.ts';
import {cliPath, createProcessEnv, makeTempDirectory} from '../support/terminal-environment.ts';
import {captureFrame, type Size, type TimedFrame} from './svg.ts';

const frameIntervalMs = 60;
const keyIntervalMs = 180;

/** A string is one key, a number is a pause in milliseconds, and a pattern must appear before the next step. */
type Step = string | number | RegExp;

export type Scene = {commandLine: string; steps: Step[]};

/** Plays `steps` in the built program, in a real pty and a temporary home directory. Returns each distinct screen. */
export async function recordScene({commandLine, steps}: Scene, size: Size) {
	const home = makeTempDirectory();
	const emulator = createEmulator(size);
	const args = [cliPath, ...commandLine.split(' ').filter(Boolean)];
	const pty = spawn(process.execPath, args, {
		cols: size.columns,
		rows: size.rows,
		cwd: home,
		env: createProcessEnv(home),
	});
	const exited = new Promise(resolve => pty.onExit(resolve));
	pty.onData(emulator.write);
	const timedFrames: TimedFrame[] = [];

	async function recordFrames(durationMs: number) {
		for (let elapsedMs = 0; elapsedMs < durationMs; elapsedMs += frameIntervalMs) {
			await sleep(frameIntervalMs);
			const frame = captureFrame(emulator.terminal);
			const previous = timedFrames.at(-1);
			const isPartial = emulator.terminal.modes.synchronizedOutputMode;
			if (previous && (isPartial || isDeepStrictEqual(frame, previous.frame))) previous.durationMs += frameIntervalMs;
			else timedFrames.push({frame, durationMs: frameIntervalMs});
		}
	}

	try {
		await emulator.waitForScreen(createFooterPattern(size.rows));
		for (const step of steps) {
			if (typeof step === 'string') pty.write(step);
			else if (step instanceof RegExp) await emulator.waitForScreen(step);
			await recordFrames(typeof step === 'number' ? step : keyIntervalMs);
		}
		return timedFrames;
	} finally {
		pty.kill();
		await exited;
		rmSync(home, {recursive: true, force: true});
	}
}
