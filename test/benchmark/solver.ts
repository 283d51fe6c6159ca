import {execFileSync} from 'node:child_process';
import {dirname, join} from 'node:path';
import {languages} from '../../source/dictionary/languages.ts';
import {openDictionary} from '../../source/dictionary/open-dictionary.ts';
import {createRandom} from '../../source/engine/random.ts';
import {drawBoard, generateBoard} from '../../source/games/boggle/generate-board.ts';
import {variants} from '../../source/games/boggle/variants.ts';
import {cliPath} from '../support/terminal-environment.ts';
import {env} from './environment.ts';
import {getMedian, getPercentile, measureMs, printTable} from './report.ts';

const boardCounts = {classic: 100_000, big: 20_000};
const dealCount = 100;

function measureSolving([rules, count]: [string, number]) {
	const random = createRandom('bench');
	const input = Array.from({length: count}, () => `${drawBoard(variants[rules], languages.en, random)}\n`).join('');
	const args = [cliPath, 'solve', '-', '--rules', rules];
	const time = measureMs(() => execFileSync(process.execPath, args, {env, input, maxBuffer: 2 ** 26}));
	return {Rules: rules, 'Dice boards': count, 'Solved a second, whole process': Math.round((count / time) * 1000)};
}

export function runBenchmark() {
	printTable(Object.entries(boardCounts).map(measureSolving));
	console.log();

	const dictionary = openDictionary(join(dirname(cliPath), 'words'));
	const rows = Object.entries(variants).flatMap(([rules, variant]) =>
		(['easy', 'medium', 'hard'] as const).map(level => {
			const times = Array.from({length: dealCount}, (_, seed) =>
				measureMs(() => generateBoard(variant, level, dictionary, createRandom(String(seed)))),
			);
			const [medianMs, p95Ms] = [getMedian(times), getPercentile(times, 0.95)].map(time => time.toFixed(1));
			return {Rules: rules, Level: level, 'Deal, median ms': medianMs, 'Deal, p95 ms': p95Ms};
		}),
	);
	printTable(rows);
}
