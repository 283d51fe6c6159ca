import {readFileSync} from 'node:fs';
import {hostname} from 'node:os';
import {createGameServices} from '../../app/game-services.ts';
import type {FlagValues} from '../../arguments/parser.ts';
import {createLog, describeErrorOrigin, type Log} from '../../server/log.ts';
import {getServerDirectory} from '../../server/players/player-registry.ts';
import {type Server, type ServerOptions, startServer} from '../../server/server.ts';
import {parseAuthorizedKeys} from '../../server/ssh/keys.ts';
import {warmUp} from '../../server/warm-up.tsx';
import {formatCount} from '../../utils/format.ts';
import {reportFailure} from '../output.ts';
import {parseServeOptions} from './serve-options.ts';

const isWildcardAddress = (host: string): boolean => host === '0.0.0.0' || host === '::';
const isLoopbackAddress = (host: string): boolean => /^(127\.|::1$|localhost$)/.test(host);

/** The returned function rereads `path` on each call, and returns no keys while the file is unreadable. */
function createAuthorizedKeysReader(path: string, log: Log): () => ReadonlySet<string> {
	let cache = {text: '', fingerprints: new Set<string>()};
	return () => {
		try {
			const text = readFileSync(path, 'utf8');
			if (text === cache.text) return cache.fingerprints;
			const {fingerprints, skippedLines} = parseAuthorizedKeys(text);
			for (const {lineNumber, reason} of skippedLines) log(`skipped line ${lineNumber} of ${path}: ${reason}`);
			cache = {text, fingerprints};
			return fingerprints;
		} catch (error) {
			log(`could not read ${path}: ${(error as NodeJS.ErrnoException).code}`);
			return new Set();
		}
	};
}

function formatStartupMessage({port, context}: Server, {host, directory, getAuthorizedKeys}: ServerOptions): string {
	const allowedUsers = getAuthorizedKeys ? `the holders of ${formatCount(getAuthorizedKeys().size, 'key')}` : 'anyone';
	const reachability = isLoopbackAddress(host)
		? 'Only this machine can connect. To let others in, add --host 0.0.0.0 and --public-address NAME.'
		: `Other machines can connect, if your firewall lets them reach port ${port}.`;
	return `Wordcade is listening on ${host.includes(':') ? `[${host}]` : host}:${port}, for ${allowedUsers}.

  To play:   ${context.sshCommand}
  Host key:  ${context.hostKey.fingerprint}
  Data:      ${directory}

${reachability}
Press Ctrl+C to stop.
`;
}

/** Resolves to the signal's name. The handlers stay installed, so a second signal does not interrupt the shutdown. */
function waitForStopSignal(): Promise<NodeJS.Signals> {
	return new Promise(resolve => {
		for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, resolve);
	});
}

export async function runServeCommand(values: FlagValues, version: string, wordsDirectory: string): Promise<number> {
	const parsed = parseServeOptions(values);
	if (!parsed.ok) return reportFailure(parsed.error.message, 2);
	const {host, port, limits, publicAddress = {host: isWildcardAddress(host) ? hostname() : host}} = parsed.value;
	const gameServices = createGameServices(wordsDirectory);
	const log = createLog(line => process.stdout.write(line), gameServices.getDate);
	const keysPath = values['authorized-keys'];
	const getAuthorizedKeys = keysPath === undefined ? undefined : createAuthorizedKeysReader(keysPath, log);
	if (getAuthorizedKeys?.().size === 0) return reportFailure(`No public key could be read from ${keysPath}.`, 1);
	const directory = getServerDirectory(process.env);
	const options = {host, port, limits, publicAddress, directory, gameServices, version, log, getAuthorizedKeys};

	const started = await startServer(options);
	if (!started.ok) return reportFailure(started.error.message, 1);
	// Neither an exception in one session nor an unwritable log may end the other sessions.
	process.on('uncaughtException', error => log(`continued after ${describeErrorOrigin(error)}`));
	process.stdout.removeAllListeners('error').on('error', () => {});
	const stopSignal = waitForStopSignal();
	await warmUp(gameServices, error => log(`the warm-up failed with ${describeErrorOrigin(error)}`));
	process.stdout.write(formatStartupMessage(started.value, options));
	log(`stopping on ${await stopSignal}`);
	await started.value.close();
	log('stopped. Goodbye!');
	return 0;
}
