import {expect, test} from 'vitest';
import {createReports} from '../../source/server/players/reports.ts';
import {createMemoryStore} from '../../source/storage/file-store.ts';
import {startTestServer} from '../support/ssh.ts';
import {keys} from '../support/terminal-emulator.ts';
import {createReport} from './report.ts';
import {startRoomRound} from './start-round.ts';

const header = '\uFEFFtime,room,game,level,list,player,score,result,correct,missed,ended_early\n';

async function getCsv(server, key) {
	const client = await server.connect('reports', {key, pty: false});
	expect(await client.exited).toBe(0);
	return client.getOutput();
}

/** Ann opens a room for Wordle on her list of one word, and Bob and Cy join it. */
async function openRoom(options = {}) {
	const server = await startTestServer(options);
	const [annKey, bobKey, cyKey] = ['Ann', 'Bob', 'Cy'].map(server.createNamedKey);
	server.context.profiles.openProfile(annKey.fingerprint).lists.save({name: '=1+1, "a"', entries: [{text: 'otter'}]});
	const ann = await server.connect(`room wordle --difficulty medium --words '=1+1, "a"'`, {key: annKey});
	const [, code] = /Room ([A-Z]{4})/.exec(await ann.waitForScreen('You get a report of each round.'));
	const bob = await server.connect(`join ${code}`, {key: bobKey});
	await bob.waitForScreen('Ann keeps your scores and mistakes.');
	const cy = await server.connect(`join ${code}`, {key: cyKey});
	await Promise.all([ann, bob, cy].map(player => player.waitForScreen('3 players')));

	/** Bob solves the word, and Cy makes one wrong guess before the time is up. */
	async function playRound(host) {
		await startRoomRound(server, host);
		await Promise.all([bob, cy].map(player => player.waitForScreen('menu')));
		// The second guess is rejected only if the first has been applied.
		cy.type(`crane${keys.enter}`.repeat(2));
		await cy.waitForScreen('already tried');
		bob.type(`otter${keys.enter}`);
		await bob.waitForScreen('Found in 1');
		server.clock.advance(240_000);
		await bob.waitForScreen('Wins:');
	}
	return {server, annKey, bobKey, code, ann, bob, cy, playRound};
}

test('the key that opened a room gets its report after leaving, and after a restart, and the next host gets none', async () => {
	const {server, annKey, bobKey, code, ann, bob, playRound} = await openRoom();
	expect(await getCsv(server, annKey)).toBe(header);
	ann.type(keys.escape);
	expect(await bob.waitForScreen('Bob host')).toContain('Ann keeps your scores');
	await playRound(bob);
	expect(await getCsv(server, bobKey)).toBe(header);
	await server.close();

	const csv = await getCsv(await startTestServer({directory: server.directory}), annKey);
	const prefix = `TIME,${code},wordle,medium,"'=1+1, ""a"""`;
	expect(csv.replace(/^\d{4}-[\d-]+T[\d:.]+Z/gm, 'TIME')).toBe(
		`${header}${prefix},Bob,1,won,otter,,\n${prefix},Cy,,lost,,otter,\n`,
	);
});

test("a Spelling room reports each pupil's first attempt at a word, and not the host who watches", async () => {
	const server = await startTestServer();
	const key = server.createNamedKey('Ann');
	const list = {name: 'Week 3', entries: [{text: 'otter', clue: 'Holds hands asleep'}]};
	server.context.profiles.openProfile(key.fingerprint).lists.save(list);
	const ann = await server.connect('room spelling --difficulty hard --words "Week 3"', {key});
	const [, code] = /Room ([A-Z]{4})/.exec(await ann.waitForScreen(/Room [A-Z]{4}/));
	const guest = await server.connect(`join ${code}`);
	await ann.waitForScreen('2 players');
	const bob = await server.connect(`join ${code}`, {key: server.createNamedKey('Bob')});
	await ann.waitForScreen('3 players');
	await startRoomRound(server, ann);
	await Promise.all([bob, guest].map(player => player.waitForScreen('Holds hands asleep')));
	bob.type(`otter${keys.enter}`);
	guest.type(['oter', 'otter', 'otter', ''].join(keys.enter));
	await ann.waitForScreen('Wins:');
	expect((await getCsv(server, key)).split('\n').slice(1)).toEqual([
		expect.stringContaining(`,${code},spelling,hard,Week 3,Guest 1,0,lost,,otter`),
		expect.stringContaining(`,${code},spelling,hard,Week 3,Bob,1,won,otter,`),
		'',
	]);
});

test('a round that the host ends is reported as ended early, and printing the reports leaves the session running', async () => {
	const {server, annKey, ann, bob} = await openRoom();
	await startRoomRound(server, ann);
	await bob.waitForScreen('menu');
	bob.type(`otter${keys.enter}`);
	await bob.waitForScreen('Found in 1');
	expect(await getCsv(server, annKey)).toBe(header);
	ann.type(keys.escape);
	await ann.waitForScreen('Resume');
	ann.type(keys.down + keys.enter);
	await expect.poll(() => server.context.reports.openStore(annKey.fingerprint).read().value.reports).toHaveLength(1);
	expect(await getCsv(server, annKey)).toMatch(/,Bob,1,,otter,,yes\n.*,Cy,,,,,yes\n$/);
});

test('a round that is running when the server stops is reported as ended early, unless nobody has moved', async () => {
	const {server, annKey, ann, bob} = await openRoom();
	await startRoomRound(server, ann);
	ann.type(keys.escape);
	await ann.waitForScreen('Resume');
	ann.type(keys.down + keys.enter);
	await ann.waitForScreen('Rematch');
	server.clock.advance(1000);
	await startRoomRound(server, ann);
	await bob.waitForScreen('menu');
	bob.type(`otter${keys.enter}`);
	await bob.waitForScreen('Found in 1');
	await server.close();
	expect(server.context.reports.openStore(annKey.fingerprint).read().value.reports).toMatchObject([
		{endedEarly: true, players: [{name: 'Ann'}, {name: 'Bob', correct: ['otter']}, {name: 'Cy'}]},
	]);
});

test('a report past the storage limit is not saved, the earlier ones stay, and the owner is told', async () => {
	const {server, annKey, ann, playRound} = await openRoom({limits: {maxStorageKb: 1}});
	const store = server.context.reports.openStore(annKey.fingerprint);
	store.add(createReport({list: 'x'.repeat(450)}));
	await playRound(ann);
	expect(store.read().value).toEqual({
		reports: [expect.objectContaining({id: 'first'})],
		warning: 'The last report is not saved: the storage limit of 1 KB is reached.',
	});
	await ann.waitForScreen('Wins:');
	server.clock.advance(1000);
	ann.type(keys.escape);
	await ann.waitForScreen('The last report is not saved');
});

test("a guest's room says that it keeps no reports, and a guest cannot print any", async () => {
	const server = await startTestServer();
	await (await server.connect('room boggle')).waitForScreen("A guest's room keeps no reports.");
	const guest = await server.connect('reports', {pty: false});
	expect([await guest.exited, guest.getOutput()]).toEqual([1, expect.stringContaining('you are a guest')]);
});

test('format 1 is read, and a damaged or newer record is reported and outlasts a deletion', () => {
	const files = createMemoryStore();
	const unreadableLines = '{"format":2,"id":"a"}\n{"format":1,"id\n';
	const storedLine =
		'{"format":1,"id":"a","at":"2027-01-05T09:30:00.000Z","room":"BCDF","game":"hangman","level":"easy","players":[{"name":"Bob","score":2,"won":true,"correct":["otter"],"missed":[]}]}';
	files.append('reports.jsonl', `${storedLine}\n${unreadableLines}`);
	const store = createReports(() => files).openStore('key');
	expect(store.read().value).toMatchObject({
		reports: [{room: 'BCDF', players: [{name: 'Bob', score: 2, won: true, correct: ['otter']}]}],
		warning: expect.stringContaining('newer'),
	});
	store.remove(['a']);
	expect(String(files.read('reports.jsonl', 0, files.stat('reports.jsonl').size))).toBe(unreadableLines);
});
