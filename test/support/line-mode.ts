import {PassThrough} from 'node:stream';
import {setImmediate} from 'node:timers/promises';
import {expect, onTestFinished, vi} from 'vitest';
import {mountLineView} from '../../source/app/line-mode/line-view.ts';
import {getLineModeServices} from '../../source/app/line-mode/services.ts';
import {startAppActor} from '../../source/app/machine/app-actor.ts';
import {appCommands} from '../../source/app/routing/routes.ts';
import {parseArguments} from '../../source/arguments/parser.ts';
import {createLineTerminal} from '../../source/terminal/line-terminal.ts';
import {createTestEnvironment} from './environment.ts';

/** The line that a player types for `move`, in any game. */
export function formatMoveLine(move): string {
	if (['next', 'continue', 'spin'].includes(move.type)) return '';
	if (move.type === 'fill') return `${move.cipherLetter}=${move.plainLetter ?? ''}`;
	if (move.type === 'hint') return `/hint ${move.cipherLetter ?? ''}`.trim();
	if (move.type === 'solve' || move.type === 'text') return `/${move.type} ${move.text}`;
	if (move.type === 'letter') return `/add ${move.letter}`;
	if (move.type === 'reveal') return '/show';
	return move.word ?? move.letter ?? move.text ?? `/${move.type}`;
}

/** Runs `commandLine` in line mode on streams in memory. `words` becomes the saved list "mine". */
export async function startLineMode(commandLine = '', {lineMode = 'terminal', words = undefined, ...overrides} = {}) {
	const baseEnvironment = createTestEnvironment(overrides);
	const environment = {...baseEnvironment, ...getLineModeServices(baseEnvironment.profile, lineMode)};
	const {value: call} = await parseArguments(commandLine.split(' ').filter(Boolean), appCommands);
	const route = call.command?.createRoute(call, environment).value ?? {type: 'openDashboard'};
	if (words) route.config.list = {name: 'mine', entries: words.map(word => (word.text ? word : {text: word}))};
	const actor = startAppActor(environment, route);
	const [input, output] = [new PassThrough(), new PassThrough()];
	const terminal = createLineTerminal({input, output, interrupt() {}});
	let unreadText = '';
	let failure: unknown;
	output.on('data', bytes => (unreadText += bytes));
	onTestFinished(mountLineView({actor, terminal, onQuit() {}, onError: error => (failure = error)}));

	/** Waits until the new output matches `pattern`, and returns it. */
	async function readUntil(pattern: RegExp | string = '\n') {
		await setImmediate();
		await vi.waitFor(() => expect(failure ?? unreadText).toMatch(pattern), {interval: 2, timeout: 20_000});
		const text = unreadText;
		unreadText = '';
		return text;
	}

	return {
		...baseEnvironment,
		actor,
		input,
		readUntil,
		sendLine(line: string, pattern?: RegExp | string) {
			input.write(`${line}\n`);
			return readUntil(pattern);
		},
	};
}
