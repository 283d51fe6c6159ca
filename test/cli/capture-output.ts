import {vi} from 'vitest';

/** Runs `command`, and returns its exit code and output. */
export async function captureOutput(command: () => number | Promise<number>) {
	const spies = [process.stdout, process.stderr].map(stream => vi.spyOn(stream, 'write').mockReturnValue(true));
	const code = await command();
	const [stdout, stderr] = spies.map(spy => spy.mock.calls.join(''));
	vi.restoreAllMocks();
	return {code, stdout, stderr};
}
