// Runs before each test file. Commands that run in the test process, or inherit its environment, must not depend on
// the caller's terminal, locale or stored data.
import {rmSync} from 'node:fs';
import {afterAll} from 'vitest';
import {createProcessEnv, makeTempDirectory} from './terminal-environment.ts';

const home = makeTempDirectory();
afterAll(() => rmSync(home, {recursive: true, force: true, maxRetries: 3}));

for (const name of Object.keys(process.env)) {
	if (/^LC_|COLOR|SCREEN_READER/.test(name)) delete process.env[name];
}

// env-paths reads HOME once per process, so it must not change between files.
const {HOME: _home, ...variables} = createProcessEnv(home);
// ink-testing-library's stdout has no rows. Without COLUMNS and LINES, Ink would run `tput` several times per mount.
Object.assign(process.env, variables, {COLUMNS: '80', LINES: '24'});
