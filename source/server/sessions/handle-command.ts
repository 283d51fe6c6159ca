import type {AppCommand, RouteResult} from '../../app/routing/app-command.ts';
import {roomCommands} from '../../app/routing/room-commands.ts';
import {appCommands} from '../../app/routing/routes.ts';
import {type Command, parseArguments, plainTokens} from '../../arguments/parser.ts';
import {formatUsage} from '../../arguments/usage.ts';
import {prefersLineMode} from '../../terminal/terminal.ts';
import {err, ok} from '../../utils/result.ts';
import {startTask, type Task} from '../../utils/task.ts';
import {formatCsv} from '../../word-lists/csv.ts';
import {parseListCode} from '../../word-lists/list-code.ts';
import {getReportRows, noKeyFailure} from '../players/reports.ts';
import type {ServerContext} from '../server-context.ts';
import {bannedKeyFailure} from '../ssh/authenticate.ts';
import type {CommandRequest, CommandResult} from '../ssh/channel.ts';
import {attachTerminal, type TerminalServices} from './attach-terminal.ts';
import {createSessionEnvironment, type EnvironmentServices, type SessionEnvironment} from './environment.ts';
import type {Session} from './session.ts';
import type {SessionRegistry} from './session-registry.ts';
import {createSessionUser} from './session-user.ts';
import {createLineView, createScreenView} from './views.tsx';

type CommandServices = EnvironmentServices &
	TerminalServices &
	Pick<ServerContext, 'players' | 'sshCommand' | 'version'>;

const maxCommandLength = 1000;

/** Prints text and starts no session, so it needs no pty and leaves the key's session running. */
type PrintCommand = Command & {print(request: CommandRequest, services: CommandServices): CommandResult};

const reportsCommand: PrintCommand = {
	name: 'reports',
	summary: 'Print the reports of the rooms that you opened, as CSV.',
	flags: [],
	print({key}, {reports}) {
		const loaded = key ? reports.openStore(key).read() : noKeyFailure;
		if (!loaded.ok) return loaded;
		// Without a byte order mark, Excel garbles accented names and words.
		return ok({output: `\uFEFF${formatCsv(getReportRows(loaded.value.reports)).trimEnd()}`});
	},
};

/** The commands that may follow `ssh -t HOST`. */
const commands: (AppCommand | PrintCommand)[] = [...appCommands, ...roomCommands, reportsCommand];

const argumentPattern = /(?:'[^']*'|"(?:[^"\\]|\\.)*"|\\.|\S)+/gs;
const quotedPattern = /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)/gs;

/** Supports a shell's quotes and backslashes, and no other shell syntax. An unmatched quote is a literal character. */
export function splitCommandLine(commandLine: string): string[] {
	return (commandLine.match(argumentPattern) ?? []).map(argument =>
		argument.replace(
			quotedPattern,
			(_, singleQuoted, doubleQuoted, escaped) => singleQuoted ?? doubleQuoted?.replace(/\\(["\\])/g, '$1') ?? escaped,
		),
	);
}

/** Parses what the first screens read: the profile, and the shared lists that `--words` or the last choices name. */
function* preloadFiles({profile, listSharing}: SessionEnvironment, wordsFlag: string | undefined): Task<void> {
	yield* profile.savedRounds.preload();
	yield* profile.lists.preload();
	const lastListNames = Object.values(profile.getSettings().lastChoices ?? {}).map(({list}) => list);
	for (const name of [wordsFlag, ...lastListNames]) {
		const code = name && parseListCode(name);
		if (code) yield* listSharing.preloadList(code);
	}
}

/** Prints help, the version or reports, or resumes or starts a session. A failure leaves the user's existing session intact. */
export async function handleCommand(
	request: CommandRequest,
	sessions: SessionRegistry,
	services: CommandServices,
): Promise<CommandResult> {
	const {commandLine, key, address, pty, lineChannel} = request;
	const {players, sshCommand, version, log} = services;
	if (key && players.isBanned(key)) return bannedKeyFailure;
	if (commandLine.length > maxCommandLength)
		return err('invalid-argument', `A command can be up to ${maxCommandLength} characters long.`);
	const tokens = splitCommandLine(commandLine);
	const parseResult = await parseArguments(tokens, commands);
	if (request.isClosed()) return err('closed', 'The channel closed while the argument parser was loading.');
	if (!parseResult.ok) return err('invalid-argument', parseResult.error.message);
	const parsed = parseResult.value;
	if (parsed.type === 'help') return ok({output: formatUsage(sshCommand, commands, parsed.command).trimEnd()});
	if (parsed.type === 'version') return ok({output: version});
	const {command} = parsed;
	if (command && 'print' in command) return command.print(request, services);
	const user = createSessionUser(request, services);
	const isPlain =
		parsed.isPlain ??
		prefersLineMode(lineChannel.env, user.hasKey && services.profiles.openProfile(user.id).getSettings().plain);
	const lineMode = isPlain ? (lineChannel.hasPty ? 'terminal' : 'pipe') : undefined;
	const mountView = isPlain ? createLineView(lineChannel) : pty && createScreenView(pty, services);
	if (!mountView) {
		const example = `${sshCommand} ${command?.name ?? ''}`.trim();
		return err(
			'no-terminal',
			`Wordcade needs a terminal to play in. Add --plain for line mode, or use ssh -t, as in: ${example}`,
		);
	}

	const attachSession = (session: Session): CommandResult =>
		ok({startProgram: exit => attachTerminal(session, mountView, exit, services)});
	// The choice of view is no part of what the user asks to resume.
	const resumeCommand = tokens.filter(token => !plainTokens.includes(token)).join(' ');
	const existingSession = sessions.getSession(user.id);
	if (existingSession?.canResume(resumeCommand, lineMode)) {
		existingSession.user.address = address;
		existingSession.setLineMode(lineMode);
		log(`${user.id} came back from ${address}`);
		return attachSession(existingSession);
	}
	const environment = createSessionEnvironment(user, services, lineMode);
	await new Promise(resolve => startTask(preloadFiles(environment, parsed.values.words), resolve));
	if (request.isClosed()) return err('closed', 'The channel closed while the profile was loading.');
	const route: RouteResult = command?.createRoute(parsed, environment) ?? ok({type: 'openDashboard'});
	if (!route.ok) return route;
	// After a restart, repeating the command that opened a room returns to it, as it does after a disconnection.
	const code = !command || command.name === 'room' ? services.rooms.findReservedCode(user.id) : undefined;
	const session = sessions.startSession({
		user,
		environment,
		route: code ? {type: 'enterRoom', roomService: environment.roomService, request: {code}} : route.value,
		commandLine: resumeCommand,
	});
	log(`${user.id} opened ${command?.name ?? 'the dashboard'} from ${address} as ${user.getName()}`);
	return attachSession(session);
}
