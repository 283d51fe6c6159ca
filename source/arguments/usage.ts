import type {Command, Flag} from './parser.ts';

const maxLineWidth = 80;

/** Help text is ASCII, so a regular expression can wrap it, and `--help` does not load a wrapping library. */
function wrapHelpText(text: string, indent: number): string {
	const lines = text.match(new RegExp(`\\S.{0,${maxLineWidth - indent - 1}}(?= |$)`, 'g')) ?? [];
	return lines.join(`\n${' '.repeat(indent)}`);
}

function formatTable(rows: [string, string][]): string {
	const nameWidth = Math.min(24, Math.max(...rows.map(([name]) => name.length)));
	const indent = nameWidth + 4;
	const formatName = (name: string): string =>
		name.length > nameWidth ? `  ${name}\n${' '.repeat(indent)}` : `  ${name}`.padEnd(indent);
	return rows.map(([name, text]) => formatName(name) + wrapHelpText(text, indent)).join('\n');
}

function getFlagRow({name, argument = '', help}: Flag): [string, string] {
	return [`--${name} ${typeof argument === 'string' ? argument : argument.join('|')}`.trim(), help];
}

function formatCommandUsage(program: string, {name, operands, flags, description, summary}: Command): string[] {
	return [
		`Usage: ${[program, name, operands, flags.length > 0 && '[options]'].filter(Boolean).join(' ')}`,
		...(description ?? [summary]).map(paragraph => wrapHelpText(paragraph, 0)),
		`Options\n${formatTable([...flags.map(getFlagRow), ['--help', 'Show this help']])}`,
	];
}

function formatGeneralUsage(program: string, commands: Command[]): string[] {
	const formatCommands = (listed: Command[]): string =>
		formatTable(listed.map(({name, summary}) => [name, summary.replace(/\.(?: .*)?$/, '')]));
	return [
		`Word games for any terminal. Without a game or command, the dashboard opens.\nUsage: ${program} [GAME | COMMAND] [options]`,
		`Games\n${formatCommands(commands.filter(({isGame}) => isGame))}`,
		`Commands\n${formatCommands(commands.filter(({isGame}) => !isGame))}`,
		`Options\n${formatTable([
			['--difficulty LEVEL', 'Start a game at once, on easy, medium or hard'],
			['--plain', 'Play in lines of text, for a screen reader or a pipe'],
			['--help', 'After a name, show its rules and all its options'],
			['--version', 'Show the version'],
		])}`,
	];
}

/** The help for `command`, or the general help if it is undefined. `program` is what the user types to start the app. */
export function formatUsage(program: string, commands: Command[], command: Command | undefined): string {
	const sections = command ? formatCommandUsage(program, command) : formatGeneralUsage(program, commands);
	return `${sections.join('\n\n')}\n`;
}
