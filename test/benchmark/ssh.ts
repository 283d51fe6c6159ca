import {join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {getMedian, getPercentile, printTable} from './report.ts';
import {horizontalKeys} from './scenarios.ts';
import {connectPlayer, launchServer, launchWordcade, runAtIntervals} from './ssh-load.ts';

const intervalMs = 500;
/** Even counts, so that each cursor returns to its initial tile. */
const iterationCounts = {warmUp: 2, measured: 12};
const maxP99Ms = 50;
const churnOptions = {count: 500, concurrency: 10, keepSeconds: 15};
const boggleCommand = 'boggle --difficulty medium --time 600';

const targets = {
	'stock Ink': {
		launch: () => launchServer(join(import.meta.dirname, 'ssh-stock-server.js')),
		playerCounts: [10, 15, 20, 25, 30, 40, 50],
		expectedResponses: ['\x1b[1mL\x1b[22m\x1b[27m', '\x1b[1mP\x1b[22m\x1b[27m'],
	},
	Wordcade: {launch: launchWordcade, playerCounts: [50, 100, 150, 200, 250, 300, 350], expectedResponses: ['▸', '▸']},
};

/** Adds players until p99 exceeds `maxP99Ms` twice in a row, since a single failure may be noise. */
async function rampUpLoad(name: string, {launch, playerCounts, expectedResponses}) {
	const server = await launch();
	const pressNextKey = (player, iteration) =>
		player.pressKey(horizontalKeys[iteration % 2], expectedResponses[iteration % 2]);
	const players = [await connectPlayer(server.port, boggleCommand, 'Score')];
	await runAtIntervals(players, {iterationCount: 40, intervalMs: 50}, pressNextKey);
	const singlePlayerUsage = await server.getUsage();
	const rows = [];
	let capacity = 0;
	for (const [step, playerCount] of playerCounts.entries()) {
		while (players.length < playerCount) players.push(await connectPlayer(server.port, boggleCommand, 'Score'));
		await runAtIntervals(players, {iterationCount: iterationCounts.warmUp, intervalMs}, pressNextKey);
		const before = await server.getUsage();
		const times = await runAtIntervals(players, {iterationCount: iterationCounts.measured, intervalMs}, pressNextKey);
		const after = await server.getUsage();
		const p99 = getPercentile(times, 0.99);
		rows.push({
			Server: name,
			Players: playerCount,
			'p50, ms': getMedian(times).toFixed(1),
			'p99, ms': p99.toFixed(1),
			'CPU a key, ms': ((after.cpuMs - before.cpuMs) / times.length).toFixed(1),
			'Resident MB a player': ((after.resident - singlePlayerUsage.resident) / (playerCount - 1)).toFixed(2),
		});
		if (p99 < maxP99Ms) capacity = playerCount;
		else if (capacity < playerCounts[step - 1]) break;
	}
	await server.stop();
	return {rows, capacity};
}

async function measureCapacity() {
	const results = [];
	for (const [name, target] of Object.entries(targets)) results.push(await rampUpLoad(name, target));
	const [stock, wordcade] = results;
	printTable([...stock.rows, ...wordcade.rows]);
	console.log(
		`\nPlayers served at two keys a second and a p99 under ${maxP99Ms} ms: ${wordcade.capacity}; stock Ink: ${stock.capacity}.`,
	);
}

/** Half of the clients have a key and disconnect mid-round, so that the server retains their rounds. */
async function measureChurn() {
	const server = await launchWordcade('--keep-seconds', String(churnOptions.keepSeconds));
	const rows = [];
	async function cycleConnections(count: number, label: string) {
		const workers = Array.from({length: churnOptions.concurrency}, async (_, workerIndex) => {
			for (let connectionIndex = 0; connectionIndex < count / churnOptions.concurrency; connectionIndex++) {
				await (await connectPlayer(server.port, boggleCommand, 'Score', {hasKey: workerIndex % 2 === 0})).disconnect();
			}
		});
		await Promise.all(workers);
		// Lets the server finish closing the sockets.
		await sleep(2000);
		const {heap, resident} = await server.getUsage({collectGarbage: true});
		rows.push({Connections: label, 'Live heap MB': heap.toFixed(1), 'Resident MB': resident.toFixed(0)});
	}
	await cycleConnections(50, 'the first 50');
	await cycleConnections(churnOptions.count, `${churnOptions.count} more`);
	await sleep(churnOptions.keepSeconds * 1000);
	await cycleConnections(0, 'once their rounds have expired');
	await server.stop();
	printTable(rows);
}

export async function runBenchmark(names: string[]) {
	for (const [name, measurePart] of Object.entries({capacity: measureCapacity, churn: measureChurn})) {
		if (names.length > 0 && !names.includes(name)) continue;
		await measurePart();
		console.log();
	}
}
