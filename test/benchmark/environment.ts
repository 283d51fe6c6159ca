import {rmSync} from 'node:fs';
import {createProcessEnv, makeTempDirectory} from '../support/terminal-environment.ts';

const home = makeTempDirectory();
process.on('exit', () => rmSync(home, {recursive: true, force: true}));

/** The environment of every process that the benchmark starts. */
export const env = createProcessEnv(home);
