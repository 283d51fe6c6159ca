import {join} from 'node:path';
import {cliPath} from '../support/terminal-environment.ts';
import {launchSession, measureFirstFrame} from './pty-session.ts';
import {formatWithRatio, getMedian, printTable, runAlternately} from './report.ts';
import {horizontalKeys, type Scenario, scenarios} from './scenarios.ts';

const launchCount = 11;
const keyPressCount = 50;
const idleSeconds = 2;

const stockInkScript = join(import.meta.dirname, 'stock-ink.js');
const stockScenario = {args: [], expectedText: 'Score', keyCycle: horizontalKeys};

const largeWindowSize = {cols: 200, rows: 60};

/** Measures `scenario` at 80×24, stock Ink, and `scenario` at `largeWindowSize`. The last has no first frame time. */
async function compareWithStockInk(scenario: Scenario) {
	const targets = [
		{script: cliPath, ...scenario},
		{script: stockInkScript, ...stockScenario},
		{script: cliPath, ...scenario, size: largeWindowSize},
	];
	// These launches also fill the compile cache.
	const sessions = await Promise.all(
		targets.map(async target => ({...target, ...(await launchSession(target.script, target, target.size))})),
	);
	const idleResults = await Promise.all(
		sessions.map(session => session.measureIdle(0.3).then(() => session.measureIdle(idleSeconds))),
	);
	const responses = await runAlternately(sessions, keyPressCount, (session, iteration) =>
		session.pressKey(session.keyCycle[iteration % session.keyCycle.length]),
	);
	const megabytes = sessions.map(session => session.getMegabytes());
	await Promise.all(sessions.map(session => session.quit()));
	const firstFrames = await runAlternately(targets.slice(0, 2), launchCount, ({args, expectedText, script}) =>
		measureFirstFrame(args, expectedText, script),
	);
	return responses.map((samples, index) => ({
		firstFrame: getMedian(firstFrames[index] ?? []),
		paint: getMedian(samples.map(({time}) => time)),
		cpu: getMedian(samples.map(({cpu}) => cpu)),
		bytes: getMedian(samples.map(({bytes}) => bytes)),
		idle: idleResults[index],
		megabytes: megabytes[index],
	}));
}

function formatRow(name: string, result, stock, largeWindowPaint = '') {
	return {
		Screen: name,
		'First frame, ms': formatWithRatio(result.firstFrame, stock.firstFrame, 0),
		'Key to paint, ms': formatWithRatio(result.paint, stock.paint),
		'At 200×60, ms': largeWindowPaint,
		'CPU a key, ms': formatWithRatio(result.cpu, stock.cpu),
		'Bytes a key': result.bytes,
		'Bytes a second while idle': Math.round(result.idle.bytes),
		'Memory, MB': formatWithRatio(result.megabytes, stock.megabytes, 0),
	};
}

export async function runBenchmark(names: string[]) {
	const unknownName = names.find(name => !(name in scenarios));
	if (unknownName)
		throw new Error(`Unknown screen "${unknownName}". Choose from: ${Object.keys(scenarios).join(', ')}.`);
	const rows = [];
	for (const name of names.length > 0 ? names : Object.keys(scenarios)) {
		const [result, stock, large] = await compareWithStockInk(scenarios[name]);
		if (rows.length === 0) rows.push(formatRow('stock Ink', stock, stock));
		rows.push(formatRow(name, result, stock, formatWithRatio(large.paint, result.paint)));
	}
	printTable(rows);
	console.log(
		'\nIn parentheses: the ratio to stock Ink, measured alternately with that screen; at 200×60, the ratio to 80×24.\nWhile idle, only a clock writes.',
	);
}
