import {expect, test} from 'vitest';
import {runCommand} from '../../source/cli/run.ts';
import {captureOutput} from '../cli/capture-output.ts';
import {writeTempFile} from '../support/temp-directory.ts';

const runBuggles = (...words) => captureOutput(() => runCommand(['buggles', ...words], {}));

async function runScript(code, ticks = 3) {
	const outcome = await runBuggles('--buggle', writeTempFile('mine.js', code), '--ticks', String(ticks), '--json');
	return {...outcome, ...(outcome.stdout && JSON.parse(outcome.stdout))};
}

test('--json prints the outcome', async () => {
	const world = writeTempFile('row.txt', '\uFEFF>o.oo\r\n');
	expect(await runBuggles('--buggle', 'Painting', '--world', world, '--ticks', '4', '--json')).toEqual({
		code: 0,
		stdout: '{"x":5,"y":1,"heading":"east","bagels":[[5,1]],"painted":[[2,1],[3,1]],"collected":2,"error":null}\n',
		stderr: '',
	});
});

test('without --ticks a run continues until an error, and exits with code 0', async () => {
	const {code, stdout} = await runBuggles('--buggle', 'counting', '--json');
	expect({code, ...JSON.parse(stdout)}).toMatchObject({code: 0, collected: 5, error: expect.stringContaining('wall')});
});

test('with --ticks and no terminal, the report is plain text', async () => {
	expect((await runBuggles('--ticks', '1')).stdout).toMatch(/^After 1 tick the buggle is at \(3, 2\), facing east\./);
});

test.for([
	['--ticks -1', 2, '--ticks'],
	['--ticks 2.5', 2, 'from 0 to 100,000,000, not "2.5"'],
	['--ticks 100000001', 2, 'from 0 to 100,000,000'],
	['--buggle night', 2, 'There is no file or buggle "night". Choose from knight, '],
	['--world nowhere.txt', 1, 'nowhere.txt does not exist.'],
])('%s is rejected with a message', async ([words, code, expectedMessage]) => {
	expect(await runBuggles(...words.split(' '), '--json')).toEqual({
		code,
		stdout: '',
		stderr: expect.stringContaining(expectedMessage),
	});
});

test('an error in a world names the file, the line and the column', async () => {
	const {code, stderr} = await runBuggles('--world', writeTempFile('mine.txt', '>.\n.x'), '--json');
	expect([code, stderr]).toEqual([1, expect.stringContaining('mine.txt: Line 2, column 2: "x"')]);
});

test.for([
	'export function tick(buggle) { buggle.forward() }',
	'export const tick = buggle => buggle.forward()',
	'const steps = 1\nexport default function (buggle) { buggle.forward(steps) }',
	'function tick() { this.forward() }\nexport {\n\ttick,\n};',
	'export default {tick: ({forward}) => forward()}',
	'module.exports = {tick(buggle) { buggle.forward() }}',
	'#!/usr/bin/env node\r\nfunction tick(buggle) { buggle.forward() } // no import() here',
])('a script can export tick in any common form: %j', async code => {
	expect(await runScript(code)).toMatchObject({x: 4, error: null});
});

test('a script keeps its variables between ticks, and prints to standard error', async () => {
	const {stderr} = await runScript(
		'let count = 0;\nexport const tick = () => console.log("  tick\\x1b[2J", ++count);',
		2,
	);
	expect(stderr).toBe('  tick 1\n  tick 2\n');
});

test.for([
	['buggle.forwards()', 'mine.js, line 3: buggle.forwards is not a function. Did you mean buggle.forward()?'],
	['this.turnLeft()', 'mine.js, line 3: this.turnLeft is not a function. Did you mean this.left()?'],
	['buggle.pickUp()', 'mine.js, line 3: buggle.pickUp is not a function. Did you mean buggle.pickUpBagel()?'],
	['buggle.dance()', 'mine.js, line 3: buggle.dance is not a function'],
	['forward()', 'mine.js, line 3: forward is not defined. Did you mean buggle.forward()?'],
	['bagels++', 'mine.js, line 3: bagels is not defined'],
	['buggle.forward(20)', 'mine.js, line 3: The buggle walked into a wall at (9, 1), facing east.'],
	['buggle.forward("far")', 'mine.js, line 3: Steps must be a whole number, 0 or more.'],
	['buggle.setColour("plaid")', 'mine.js, line 3: A buggle can be blue, green, red, yellow, purple or grey.'],
	['tick(buggle)', 'mine.js, line 3: Maximum call stack size exceeded'],
	['throw "lost"', 'mine.js: lost'],
	['while (true) {}', 'mine.js: One tick took over half a second. Is there a loop that never ends?'],
])('an error in a tick stops the run, with its line if it has one: %s', async ([statement, error]) => {
	expect(await runScript(`// Mine\nexport function tick(buggle) {\n\t${statement};\n}`)).toMatchObject({
		code: 0,
		error,
	});
});

test('the error for a missing buggle parameter suggests the signature', async () => {
	expect((await runScript('function tick() { buggle.left(); }')).error).toMatch(/Start with: function tick\(buggle\)$/);
});

test.for([
	['function tick() {\n\tleft(;\n}', "mine.js, line 2: Unexpected token ';'"],
	['function tick() {\n\tleft(\n', 'mine.js, line 2: Unexpected end of input'],
	['export function tock() {}', 'mine.js: There is no tick function.'],
	['\nimport fs from "node:fs";', 'mine.js, line 2: A script stands alone'],
	['export async function tick() {}', 'mine.js, line 1: A tick happens at once'],
	['for (;;) {}', 'mine.js: Starting took over half a second.'],
])('a script that fails to load is rejected: %j', async ([code, expectedMessage]) => {
	expect(await runScript(code)).toEqual({code: 1, stdout: '', stderr: expect.stringContaining(expectedMessage)});
});

test.for([
	['--world', 'row.txt'],
	['--buggle', 'mine.js'],
])('the encoding error for a %s file recommends plain text', async ([flag, name]) => {
	const {stderr} = await runBuggles(flag, writeTempFile(name, Buffer.from('é', 'latin1')), '--json');
	expect(stderr).toMatch(/Save it as plain text, with the encoding set to UTF-8/);
});
