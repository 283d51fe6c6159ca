import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {text} from 'node:stream/consumers';
import {afterAll, expect, test} from 'vitest';
import {boggle} from '../../source/games/boggle/index.ts';
import {rules} from '../../source/games/boggle/rules.ts';
import {startRound} from '../support/round.ts';
import {cliPath} from '../support/terminal-environment.ts';

type SolveArguments = {board?: string; [flag: string]: string | true | undefined};

const directory = mkdtempSync(join(tmpdir(), 'wordcade-solve-'));
afterAll(() => rmSync(directory, {recursive: true}));

function spawnSolve({board, ...flags}: SolveArguments) {
	const words = Object.entries(flags).map(([name, value]) => (value === true ? `--${name}` : `--${name}=${value}`));
	const child = spawn(process.execPath, [cliPath, 'solve', ...(board ? [board] : []), ...words]);
	child.stdin.on('error', () => {});
	return child;
}

async function runSolve(request: SolveArguments, input = '') {
	const child = spawnSolve(request);
	child.stdin.end(input);
	const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
	return {stdout, stderr, code};
}

function writeDictionary(bytes: string | Buffer) {
	const path = join(mkdtempSync(join(directory, 'dictionary-')), 'words.txt');
	writeFileSync(path, bytes);
	return path;
}

const board = 'shixxtxxx';

test.each([
	['plain', 'hit\nshit\nzoo\n'],
	['untidy', '\ufeffZOO\r\n\r\n  Shit \rhit\rhit'],
	['comma-separated', '"zoo","hit";shit'],
	['UTF-16', Buffer.from('\ufeffhit\r\nshit\r\n', 'utf16le')],
])('a custom dictionary is not filtered: %s', async (_, bytes) => {
	const stdout = 'hit   1\nshit  2\nshixxtxxx: 2 words, 3 points\n';
	expect(await runSolve({board, dictionary: writeDictionary(bytes)})).toEqual({stdout, stderr: '', code: 0});
});

test.each([
	['no such file', () => join(directory, 'missing')],
	['is a directory', () => directory],
	['holds no words', () => writeDictionary('\n12\n')],
	['is not text', () => writeDictionary('cat\0dog')],
	['limit of 20 MB', () => writeDictionary('cat\n'.repeat(6_000_000))],
])('an unusable dictionary is rejected with the cause: %s', async (cause, createPath) => {
	expect(await runSolve({board, dictionary: createPath()})).toEqual({
		stdout: '',
		stderr: expect.stringContaining(cause),
		code: 1,
	});
});

test('offensive words are omitted from both lists and totals', async () => {
	const {words, points} = JSON.parse((await runSolve({board, json: true})).stdout);
	expect(words).toContainEqual({word: 'hit', points: 1, common: true});
	expect(words).not.toContainEqual(expect.objectContaining({word: 'shit'}));
	expect((await runSolve({board: '-'}, board)).stdout).toBe(`${board} ${points} ${words.length}\n`);
});

test.for([{rules: 'big'}, {'min-length': '6'}])('with %o a seed solves the board of the game', async options => {
	const {stdout} = await runSolve({seed: 'x', ...options, difficulty: 'hard', json: true});
	const round = startRound(boggle, {rules}, {seed: 'x', level: 'hard', options});
	expect(JSON.parse(stdout).board).toBe(round.getView().grid.board);
	expect(JSON.parse(stdout).words).toHaveLength(round.getView().missingCount);
});

test('an invalid board prints one line and exits with code 2', async () => {
	expect(await runSolve({board: 'abc'})).toEqual({
		stdout: '',
		stderr: 'A board has 9, 16 or 25 letters, not 3\n',
		code: 2,
	});
});

test('a board and a seed together are refused', async () => {
	expect(await runSolve({board, seed: 'x'})).toEqual({
		stdout: '',
		stderr: expect.stringContaining('not both'),
		code: 2,
	});
});

test('entries that no board could spell are counted, and one is named', async () => {
	const {stderr, code} = await runSolve({board, dictionary: writeDictionary('hit\nice cream\nx-ray\n')});
	expect([stderr, code]).toEqual([expect.stringMatching(/2 entries .* "ice cream"/), 0]);
});

test('a stream skips blank lines, reports invalid ones and continues', async () => {
	const input = `\ufeffABC DEF GHI\r\n\r\nabc\r\n${'a'.repeat(200_000)}\n${board}`;
	const {stdout, stderr, code} = await runSolve({board: '-', json: true}, input);
	expect(
		stdout
			.trim()
			.split('\n')
			.map(line => JSON.parse(line).board),
	).toEqual(['abcdefghi', board]);
	expect(stderr).toMatch(/^Line 3: .*not 3\nLine 4: .*1000 characters\n$/);
	expect(code).toBe(2);
});

test('a stream answers each board immediately, and exits silently when stdout closes', async () => {
	const child = spawnSolve({board: '-'});
	for (const line of [`${board}\r`, `\n${board}\n`]) {
		child.stdin.write(line);
		await once(child.stdout, 'data');
	}
	await once(child.stdout.destroy(), 'close');
	child.stdin.write(`${board}\n`);
	expect(await Promise.all([text(child.stderr), once(child, 'close')])).toEqual(['', [0, null]]);
});
