import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {getListKey} from '../../source/word-lists/list-code.ts';
import {startTestServer} from '../support/ssh.ts';
import {keys} from '../support/terminal-emulator.ts';
import {openRoomAsAnn} from './open-room.ts';
import {startRoomRound} from './start-round.ts';

const {enter, down} = keys;
const weekList = {name: 'Week 3', entries: [{text: 'otter', clue: 'Holds hands asleep'}]};
const unknownCode = 'BCDFB-CDFBC';

/** Ann has saved and shared `weekList`. */
async function startSharingServer(options = {}) {
	const server = await startTestServer(options);
	const key = server.createNamedKey('Ann');
	const {lists} = server.context.profiles.openProfile(key.fingerprint);
	lists.save(weekList);
	const sharing = server.context.sharedLists.createClient({id: key.fingerprint, hasKey: true, address: 'owner'});
	return {server, key, lists, sharing, code: sharing.shareList('week 3').value};
}

/** Moves down the menu to `label`, and presses Enter. */
async function chooseItem(player, label: string) {
	await player.waitForScreen(label);
	const getSelectedRow = () => /▸ .{1,14}/.exec(player.getScreen())?.[0];
	while (!player.getScreen().includes(`▸ ${label}`)) {
		const previousRow = getSelectedRow();
		player.type(down);
		await expect.poll(getSelectedRow, {interval: 5}).not.toBe(previousRow);
	}
	player.type(enter);
}

async function openListsPage(server, key) {
	const player = await server.connect('', {key, rows: 40});
	await chooseItem(player, 'Word lists');
	return player;
}

async function expectRejection(server, commandLine: string, message: string) {
	const player = await server.connect(commandLine, {columns: 120});
	expect([await player.exited, player.getOutput()]).toEqual([1, expect.stringContaining(message)]);
}

test('the owner shares a list, renames it and withdraws it, and a guest plays it until then', async () => {
	const {server, key, sharing, code: withdrawnCode} = await startSharingServer();
	sharing.withdrawList('Week 3');
	const {learning} = server.context.profiles.openProfile(key.fingerprint);
	learning.saveCards([{list: 'week 3', text: 'otter', language: 'en', due: '2027-01-05'}]);
	const ann = await openListsPage(server, key);
	await chooseItem(ann, 'Week 3');
	await chooseItem(ann, 'Share');
	const [, code] = /--words ([A-Z]{5}-[A-Z]{5})/.exec(await ann.waitForScreen('Withdraw'));
	expect(code).not.toBe(withdrawnCode);
	const listKey = getListKey(sharing.reloadList(code));
	ann.type(enter);
	await chooseItem(ann, 'Rename');
	await ann.waitForScreen('new name');
	ann.type(`b${enter}`);
	await ann.waitForScreen('Renamed.');
	expect(learning.getCards({name: 'Week 3b'})).toHaveLength(1);

	const guest = await server.connect(`hangman --difficulty easy --words ${code.toLowerCase().replace('-', '')}`);
	await guest.waitForScreen('Holds hands asleep');
	expect(sharing.reloadList(code).name).toBe(`Week 3b (${code})`);
	expect(getListKey(sharing.reloadList(code))).toBe(listKey);

	await chooseItem(ann, 'Shared');
	await ann.waitForScreen('Withdraw');
	ann.type(keys.right + enter);
	await ann.waitForScreen('Keep sharing');
	ann.type('y');
	await ann.waitForScreen('no longer works');
	await expectRejection(server, `hangman --words ${code}`, `No list has the code ${code}.`);
});

test("another player copies a list by its code, and keeps the copy when the owner's is deleted", async () => {
	const {server, key, lists, code} = await startSharingServer();
	const bobKey = server.createNamedKey('Bob');
	const bob = await openListsPage(server, bobKey);
	await chooseItem(bob, 'Enter a code');
	await bob.waitForScreen('Type the code');
	bob.type(code + enter);
	expect(await bob.waitForScreen('Make a copy')).not.toMatch(/Rename|Delete list|Share/);
	await chooseItem(bob, 'Make a copy');
	await bob.waitForScreen('Name the copy');
	bob.type(enter);
	await bob.waitForScreen('Saved, with 1 entry.');

	const ann = await openListsPage(server, key);
	await chooseItem(ann, 'Week 3');
	await chooseItem(ann, 'Delete list');
	await ann.waitForScreen('Keep it');
	ann.type('y');
	await ann.waitForScreen('Deleted');
	lists.save(weekList);
	await expectRejection(server, `hangman --words ${code}`, 'No list has the code');
	const bobLists = server.context.profiles.openProfile(bobKey.fingerprint).lists;
	expect(bobLists.read('My week 3').entries).toEqual(weekList.entries);
});

test("a code survives a restart, follows the owner's edits, and stops while the owner is barred", async () => {
	const {server, key, lists, code} = await startSharingServer();
	await server.close();
	const stored = JSON.parse(readFileSync(join(server.directory, 'shared-lists', `${code}.json`), 'utf8'));
	expect(stored).toEqual({format: 1, key: key.fingerprint, list: 'week 3'});
	const restarted = await startTestServer({directory: server.directory});
	lists.save({...weekList, entries: [{text: 'badger', clue: 'Digs a sett'}]});
	await (await restarted.connect(`hangman --difficulty easy --words ${code}`)).waitForScreen('Digs a sett');
	restarted.context.players.append({key: key.fingerprint, barred: true});
	await expectRejection(restarted, `hangman --words ${code}`, 'No list has the code');
});

test('a room plays a shared list, and does not show its code even to a friend who takes over as host', async () => {
	const {server, code} = await startSharingServer();
	const host = await server.connect(`room hangman --words ${code}`, {columns: 120});
	const [, roomCode] = /Room ([A-Z]{4})/.exec(await host.waitForScreen('Week 3'));
	const friend = await server.connect(`join ${roomCode}`, {columns: 120});
	expect(await friend.waitForScreen('Week 3')).not.toContain(code);
	host.drop();
	const screen = await friend.waitForScreen(/1 player\b/);
	expect([screen.includes('Week 3'), screen.includes(code)]).toEqual([true, false]);
});

test("a room keeps a shared list's progress under its code, after a change of list and a restart", async () => {
	const {server, code} = await startSharingServer();
	const {ann: host, annKey: key} = await openRoomAsAnn(server, `room spelling --words ${code}`, {
		key: server.createNamedKey('Bob'),
	});
	host.type(keys.end + keys.up + keys.right + keys.left + keys.down + keys.right);
	await host.waitForScreen(/Week 3.*Listed/s);
	await server.close();
	const restarted = await startTestServer({directory: server.directory});
	const returned = await restarted.connect('', {key});
	const [, roomCode] = /Room ([A-Z]{4})/.exec(await returned.waitForScreen('Week 3'));
	const cyKey = restarted.createNamedKey('Cy');
	const cy = await restarted.connect(`join ${roomCode}`, {key: cyKey});
	await returned.waitForScreen('2 players');
	await startRoomRound(restarted, returned);
	await cy.waitForScreen('Holds hands asleep');
	cy.type(`otter${enter}`);
	await cy.waitForScreen('Wins:');
	expect(restarted.context.profiles.openProfile(cyKey.fingerprint).learning.getCards()).toMatchObject([{list: code}]);
	expect(returned.getOutput() + cy.getOutput()).not.toContain(code);
});

test('a long shared list is parsed in steps, once for all its players', async () => {
	const {server, lists, code} = await startSharingServer();
	lists.save({...weekList, entries: Array.from({length: 10_000}, (_, index) => ({text: `word ${index}`}))});
	const [bob, cy] = ['Bob', 'Cy'].map(id => server.context.sharedLists.createClient({id, address: id}));
	expect([...bob.preloadList(code)].length).toBeGreaterThan(1);
	expect([...cy.preloadList(code)]).toEqual([]);
	expect(cy.findList(code).value.entries).toBe(bob.findList(code).value.entries);
});

test('wrong list codes and wrong room codes draw on one limit, which then rejects a right code too', async () => {
	const {server, code} = await startSharingServer({limits: {maxWrongCodesPerMinute: 2}});
	await expectRejection(server, `hangman --words ${unknownCode}`, 'No list has the code');
	await (await server.connect('join BBBB')).waitForScreen('There is no room');
	await expectRejection(server, `hangman --words "Week 3 (${code})"`, 'Too many wrong codes');
	server.clock.advance(60_000);
	await (await server.connect(`hangman --difficulty easy --words ${code}`)).waitForScreen('Holds hands asleep');
});

test('a saved list whose name has the form of a code is played with a notice', async () => {
	const {server, key, lists} = await startSharingServer();
	lists.save({...weekList, name: unknownCode});
	await (await server.connect(`hangman --words ${unknownCode}`, {key})).waitForScreen('This is your own list.');
});

test('a guest cannot name a list like a code or share one, and is told why', async () => {
	const guest = await openListsPage(await startTestServer(), undefined);
	await chooseItem(guest, 'New list');
	await guest.waitForScreen('What is the list called?');
	guest.type(unknownCode + enter);
	await guest.waitForScreen("the form of a shared list's code");
	guest.type(`a${enter}`);
	await chooseItem(guest, 'Share');
	await guest.waitForScreen("A guest's lists are not kept, so they cannot be shared.");
});
