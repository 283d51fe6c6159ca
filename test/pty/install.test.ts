import {execFileSync, spawnSync} from 'node:child_process';
import {cpSync, globSync, readdirSync, readFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {expect, test} from 'vitest';
import packageJson from '../../package.json' with {type: 'json'};
import {createTempDirectory} from '../support/temp-directory.ts';
import {cliPath, createProcessEnv} from '../support/terminal-environment.ts';

const distDirectory = dirname(cliPath);

test('every license and notice ships with the program', () => {
	const readShippedFile = (path: string) => readFileSync(join(distDirectory, path), 'utf8');
	expect(readShippedFile('licenses.txt')).toMatch(/==== ink \S+ ====[^=]+Permission is hereby granted/);
	const noticePaths = readdirSync('words', {recursive: true}).filter(path => /^notices\/|licen[cs]e/.test(path));
	expect(noticePaths).toContain('lists/countries-list-license.txt');
	for (const path of noticePaths) expect(readShippedFile(`words/${path}`)).toBe(readFileSync(`words/${path}`, 'utf8'));
});

test('the package runs without node_modules, and fills the compile cache', () => {
	const [packageDirectory, home] = [createTempDirectory(), createTempDirectory()];
	for (const path of ['package.json', 'dist']) cpSync(path, join(packageDirectory, path), {recursive: true});
	const output = execFileSync(join(packageDirectory, packageJson.bin.wordcade), ['solve', '--seed', '1'], {
		env: {...createProcessEnv(home), TMPDIR: home},
		encoding: 'utf8',
	});
	expect(output).toContain('words');
	expect(globSync('node-compile-cache/*/*', {cwd: home})).not.toEqual([]);
});

/** Runs the built program with `args`, and returns how many files it loads and the sources that they bundle. */
function traceLoadedCode(...args: string[]) {
	const home = createTempDirectory();
	execFileSync(process.execPath, [cliPath, ...args], {env: {...createProcessEnv(home), NODE_V8_COVERAGE: home}});
	const [reportName] = globSync('coverage-*.json', {cwd: home});
	const {result: scripts} = JSON.parse(readFileSync(join(home, reportName), 'utf8'));
	const loadedUrls = scripts.map(({url}) => url).filter(url => url.startsWith('file:'));
	const sources = loadedUrls.flatMap(url => JSON.parse(readFileSync(new URL(`${url}.map`), 'utf8')).sources);
	return {fileCount: loadedUrls.length, sources};
}

test('--help loads at most six files, and neither meow nor React', () => {
	const {fileCount, sources} = traceLoadedCode('--help');
	expect(fileCount).toBeLessThanOrEqual(6);
	expect(sources).toContainEqual(expect.stringContaining('source/arguments/'));
	expect(sources.filter(path => /node_modules\/(meow|react)\//.test(path))).toEqual([]);
});

test('a Buggle run without a screen does not load React', () => {
	const {sources} = traceLoadedCode('buggles', '--ticks', '1', '--json');
	expect(sources).toContainEqual(expect.stringContaining('source/playground/'));
	expect(sources.filter(path => path.includes('node_modules/react/'))).toEqual([]);
});

test.for([cliPath, 'source/build/prepare.js'])(
	'on an older Node, %s prints one line with the required version',
	script => {
		const requiredMajor = Number(packageJson.engines.node.replace('>=', ''));
		const olderVersion = `${requiredMajor - 1}.9.0`;
		const preload = `data:text/javascript,Object.defineProperty(process.versions, 'node', {value: '${olderVersion}'})`;
		expect(spawnSync(process.execPath, ['--import', preload, script], {encoding: 'utf8'})).toMatchObject({
			status: 1,
			stdout: '',
			stderr: `Wordcade needs Node ${requiredMajor} or later, and this is Node ${olderVersion}.\n`,
		});
	},
);
