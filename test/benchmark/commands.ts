import {execFileSync} from 'node:child_process';
import {cliPath} from '../support/terminal-environment.ts';
import {env} from './environment.ts';
import {formatWithRatio, getMedian, measureMs, printTable} from './report.ts';

const runCount = 21;

const commands = ['--version', '--help', 'solve plntieaodsrcmguh', 'solve --seed bench --difficulty easy', 'stats'];

export function runBenchmark() {
	const argumentLists = [['-e', '0'], ...commands.map(command => [cliPath, ...command.split(' ')])];
	const samples = Array.from({length: runCount}, () =>
		argumentLists.map(args => measureMs(() => execFileSync(process.execPath, args, {env}))),
	);
	const times = argumentLists.map((_, index) => getMedian(samples.map(sample => sample[index])));
	printTable(
		['node -e 0', ...commands].map((name, index) => ({
			Command: name,
			'Median, ms': formatWithRatio(times[index], times[0]),
		})),
	);
}
