import {statSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import ssh2 from 'ssh2';
import {expect, test} from 'vitest';
import {openHostKey} from '../../source/server/ssh/host-key.ts';
import {parseAuthorizedKeys} from '../../source/server/ssh/keys.ts';
import {connectClient, generateKey, loginFailure, openChannel, startTestServer} from '../support/ssh.ts';
import {createTempDirectory} from '../support/temp-directory.ts';

test.for([
	['ed25519', undefined],
	['ecdsa', {bits: 256}],
	['rsa', {bits: 1024}],
])('a player is identified by a key of type %s', async ([type, options]) => {
	const server = await startTestServer();
	const key = generateKey(type, options);
	await (await server.connect('', {key})).waitForScreen('What is your name?');
	expect(server.log[0]).toContain(key.fingerprint);
});

test.for([
	['from another key', data => ssh2.utils.parseKey(generateKey().private).sign(data)],
	['of invalid bytes', () => Buffer.from('nonsense')],
])('a public key with a signature %s is rejected', async ([, sign]) => {
	const server = await startTestServer();
	const key = server.createNamedKey('Ann');
	const agent = Object.assign(new ssh2.BaseAgent(), {
		getIdentities: callback => callback(null, [key.public]),
		sign: (_key, data, _options, callback) => callback(null, sign(data)),
	});
	await expect(connectClient(server.port, {agent, tryKeyboard: false})).rejects.toThrow(loginFailure);
	await (await openChannel(await connectClient(server.port, {agent}))).waitForScreen('Boggle');
	expect(server.log).toEqual([expect.stringMatching(/^guest:/)]);
});

test('a private server accepts only its authorized keys', async () => {
	const authorizedKey = generateKey();
	const server = await startTestServer({getAuthorizedKeys: () => new Set([authorizedKey.fingerprint])});
	await (await server.connect('boggle', {key: authorizedKey})).waitForScreen('Boggle');
	await expect(server.connect('', {key: generateKey()})).rejects.toThrow(loginFailure);
	await expect(server.connect()).rejects.toThrow(loginFailure);
	expect(server.log.filter(message => message.includes('This server is private.'))).toHaveLength(2);
});

test('authorized keys may have comments and options, but a key with a restriction is skipped', () => {
	const [plainKey, keyWithOptions, restrictedKey, quotedKey] = [
		generateKey(),
		generateKey(),
		generateKey(),
		generateKey(),
	];
	const lines = [
		'# Friends',
		`  ${plainKey.public} ann@home\r`,
		`restrict,command="echo \\" ${quotedKey.public} " ${keyWithOptions.public}`,
		`no-pty,from="192.0.2.1" ${restrictedKey.public}`,
		'ssh-ed25519 nonsense',
		'',
	];
	expect(parseAuthorizedKeys(lines.join('\n'))).toEqual({
		fingerprints: new Set([plainKey.fingerprint, keyWithOptions.fingerprint]),
		skippedLines: [
			{lineNumber: 4, reason: 'the option "from" is not supported'},
			{lineNumber: 5, reason: 'not a supported public key'},
		],
	});
});

test.for([
	['form="10.0.0.1"', false],
	['no-pty,form="10.0.0.1",restrict', false],
	['no-ptyx', false],
	['no-restrict', false],
	['no-pty="yes"', false],
	['command', false],
	['command=ls', false],
	['command="ls"from="10.0.0.1"', false],
	['command="ls', false],
	['environment="NAME"', false],
	['tunnel="x"', false],
	['FROM="10.0.0.1"', false],
	['expiry-time="20200101"', false],
	['cert-authority', false],
	['NO-PTY,no-X11-forwarding,no-agent-forwarding,no-port-forwarding,no-user-rc', true],
	['restrict,pty,no-touch-required,verify-required', true],
	['command="a,from=b c",environment="A=b",permitopen="localhost:80",permitlisten="80",tunnel="0"', true],
])('an authorized key with the options %s is accepted: %s', ([options, isAccepted]) => {
	const {fingerprints, skippedLines} = parseAuthorizedKeys(`# Friends\n${options} ${generateKey().public}`);
	expect(fingerprints.size).toBe(Number(isAccepted));
	expect(skippedLines.map(({lineNumber}) => lineNumber)).toEqual(isAccepted ? [] : [2]);
});

test('the host key has mode 600, and a corrupt one is never replaced', () => {
	const directory = createTempDirectory();
	openHostKey(directory);
	expect(statSync(join(directory, 'host-key')).mode & 0o777).toBe(0o600);
	writeFileSync(join(directory, 'host-key'), 'corrupt');
	expect(openHostKey(directory).error.message).toContain('is not a private key');
});
