import {expect, test} from 'vitest';
import {createMemoryProfile} from '../../source/storage/profile.ts';
import {createRoundResult, statsKey} from './round.ts';

function createResultStore(...rounds) {
	const {results} = createMemoryProfile();
	for (const overrides of rounds) {
		results.add(createRoundResult(overrides));
	}
	return results;
}

test('a loss ends the streak, and the longest is kept', () => {
	const results = createResultStore({won: true}, {won: true}, {won: false}, {won: true}, {score: 4});
	expect(results.getStats(statsKey)).toMatchObject({played: 5, won: 3, lost: 1, streak: 1, longestStreak: 2});
});

test('practice is counted but sets no best score or streak', () => {
	const results = createResultStore(
		{won: true, score: 5},
		...[1, 9].map(score => ({won: true, score, standing: 'practice'})),
	);
	expect(results.getStats(statsKey)).toMatchObject({played: 3, won: 3, highest: 5, lowest: 5, longestStreak: 1});
});

test('a lost round is never the lowest score', () => {
	expect(createResultStore({won: true, score: 4}, {won: false, score: 1}).getStats(statsKey).lowest).toBe(4);
});

test('the last ten rounds are kept, oldest first', () => {
	const {recent} = createResultStore(...Array.from({length: 12}, (_, score) => ({score}))).getStats(statsKey);
	expect(recent.map(({score}) => score)).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
});

test('a past daily puzzle neither extends nor ends the winning streak', () => {
	const results = createResultStore({won: true}, {won: false, late: true}, {won: true, late: true}, {won: true});
	expect(results.getStats(statsKey)).toMatchObject({won: 3, lost: 1, streak: 2, longestStreak: 2});
});

test('wins are counted by score, except for scores that are not small counts', () => {
	const wins = [2, 4, 4, 0, -1, 2.5, 5000, undefined].map(score => ({won: true, score}));
	expect(createResultStore(...wins, {won: false, score: 6}).getStats(statsKey).winsByScore).toEqual([0, 1, 0, 2]);
});

test('a best score and the fastest win keep the time at which they were first reached', () => {
	const results = createResultStore(
		{won: true, score: 5, seconds: 20, at: 'first'},
		{won: true, score: 5, seconds: 20, at: 'second'},
		{won: false, score: 1, seconds: 1, at: 'third'},
	);
	expect(results.getStats(statsKey)).toMatchObject({
		highestAt: 'first',
		lowestAt: 'first',
		fastestWin: {seconds: 20, at: 'first'},
	});
});

test('the ten best words are distinct, by points and then by length', () => {
	const rounds = [...'abcdefghijkl'].map((word, points) => ({bestWords: [{word, points}]}));
	const results = createResultStore(...rounds, {bestWords: ['l', 'mm'].map(word => ({word, points: 11}))});
	expect(results.getStats(statsKey).bestWords.map(({word}) => word)).toEqual(['mm', ...'lkjihgfed']);
});

test('levels, variants and rooms are counted separately', () => {
	const results = createResultStore({}, {level: 'hard'}, {variant: 'evil'}, {room: true});
	expect(results.getStatsKeys().map(key => results.getStats(key).played)).toEqual([1, 1, 1, 1]);
});

test('a daily puzzle counts once', () => {
	const results = createResultStore({daily: '2027-01-05', won: false}, {daily: '2027-01-05', won: true});
	expect(results.getDailyResult('hangman', '2027-01-05').won).toBe(false);
	expect(results.getStats(statsKey).played).toBe(1);
});

test('a daily streak ends today or yesterday', () => {
	const results = createResultStore(
		{daily: '2026-12-29'},
		{daily: '2026-12-31', game: 'boggle'},
		{daily: '2027-01-01'},
	);
	expect(['2027-01-01', '2027-01-02', '2027-01-03'].map(today => results.getDailyStreak(today))).toEqual([2, 2, 0]);
	expect(results.getDailyStreak('2027-01-01', 'hangman')).toBe(1);
});

test('used secrets are distinct, least recently used first', () => {
	const results = createResultStore(...[...'abacbb'].map(secret => ({dealt: {from: 'pets', secrets: [secret]}})));
	expect(results.getUsedSecrets('hangman', 'pets')).toEqual(['a', 'c', 'b']);
	expect(results.getUsedSecrets('hangman', 'foods')).toEqual([]);
});
