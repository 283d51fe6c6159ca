import {createTestEnvironment} from '../support/environment.ts';
import {openApp} from '../support/screen.tsx';

/** An environment in which every `--words` file contains `entries`. */
export function createListEnvironment(entries) {
	const files = {
		exists: () => true,
		resolvePath: path => path,
		readList: () => ({ok: true, value: {list: {name: 'mine.txt', entries}, warnings: []}}),
	};
	return createTestEnvironment({files});
}

/** Opens a game with a stubbed `--words` file that contains `entries`. */
export function openWithList(commandLine: string, ...entries) {
	return openApp(`${commandLine} --words mine.txt`, {environment: createListEnvironment(entries)});
}
