import {join} from 'node:path';
import {formatCrashMessage} from '../terminal/crash-message.ts';
import {runCommand} from './run.ts';

/** Replaced by esbuild's `define` option. */
declare const packageVersion: string;

// EPIPE is not a failure: a reader such as `head` closes the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
	if (error.code === 'EPIPE') process.exit();
	if (process.stdout.isTTY) return;
	process.stderr.write(`The output could not be written: ${error.message}\n`);
	process.exit(1);
});

// An error on stderr cannot be reported, and must not change the exit code.
process.stderr.on('error', () => {});

process.title = 'wordcade';

// This module runs from dist/chunks/.
const wordsDirectory = join(import.meta.dirname, '../words');

runCommand(process.argv.slice(2), {version: packageVersion, wordsDirectory})
	.catch(error => {
		process.stderr.write(formatCrashMessage(error));
		return 1;
	})
	.then(exitCode => {
		process.exitCode = exitCode;
	});
