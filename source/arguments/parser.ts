import {formatList} from '../utils/format.ts';
import {err, ok, type Result} from '../utils/result.ts';
import {quoteText} from '../utils/text.ts';

export type Flag = {
	name: string;
	help: string;
	/** A placeholder for the value, such as "FILE", or the allowed values. A flag without an argument is boolean. */
	argument?: string | readonly string[];
};

export type Command = {
	name: string;
	/** The general help shows its first sentence, on one line. */
	summary: string;
	/** The general help lists games before the other commands. */
	isGame?: boolean;
	/** As the usage line shows them, such as "FILE". A command without `operands` accepts none. */
	operands?: string;
	flags: Flag[];
	/** Paragraphs that replace `summary` in the command's own help. */
	description?: string[];
};

/** A boolean flag that is set has the value "on". */
export type FlagValues = Readonly<Record<string, string | undefined>>;

export type CommandCall<KnownCommand extends Command> = {
	command: KnownCommand | undefined;
	operands: string[];
	values: FlagValues;
	/** Undefined without `--plain` or `--no-plain`. */
	isPlain?: boolean;
};

export type ParsedArguments<KnownCommand extends Command> =
	({type: 'call'} & CommandCall<KnownCommand>) | {type: 'help'; command: KnownCommand | undefined} | {type: 'version'};

type FlagErrorCode = 'repeated-flag' | 'missing-value' | 'invalid-value';
type ArgumentErrorCode = FlagErrorCode | 'unknown-command' | 'unknown-flag' | 'unexpected-operand';

/** A negative number is a value, not a flag. */
const isFlagToken = (token: string): boolean => /^-\D/.test(token);
const stripFlagValue = (token: string): string => token.replace(/=.*/s, '');
const toCamelCase = (name: string): string => name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

type SplitArguments = {positionals: string[]; rawValues: Record<string, unknown>};

async function splitArguments(argv: string[], flags: Flag[]): Promise<SplitArguments> {
	// Loading meow would double the run time of `--help`, so it is skipped when `argv` has only positionals.
	if (!argv.some(token => token.startsWith('-'))) return {positionals: argv, rawValues: {}};
	const {default: meow} = await import('meow');
	const {input, unnormalizedFlags} = meow({
		argv,
		importMeta: import.meta,
		pkg: {name: 'wordcade'},
		autoHelp: false,
		autoVersion: false,
		booleanDefault: undefined,
		// Without `isMultiple`, meow throws on a repeated flag. `parseFlagValue` reports the repetition instead.
		flags: Object.fromEntries(
			flags.map(({name, argument}) => [
				toCamelCase(name),
				argument ? {type: 'string', isMultiple: true} : {type: 'boolean'},
			]),
		),
	});
	const rawValues = Object.fromEntries(flags.map(({name}) => [name, unnormalizedFlags[toCamelCase(name)]]));
	return {positionals: input, rawValues};
}

const helpTokens = ['--help', '-h'];
const versionTokens = ['--version', '-v'];
export const plainTokens = ['--plain', '--no-plain'];
const switchValues = {on: ['yes', 'true', 'on', '1'], off: ['no', 'false', 'off', '0']};

/** Whether the last of `tokens` that names the switch sets it. meow would read any value but "true" as false. */
function parseSwitch(names: string[], tokens: string[], bareValue = true): Result<boolean, 'invalid-value'> {
	let isSet = false;
	for (const token of tokens) {
		const name = stripFlagValue(token);
		if (!names.includes(name)) continue;
		const value = token.slice(name.length + 1);
		isSet = token === name ? bareValue : switchValues.on.includes(value.toLowerCase());
		if (token !== name && !isSet && !switchValues.off.includes(value.toLowerCase()))
			return err('invalid-value', `${name} takes yes, no or no value, not ${quoteText(value)}.`);
	}
	return ok(isSet);
}

/** The last of `--plain` and `--no-plain` decides. */
function parsePlainFlag(tokens: string[]): Result<boolean | undefined, 'invalid-value'> {
	const token = tokens.findLast(candidate => plainTokens.includes(stripFlagValue(candidate)));
	if (token === undefined) return ok(undefined);
	const isSet = parseSwitch(plainTokens, [token]);
	return isSet.ok ? ok(isSet.value === token.startsWith('--plain')) : isSet;
}

function parseFlagValue(
	{name, argument}: Flag,
	rawValue: unknown,
	tokens: string[],
): Result<string | undefined, FlagErrorCode> {
	if (!argument) {
		const isSet = parseSwitch([`--${name}`], tokens, Boolean(rawValue));
		return isSet.ok ? ok(isSet.value ? 'on' : undefined) : isSet;
	}
	const [value = '', ...extraValues] = Array.isArray(rawValue) ? rawValue.map(String) : [];
	if (extraValues.length > 0) return err('repeated-flag', `--${name} was given more than once.`);
	if (typeof argument === 'string') {
		return value ? ok(value) : err('missing-value', `--${name} needs a value: --${name} ${argument}.`);
	}
	if (argument.includes(value.toLowerCase())) return ok(value.toLowerCase());
	const message = `--${name} must be ${formatList(argument, 'or')}${value && `, not ${quoteText(value)}`}.`;
	return err(value ? 'invalid-value' : 'missing-value', message);
}

/** Never exits or prints, because the SSH server calls it too. */
export async function parseArguments<KnownCommand extends Command>(
	argv: string[],
	commands: KnownCommand[],
): Promise<Result<ParsedArguments<KnownCommand>, ArgumentErrorCode>> {
	const optionsEnd = argv.includes('--') ? argv.indexOf('--') : argv.length;
	const rawFlagTokens = argv.slice(0, optionsEnd).filter(isFlagToken);
	const flagTokens = rawFlagTokens.map(stripFlagValue);
	const isFlagPresent = ({name}: Flag): boolean => flagTokens.includes(`--${name}`);
	const presentFlags = commands.flatMap(({flags}) => flags).filter(isFlagPresent);
	const isUnknownFlag = (token: string): boolean =>
		isFlagToken(token) && !presentFlags.some(({name}) => stripFlagValue(token) === `--${name}`);
	const {positionals, rawValues} = await splitArguments(
		argv.filter((token, index) => index >= optionsEnd || !isUnknownFlag(token)),
		presentFlags,
	);
	const isHelpCommand = positionals[0] === 'help';
	const [commandName, ...operands] = isHelpCommand ? positionals.slice(1) : positionals;
	const command = commands.find(({name}) => name === commandName?.toLowerCase());
	if (commandName !== undefined && !command) {
		const names = commands.map(({name}) => name);
		const message = `There is no game or command ${quoteText(commandName)}. Choose from ${formatList(names, 'or')}.`;
		return err('unknown-command', message);
	}
	const isHelp = parseSwitch(helpTokens, rawFlagTokens);
	if (!isHelp.ok) return isHelp;
	if (isHelpCommand || isHelp.value) return ok({type: 'help', command});
	const isVersion = parseSwitch(versionTokens, rawFlagTokens);
	if (!isVersion.ok) return isVersion;
	if (isVersion.value) return ok({type: 'version'});

	const flags = command?.flags ?? [];
	const allowedTokens = [...flags.map(({name}) => `--${name}`), '--help'];
	const describeAllowedFlags = (): string => `It takes ${formatList(allowedTokens, 'and')}.`;
	const unknownToken = flagTokens.find(
		token => ![...allowedTokens, ...helpTokens, ...versionTokens, ...plainTokens].includes(token),
	);
	if (unknownToken) {
		const message = command
			? `${command.name} has no option ${quoteText(unknownToken)}. ${describeAllowedFlags()}`
			: `${quoteText(unknownToken)} is not an option without a game or command; only --plain, --help and --version are.`;
		return err('unknown-flag', message);
	}
	if (operands[0] !== undefined && !command?.operands) {
		const message = `${command?.name} does not take ${quoteText(operands[0])}. ${describeAllowedFlags()}`;
		return err('unexpected-operand', message);
	}

	const values: Record<string, string | undefined> = {};
	for (const flag of flags.filter(isFlagPresent)) {
		const result = parseFlagValue(flag, rawValues[flag.name], rawFlagTokens);
		if (!result.ok) return result;
		values[flag.name] = result.value;
	}
	const isPlain = parsePlainFlag(rawFlagTokens);
	return isPlain.ok ? ok({type: 'call', command, operands, values, isPlain: isPlain.value}) : isPlain;
}
