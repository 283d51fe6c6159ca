import {appendFileSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {createMemoryProfile, openProfile} from '../../source/storage/profile.ts';
import {createTempDirectory} from '../support/temp-directory.ts';
import {createRoundResult} from './round.ts';

const today = '2027-03-14';
const header = {game: 'wordle', level: 'easy', options: {}, players: [{name: 'You'}], roundIndex: 0, seed: 'x'};
const createMove = (action: string) => ({type: 'move', seat: 0, action, timeMs: 5});
const listIds = profile => profile.savedRounds.list(today).map(({id}) => id);

function saveRound(profile, overrides = {}, puzzle = 'zebra') {
	const writer = profile.savedRounds.create({...header, ...overrides}, puzzle, today);
	writer.persist();
	return writer;
}

function saveRoundOnDisk() {
	const directory = createTempDirectory();
	const writer = saveRound(openProfile(directory));
	for (const word of ['crane', 'moist']) writer.append(createMove(word));
	return {directory, writer, path: join(directory, 'rounds', `${writer.id}.jsonl`)};
}

test('the latest 20 rounds are kept, and the dailies of the last week besides', () => {
	const profile = createMemoryProfile();
	const [expired, daily] = ['2027-03-06', '2027-03-07'].map(date => saveRound(profile, {daily: date}).id);
	const ids = Array.from({length: 22}, () => saveRound(profile).id);
	expect(listIds(profile)).toEqual([...ids.slice(2).reverse(), daily]);
	expect(profile.savedRounds.open(expired, today)).toBeUndefined();
});

test('of two entries appended at one index, every reader takes the first', () => {
	const {directory, writer} = saveRoundOnDisk();
	const other = openProfile(directory).savedRounds.open(writer.id, today);
	expect([writer.append(createMove('first')), other.append(createMove('second'))]).toEqual([true, false]);
	for (const reader of [writer, other, openProfile(directory).savedRounds.open(writer.id, today)])
		expect(reader.readEntries().map(({action}) => action)).toEqual(['crane', 'moist', 'first']);
});

test.for([
	['an edited move', text => text.replace('moist', 'zebra')],
	['an edited puzzle', text => text.replace('zebra', 'crane')],
	['a removed line', text => text.replace(/.*crane.*\n/, '')],
	['a removed member', text => text.replace(',"action":"moist"', '')],
	['a truncated header', text => text.slice(0, 50)],
])('a round with %s is skipped, with one notice', ([, damage]) => {
	const {directory, path} = saveRoundOnDisk();
	writeFileSync(path, damage(readFileSync(path, 'utf8')));
	for (const expectedNotice of [expect.stringContaining('damaged'), undefined]) {
		const profile = openProfile(directory);
		expect(listIds(profile)).toEqual([]);
		expect(profile.takeNotice()).toEqual(expectedNotice);
	}
});

test('a round from a newer release is skipped and left in place', () => {
	const {directory, path} = saveRoundOnDisk();
	appendFileSync(path, '{"format":2}\n');
	const profile = openProfile(directory);
	expect(listIds(profile)).toEqual([]);
	expect(profile.takeNotice()).toContain('newer');
	expect(readFileSync(path, 'utf8')).toContain('moist');
});

test('an interrupted write loses only its own entry', () => {
	const {directory, writer, path} = saveRoundOnDisk();
	appendFileSync(path, '{"format":1,"index":4,"ty');
	expect(openProfile(directory).savedRounds.open(writer.id, today).append(createMove('jumpy'))).toBe(true);
	expect(openProfile(directory).savedRounds.list(today)[0].entries).toHaveLength(3);
});

test('saved rounds have their own quota, from which the oldest is evicted', () => {
	const profile = openProfile(createTempDirectory(), {bytes: 2000});
	saveRound(profile, {}, 'a'.repeat(1500));
	const {id} = saveRound(profile, {}, 'b'.repeat(1500));
	profile.results.add(createRoundResult({share: 'c'.repeat(1500)}));
	expect(profile.takeNotice()).toBeUndefined();
	expect(saveRound(profile, {}, 'd'.repeat(3000)).append(createMove('crane'))).toBe(true);
	expect(profile.takeNotice()).toContain('too large');
	expect(listIds(profile)).toEqual([id]);
});

test('a second result with the same id is refused', () => {
	const directory = createTempDirectory();
	const addResult = () => openProfile(directory).results.add(createRoundResult({id: 'a'}));
	expect([addResult(), addResult()]).toEqual([true, false]);
});
