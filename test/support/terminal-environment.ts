import {mkdtempSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';

/** The built program. `npm test` builds it first; after a change, `npm run build` does. */
export const cliPath = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

/** The caller removes it. Inside a test, use `createTempDirectory`, which does that itself. */
export function makeTempDirectory() {
	return mkdtempSync(join(tmpdir(), 'wordcade-'));
}

/** The environment of a 256-color UTF-8 terminal, with all user directories under `home`. */
export function createProcessEnv(home: string) {
	return {
		PATH: process.env.PATH ?? '',
		TERM: 'xterm-256color',
		LANG: 'C.UTF-8',
		HOME: home,
		XDG_DATA_HOME: join(home, 'data'),
		XDG_CACHE_HOME: join(home, 'cache'),
	};
}
