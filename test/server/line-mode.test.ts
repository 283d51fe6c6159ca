import {expect, test} from 'vitest';
import {solveBoard} from '../../source/games/boggle/solver.ts';
import {variants} from '../../source/games/boggle/variants.ts';
import {getDictionary} from '../support/dictionary.ts';
import {generateKey, startTestServer} from '../support/ssh.ts';
import {finishCountdown, startRoomRound} from './start-round.ts';

/** Keeps the exact output, which the emulator would wrap and scroll. */
async function connectLines(server, commandLine: string, options = {}) {
	const player = await server.connect(commandLine, options);
	let output = '';
	player.channel.on('data', bytes => (output += bytes));
	return {...player, getOutput: () => output, waitForText: text => expect.poll(() => output).toMatch(text)};
}

test('without a pty, lines are taken in order and the end of input exits with 0', async () => {
	const server = await startTestServer();
	const player = await connectLines(server, 'phrase --plain --difficulty easy', {pty: false});
	player.channel.end('who do you love\no\n');
	expect(await player.exited).toBe(0);
	expect(player.getOutput()).toContain('\n??o ?o ?o? ?o??\n');
	expect(player.getOutput()).not.toMatch(/\r|love/);
});

test('with a dumb pty, the server echoes and edits a line, but not a secret', async () => {
	const server = await startTestServer();
	const player = await connectLines(server, 'phrase --difficulty easy', {term: 'dumb'});
	await player.waitForText('type a secret phrase');
	player.type('who do you love\r');
	await player.waitForText('guess a letter');
	player.type('x\x7f\x1b[Ao\r');
	await player.waitForText('x\b \bo\r\nO is in 4 places.\r\n??o ?o ?o? ?o??\r\n');
	expect(player.getOutput()).not.toContain('love');
	expect(player.getOutput()).not.toContain('\x1b');
	player.type('\x04');
	expect(await player.exited).toBe(0);
});

test('a flood of lines is limited like keys', async () => {
	const server = await startTestServer({limits: {maxKeysPerSecond: 1}});
	const player = await connectLines(server, '--plain', {pty: false});
	player.type('x\n'.repeat(40));
	expect(await player.exited).toBe(1);
	expect(server.log.join('\n')).toContain('input came too fast');
});

test('a new key chooses a name, and reads the leaderboards', async () => {
	const server = await startTestServer();
	const player = await connectLines(server, '--plain', {key: generateKey()});
	player.type('Ada\rleaderboards\r1\r');
	await player.waitForText(/You are Ada\..*Nobody is here yet/s);
});

test("a piped guest's move waits for the host to start the room's round", async () => {
	const server = await startTestServer();
	const host = await connectLines(server, 'room boggle --plain --board plntieaodsrcmguh', {
		key: server.createNamedKey('Ada'),
	});
	await host.waitForText('1. Start.');
	const [, code] = /join ([A-Z]{4})/.exec(host.getOutput());
	const guest = await connectLines(server, `join ${code} --plain`, {pty: false});
	guest.type('/name Bob\nplea\n');
	await host.waitForText('Bob');
	host.type('1\r');
	await guest.waitForText('Get ready');
	await finishCountdown(server.clock, () => guest.getOutput().includes('Plus 2'));
	server.clock.advance(60_000);
	await host.waitForText(/Bob won.*1\. Rematch/s);
});

test('a player who reconnects in another view keeps their seat and their words', async () => {
	const server = await startTestServer();
	const key = server.createNamedKey('Ada');
	const screen = await server.connect('room boggle --board plntieaodsrcmguh', {key});
	const [, code] = /Room ([A-Z]{4})/.exec(await screen.waitForScreen(/Room [A-Z]{4}/));
	await server.connect(`join ${code}`);
	await screen.waitForScreen('2 players');
	await startRoomRound(server, screen);

	const terminal = await connectLines(server, `join ${code} --plain`, {key});
	terminal.type('plea\r');
	await terminal.waitForText('Plus 2, makes 2.');
	const pipe = await connectLines(server, '--plain', {key, pty: false});
	pipe.type('lie\n');
	await pipe.waitForText('Plus 1, makes 3.');
	await (await server.connect('--no-plain', {key})).waitForScreen(/Score 3.*plea/s);
});

test.for([
	{options: {}, expected: /\n1, .*points?, with/},
	{options: {pty: false}, expected: 'Nobody has scored yet today.'},
])(
	"the arena is played in lines, and only a terminal's score is among the day's best: $options",
	async ({options, expected}) => {
		const server = await startTestServer();
		const player = await connectLines(server, 'arena --plain', options);
		await player.waitForText('Row 4: ');
		const rows = player.getOutput().matchAll(/Row \d: (.*)\./g);
		const board = Array.from(rows, ([, row]) => row.replaceAll(', ', '').toLowerCase())
			.join('')
			.replaceAll('qu', 'q');
		const [{word}] = solveBoard(board, variants.classic, getDictionary('en'));
		player.type(`${word}\n`);
		await player.waitForText('Plus ');
		server.clock.advance(120_000);
		await player.waitForText('The next round starts in');
		player.type('1\n');
		await player.waitForText(expected);
	},
);

test('a pipe cannot preview the ranked daily puzzle', async () => {
	const server = await startTestServer();
	const key = server.createNamedKey('Ada');
	const boards = [];
	for (const options of [{pty: false}, {}]) {
		const player = await connectLines(server, 'boggle --daily --plain', {key, ...options});
		await player.waitForText('Row 4: ');
		boards.push(player.getOutput().match(/Row \d: .*\./g));
	}

	expect(boards[0]).not.toEqual(boards[1]);
});
