import {execFileSync} from 'node:child_process';
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {maxWorldSize} from '../../source/playground/buggles/constants.ts';
import {cliPath} from '../support/terminal-environment.ts';
import {env} from './environment.ts';
import {getMedian, measureMs, printTable} from './report.ts';

const runCount = 7;

const script = `export function tick(buggle) {
	buggle.brushDown();
	if (buggle.isOverBagel()) buggle.left();
	buggle.forward();
}`;

/** Fills the world with bagels except for a path along the edge, which maximizes the size of the output. */
function createLargestWorld() {
	const innerSize = maxWorldSize - 2;
	const innerRows = Array(innerSize).fill(`.${'o'.repeat(innerSize)}.`);
	return [`o${'.'.repeat(innerSize)}o`, ...innerRows, `o>${'.'.repeat(innerSize - 1)}o`].join('\n');
}

function writeTemporaryFile(name: string, text: string) {
	writeFileSync(join(env.HOME, name), text);
	return join(env.HOME, name);
}

function measureRun(buggle: string, world: string, ticks: number) {
	const args = [cliPath, 'buggles', '--buggle', buggle, '--world', world, '--ticks', String(ticks), '--json'];
	const runCommand = () => execFileSync(process.execPath, args, {env, maxBuffer: 2 ** 26});
	const {error} = JSON.parse(String(runCommand()));
	if (error) throw new Error(`The run ended early: ${error}`);
	return getMedian(Array.from({length: runCount}, () => measureMs(runCommand))).toFixed(0);
}

export function runBenchmark() {
	const worlds = {
		'9×7': 'loop',
		[`${maxWorldSize}×${maxWorldSize}`]: writeTemporaryFile('largest.txt', createLargestWorld()),
	};
	const buggles = {wandering: 'wandering', 'a script': writeTemporaryFile('mine.js', script)};
	printTable(
		Object.entries(worlds).flatMap(([size, world]) =>
			Object.entries(buggles).map(([name, buggle]) => ({
				World: size,
				Buggle: name,
				'No ticks, ms': measureRun(buggle, world, 0),
				'A million ticks, ms': measureRun(buggle, world, 1_000_000),
			})),
		),
	);
	console.log('\nMedians for the whole process, which reads the world and prints the outcome as JSON.');
}
