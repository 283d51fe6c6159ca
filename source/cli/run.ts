import type {AppCommand} from '../app/routing/app-command.ts';
import {bugglesCommand} from '../app/routing/playground.ts';
import {roomCommands} from '../app/routing/room-commands.ts';
import {appCommands} from '../app/routing/routes.ts';
import {parseArguments} from '../arguments/parser.ts';
import {formatUsage} from '../arguments/usage.ts';
import {defaultTickLimit} from '../playground/buggles/constants.ts';
import {formatNumber} from '../utils/format.ts';
import {type CliCommand, type CliContext, cliCommands} from './commands/index.ts';
import {reportFailure} from './output.ts';

/** Unlike the SSH version, the local command can read files and run without a screen. */
const localBugglesCommand: CliCommand = {
	...bugglesCommand,
	flags: [
		...bugglesCommand.flags,
		{
			name: 'json',
			help: `Run without a screen and print the outcome. With no --ticks, it stops after ${formatNumber(defaultTickLimit)}`,
		},
	],
	run: async ({values, isPlain}, {wordsDirectory}) =>
		(await import('./commands/buggles.ts')).runBugglesCommand(values, wordsDirectory, isPlain),
};

const commands: (AppCommand | CliCommand)[] = [
	...appCommands.map(command => (command === bugglesCommand ? localBugglesCommand : command)),
	...roomCommands,
	...cliCommands,
];

/** Loads only the requested command, and resolves to the exit code. */
export async function runCommand(argv: string[], context: CliContext): Promise<number> {
	const result = await parseArguments(argv, commands);
	if (!result.ok) return reportFailure(result.error.message, 2);
	const parsed = result.value;
	if (parsed.type !== 'call') {
		process.stdout.write(
			parsed.type === 'help' ? formatUsage('wordcade', commands, parsed.command) : `${context.version}\n`,
		);
		return 0;
	}

	const {command, operands, values, isPlain} = parsed;
	if (command && 'run' in command) return command.run({operands, values, isPlain}, context);
	const {runPlayCommand} = await import('./commands/play.ts');
	return runPlayCommand({command, operands, values, isPlain}, context.wordsDirectory);
}
