import {existsSync} from 'node:fs';
import {basename} from 'node:path';
import {bugglesCommand, parseBuggleFlags} from '../../app/routing/playground.ts';
import type {FlagValues} from '../../arguments/parser.ts';
import {catchBuggleError} from '../../playground/buggles/buggle.ts';
import {type BuggleConfig, type BuggleFiles, resolveConfig} from '../../playground/buggles/config.ts';
import {type KindName, kindNames} from '../../playground/buggles/constants.ts';
import {parseWorld} from '../../playground/buggles/parse-world.ts';
import {formatJsonReport, formatTextReport} from '../../playground/buggles/report.ts';
import {readScript} from '../../playground/buggles/script-runner.ts';
import type {NamedWorld} from '../../playground/buggles/world.ts';
import {formatNumber} from '../../utils/format.ts';
import {err, ok, type Result} from '../../utils/result.ts';
import {sanitizeText} from '../../utils/text.ts';
import {readTextFile} from '../../utils/text-file.ts';
import {reportError, reportFailure} from '../output.ts';

const maxOutputLines = 10_000;

function readWorld(path: string): Result<NamedWorld> {
	const file = readTextFile(path);
	if (!file.ok) return file;
	const parsed = parseWorld(file.value);
	if (!parsed.ok) return err(parsed.error.code, `${sanitizeText(path)}: ${parsed.error.message}`);
	return ok({name: sanitizeText(basename(path)), world: parsed.value});
}

export const buggleFiles: BuggleFiles = {readWorld, readScript};

/** Buffers a script's output, because its timeout can interrupt a write. */
function createOutputBuffer(): {print(line: string): void; flush(): void} {
	const lines: string[] = [];
	return {
		print(line) {
			if (lines.length < maxOutputLines) lines.push(...line.split('\n', maxOutputLines));
		},
		flush() {
			if (lines.length >= maxOutputLines) lines.push(`Only the first ${formatNumber(maxOutputLines)} lines are shown.`);
			process.stderr.write(lines.map(line => `${line.split(' ').map(sanitizeText).join(' ')}\n`).join(''));
		},
	};
}

/** A `BuggleError` is part of the report, so the exit code is always 0. */
function runHeadless(config: BuggleConfig, isJson: boolean): number {
	const {kind, namedWorld} = resolveConfig(config);
	const output = createOutputBuffer();
	const buggle = kind.createBuggle(namedWorld.world, output.print);
	const error = catchBuggleError(() =>
		config.ticks === undefined ? buggle.tickForever() : buggle.ticks(config.ticks),
	);
	output.flush();
	process.stdout.write(`${(isJson ? formatJsonReport : formatTextReport)(buggle, error?.message)}\n`);
	return 0;
}

async function runExercise(kindName: KindName, config: BuggleConfig): Promise<number> {
	if (!config.kind) {
		const {formatStartingScript} = await import('../../playground/buggles/exercises.ts');
		process.stdout.write(`${formatStartingScript(kindName)}\n`);
		return 0;
	}
	const {checkExercise} = await import('../../playground/buggles/check-exercise.ts');
	let output = createOutputBuffer();
	const {isPassed, text} = checkExercise(kindName, resolveConfig(config).kind, () => {
		output = createOutputBuffer();
		return output.print;
	});
	if (!isPassed) output.flush();
	process.stdout.write(`${text}\n`);
	return isPassed ? 0 : 1;
}

export async function runBugglesCommand(
	values: FlagValues,
	wordsDirectory: string,
	isPlain?: boolean,
): Promise<number> {
	const hasTerminal = process.stdin.isTTY && process.stdout.isTTY;
	const exercise = kindNames.find(name => name === values.exercise);
	const conflictingFlag = exercise && ['world', 'ticks', 'json'].find(name => values[name] !== undefined);
	if (conflictingFlag)
		return reportFailure(`--exercise has its own worlds and report, so it cannot go with --${conflictingFlag}.`, 2);
	if (exercise || values.json || (values.ticks !== undefined && !hasTerminal)) {
		const config = parseBuggleFlags(values, {exists: existsSync, buggles: buggleFiles});
		if (!config.ok) return reportError(config.error);
		return exercise ? runExercise(exercise, config.value) : runHeadless(config.value, Boolean(values.json));
	}
	const {runPlayCommand} = await import('./play.ts');
	return runPlayCommand({command: bugglesCommand, operands: [], values, isPlain}, wordsDirectory, buggleFiles);
}
