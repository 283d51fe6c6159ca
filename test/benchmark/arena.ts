import {setTimeout as sleep} from 'node:timers/promises';
import {solveBoard} from '../../source/games/boggle/solver.ts';
import {variants} from '../../source/games/boggle/variants.ts';
import {dictionary} from '../support/dictionary.ts';
import {createEmulator, keys} from '../support/terminal-emulator.ts';
import {getMedian, getPercentile, printTable} from './report.ts';
import {connectPlayer, launchWordcade, runAtIntervals} from './ssh-load.ts';

const playerCount = 100;
const playMs = 120_000;
const reviewMs = 20_000;
const wordIntervalMs = 6000;
const wordsPerPlayer = 5;
const keysPerWord = 6;
/** The time that is measured on each side of a change of phase. */
const marginMs = 3000;
/** Every key moves the caret. */
const caret = '▏';

/** The five-letter words of the board in `output`, whose tiles are the only lone capitals left of the panel. */
async function findWords(output: string) {
	const emulator = createEmulator();
	await emulator.write(output);
	const lines = emulator.getScreen().split('\n');
	const board = lines.flatMap(line => line.slice(0, 38).match(/\b[A-Z]\b/g) ?? []).join('');
	if (board.length !== 16) throw new Error(`Expected 16 tiles, and found "${board}"`);
	return solveBoard(board.toLowerCase(), variants.sprint, dictionary).filter(({word}) => word.length === 5);
}

/** Takes one whole round, because the arena's clock cannot be set. */
export async function runBenchmark() {
	const server = await launchWordcade();
	const players = [await connectPlayer(server.port, 'arena', 'Score')];
	const startMs = performance.now();
	const sleepUntil = (timeMs: number) => sleep(Math.max(0, startMs + timeMs - performance.now()), []);
	const words = await findWords(players[0].initialOutput);
	while (players.length < playerCount) players.push(await connectPlayer(server.port, 'arena', 'Score'));
	const reviewingPlayers = new Set();
	let byteCount = 0;
	for (const player of players)
		player.channel.on('data', text => {
			byteCount += Buffer.byteLength(text);
			if (text.includes('Next')) reviewingPlayers.add(player);
		});

	async function measurePhase(name: string, action: () => Promise<number[]>) {
		const [before, bytesBefore, start] = [await server.getUsage({trackTurns: true}), byteCount, performance.now()];
		const times = await action();
		const seconds = (performance.now() - start) / 1000;
		const after = await server.getUsage();
		return {
			'In an arena of 100': name,
			'p50, ms': getMedian(times)?.toFixed(1) ?? '',
			'p99, ms': getPercentile(times, 0.99)?.toFixed(1) ?? '',
			'Longest turn, CPU ms': after.longestTurnMs.toFixed(0),
			'Server CPU, %': ((after.cpuMs - before.cpuMs) / seconds / 10).toFixed(0),
			'Bytes a second to each': ((byteCount - bytesBefore) / seconds / playerCount).toFixed(0),
		};
	}

	function submitWords(player, iteration: number) {
		const {word} = words[(players.indexOf(player) * 3 + Math.floor(iteration / keysPerWord)) % words.length];
		return player.pressKey(word[iteration % keysPerWord] ?? keys.enter, caret);
	}

	const schedule = {iterationCount: wordsPerPlayer * keysPerWord, intervalMs: wordIntervalMs / keysPerWord};
	const rows = [
		await measurePhase('all submit a word every 6 s', () => runAtIntervals(players, schedule, submitWords)),
	];
	await sleepUntil(playMs - marginMs - 5000);
	rows.push(await measurePhase('nobody types', () => sleepUntil(playMs - marginMs)));
	rows.push(await measurePhase('the round ends', () => sleepUntil(playMs + marginMs)));
	await sleepUntil(playMs + reviewMs - marginMs);
	rows.push(await measurePhase('the next round starts', () => sleepUntil(playMs + reviewMs + marginMs)));
	await server.stop();
	if (reviewingPlayers.size < playerCount) throw new Error(`Only ${reviewingPlayers.size} players saw the review`);
	printTable(rows);
}
