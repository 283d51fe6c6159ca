// Installs and builds whatever is missing or out of date.
// It is plain JavaScript so that an older Node reaches the version check.
import {spawnSync} from 'node:child_process';
import {createHash} from 'node:crypto';
import {
	existsSync,
	mkdirSync,
	readdirSync,
	readFileSync,
	realpathSync,
	rmSync,
	unlinkSync,
	writeFileSync,
} from 'node:fs';
import {basename, join} from 'node:path';
import '../cli/check-node-version.js';

const hashDirectory = 'dist/.cache/hashes';

function readJson(path) {
	return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
}

function listFiles(directory) {
	return readdirSync(directory, {recursive: true, withFileTypes: true})
		.filter(entry => entry.isFile())
		.map(entry => join(entry.parentPath, entry.name));
}

/** Output goes to stderr, so that `npm start` prints only the program's output on stdout. */
function runOrExit(command) {
	const {status} = spawnSync(command, {shell: true, stdio: ['ignore', 2, 2]});
	if (status !== 0) process.exit(status ?? 1);
}

function areDependenciesInstalled() {
	return Object.entries(readJson('package-lock.json').packages).every(
		([path, {version, optional}]) => !path || optional || readJson(join(path, 'package.json')).version === version,
	);
}

/** Runs `step` unless the hash of `inputPaths` matches the one stored by its last successful run. */
function buildIfStale(step, inputPaths) {
	const hash = createHash('sha256');
	for (const path of [...inputPaths, 'package-lock.json']) hash.update(path).update(readFileSync(path));
	const digest = hash.digest('hex');
	const digestPath = join(hashDirectory, step);
	if (readJson(digestPath) !== digest) {
		console.error(`Building the ${step}...`);
		rmSync(digestPath, {force: true});
		runOrExit(`"${process.execPath}" source/build/build.ts ${step}`);
		mkdirSync(hashDirectory, {recursive: true});
		writeFileSync(digestPath, JSON.stringify(digest));
	}
}

/**
 * For `npm install --global GIT-URL`, npm prepares a temporary clone by installing it globally too. That leaves a link
 * to the clone at the path where the package is about to be unpacked, so both would be deleted together.
 */
function unlinkTemporaryClone() {
	const {npm_config_global: isGlobal, npm_config_global_prefix: prefix} = process.env;
	if (isGlobal && prefix && basename(process.cwd()).startsWith('git-clone')) {
		const installPath = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'wordcade');
		if (existsSync(installPath) && realpathSync(installPath) === process.cwd()) {
			unlinkSync(installPath);
			mkdirSync(installPath);
		}
	}
}

unlinkTemporaryClone();
if (!areDependenciesInstalled()) {
	console.error('Installing...');
	// No dependency needs its install script. During `npm install --global`, npm's own settings are inherited.
	runOrExit('npm ci --include=dev --ignore-scripts --global=false --no-audit --no-fund --loglevel=error');
}

const sourcePaths = listFiles('source');
buildIfStale('words', [
	...listFiles('words'),
	...sourcePaths.filter(path => /^source.(dictionary|utils|build.(words|build))/.test(path)),
]);
buildIfStale('code', [...sourcePaths, 'package.json']);
