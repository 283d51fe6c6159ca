import {execFileSync} from 'node:child_process';
import {mkdirSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {games} from '../../source/games/index.ts';
import {getDataDirectory} from '../../source/storage/data-directory.ts';
import {encodeRecord} from '../../source/storage/format.ts';
import {openProfile} from '../../source/storage/profile.ts';
import {keys} from '../support/terminal-emulator.ts';
import {cliPath} from '../support/terminal-environment.ts';
import {env} from './environment.ts';
import {launchSession, measureFirstFrame} from './pty-session.ts';
import {formatWithRatio, getMedian, measureMs, printTable} from './report.ts';
import {scenarios} from './scenarios.ts';

const endKey = '\x1b[F';
const runCount = 3;
const storedRoundCount = 100_000;
/** As a CSV file with clues, just under the limit of 20 MB. */
const largeListEntryCount = 690_000;
/** A saved round has no limit. This is almost three hours of one move a second. */
const longRoundMoveCount = 10_000;
const dataDirectory = getDataDirectory(env);

async function measureMedian(run: () => number | Promise<number>) {
	const times = [];
	for (let iteration = 0; iteration < runCount; iteration++) times.push(await run());
	return getMedian(times);
}

const measureCommand = (...args: string[]) =>
	measureMs(() => execFileSync(process.execPath, [cliPath, ...args], {env, stdio: 'ignore'}));

/** Generates `count` unique entries in a scrambled order. */
export function generateEntries(count: number) {
	const toLetters = (number: number) =>
		[...number.toString(26)].map(digit => String.fromCharCode(97 + Number.parseInt(digit, 26)));
	return Array.from({length: count}, (_, index) => ({
		text: toLetters(26 ** 5 + ((index * 7_368_787) % 26 ** 5)).join(''),
	}));
}

/** Opens the dashboard's entry that is `offset` above the last, and measures the time until `expectedText` is shown. */
async function openPage(offset: number, expectedText: string) {
	const session = await launchSession(cliPath, {args: [], expectedText: 'Settings', keyCycle: []});
	for (const key of [endKey, ...Array(offset).fill(keys.up)]) await session.pressKey(key);
	return {session, openMs: (await session.pressKey(keys.enter, expectedText)).time};
}

async function measureLastKeyAndQuit(session, setupKeys: string[], key: string) {
	for (const setupKey of setupKeys) await session.pressKey(setupKey);
	const time = await measureMedian(async () => (await session.pressKey(key)).time);
	await session.quit();
	return time;
}

/** Measures an arrow key among the entries of the only saved list. */
async function measureListNavigation() {
	const {session} = await openPage(2, 'Long');
	return measureLastKeyAndQuit(session, [keys.down, keys.down, keys.down, keys.enter, keys.right], keys.down);
}

async function measureListTimes(count: number) {
	const entries = generateEntries(count);
	const [textPath, csvPath] = ['list.txt', 'list.csv'].map(name => join(env.HOME, name));
	writeFileSync(textPath, entries.map(entry => `${entry.text}\n`).join(''));
	writeFileSync(
		csvPath,
		`Word,Clue\r\n${entries.map((entry, index) => `${entry.text},"Clue, number ${index}"\r\n`).join('')}`,
	);
	const measureLaunch = (list: string) =>
		measureFirstFrame(['hangman', '--difficulty', 'medium', '--words', list], 'Lives');
	const fileTimes = {
		'check, words': await measureMedian(() => measureCommand('check', textPath)),
		'check, CSV with clues': await measureMedian(() => measureCommand('check', csvPath)),
		'hangman --words CSV, first frame': await measureMedian(() => measureLaunch(csvPath)),
	};
	openProfile(dataDirectory).lists.save({name: 'Long', entries});
	const times = {
		...fileTimes,
		'hangman --words SAVED, first frame': await measureMedian(() => measureLaunch('Long')),
		'Arrow key in the saved list': await measureListNavigation(),
	};
	rmSync(dataDirectory, {recursive: true});
	return times;
}

function storeRounds() {
	const lines = Array.from({length: storedRoundCount}, (_, index) => {
		const statsKey = {game: games[index % games.length].id, level: ['easy', 'medium', 'hard'][index % 3]};
		const at = new Date(index * 600_000).toISOString();
		return `${encodeRecord({...statsKey, at, seconds: 60, standing: 'ranked', won: index % 7 > 1, score: index % 61})}\n`;
	});
	mkdirSync(dataDirectory, {recursive: true});
	writeFileSync(join(dataDirectory, 'results.jsonl'), lines.join(''));
}

async function measureRoundTimes() {
	const times = {
		'Dashboard, first frame': await measureMedian(() => measureFirstFrame([], 'Settings')),
		'stats --json': await measureMedian(() => measureCommand('stats', '--json')),
	};
	const {session, openMs} = await openPage(1, 'Daily');
	return {
		...times,
		'Opening Statistics': openMs,
		'Arrow key in Statistics': await measureLastKeyAndQuit(session, [], keys.down),
	};
}

/** Saves a cryptogram after one move, repeats that move in its log, and resumes it from the dashboard. */
async function measureSavedRoundTimes(moveCount: number) {
	const firstSession = await launchSession(cliPath, scenarios.cryptogram);
	await firstSession.pressKey('q');
	await firstSession.quit();
	const {savedRounds} = openProfile(dataDirectory);
	const today = Temporal.Now.plainDateISO().toString();
	const [{id, entries}] = savedRounds.list(today);
	const writer = savedRounds.open(id, today);
	for (let count = 1; count < moveCount; count++) writer.append(entries[0]);
	const dashboardMs = await measureMedian(() => measureFirstFrame([], 'Continue'));
	const session = await launchSession(cliPath, {args: [], expectedText: 'Continue', keyCycle: []});
	const times = {
		'Dashboard, first frame': dashboardMs,
		Resuming: (await session.pressKey(keys.enter, 'Undo')).time,
		'A move': await measureLastKeyAndQuit(session, [], 'z'),
	};
	rmSync(dataDirectory, {recursive: true});
	return times;
}

function printComparison(headings: [string, string], small: Record<string, number>, large: Record<string, number>) {
	printTable(
		Object.keys(small).map(name => ({
			'Median, ms': name,
			[headings[0]]: small[name].toFixed(1),
			[headings[1]]: formatWithRatio(large[name], small[name]),
		})),
	);
}

export async function runBenchmark() {
	// An earlier section may have left results or saved rounds.
	rmSync(dataDirectory, {recursive: true, force: true});
	printComparison(
		['A 2 MB list', 'A 20 MB list'],
		await measureListTimes(largeListEntryCount / 10),
		await measureListTimes(largeListEntryCount),
	);
	console.log();
	printComparison(
		['A saved round of 10 moves', `${longRoundMoveCount.toLocaleString('en')} moves`],
		await measureSavedRoundTimes(10),
		await measureSavedRoundTimes(longRoundMoveCount),
	);
	console.log();
	const baselineTimes = await measureRoundTimes();
	storeRounds();
	const aggregationMs = measureCommand('stats');
	printComparison(['No rounds', '100,000 rounds'], baselineTimes, await measureRoundTimes());
	console.log(
		`\nWithout a checkpoint, as after a restore, the rounds are aggregated once: ${aggregationMs.toFixed(0)} ms.`,
	);
	rmSync(dataDirectory, {recursive: true});
}
