import {createHash} from 'node:crypto';
import {mkdirSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import ssh2 from 'ssh2';
import {languages} from '../../source/dictionary/languages.ts';
import {levels} from '../../source/engine/rules.ts';
import {games} from '../../source/games/index.ts';
import {getServerDirectory} from '../../source/server/players/player-registry.ts';
import {getFingerprint, parseKey} from '../../source/server/ssh/keys.ts';
import {encodeRecord} from '../../source/storage/format.ts';
import {openProfile} from '../../source/storage/profile.ts';
import {startRound} from '../support/round.ts';
import {keys} from '../support/terminal-emulator.ts';
import {generateEntries} from './data.ts';
import {env} from './environment.ts';
import {printTable} from './report.ts';
import {scenarios} from './scenarios.ts';
import {connectPlayer, launchWordcade, timeoutMs} from './ssh-load.ts';

const targetMs = 30;
const rankedPlayerCount = 10_000;
const longRoundMoveCount = 10_000;
/** The time that is measured after an action's last frame, for work that it deferred. */
const settleMs = 100;
const directory = getServerDirectory(env);
const today = Temporal.Now.plainDateISO().toString();
const key = ssh2.utils.generateKeyPairSync('ed25519');
const fingerprint = getFingerprint(parseKey(key.public));
const profileDirectory = join(
	directory,
	'players',
	createHash('sha256').update(fingerprint).digest('hex').slice(0, 32),
);

/** Stores named players with a result on each of Boggle's leaderboards. One of them has `key`. */
function storeLeaderboards() {
	const otherKeys = Array.from({length: rankedPlayerCount - 1}, (_, index) => `SHA256:${`${index}`.padStart(43, 'A')}`);
	const playerKeys = [fingerprint, ...otherKeys];
	const entries = [...levels.map(level => ({level})), {level: 'medium', daily: today}].flatMap(table =>
		playerKeys.map((key, index) => {
			const at = new Date(index * 60_000).toISOString();
			return {...table, key, game: 'boggle', at, seconds: 60, score: 1 + ((index * 7919) % 200)};
		}),
	);
	const writeRecords = (name: string, records: object[]) =>
		writeFileSync(join(directory, name), records.map(record => `${encodeRecord(record)}\n`).join(''));
	mkdirSync(directory, {recursive: true});
	writeRecords('leaderboards.jsonl', entries);
	writeRecords(
		'players.jsonl',
		playerKeys.map((key, index) => ({key, name: `Rival ${index}`})),
	);
}

/** Runs in this process on a manual clock, where a server would spend most of the time on the computer's delays. */
async function measureComputerTurns(id: string, options = {}) {
	const {rules} = await import(`../../source/games/${id}/rules.ts`);
	const {chooseMove} = await import(`../games/${id}/player.ts`);
	const hookName = rules.planBotMove ? 'planBotMove' : 'chooseBotMove';
	let longestMs = 0;
	function runHook(...args: unknown[]) {
		const start = process.threadCpuUsage();
		const move = rules[hookName](...args);
		const {user, system} = process.threadCpuUsage(start);
		longestMs = Math.max(longestMs, (user + system) / 1000);
		return move;
	}
	const game = games.find(game => game.id === id);
	for (const level of levels)
		for (const seed of 'abc')
			startRound(game, {rules: {...rules, [hookName]: runHook}}, {level, seed, options}).playToEnd(chooseMove);
	return longestMs;
}

export async function runBenchmark() {
	rmSync(directory, {recursive: true, force: true});
	storeLeaderboards();
	const startMs = performance.now();
	const server = await launchWordcade('--max-players', `${2 * rankedPlayerCount}`);
	const {resident} = await server.getUsage();
	console.log(`The server starts in ${(performance.now() - startMs).toFixed(0)} ms, with ${resident.toFixed(0)} MB.\n`);
	const rows = [];
	const addRow = (name: string, longestMs: number) =>
		rows.push({Action: name, 'Longest turn, CPU ms': longestMs.toFixed(0), '': longestMs > targetMs ? 'over' : ''});
	const connect = (command: string, expectedText: string) => connectPlayer(server.port, command, expectedText, {key});

	async function measure<Value>(name: string, action: () => Promise<Value>) {
		await server.getUsage({trackTurns: true});
		const value = await action();
		await sleep(settleMs);
		addRow(name, (await server.getUsage()).longestTurnMs);
		return value;
	}

	async function press(player, input: string, expectedText: string) {
		if ((await player.pressKey(input, expectedText)) >= timeoutMs)
			throw new Error(`Timed out waiting for "${expectedText}"`);
	}

	const quit = player => press(player, keys.ctrl('c'), 'Thanks');

	async function dealRounds(id: string, language = 'en') {
		const {args, expectedText} = scenarios[id];
		const flags = language === 'en' ? '' : `--language ${language}`;
		for (const level of levels) {
			const command = `${args.slice(0, args.indexOf('--difficulty')).join(' ')} --difficulty ${level} ${flags}`;
			await (await connectPlayer(server.port, command, expectedText, {hasKey: false})).disconnect();
		}
	}

	/** Opens the dashboard's entry that is `offset` above the last. */
	async function openPage(offset: number, expectedText: string) {
		const player = await connect('', 'Settings');
		for (const input of ['\x1b[F', ...Array(offset).fill(keys.up)]) await press(player, input, '▸');
		await press(player, keys.enter, expectedText);
		return player;
	}

	await measure('The first dashboard', async () => quit(await connect('', 'Boggle')));
	for (const {id, title} of games) await measure(`Dealing ${title}`, () => dealRounds(id));
	const multilingualGames = games.filter(game => game.options.some(option => option.name === 'language'));
	for (const {code, name} of Object.values(languages).filter(({code}) => code !== 'en'))
		await measure(`${name}, first use in each game`, async () => {
			for (const {id} of multilingualGames) await dealRounds(id, code);
		});

	for (const {code, name} of [languages.en, languages.de]) {
		const boggle = await connect(`boggle --difficulty easy --seed bench --language ${code}`, 'Score');
		await measure(`Boggle's review in ${name}`, () => press(boggle, `senator\r${keys.ctrl('r')}`, 'again'));
	}
	const wordle = await connect('wordle --difficulty hard --seed bench', 'Wordle');
	await measure("Wordle's review and coach", async () => {
		await press(wordle, `fuzzy\r${keys.ctrl('r')}`, 'again');
		await sleep(1000);
	});

	const leaderboards = await measure('Leaderboards of 10,000 players', () => openPage(5, 'Overview'));
	await measure('One of those leaderboards', () => press(leaderboards, keys.down, 'Rival'));
	await quit(leaderboards);

	for (const [size, entryCount] of [
		['30 KB', 1000],
		['950 KB', 32_000],
	] as const) {
		const text = generateEntries(entryCount)
			.map(({text}, index) => `${text}\tThe clue, number ${index}`)
			.join('\n');
		const player = await openPage(2, 'New');
		await measure(`Pasting a list of ${size}`, () => press(player, keys.paste(text), 'Leave'));
		await press(player, keys.enter, 'New');
		await measure(`Saving that list of ${size}`, () => press(player, `List${entryCount}\r`, 'Saved'));
		await quit(player);
		await measure(`Dealing from that list of ${size}`, async () =>
			quit(await connect(`hangman --difficulty medium --words List${entryCount}`, 'Lives')),
		);
	}

	const cryptogram = await connect(scenarios.cryptogram.args.join(' '), 'Undo');
	await press(cryptogram, 'q', 'Q');
	await quit(cryptogram);
	const {savedRounds} = openProfile(profileDirectory);
	const {id, entries} = savedRounds.list(today).find(({header}) => header.game === 'cryptogram');
	const writer = savedRounds.open(id, today);
	let moveCount = 1;
	for (const nextMoveCount of [longRoundMoveCount / 20, longRoundMoveCount]) {
		for (; moveCount < nextMoveCount; moveCount++) writer.append(entries[0]);
		const name = `a saved round of ${moveCount.toLocaleString('en')} moves`;
		await measure(`The dashboard with ${name}`, async () => quit(await connect('', 'Continue')));
		const player = await measure(`Resuming ${name}`, () => connect(scenarios.cryptogram.args.join(' '), 'Undo'));
		await quit(player);
	}
	await server.stop();
	rmSync(directory, {recursive: true});

	for (const [id, options] of [['boggle', {opponent: 'computer'}], ['ghost'], ['last-letter'], ['prolix'], ['wheel']])
		addRow(`The computer's turns in ${id}`, await measureComputerTurns(id, options));
	printTable(rows);
}
