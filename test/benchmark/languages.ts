import {languages} from '../../source/dictionary/languages.ts';
import {measureFirstFrame} from './pty-session.ts';
import {formatWithRatio, getMedian, printTable, runAlternately} from './report.ts';
import {scenarios} from './scenarios.ts';

const launchCount = 7;
const gameIds = ['boggle', 'wordle'];

/** Compares each language's first frame with that in English. */
export async function runBenchmark() {
	const codes = Object.keys(languages);
	const rows = codes.map(code => ({Language: code}));
	for (const id of gameIds) {
		const {args, expectedText} = scenarios[id];
		const samples = await runAlternately(codes, launchCount, code =>
			measureFirstFrame([...args, '--language', code], expectedText),
		);
		const times = samples.map(getMedian);
		for (const [index, row] of rows.entries())
			row[`${id}, first frame, ms`] = formatWithRatio(times[index], times[codes.indexOf('en')], 0);
	}
	printTable(rows);
}
