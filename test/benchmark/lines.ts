import {games} from '../../source/games/index.ts';
import {cliPath} from '../support/terminal-environment.ts';
import {launchSession, measureFirstFrame} from './pty-session.ts';
import {formatWithRatio, getMedian, printTable, runAlternately} from './report.ts';
import {scenarios} from './scenarios.ts';

const launchCount = 3;
const commandCount = 10;

/** Compares each game's start in line mode with its first frame, and times the response to a line. */
export async function runBenchmark() {
	const rows = [];
	for (const {id} of games) {
		const {args, expectedText} = scenarios[id];
		const lineArgs = [...args, '--plain'];
		const startTimes = await runAlternately([lineArgs, args], launchCount, each =>
			measureFirstFrame(each, expectedText),
		);
		const [lineMs, screenMs] = startTimes.map(getMedian);
		const session = await launchSession(cliPath, {args: lineArgs, expectedText, keyCycle: []});
		await session.measureIdle(0.1);
		const [responses] = await runAlternately([session], commandCount, () => session.pressKey('/board\r'));
		rows.push({
			Game: id,
			'Start, ms': formatWithRatio(lineMs, screenMs, 0),
			'/board, ms': getMedian(responses.map(({time}) => time)).toFixed(1),
			'Memory, MB': session.getMegabytes().toFixed(0),
		});
		await session.quit();
	}
	printTable(rows);
	console.log("\nIn parentheses: the ratio to the game's first frame on the full screen.");
}
