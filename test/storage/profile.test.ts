import {readdirSync, readFileSync, statSync, truncateSync, writeFileSync} from 'node:fs';
import {basename, join} from 'node:path';
import {expect, test} from 'vitest';
import {createMemoryProfile, openProfile} from '../../source/storage/profile.ts';
import {createTempDirectory} from '../support/temp-directory.ts';
import {createRoundResult, statsKey} from './round.ts';

const pets = {name: 'Pets', entries: [{text: 'cat', clue: 'Purrs'}, {text: 'guinea pig'}]};

function saveEverything(profile) {
	profile.results.add(createRoundResult());
	profile.updateSettings({ascii: true});
	return profile.lists.save(pets).error?.message;
}

const summarizeProfile = profile => [
	profile.results.getStats(statsKey).played,
	profile.getSettings().ascii,
	profile.lists.getNames(),
];

test('files are created on the first write, with owner-only permissions', () => {
	const parentDirectory = createTempDirectory();
	const directory = join(parentDirectory, 'data');
	const profile = openProfile(directory);
	profile.updateSettings({theme: 'default', ascii: false, reducedMotion: false, mouse: true});
	profile.lists.remove('Pets');
	expect([summarizeProfile(profile), profile.takeNotice(), readdirSync(parentDirectory)]).toEqual([
		[0, false, []],
		undefined,
		[],
	]);
	saveEverything(profile);
	const modes = ['.', ...readdirSync(directory)].map(name => statSync(join(directory, name)).mode & 0o777);
	expect(modes).toEqual([0o700, 0o600, 0o600, 0o600]);
});

test("two open profiles see and keep each other's results, settings and lists", () => {
	const directory = createTempDirectory();
	const profiles = [openProfile(directory), openProfile(directory)];
	const [first, second] = profiles;
	profiles.forEach(summarizeProfile);
	saveEverything(first);
	second.results.add(createRoundResult());
	second.updateSettings({mouse: false});
	second.lists.save({name: 'Foods', entries: []});
	for (const profile of [first, second, openProfile(directory)]) {
		expect([...summarizeProfile(profile), profile.getSettings().mouse]).toEqual([2, true, ['Foods', 'Pets'], false]);
	}
	second.lists.save({name: 'PETS', entries: [{text: 'dog'}]});
	second.lists.remove('foods');
	expect([first.lists.getNames(), first.lists.read('pets').entries]).toEqual([['PETS'], [{text: 'dog'}]]);
});

test('if the directory is not writable, data is kept in memory with one notice', () => {
	const filePath = join(createTempDirectory(), 'file');
	writeFileSync(filePath, '');
	const profile = openProfile(join(filePath, 'data'));
	expect(saveEverything(profile)).toMatch(/not saved/);
	expect(summarizeProfile(profile)).toEqual([1, true, ['Pets']]);
	expect(profile.takeNotice()).toMatch(/^Nothing is saved/);
	profile.results.add(createRoundResult());
	profile.lists.remove('Pets');
	expect([summarizeProfile(profile), profile.takeNotice()]).toEqual([[2, true, []], undefined]);
});

test.each(['../../out', '/etc/x', 'CON', '..', 'a\\b', '__proto__'])('a name never becomes a path: %s', name => {
	const parentDirectory = createTempDirectory();
	openProfile(join(parentDirectory, 'a/b')).lists.save({...pets, name});
	expect(openProfile(join(parentDirectory, 'a/b')).lists.getNames()).toEqual([name]);
	const createdNames = readdirSync(parentDirectory, {recursive: true}).map(path => basename(path));
	expect(createdNames).toEqual(['a', 'b', expect.stringMatching(/^list-\w{32}\.json$/)]);
});

test('a list requires a name, and its control characters are stripped', () => {
	const {lists} = createMemoryProfile();
	expect(lists.save({...pets, name: ' \x1b'}).error.message).toMatch(/needs a name/);
	lists.save({name: 'a\x07b', entries: [{text: 'c\x1bd', clue: 'e\u202Ef'}]});
	expect(lists.read('ab')).toEqual({name: 'ab', entries: [{text: 'cd', clue: 'ef'}]});
});

test.each(['{"format":1,"na', '{"format":2}'])('a list that cannot be read is never overwritten: %s', text => {
	const directory = createTempDirectory();
	openProfile(directory).lists.save(pets);
	const path = join(directory, readdirSync(directory)[0]);
	writeFileSync(path, text);
	const {lists, takeNotice} = openProfile(directory);
	expect(lists.save(pets).error.message).toMatch(/Choose another name/);
	lists.remove('Pets');
	expect([lists.getNames(), readFileSync(path, 'utf8')]).toEqual([[], text]);
	expect(takeNotice()).toMatch(/damaged|newer/);
});

test.each([
	['on disk', quota => openProfile(createTempDirectory(), quota)],
	['in memory', createMemoryProfile],
])('at the quota, saving a list fails and adding results raises a notice: %s', (_, createProfile) => {
	const profile = createProfile({bytes: 1024});
	expect(saveEverything(profile)).toBeUndefined();
	expect(profile.lists.save({name: 'Pets', entries: [{text: 'a'.repeat(1024)}]}).error.message).toMatch(
		/limit of 1 KB/,
	);
	expect(profile.lists.read('Pets')).toEqual(pets);
	for (let count = 0; count < 10; count++) {
		profile.results.add(createRoundResult());
	}
	expect([profile.results.getStats(statsKey).played, profile.takeNotice()]).toEqual([
		11,
		expect.stringMatching(/limit/),
	]);
});

test("a large list's name is read from its header, and later damage is reported when it is opened", () => {
	const directory = createTempDirectory();
	const name = 'Long "entries":[ é';
	openProfile(directory).lists.save({name, entries: Array.from({length: 2000}, () => ({text: 'guinea pig'}))});
	truncateSync(join(directory, readdirSync(directory)[0]), 20_000);
	const {lists, takeNotice} = openProfile(directory);
	expect([lists.getNames(), takeNotice()]).toEqual([[name], undefined]);
	expect([lists.read(name), takeNotice()]).toEqual([undefined, expect.stringMatching(/damaged/)]);
	expect(lists.getNames()).toEqual([]);
});
