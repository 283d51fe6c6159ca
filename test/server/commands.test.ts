import {existsSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {promisify} from 'node:util';
import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {splitCommandLine} from '../../source/server/sessions/handle-command.ts';
import {connectClient, openChannel, startTestServer} from '../support/ssh.ts';

test('any command other than a game is rejected, and touches no file', async () => {
	const server = await startTestServer();
	const client = await connectClient(server.port);
	const [listPath, outputPath] = [join(server.directory, 'list.txt'), join(server.directory, 'output')];
	writeFileSync(listPath, 'private\n');
	const messagesByCommand = {
		sh: 'There is no game or command "sh".',
		serve: 'There is no game or command "serve".',
		'players bar Ann': 'There is no game or command "players".',
		[`check ${listPath}`]: 'There is no game or command "check".',
		[`scp -f ${listPath}`]: 'There is no game or command',
		[`boggle; touch ${outputPath}`]: 'There is no game or command "boggle;".',
		[`boggle $(touch ${outputPath})`]: 'boggle does not take "$(touch".',
		[`boggle --dictionary ${listPath}`]: 'boggle has no option "--dictionary".',
		[`hangman --words ${listPath}`]: 'Files cannot be opened here',
		'buggles --exercise knight': 'works only on your own computer',
		'wordle --daily --date 2999-01-01': 'is in the future',
		'\x1b[2Jbogle': 'There is no game or command "bogle".',
		['x'.repeat(1001)]: 'A command can be up to 1000 characters long.',
	};
	for (const [commandLine, message] of Object.entries(messagesByCommand)) {
		const player = await openChannel(client, commandLine);
		expect(await player.exited, commandLine).toBeGreaterThan(0);
		expect(player.getOutput()).toContain(message);
		expect(player.getOutput()).not.toContain('\x1b');
	}
	expect(existsSync(outputPath)).toBe(false);
});

test('a past daily puzzle opens over SSH, and c sends its result by OSC 52', async () => {
	const player = await (await startTestServer()).connect('hangman --daily --date 2026-02-03');
	await player.waitForScreen('Lives');
	player.type('\x12');
	await player.waitForScreen(/Wordcade Hangman 2026-02-03/);
	player.type('c');
	await player.waitForScreen('Copied');
	const [, ...sequences] = player.getOutput().split('\x1b]52;c;');
	const texts = sequences.map(sequence => Buffer.from(sequence.split('\x07')[0], 'base64').toString());
	expect(texts).toEqual([expect.stringMatching(/^Wordcade Hangman 2026-02-03 .+$/)]);
});

test.for(['', 'boggle'])('without a pty the command "%s" fails and suggests ssh -t', async commandLine => {
	const player = await (await startTestServer()).connect(commandLine, {pty: false});
	expect(await player.exited).toBe(1);
	expect(player.getOutput()).toContain('Add --plain for line mode, or use ssh -t');
});

test('the SFTP subsystem is rejected', async () => {
	const client = await connectClient((await startTestServer()).port);
	const channel = await promisify(client.subsys).call(client, 'sftp');
	expect(String(await channel.stderr.take(1).toArray())).toContain('it has no files to copy.');
});

test('nothing is forwarded, in either direction', async () => {
	const server = await startTestServer();
	const client = await connectClient(server.port, {strictVendor: false});
	const sendRequest = (method, ...parameters) => promisify(client[method]).call(client, ...parameters);
	const socketPath = join(server.directory, 'socket');
	await expect(sendRequest('forwardOut', '127.0.0.1', 0, '127.0.0.1', server.port)).rejects.toThrow(
		'Channel open failure',
	);
	await expect(sendRequest('openssh_forwardOutStreamLocal', socketPath)).rejects.toThrow('Channel open failure');
	await expect(sendRequest('openssh_forwardInStreamLocal', socketPath)).rejects.toThrow('Unable to bind');
	await expect(sendRequest('forwardIn', '127.0.0.1', 0)).rejects.toThrow('Unable to bind');
	await expect(sendRequest('exec', 'boggle', {x11: true})).rejects.toThrow('Unable to request X11');
	const player = await openChannel(client);
	await player.waitForScreen('Boggle');
	expect(player.getOutput()).toContain('it forwards nothing.');
});

test('a command line is split at spaces outside quotes', () => {
	expect(splitCommandLine(` a  'b c' --d="e \\"f\\"" g\\ h it's`)).toEqual(['a', 'b c', '--d=e "f"', 'g h', "it's"]);
	const quoteWord = word => `'${word.replaceAll("'", "'\\''")}'`;
	const expectRoundTrip = words => expect(splitCommandLine(words.map(quoteWord).join(' '))).toEqual(words);
	fc.assert(
		fc.property(fc.array(fc.string()), words => void expectRoundTrip(words)),
		{seed: 1},
	);
});
