import {setTimeout as sleep} from 'node:timers/promises';
import {solveBoard} from '../../source/games/boggle/solver.ts';
import {variants} from '../../source/games/boggle/variants.ts';
import {dictionary} from '../support/dictionary.ts';
import {keys} from '../support/terminal-emulator.ts';
import {getMedian, getPercentile, printTable} from './report.ts';
import {connectPlayer, launchWordcade, runAtIntervals} from './ssh-load.ts';

const board = 'plntieaodsrcmguh';
const playerCount = 30;
const wordIntervalMs = 2000;
const wordsPerPlayer = 10;
const words = solveBoard(board, variants.sprint, dictionary).filter(({word}) => word.length === 5);
const keysPerWord = 6;
/** Every key moves the caret. */
const caret = '▏';

async function fillRoom(port: number) {
	const host = await connectPlayer(port, `room boggle --board ${board} --time 600`, 'Enter');
	const [, code] = /Room ([A-Z]{4})/.exec(host.initialOutput);
	const players = [host];
	while (players.length < playerCount) players.push(await connectPlayer(port, `join ${code}`, 'Waiting'));
	await Promise.all(players.map(player => player.pressKey(player === host ? keys.enter : '', 'Score')));
	return players;
}

export async function runBenchmark() {
	const server = await launchWordcade();
	const players = await fillRoom(server.port);
	const schedule = {iterationCount: wordsPerPlayer * keysPerWord, intervalMs: wordIntervalMs / keysPerWord};
	let bytesToOtherPlayers = 0;
	for (const {channel} of players.slice(1))
		channel.on('data', text => (bytesToOtherPlayers += Buffer.byteLength(text)));

	async function measurePhase(name: string, action: () => Promise<number[]>) {
		const [before, bytesBefore, start] = [await server.getUsage(), bytesToOtherPlayers, performance.now()];
		const times = await action();
		const seconds = (performance.now() - start) / 1000;
		return {
			'In a room of 30': name,
			'p50, ms': getMedian(times)?.toFixed(1) ?? '',
			'p99, ms': getPercentile(times, 0.99)?.toFixed(1) ?? '',
			'Server CPU, %': (((await server.getUsage()).cpuMs - before.cpuMs) / seconds / 10).toFixed(0),
			'Bytes a second to each other player': (
				(bytesToOtherPlayers - bytesBefore) /
				seconds /
				(playerCount - 1)
			).toFixed(0),
		};
	}

	function submitWords(player, iteration: number) {
		const {word} = words[(players.indexOf(player) * 3 + Math.floor(iteration / keysPerWord)) % words.length];
		return player.pressKey(word[iteration % keysPerWord] ?? keys.enter, caret);
	}
	const typeAndErase = (player, iteration: number) => player.pressKey(iteration % 2 ? keys.backspace : 'p', caret);

	const rows = [
		await measurePhase('all submit a word every 2 s', () => runAtIntervals(players, schedule, submitWords)),
	];
	// Waits for the last throttled score updates.
	await sleep(1500);
	rows.push(
		await measurePhase('one types', () =>
			runAtIntervals([players[0]], {iterationCount: 50, intervalMs: 100}, typeAndErase),
		),
	);
	rows.push(await measurePhase('nobody types', () => sleep(5000, [])));
	await server.stop();
	printTable(rows);
}
