import {expect, test} from 'vitest';
import {startTestServer} from '../support/ssh.ts';
import {keys} from '../support/terminal-emulator.ts';
import {openRoomAsAnn} from './open-room.ts';
import {startRoomRound} from './start-round.ts';

test.for(['spelling', 'hangman --mode race'])('the host plays %s with a built-in list', async game => {
	const server = await startTestServer();
	const {ann, annKey: key, code} = await openRoomAsAnn(server, `room ${game} --words Animals`);
	await server.connect(`join ${code}`, {key: server.createNamedKey('Bob')});
	await ann.waitForScreen('2 players');
	await startRoomRound(server, ann);
	ann.type(`z${game === 'spelling' ? keys.enter : ''}${keys.escape}`);
	await ann.waitForScreen('Resume');
	ann.type(keys.down + keys.enter);
	const store = server.context.reports.openStore(key.fingerprint);
	// A seat that only watches has no outcome, and so no row in the report.
	await expect.poll(() => store.read().value.reports[0]?.players.map(({name}) => name)).toEqual(['Ann', 'Bob']);
});
