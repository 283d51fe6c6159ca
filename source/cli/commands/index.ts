import {getListOptions, listFlags, wordsFlag} from '../../app/routing/list-flags.ts';
import {difficultyFlag, getOptionFlag} from '../../app/routing/routes.ts';
import type {Command, CommandCall} from '../../arguments/parser.ts';
import {languageOption} from '../../engine/language-option.ts';
import {levels} from '../../engine/rules.ts';
import {minLengthOption, rulesOption} from '../../games/boggle/options.ts';
import {getVariant} from '../../games/boggle/settings.ts';
import {limitFlags} from '../../server/limits.ts';
import {reportFailure} from '../output.ts';

export type CliContext = {version: string; wordsDirectory: string};

/** A command that only the command line offers, not SSH. `run` resolves to the exit code. */
export type CliCommand = Command & {
	run(call: Omit<CommandCall<Command>, 'command'>, context: CliContext): Promise<number>;
};

const solve: CliCommand = {
	name: 'solve',
	summary: 'List every word on a Boggle board.',
	operands: '[BOARD | -]',
	description: [
		'Lists every word on a Boggle board, with its points. BOARD is 9, 16 or 25 letters, row by row, with spaces, commas or slashes between the rows if you like. Under classic and big, q is the Qu tile.',
		'With - it reads a board per line and prints the board, its points and its number of words for each.',
	],
	flags: [
		getOptionFlag(rulesOption),
		getOptionFlag(minLengthOption),
		getOptionFlag(languageOption),
		{name: 'seed', argument: 'TEXT', help: 'Solve the board that the game deals for this seed'},
		{...difficultyFlag, help: 'The level that goes with --seed (default: medium)'},
		{name: 'dictionary', argument: 'FILE', help: 'Use this word list, one word a line, as it is'},
		{name: 'json', help: 'Print JSON'},
	],
	async run({operands, values}, {wordsDirectory}) {
		const {seed, difficulty, language, dictionary, json} = values;
		const {runSolveCommand} = await import('./solve.ts');
		const board = operands.length > 0 ? operands.join(' ') : undefined;
		const level = levels.find(candidate => candidate === difficulty) ?? 'medium';
		return runSolveCommand(
			{board, variant: getVariant(values), level, seed, language, dictionary, json: Boolean(json)},
			wordsDirectory,
		);
	},
};

const analyze: CliCommand = {
	name: 'analyze',
	summary: 'Rate the guesses of a Wordle played anywhere.',
	operands: 'ANSWER GUESS...',
	description: [
		"For each guess, prints how many answers were left, the best guess, and skill and luck from 0 to 100. Then prints how the bot would have played. The possible answers are Medium's and ANSWER.",
	],
	flags: [
		{...wordsFlag, help: 'Take the possible answers from a file, or from a saved or shipped list'},
		...listFlags,
		getOptionFlag(languageOption),
		{name: 'json', help: 'Print JSON'},
	],
	run: async ({operands, values}, {wordsDirectory}) =>
		(await import('./analyze.ts')).runAnalyzeCommand(operands, values, wordsDirectory),
};

const check: CliCommand = {
	name: 'check',
	summary: 'Show how a word list file is understood.',
	operands: 'FILE',
	description: [
		'Prints a word list (text, CSV, .xlsx, Markdown, JSON, KVTML, or an export from Anki or Quizlet) as it was understood: an entry per line, with a tab before its clue. Remarks go to standard error.',
	],
	flags: listFlags,
	async run({operands: [path, ...extraOperands], values}) {
		if (path !== undefined && extraOperands.length === 0)
			return (await import('./check.ts')).runCheckCommand(path, getListOptions(values));
		return reportFailure('check takes one file: wordcade check FILE.', 2);
	},
};

const lists: CliCommand = {
	name: 'lists',
	summary: 'Print, import, export or delete your saved word lists.',
	operands: '[import FILE [NAME] | export NAME [FILE] | delete NAME]',
	description: [
		'Prints each saved list, with a tab before its number of entries.',
		"import saves FILE as a list, under NAME or the file's own name. export writes a saved or shipped list as CSV, to FILE or to standard output.",
	],
	flags: [...listFlags, {name: 'force', help: 'Let import replace a saved list, or export replace a file'}],
	run: async ({operands, values}, {wordsDirectory}) =>
		(await import('./lists.ts')).runListsCommand(operands, values, wordsDirectory),
};

const stats: CliCommand = {
	name: 'stats',
	summary: 'Print your statistics.',
	flags: [{name: 'json', help: 'Print JSON'}],
	run: async ({values, isPlain}) => (await import('./stats.ts')).runStatsCommand(Boolean(values.json), isPlain),
};

const serve: CliCommand = {
	name: 'serve',
	summary: 'Let anyone with ssh play here.',
	description: [
		'Runs an SSH server that offers the games and nothing else. Players need no account: each is known by their public key, and someone without one is a guest.',
	],
	flags: [
		{name: 'host', argument: 'ADDRESS', help: 'Where to listen; 0.0.0.0 lets other machines in (default: 127.0.0.1)'},
		{name: 'port', argument: 'N', help: 'The port to listen on (default: 2222)'},
		{name: 'public-address', argument: 'NAME', help: 'The name, or NAME:PORT, in the commands shown to players'},
		{name: 'authorized-keys', argument: 'FILE', help: "Let in only these keys, given in OpenSSH's format"},
		...Object.values(limitFlags).map(({flag, defaultValue, help}) => ({
			name: flag,
			argument: 'N',
			help: `${help} (default: ${defaultValue})`,
		})),
	],
	run: async ({values}, {version, wordsDirectory}) =>
		(await import('./serve.ts')).runServeCommand(values, version, wordsDirectory),
};

const players: CliCommand = {
	name: 'players',
	summary: "List your server's players, remove a name or bar a key.",
	operands: '[remove-name WHO | bar WHO | unbar WHO]',
	description: [
		"Lists the players of this machine's server, or changes one. WHO is a name, or a key's fingerprint (SHA256:...). A running server follows within a second.",
	],
	flags: [],
	run: async ({operands}) => (await import('./players.ts')).runPlayersCommand(operands),
};

export const cliCommands: CliCommand[] = [solve, analyze, check, lists, stats, serve, players];
