import {execFile} from 'node:child_process';
import {promisify} from 'node:util';
import {expect, test, vi} from 'vitest';
import {createMemoryStore} from '../../source/storage/file-store.ts';
import {encodeRecord} from '../../source/storage/format.ts';
import {createNotices} from '../../source/storage/notices.ts';
import {openProfile} from '../../source/storage/profile.ts';
import {openResults} from '../../source/storage/results.ts';
import {createTempDirectory} from '../support/temp-directory.ts';
import {createRoundResult, statsKey} from './round.ts';

const journalName = 'results.jsonl';
const checkpointName = 'results.jsonl.summary-3';
const line = `${encodeRecord(createRoundResult())}\n`;

function openTestJournal(store) {
	const notices = createNotices();
	const results = openResults(store, notices);
	return {
		add: () => results.add(createRoundResult()),
		getPlayedCount: () => results.getStats(statsKey).played,
		takeNotice: notices.takeNotice,
	};
}

function createStoreWithJournal(text) {
	const store = createMemoryStore();
	store.append(journalName, text);
	return store;
}

const readText = (store, name) => store.read(name, 0, store.stat(name).size).toString();

test('a write truncated at any byte loses no earlier or later result', () => {
	for (let writtenLength = 0; writtenLength < line.length - 1; writtenLength++) {
		const store = createStoreWithJournal(line + line.slice(0, writtenLength));
		openTestJournal(store).add();
		expect(openTestJournal(store).getPlayedCount()).toBe(2);
	}
});

test('a line that is still being written is counted once it is complete', () => {
	const store = createStoreWithJournal(line.slice(0, 20));
	const reader = openTestJournal(store);
	expect(reader.getPlayedCount()).toBe(0);
	store.append(journalName, line.slice(20));
	expect([reader.getPlayedCount(), reader.takeNotice()]).toEqual([1, undefined]);
});

test.each([
	['\0\0 not JSON', /damaged/],
	['null', /damaged/],
	['{"format":1,"game":7}', /damaged/],
	['{"format":2,"game":"hangman"}', /newer/],
])('an invalid line is skipped, preserved and reported once: %j', (invalidLine, notice) => {
	const before = `${line}${invalidLine}\n${line}`;
	const store = createStoreWithJournal(before);
	const first = openTestJournal(store);
	first.add();
	const second = openTestJournal(store);
	expect([first.getPlayedCount(), second.getPlayedCount()]).toEqual([3, 3]);
	expect([first.takeNotice(), first.takeNotice(), second.takeNotice()]).toEqual([
		expect.stringMatching(notice),
		undefined,
		undefined,
	]);
	expect(readText(store, journalName).startsWith(before)).toBe(true);
});

test('a full disk loses no earlier result, and an unsaved result is never checkpointed', () => {
	const store = createStoreWithJournal(line);
	const journalOnFullDisk = openTestJournal({
		...store,
		append(name, text) {
			store.append(name, text.slice(0, 30));
			throw Object.assign(new Error('full'), {code: 'ENOSPC'});
		},
	});
	journalOnFullDisk.add();
	journalOnFullDisk.add();
	expect([journalOnFullDisk.getPlayedCount(), journalOnFullDisk.takeNotice()]).toEqual([
		3,
		'Nothing is saved: the disk is full.',
	]);
	openTestJournal(store).add();
	expect([journalOnFullDisk.getPlayedCount(), openTestJournal(store).getPlayedCount()]).toEqual([4, 2]);
});

test('only the tail of a long journal is read once it has a checkpoint', () => {
	const store = createStoreWithJournal(line.repeat(5000));
	openTestJournal(store).add();
	const read = vi.spyOn(store, 'read');
	expect(openTestJournal(store).getPlayedCount()).toBe(5001);
	expect(read.mock.results.reduce((bytes, {value}) => bytes + value.length, 0)).toBeLessThan(10_000);
});

test('a checkpoint that is damaged, or belongs to another journal, is ignored', () => {
	const store = createStoreWithJournal(line.repeat(2000));
	openTestJournal(store).getPlayedCount();
	store.replace(checkpointName, readText(store, checkpointName).replace('"played":2000', '"played":9000'));
	expect(openTestJournal(store).getPlayedCount()).toBe(2000);
	store.replace(journalName, line.replace('easy', 'hard').repeat(2000) + line);
	expect(openTestJournal(store).getPlayedCount()).toBe(1);
});

test('concurrent processes lose no result', async () => {
	const directory = createTempDirectory();
	const script = `
		import {openProfile} from '${new URL('../../source/storage/profile.ts', import.meta.url)}';
		const {results} = openProfile(process.argv[1]);
		for (let i = 0; i < 2000; i++) results.add(${JSON.stringify(createRoundResult())});`;
	const runWriter = () => promisify(execFile)(process.execPath, ['--input-type=module', '-e', script, directory]);
	await Promise.all([runWriter(), runWriter(), runWriter()]);
	const profile = openProfile(directory);
	expect([profile.results.getStats(statsKey).played, profile.takeNotice()]).toEqual([6000, undefined]);
});
