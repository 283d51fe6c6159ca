import {execFile} from 'node:child_process';
import {promisify} from 'node:util';
import {expect, test} from 'vitest';
import {addEntries, createList, removeEntry, renameList, upsertEntry} from '../../../source/app/screens/lists/edits.ts';
import {createMemoryStore} from '../../../source/storage/file-store.ts';
import {openLists} from '../../../source/storage/lists.ts';
import {createNotices} from '../../../source/storage/notices.ts';
import {createMemoryProfile, openProfile} from '../../../source/storage/profile.ts';
import {err} from '../../../source/utils/result.ts';
import {createTempDirectory} from '../../support/temp-directory.ts';

const cat = {text: 'cat', clue: 'Purrs'};
const displayedList = {name: 'Pets', entries: [cat, {text: 'dog'}]};

function createStoreWithPets(lists = createMemoryProfile().lists) {
	lists.save(displayedList);
	return lists;
}

test('an edit keeps the changes made by another process since the list was displayed', () => {
	const lists = createStoreWithPets();
	upsertEntry(lists, displayedList, {text: 'owl', clue: ''});
	addEntries(lists, displayedList, [{text: 'ant'}]);
	removeEntry(lists, displayedList, cat, 0);
	upsertEntry(lists, displayedList, {text: 'dogs', clue: ''}, {text: 'dog'});
	renameList(lists, displayedList, 'Beasts');
	expect(lists.getNames()).toEqual(['Beasts']);
	expect(lists.read('Beasts').entries.map(({text}) => text)).toEqual(['dogs', 'owl', 'ant']);
});

test('a duplicate can add a missing clue, but never replaces one', () => {
	const lists = createStoreWithPets();
	const dog = {text: 'dog', clue: 'Barks'};
	expect(addEntries(lists, displayedList, [{text: 'cat', clue: 'Naps'}, dog]).value.message.text).toMatch(
		/Added 0.*already had 2/,
	);
	expect(upsertEntry(lists, displayedList, {text: 'CAT', clue: 'Naps'}).error.message).toMatch(/another clue/);
	expect(upsertEntry(lists, displayedList, {text: 'cat', clue: ''}, dog).error.message).toMatch(/already/);
	upsertEntry(lists, displayedList, {text: 'cat', clue: ''});
	expect(lists.read('Pets').entries).toEqual([cat, dog]);
});

test('added entries follow the old ones, and the first clue for a text is kept', () => {
	const [ant, owl] = [{text: 'ant'}, {text: 'owl', clue: 'Hoots'}];
	const dog = {text: 'dog', clue: 'Barks'};
	const newEntries = [{text: 'owl'}, dog, ant, owl, {text: 'dog', clue: 'Digs'}];
	const {list, message} = addEntries(createStoreWithPets(), displayedList, newEntries).value;
	expect(list.entries).toEqual([cat, dog, owl, ant]);
	expect(message.text).toBe('Added 2 entries. The list already had 3.');
});

test('a typed entry is normalized like one from a file', () => {
	const lists = createStoreWithPets();
	expect(upsertEntry(lists, displayedList, {text: ' Don’t  GO\u202E', clue: ' '}).value.list.entries.at(-1)).toEqual({
		text: "don't go",
	});
	expect(upsertEntry(lists, displayedList, {text: '123', clue: ''}).error.message).toMatch(/at least one letter/);
});

test('a duplicate name is rejected, but a list can change the case of its own name', () => {
	const lists = createStoreWithPets();
	createList(lists, 'Foods', []);
	expect(renameList(lists, displayedList, 'foods').error.message).toMatch(/already have/);
	renameList(lists, displayedList, 'PETS');
	expect(lists.getNames()).toEqual(['Foods', 'PETS']);
});

test('on a full disk, renaming and deleting report the error and keep the old list', () => {
	const store = createMemoryStore();
	createStoreWithPets(openLists(store, createNotices()));
	const throwDiskFull = () => {
		throw Object.assign(new Error('full'), {code: 'ENOSPC'});
	};
	const lists = openLists({...store, replace: throwDiskFull}, createNotices());
	expect(renameList(lists, displayedList, 'Beasts').value.message.text).toMatch(/not saved: the disk is full/);
	expect(lists.getNames()).toEqual(['Beasts', 'Pets']);
	expect(openLists({...store, remove: throwDiskFull}, createNotices()).remove('Pets').error.message).toMatch(
		/not deleted/,
	);
});

test('two processes that edit one list at the same time keep every edit', async () => {
	const directory = createTempDirectory();
	const lists = createStoreWithPets(openProfile(directory).lists);
	const script = `
		import {upsertEntry} from '${new URL('../../../source/app/screens/lists/edits.ts', import.meta.url)}';
		import {openProfile} from '${new URL('../../../source/storage/profile.ts', import.meta.url)}';
		const [, directory, prefix] = process.argv;
		const {lists} = openProfile(directory);
		const addEntry = text => upsertEntry(lists, {name: 'Pets', entries: []}, {text, clue: ''});
		addEntry(prefix);
		// Both processes have started once the list has the first entry of each.
		for (const deadline = Date.now() + 5000; lists.read('Pets').entries.length < 4 && Date.now() < deadline; );
		for (let index = 1; index < 40; index++) addEntry(prefix + index);`;
	await Promise.all(
		['a', 'b'].map(prefix =>
			promisify(execFile)(process.execPath, ['--input-type=module', '-e', script, directory, prefix]),
		),
	);
	expect(lists.read('Pets').entries).toHaveLength(82);
});

test('an edit changes nothing while another process keeps the lock', () => {
	const lists = createStoreWithPets(openLists(createMemoryStore(), createNotices(), () => err('locked', '')));
	expect(removeEntry(lists, displayedList, cat, 0).error.code).toBe('locked');
	expect(lists.read('Pets')).toEqual(displayedList);
});
