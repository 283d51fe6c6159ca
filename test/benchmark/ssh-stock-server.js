// The baseline: ssh2 with an unbundled Ink app on each connection, and default options.
import {render} from 'ink';
import {createElement} from 'react';
import ssh2 from 'ssh2';
import {Board} from './stock-board.js';

function renderBoard(channel) {
	const returnChannel = () => channel;
	Object.assign(channel, {
		isTTY: true,
		columns: 80,
		rows: 24,
		setRawMode: returnChannel,
		ref: returnChannel,
		unref: returnChannel,
	});
	const ink = render(createElement(Board), {stdin: channel, stdout: channel, patchConsole: false, interactive: true});
	channel.on('close', () => ink.unmount());
}

const server = new ssh2.Server({hostKeys: [ssh2.utils.generateKeyPairSync('ed25519').private]}, connection => {
	connection.setNoDelay(true);
	connection
		.on('error', () => {})
		.on('authentication', context => context.accept())
		.on('session', accept =>
			accept()
				.on('pty', acceptPty => acceptPty())
				.on('exec', acceptExec => renderBoard(acceptExec())),
		);
});
server.listen(0, '127.0.0.1', () => console.log(`Listening on 127.0.0.1:${server.address().port}`));
