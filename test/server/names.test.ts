import * as fc from 'fast-check';
import stringWidth from 'string-width';
import {expect, test} from 'vitest';
import {createNameService} from '../../source/server/players/names.ts';
import {openPlayerRegistry} from '../../source/server/players/player-registry.ts';
import {createSessionUser} from '../../source/server/sessions/session-user.ts';
import {createNotices} from '../../source/storage/notices.ts';
import {createTestEnvironment} from '../support/environment.ts';
import {generateKey, startTestServer} from '../support/ssh.ts';
import {createTempDirectory} from '../support/temp-directory.ts';
import {keys} from '../support/terminal-emulator.ts';

const createOwner = (hasKey = true) => ({id: generateKey().fingerprint, hasKey, address: '192.0.2.1'});
const createNames = () =>
	createNameService(openPlayerRegistry(createTempDirectory(), createNotices()), createTestEnvironment());

test('a new player is asked for a name once, and can pick it with the arrows', async () => {
	const server = await startTestServer();
	server.createNamedKey('Ann');
	const key = generateKey();
	const player = await server.connect('', {key});
	await player.waitForScreen('What is your name?');
	player.type('ann\r');
	await player.waitForScreen('is taken');
	player.type(`${keys.down}${keys.down} \r`);
	await player.waitForScreen(/▸ Boggle.*Leaderboards/s);
	expect(server.context.names.getChosenName(key.fingerprint)).toBe('anna');
	await (await server.connect('', {key})).waitForScreen('Leaderboards');
});

test('a command goes straight to its game, and the name page opens at the dashboard', async () => {
	const player = await (await startTestServer()).connect('boggle', {key: generateKey()});
	await player.waitForScreen('Sprint');
	player.type(keys.escape);
	await player.waitForScreen(/What is your name\?.*Player \d{6}/s);
	player.type(keys.enter);
	await player.waitForScreen('Leaderboards');
});

test.for([
	['Alice', 'ALICE'],
	['Alice', 'AIice'],
	['Alice', 'A1ícé'],
	['Alice', 'a.l ice'],
	['Alice', 'Ａｌｉ\u200bｃｅ'],
	['Tom', 'T0rn'],
	['Max', 'МАХ'],
	['Anna', 'ΑΝΝΑ'],
	['constructor', 'Constructor'],
])('once %s is taken, so is %s', ([name, confusableName]) => {
	const names = createNames();
	expect(names.chooseName(createOwner(), name).ok).toBe(true);
	expect(names.chooseName(createOwner(), confusableName).error.code).toBe('taken');
});

test("a name is free again once its player takes another, or a guest's once they leave", () => {
	const names = createNames();
	const [ann, bob] = [createOwner(), createOwner()];
	const guest = createSessionUser({address: '192.0.2.1'}, {names});
	names.chooseName(ann, 'Ann');
	names.chooseName(ann, 'Annie');
	expect(names.chooseName(guest, 'Ann').ok).toBe(true);
	expect(names.chooseName(bob, 'Ann').error.code).toBe('taken');
	guest.events.emit('end');
	expect(names.chooseName(bob, 'Ann').ok).toBe(true);
});

test.for([
	['up to 16', ['abcdefghijklmnopq', '一二三四五六七八九']],
	['letters, digits', ['Ann 🎉', '<b>']],
	['needs a letter', ['1234', '...']],
	['one alphabet', ['Аlice', 'ᴀlice']],
	['reserved', ['Guest 4', 'P1ayer 123456', 'ADMIN', 'you']],
	['offend', ['shit', 'Sh1t', 's h i t', 'BigShit', 'shitlord', 'shiiiit', 'xxfuckxx', 'dickhead99']],
])('a name is rejected with "%s"', ([message, invalidNames]) => {
	const names = createNames();
	for (const name of invalidNames)
		expect(names.chooseName(createOwner(), name).error?.message, name).toContain(message);
});

test('real names are accepted', () => {
	const names = createNames();
	const realNames =
		"Cassandra,Hancock,Dickens,Nancy,Harshit,O'Neil,Zoë,Søren,Nguyễn,Дима,Νίκος,さくら,민준,علي,प्रिया,R2-D2";
	for (const name of realNames.split(',')) expect(names.chooseName(createOwner(), name).ok, name).toBe(true);
});

test('for any input, a name has no control character and is at most 16 cells wide', () => {
	const [names, guest] = [createNames(), createOwner(false)];
	const letters = fc.constantFrom(...'abc 中\u0301\u202e\x1b[\n\u200d');
	const isSafe = text => {
		names.chooseName(guest, text);
		const name = names.getChosenName(guest.id) ?? '';
		return stringWidth(name) <= 16 && !/\p{C}/u.test(name);
	};
	fc.assert(fc.property(fc.string({unit: letters, maxLength: 30}), isSafe), {seed: 1});
});
