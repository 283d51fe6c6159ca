import {cpSync, readdirSync} from 'node:fs';
import {expect, test} from 'vitest';
import {openProfile} from '../../source/storage/profile.ts';
import {createTempDirectory} from '../support/temp-directory.ts';
import {createRoundResult, statsKey} from './round.ts';

// Players have files like these. Never regenerate them: a release that cannot open them breaks the stored format.
// Release 1.0.0 wrote format-1/, where each journal has a truncated line and a checkpoint of version 1.
// format-1-extended/ has the files and the members that were added later.
function copyFixture(name, filter = () => true) {
	const directory = createTempDirectory();
	cpSync(new URL(name, import.meta.url), directory, {recursive: true, filter});
	return directory;
}

test.each([
	['with its checkpoints', () => true],
	['from its journals alone', path => !path.endsWith('.summary-1')],
])('a format 1 profile loads every field %s', (_, filter) => {
	const directory = copyFixture('format-1', filter);
	const {results, lists, getSettings, takeNotice} = openProfile(directory);
	expect(results.getStatsKeys()).toEqual([statsKey, {game: 'boggle', level: 'hard', variant: 'classic', room: true}]);
	const recent = [{won: true, score: 5}, {won: false}, {won: true, score: 3}];
	expect(results.getStatsKeys().map(results.getStats)).toMatchObject([
		{
			played: 3,
			won: 2,
			lost: 1,
			streak: 2,
			longestStreak: 2,
			highest: 5,
			lowest: 3,
			recent,
			winsByScore: [0, 0, 1, 0, 1],
		},
		{played: 1, won: 0, lost: 0, streak: 0, longestStreak: 0, highest: 31, lowest: 31, recent: [{score: 31}]},
	]);
	expect(results.getDailyResult('hangman', '2027-01-05')).toEqual(
		createRoundResult({won: true, score: 5, daily: '2027-01-05', share: 'Hangman\n5/7'}),
	);
	expect(results.getUsedSecrets('hangman', 'Pets')).toEqual(['cat', 'guinea pig']);
	expect(getSettings()).toEqual({
		theme: 'light',
		ascii: true,
		reducedMotion: true,
		mouse: false,
		lastGame: 'hangman',
		lastLevel: 'hard',
	});
	expect([lists.getNames(), lists.read('pets')]).toEqual([
		['Pets'],
		{name: 'Pets', entries: [{text: 'cat', clue: 'Purrs'}, {text: 'guinea pig'}]},
	]);
	expect(takeNotice()).toMatch(/damaged/);
	expect(readdirSync(directory).filter(name => name.startsWith('results'))).toEqual([
		'results.jsonl',
		'results.jsonl.summary-3',
	]);
	const reopened = openProfile(directory);
	expect([reopened.results.getStats(statsKey).played, reopened.takeNotice()]).toEqual([3, undefined]);
});

test('every later member of results, settings and learning cards is read', () => {
	const {results, learning, getSettings, takeNotice} = openProfile(copyFixture('format-1-extended'));
	expect(results.getDailyResult('boggle', '2027-01-05', 'es')).toEqual({
		id: 'boggle-es-2027-01-05',
		game: 'boggle',
		level: 'medium',
		variant: 'spanish',
		at: '2027-01-06T09:00:00.000Z',
		seconds: 60,
		score: 6,
		rank: 'Good',
		bestWords: [{word: 'niños', points: 4}],
		standing: 'personal',
		language: 'es',
		daily: '2027-01-05',
		late: true,
		share: 'Boggle\n6 points',
	});
	expect(getSettings()).toMatchObject({
		plain: true,
		hideName: true,
		language: 'es',
		lastChoices: {hangman: {level: 'easy', options: {evil: 'on'}, list: 'Pets'}, wordle: {level: 'hard', options: {}}},
	});
	const progress = {
		list: 'pets',
		language: 'en',
		due: '2027-01-07',
		memory: {stability: 2.3, difficulty: 2.1, date: '2027-01-05'},
	};
	expect(learning.getCards()).toEqual([
		{...progress, text: 'cat', clue: 'Purrs'},
		{list: '', text: 'niños', language: 'es', due: '2027-01-06', missed: true},
	]);
	learning.syncList({name: 'Pets', entries: [{text: 'dog'}]});
	expect(learning.getCards({name: 'Pets'})).toEqual([{...progress, text: 'dog'}]);
	expect(takeNotice()).toBeUndefined();
});

test("every member of a saved round's header, and every type of entry, is read", () => {
	const {savedRounds} = openProfile(copyFixture('format-1-extended'));
	const round = savedRounds.open('wordle-es-2027-01-06', '2027-01-06');
	expect(round.header).toEqual({
		game: 'wordle',
		level: 'medium',
		options: {language: 'es'},
		players: [{name: 'You'}, {name: 'Computer', isComputer: true}],
		roundIndex: 2,
		seed: 'tea 2',
		chosenSeed: 'tea',
		daily: '2027-01-06',
		language: 'es',
		list: {name: 'pets', path: '/home/user/pets.txt', options: {separator: 'colon'}},
		commandKey: 'wordle',
	});
	expect(round.puzzle).toEqual({secret: 'perro'});
	expect(round.readEntries()).toEqual([
		{type: 'move', timeMs: 900, seat: 0, action: {word: 'gatos'}},
		{type: 'paste', timeMs: 1000},
		{type: 'pause', timeMs: 1500},
		{type: 'timeout', timeMs: 9000},
		{type: 'stop', timeMs: 9500},
	]);
});
