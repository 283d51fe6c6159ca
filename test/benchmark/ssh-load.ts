import {fork} from 'node:child_process';
import {once} from 'node:events';
import {setTimeout as sleep} from 'node:timers/promises';
import ssh2 from 'ssh2';
import {cliPath} from '../support/terminal-environment.ts';
import {env} from './environment.ts';

export const timeoutMs = 10_000;

/** Runs a server on loopback in a process of its own. */
export async function launchServer(script: string, args: string[] = []) {
	const execArgv = ['--expose-gc', '--import', import.meta.resolve('./ssh-probe.js')];
	// Without a terminal of its own, stock Ink would draw no colours.
	const child = fork(script, args, {env: {...env, FORCE_COLOR: '2'}, execArgv, stdio: ['ignore', 'pipe', 2, 'ipc']});
	const [banner] = await once(child.stdout, 'data');
	child.stdout.resume();
	return {
		port: Number(/127\.0\.0\.1:(\d+)/.exec(String(banner))[1]),
		/** Returns the server's CPU time so far and its memory in MB. After `trackTurns`, the next call also has `longestTurnMs`. */
		async getUsage({collectGarbage = false, trackTurns = false} = {}) {
			child.send({collectGarbage, trackTurns});
			return (await once(child, 'message'))[0];
		},
		async stop() {
			child.disconnect();
			await once(child, 'exit');
		},
	};
}

export const launchWordcade = (...flags: string[]) =>
	launchServer(cliPath, [
		'serve',
		'--port',
		'0',
		'--max-connections',
		'400',
		'--max-per-address',
		'400',
		'--max-per-minute',
		'3000',
		...flags,
	]);

/** Connects with `key` or a new one, or as a guest, and resolves once the output contains `expectedText`. */
export async function connectPlayer(
	port: number,
	command: string,
	expectedText: string,
	{hasKey = true, key = undefined} = {},
) {
	const client = new ssh2.Client();
	const privateKey = hasKey ? (key ?? ssh2.utils.generateKeyPairSync('ed25519')).private : undefined;
	client.connect({host: '127.0.0.1', port, username: 'bench', privateKey, tryKeyboard: true});
	await once(client, 'ready');
	client.setNoDelay(true).on('error', () => {});
	const channel = await new Promise<ssh2.ClientChannel>((resolve, reject) => {
		const pty = {cols: 80, rows: 24, term: 'xterm-256color'};
		client.exec(command, {pty}, (error, stream) => (error ? reject(error) : resolve(stream)));
	});
	let initialOutput = '';
	const appendOutput = (text: string) => (initialOutput += text);
	channel.setEncoding('utf8').on('data', appendOutput);

	/** Resolves to the milliseconds until `text` arrives, or until `timeoutMs`. */
	function measureTimeUntil(text: string) {
		const start = performance.now();
		return new Promise<number>(resolve => {
			const timer = setTimeout(stopWaiting, timeoutMs);
			const checkChunk = (chunk: string) => chunk.includes(text) && stopWaiting();
			function stopWaiting() {
				clearTimeout(timer);
				channel.off('data', checkChunk);
				resolve(performance.now() - start);
			}
			channel.on('data', checkChunk);
		});
	}

	if ((await measureTimeUntil(expectedText)) >= timeoutMs)
		throw new Error(`Timed out waiting for "${expectedText}" after: ${command}`);
	channel.off('data', appendOutput);
	return {
		channel,
		initialOutput,
		/** Measures the time until `expectedResponse` arrives, which distinguishes the response from a clock tick. */
		pressKey(key: string, expectedResponse: string) {
			channel.write(key);
			return measureTimeUntil(expectedResponse);
		},
		async disconnect() {
			await once(client.end(), 'close');
		},
	};
}

/** Runs `action` once per player in each interval, at a random offset. Resolves to all the measured times. */
export async function runAtIntervals<Player>(
	players: Player[],
	{iterationCount, intervalMs}: {iterationCount: number; intervalMs: number},
	action: (player: Player, iteration: number) => Promise<number>,
) {
	const start = performance.now();
	const times = players.map(async player => {
		const playerTimes: number[] = [];
		// Stock Ink throttles, so offsets leave a gap between keys.
		for (let iteration = 0; iteration < iterationCount; iteration++) {
			const dueTime = start + (iteration + Math.random() * 0.8) * intervalMs;
			await sleep(Math.max(0, dueTime - performance.now()));
			playerTimes.push(await action(player, iteration));
		}
		return playerTimes;
	});
	return (await Promise.all(times)).flat();
}
