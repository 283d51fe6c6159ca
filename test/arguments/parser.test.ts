import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {appCommands} from '../../source/app/routing/routes.ts';
import {parseArguments} from '../../source/arguments/parser.ts';
import {formatUsage} from '../../source/arguments/usage.ts';
import {createTestEnvironment} from '../support/environment.ts';

/** Parses `argv`, and creates the route if it is a call of a command. */
async function resolveArguments(argv: string[]) {
	const result = await parseArguments(argv, appCommands);
	if (!result.ok || result.value.type !== 'call') return result;
	return result.value.command?.createRoute(result.value, createTestEnvironment()) ?? result;
}

const resolveCommandLine = (line: string) => resolveArguments(line.split(' '));

test('--difficulty starts a round, whatever the order, case and syntax of the flags', async () => {
	for (const line of ['boggle --difficulty hard --seed 007', '--seed=007 Boggle --difficulty=HARD']) {
		const {value: route} = await resolveCommandLine(line);
		expect(route).toMatchObject({type: 'startRound', config: {level: 'hard', seed: '007'}});
	}
	expect((await resolveCommandLine('boggle')).value.type).toBe('openDifficulty');
});

test.for([
	['chess', 'unknown-command', /no game or command "chess". Choose from boggle/],
	['boggle --difficulty brutal', 'invalid-value', /--difficulty must be easy, medium or hard, not "brutal"/],
	['boggle --colour', 'unknown-flag', /no option "--colour". It takes --difficulty/],
	['boggle --seed', 'missing-value', /--seed needs a value/],
	['boggle --seed a --seed b', 'repeated-flag', /--seed was given more than once/],
	['boggle hard', 'unexpected-operand', /does not take "hard"/],
	['boggle --time soon', 'invalid-argument', /--time "soon": It must be a whole number/],
	['boggle --time -5', 'invalid-argument', /--time "-5"/],
	['boggle --board abc', 'invalid-argument', /--board "abc"/],
	['boggle --date 2027-03-13', 'invalid-argument', /needs --daily/],
	['boggle --daily --date 2027-03-15', 'invalid-argument', /in the future. Today is 2027-03-14/],
	['boggle --daily --date 2027-02-29', 'invalid-argument', /must be a date such as 2027-03-14, not "2027-02-29"/],
	['boggle --daily --date 2026-13-01', 'invalid-argument', /must be a date/],
	['boggle --daily --date 2027-3-1', 'invalid-argument', /must be a date/],
	['boggle --daily --date 1969-12-31', 'invalid-argument', /1970-01-01 or later/],
	['boggle --daily --rules big', 'invalid-argument', /cannot go with --rules/],
	['--difficulty easy', 'unknown-flag', /not an option without a game/],
])('%s fails with %s and a message that names the cause', async ([line, code, messagePattern]) => {
	expect((await resolveCommandLine(line)).error).toEqual({code, message: expect.stringMatching(messagePattern)});
});

test.for(appCommands)('the help of $name lists its flags within 80 columns', async command => {
	expect((await resolveCommandLine(`${command.name} --help`)).value).toEqual({type: 'help', command});
	const help = formatUsage('wordcade', appCommands, command);
	for (const {name} of command.flags) expect(help).toContain(`--${name}`);
	expect(help.split('\n').filter(line => line.length > 80)).toEqual([]);
});

test('arbitrary arguments never throw, and an error message has no control characters', async () => {
	const flagTokens = ['--seed', '--time', '--daily', '--no-daily', '--', '-', '--__proto__', '--seed.a=1'];
	const tokenArbitrary = fc.oneof(fc.constantFrom('boggle', ...flagTokens, '\x1b[2J'), fc.string({unit: 'binary'}));
	const property = fc.asyncProperty(fc.array(tokenArbitrary, {maxLength: 5}), async argv => {
		expect((await resolveArguments(argv)).error?.message ?? '').not.toMatch(/\p{Cc}/u);
	});
	await fc.assert(property, {seed: 1, numRuns: 300});
});

const statsCommands = [{name: 'stats', summary: '', flags: [{name: 'json', help: ''}]}];

test.for([
	...['--json', '--json=yes', '--json=TRUE', '--json=on', '--json=1', '--json=no --json'].map(flags => [flags, 'on']),
	...['--json=no', '--json=false', '--json false', '--json=Off', '--json=0', '--help=no'].map(flags => [
		flags,
		undefined,
	]),
])('the switch %s has the value %s', async ([flags, expected]) => {
	const {value} = await parseArguments(['stats', ...flags.split(' ')], statsCommands);
	expect([value.type, value.operands, value.values.json]).toEqual(['call', [], expected]);
});

test.for(['--daily=maybe', '--daily=', '--daily=2 --daily', '--help=me', '--version=2'])(
	'the switch %s is refused',
	async flags => {
		expect((await resolveCommandLine(`wordle ${flags}`)).error).toEqual({
			code: 'invalid-value',
			message: expect.stringMatching(/^--\w+ takes yes, no or no value, not "/),
		});
	},
);
