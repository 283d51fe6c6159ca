import {execFileSync} from 'node:child_process';
import {existsSync, readdirSync, readFileSync} from 'node:fs';
import {setTimeout as sleep} from 'node:timers/promises';
import {spawn} from '@lydell/node-pty';
import {keys} from '../support/terminal-emulator.ts';
import {cliPath} from '../support/terminal-environment.ts';
import {env} from './environment.ts';
import type {Scenario} from './scenarios.ts';

/** Stock Ink gets every third key, so its throttle of 34 ms delays no frame. */
const keyIntervalMs = 25;
const timeoutMs = 20_000;

function getResidentMegabytes(pid: number) {
	return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], {encoding: 'utf8'})) / 1024;
}

/** Counts the main thread's voluntary context switches. NaN except on Linux. */
function countContextSwitches(pid: number) {
	const file = `/proc/${pid}/status`;
	return existsSync(file) ? Number(/^voluntary\S+\s+(\d+)/m.exec(readFileSync(file, 'utf8'))[1]) : Number.NaN;
}

/** The CPU time of all threads of `pid`. NaN except on Linux. */
function getCpuMs(pid: number) {
	const taskDirectory = `/proc/${pid}/task`;
	if (!existsSync(taskDirectory)) return Number.NaN;
	const times = readdirSync(taskDirectory).map(id =>
		Number.parseInt(readFileSync(`${taskDirectory}/${id}/schedstat`, 'utf8'), 10),
	);
	return times.reduce((sum, time) => sum + time) / 1e6;
}

/** Starts `script` in a real pty, and resolves at its first frame. */
export async function launchSession(script: string, {args, expectedText}: Scenario, size = {cols: 80, rows: 24}) {
	const start = performance.now();
	const pty = spawn(process.execPath, [script, ...args], {...size, env});
	const exited = new Promise(resolve => pty.onExit(resolve));
	let chunks: {time: number; text: string}[] = [];
	const getOutput = () => chunks.map(chunk => chunk.text).join('');
	const firstFrameMs = await new Promise<number>((resolve, reject) => {
		const timer = setTimeout(() => pty.kill(), timeoutMs);
		exited.then(() => reject(new Error(`The process exited without printing "${expectedText}": ${getOutput()}`)));
		pty.onData(data => chunks.push({time: performance.now(), text: data}));
		const subscription = pty.onData(() => {
			if (getOutput().includes(expectedText)) {
				resolve(performance.now() - start);
				clearTimeout(timer);
				subscription.dispose();
			}
		});
	});

	return {
		firstFrameMs,
		getMegabytes: () => getResidentMegabytes(pty.pid),
		/** Measures the time to the last byte of a response that has `expectedResponse`, its CPU time and its size. */
		async pressKey(key: string, expectedResponse = '') {
			chunks = [];
			const initialCpuMs = getCpuMs(pty.pid);
			const pressTime = performance.now();
			pty.write(key);
			const hasResponse = () => chunks.length > 0 && getOutput().includes(expectedResponse);
			do await sleep(keyIntervalMs);
			while (!hasResponse() && performance.now() - pressTime < timeoutMs);
			if (!hasResponse())
				throw new Error(
					`${JSON.stringify(key)} did not print "${expectedResponse}" in: ${args.join(' ')}\n${getOutput()}`,
				);
			return {
				time: chunks.at(-1).time - pressTime,
				cpu: getCpuMs(pty.pid) - initialCpuMs,
				bytes: Buffer.byteLength(getOutput()),
			};
		},
		/** Measures the bytes and wake-ups per second while no key is pressed. */
		async measureIdle(seconds: number) {
			chunks = [];
			const initialSwitchCount = countContextSwitches(pty.pid);
			await sleep(seconds * 1000);
			return {
				bytes: Buffer.byteLength(getOutput()) / seconds,
				wakeUps: (countContextSwitches(pty.pid) - initialSwitchCount) / seconds,
			};
		},
		async quit() {
			// Stock Ink reads keys only some time after its first frame.
			const timer = setInterval(() => pty.write(keys.ctrl('c')), keyIntervalMs);
			await exited;
			clearInterval(timer);
		},
	};
}

export async function measureFirstFrame(args: string[], expectedText: string, script = cliPath) {
	const session = await launchSession(script, {args, expectedText, keyCycle: []});
	await session.quit();
	return session.firstFrameMs;
}
