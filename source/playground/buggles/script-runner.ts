import {basename} from 'node:path';
import {format} from 'node:util';
import {compileFunction, createContext, Script} from 'node:vm';
import {createRandom} from '../../engine/random.ts';
import {err, ok, type Result} from '../../utils/result.ts';
import {sanitizeText} from '../../utils/text.ts';
import {readTextFile} from '../../utils/text-file.ts';
import {Buggle, BuggleError, catchBuggleError} from './buggle.ts';
import type {BuggleKind} from './kinds.ts';
import {addSuggestion, apiMethodNames} from './script-api.ts';
import type {World} from './world.ts';

const tickTimeoutMs = 500;
/** Setting a timeout costs as much as a thousand ticks, so one timeout covers all ticks that start in this period. */
const batchDurationMs = 20;
const maxMessageLength = 200;
/** The script's name in stack traces. Its real name could match one of the program's own files. */
const filename = 'buggle-script';

type ScriptSource = {name: string; code: string; seed: string};
type Tick = (this: object, buggle: object) => unknown;
type Print = (line: string) => void;

/** Imports and async code would continue after the tick returns, where their errors could not be caught. */
const unsupportedSyntax: [RegExp, string][] = [
	[/^\s*import\b|\b(?:import|require)\s*\(/, 'A script stands alone, and cannot import anything.'],
	[/\basync\s*(?:function|\(|\w+\s*(?:=>|\())|\bPromise\s*[.(]/, 'A tick happens at once, so it cannot be async.'],
];

/** `node:vm` can time out a script but not a module, so ES exports are rewritten. Line numbers are preserved. */
function convertToCommonJs(code: string): string {
	return code
		.replace(/^#!.*/, '')
		.replace(/(^|[;}])([ \t]*)export\s+default\b/gm, '$1$2;exports.default =')
		.replace(/(^|[;}])([ \t]*)export[ \t]*\{[^}]*\}/gm, (match, prefix) => prefix + match.replace(/.+/g, ''))
		.replace(/(^|[;}])([ \t]*)export(?=\s+(?:function|const|let|var|class)\b)/gm, '$1$2');
}

function createScriptError(
	{name}: ScriptSource,
	line: number | undefined,
	cause: string,
	code?: BuggleError['code'],
): BuggleError {
	return new BuggleError(`${name}${line ? `, line ${line}` : ''}: ${sanitizeText(cause)}`, code);
}

function convertToBuggleError(thrown: unknown, source: ScriptSource): BuggleError {
	const {stack, message}: {stack?: unknown; message?: unknown} = Object(thrown);
	const [, line] = new RegExp(`${filename}:(\\d+)`).exec(String(stack)) ?? [];
	const lastLine = source.code.trimEnd().split('\n').length;
	const cause = addSuggestion(format('%s', message || thrown).slice(0, maxMessageLength));
	const code = thrown instanceof BuggleError ? thrown.code : undefined;
	return createScriptError(source, line ? Math.min(Number(line), lastLine) : undefined, cause, code);
}

const timeoutRunner = {script: new Script('callback()'), context: createContext({})};

/** Runs the user's code. Any exception, or a timeout, is rethrown as a `BuggleError`. */
function runWithTimeout(source: ScriptSource, operationName: string, callback: () => void): void {
	timeoutRunner.context.callback = callback;
	try {
		timeoutRunner.script.runInContext(timeoutRunner.context, {
			timeout: tickTimeoutMs + batchDurationMs,
			displayErrors: false,
		});
	} catch (thrown) {
		if (Object(thrown).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw convertToBuggleError(thrown, source);
		throw createScriptError(
			source,
			undefined,
			`${operationName} took over half a second. Is there a loop that never ends?`,
		);
	}
}

/** Evaluates the script in a new context, with `Math.random` seeded from `source.seed`. */
function loadTickFunction(source: ScriptSource, print: Print): Tick {
	const log = (...values: unknown[]): void => print(format(...values));
	const options = {filename, parsingContext: createContext({console: {log, info: log, warn: log, error: log}})};
	const random = createRandom(source.seed);
	compileFunction('Math.random = random', ['random'], options)(() => random.nextInt(2 ** 30) / 2 ** 30);

	const code = convertToCommonJs(source.code);
	const parameters = ['module', 'exports'];
	// Compiled unmodified first, so that an unclosed bracket is not reported on the line appended below.
	compileFunction(code, parameters, options);
	const module: {exports: {tick?: unknown; default?: {tick?: unknown}}} = {exports: {}};
	const run = compileFunction(`${code}\n;return typeof tick === 'function' && tick`, parameters, options);
	const declaredTick: unknown = run(module, module.exports);
	const {exports} = module;
	const candidates = [declaredTick, exports?.tick, exports?.default?.tick, exports?.default, exports];
	const tick = candidates.find(candidate => typeof candidate === 'function');
	if (!tick) throw new Error('There is no tick function. Start with: export function tick(buggle) {');
	return tick as Tick;
}

class ScriptedBuggle extends Buggle {
	readonly #source: ScriptSource;
	readonly #print: Print;
	readonly #api = Object.fromEntries(apiMethodNames.map(name => [name, this[name].bind(this)]));
	#tick: Tick | undefined;

	constructor(world: World, source: ScriptSource, print: Print) {
		super(world);
		this.#source = source;
		this.#print = print;
	}

	tick(): void {
		this.#tick ??= loadTickFunction(this.#source, this.#print);
		this.#tick.call(this.#api, this.#api);
	}

	override ticks(count: number): void {
		const targetTicks = this.getTicks() + count;
		while (this.getTicks() < targetTicks) {
			runWithTimeout(this.#source, 'One tick', () => {
				const deadlineMs = Date.now() + batchDurationMs;
				do super.ticks(1);
				while (this.getTicks() < targetTicks && Date.now() < deadlineMs);
			});
		}
	}
}

function validateScript(source: ScriptSource): void {
	for (const [index, line] of source.code.split('\n').entries()) {
		const [, cause] = unsupportedSyntax.find(([pattern]) => pattern.test(line.replace(/\/\/.*/, ''))) ?? [];
		if (cause) throw createScriptError(source, index + 1, cause);
	}
	runWithTimeout(source, 'Starting', () => loadTickFunction(source, () => {}));
}

/** Loads a user's script as a kind of buggle. It runs with a timeout, but it is not sandboxed. */
export function readScript(path: string): Result<BuggleKind> {
	const file = readTextFile(path);
	if (!file.ok) return file;
	const name = sanitizeText(basename(path));
	const source = {name, code: file.value.replace(/\r\n?/g, '\n'), seed: String(Math.random())};
	const error = catchBuggleError(() => validateScript(source));
	if (error) return err('invalid-script', error.message);
	return ok({
		name,
		rule: 'Run your own tick(buggle). After you change the file, Reset reads it again.',
		createBuggle: (world, print) => new ScriptedBuggle(world, source, print),
		reload: () => readScript(path),
	});
}
