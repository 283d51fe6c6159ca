import {expect, test} from 'vitest';
import {games} from '../../source/games/index.ts';
import {createTestEnvironment} from '../support/environment.ts';
import {expectSnapshots, expectToFitAllSizes} from '../support/layout.ts';
import {keys, openApp} from '../support/screen.tsx';

const {enter, escape: esc, ctrl, left, right, down} = keys;
const today = '2027-03-14';
const dailyIds = games.filter(game => game.dailyOptions).map(({id}) => id);
const getConfig = app => app.actor.getSnapshot().context.screen.round.config;

/** Assign `time.now` to change the date. */
function createPlayer(now = new Date(2027, 2, 14, 12)) {
	const time = {now};
	const environment = createTestEnvironment({getDate: () => time.now});
	const {results} = environment.profile;
	function addResults(daily: string, gameIds: string[]) {
		const result = {level: 'medium', at: '', seconds: 9, standing: 'ranked', won: true, daily};
		for (const game of gameIds) results.add({...result, game, share: `Wordcade ${game} ${daily}`});
	}
	return {time, results, addResults, launch: (command: string | string[] = []) => openApp(command, {environment})};
}

async function openCalendar(launch) {
	const app = await launch();
	await app.click('Daily puzzles');
	return app;
}

test('n leads through the waiting puzzles to the summary, where c copies the whole day', async () => {
	const {launch, addResults, results, time} = createPlayer();
	addResults(
		today,
		dailyIds.filter(id => id !== 'hangman' && id !== 'wordle'),
	);
	const app = await launch('wordle --daily');
	expect(await app.press(ctrl('r'))).toContain('Next: Hangman');
	await app.advanceClock(1);
	await app.press('n');
	expect(getConfig(app)).toMatchObject({game: {id: 'hangman'}, dailyDate: today});
	await app.press(ctrl('r'));
	await app.advanceClock(1);
	expect(await app.press('n')).toContain('1-day streak. New puzzles in 12 h 0 min.');
	const screen = await app.press('c');
	const dayText = dailyIds.map(id => results.getDailyResult(id, today).share).join('\n');
	expect(app.copiedTexts).toEqual([dayText]);
	expect(screen).toContain(`\n${dayText}\n`);
	expect(app.modes.mouse).toBe(false);
	time.now = new Date(2027, 2, 14, 23, 1);
	expect(await app.advanceClock(59)).toBe(screen);
	expect(await app.advanceClock(1)).toContain('New puzzles in 59 min.');
	await expectToFitAllSizes(app, [/59\s+min/, /^Wordcade boggle/m, 'Copied']);
	await expectSnapshots(app, 'summary');
});

test('c copies a result and shows all of it from the first column', async () => {
	const {launch, results} = createPlayer();
	const app = await launch('wordle --daily');
	await app.press('crane\r', ctrl('r'));
	await expectToFitAllSizes(app, [/^ +Wordcade Wordle 2027-03-14 X\/6$/m, 'Next: Bulls']);
	const screen = await app.press('c');
	const {share} = results.getDailyResult('wordle', today);
	expect(app.copiedTexts).toEqual([share]);
	expect(screen).toContain(`\n${share}\n`);
	expect(screen).toContain('Copied');
});

test('a daily puzzle does not change the level that other games start on', async () => {
	const {launch} = createPlayer();
	await (await launch('wordle --daily')).press(ctrl('r'));
	expect((await launch()).getScreen()).toContain('Play Easy');
});

test('a result that is wider than the window is shown whole after c, and Esc returns to the review', async () => {
	const {launch, results} = createPlayer();
	const app = await launch('boggle --daily');
	await app.resize(40, 16);
	await app.press(ctrl('r'));
	const {share} = results.getDailyResult('boggle', today);
	expect(share.length).toBeGreaterThan(40);
	expect((await app.press('c')).replaceAll(/\s+/g, ' ')).toContain(share);
	expect(await app.press(esc)).toContain('Next: Hangman');
});

test('a c typed just after the last move does not replace the clipboard', async () => {
	const app = await createPlayer().launch('hangman --daily');
	await app.press('qzxjvkwfybghmpduclsntoirae');
	expect(await app.press('c')).toContain('Next: ');
	expect(app.copiedTexts).toEqual([]);
});

test('letters typed as the time runs out neither copy nor open the next puzzle', async () => {
	const app = await createPlayer().launch('boggle --daily');
	await app.advanceClock(60);
	expect(await app.press('cn', enter)).toContain('Time is up');
	expect(app.copiedTexts).toEqual([]);
});

test('--date deals the puzzle of that day, which is saved and adds nothing to a streak', async () => {
	const getAnswer = app => app.actor.getSnapshot().context.screen.round.match.getResult().secrets;
	const onTheDay = await createPlayer(new Date(2027, 0, 5, 12)).launch('wordle --daily');
	await onTheDay.press(ctrl('r'));
	const {launch, results} = createPlayer();
	await (await launch('wordle --daily --date 2027-01-05')).press('crane\r');
	const app = await launch('wordle --daily --date 2027-01-05');
	expect(app.actor.getSnapshot().context.screen.round.isResumed).toBe(true);
	await app.press(`${getAnswer(onTheDay)[0]}\r`);
	expect(results.getDailyResult('wordle', '2027-01-05')).toMatchObject({won: true, late: true, standing: 'personal'});
	expect(results.getDailyStreak('2027-01-05')).toBe(0);
	expect(results.getStats({game: 'wordle', level: 'medium'}).streak).toBe(0);
	await app.advanceClock(1);
	await app.press('n');
	expect(getConfig(app)).toMatchObject({game: {id: 'bulls'}, dailyDate: '2027-01-05'});
});

test.for([
	['just after midnight counts for its day', new Date(2027, 2, 15, 0, 5), 1],
	['two days later does not', new Date(2027, 2, 16, 0, 5), 0],
])('a puzzle that stays open and is finished %s', async ([, endedAt, expectedStreak]) => {
	const {launch, time, results} = createPlayer(new Date(2027, 2, 14, 23, 58));
	const app = await launch('wordle --daily');
	time.now = endedAt;
	await app.press('crane\r', ctrl('r'));
	expect(results.getDailyStreak(today)).toBe(expectedStreak);
});

test('the calendar marks played days, stops at today and opens a past puzzle', async () => {
	const {launch, addResults} = createPlayer();
	addResults('2027-03-10', dailyIds);
	addResults('2027-03-13', ['boggle']);
	const app = await openCalendar(launch);
	await expectToFitAllSizes(app, ['March 2027', '10✓', '13•', '▸14', '31', 'Cryptogram']);
	await expectSnapshots(app, 'calendar');
	expect(await app.press(right, right, left)).toContain('▸13');
	expect(await app.press('\x1b[5~')).toContain('February 2027');
	await app.click(' 9 ');
	await app.press(down, enter);
	expect(getConfig(app)).toMatchObject({game: {id: 'hangman'}, dailyDate: '2027-02-09'});
});

test('the summary of a day without results has nothing to copy', async () => {
	const app = await openCalendar(createPlayer().launch);
	expect(await app.press('s', 'c')).toContain(`Finished 0 of ${dailyIds.length}`);
	expect(app.copiedTexts).toEqual([]);
	expect(await app.press(esc)).toContain('March 2027');
	expect(await app.press(esc)).toContain('▸ Daily puzzles');
});

test('a daily puzzle takes an option that its game allows, and keeps it when it is resumed without', async () => {
	const {launch} = createPlayer();
	await (await launch('wordle --daily --strict')).press('crane\r');
	const app = await launch('wordle --daily');
	expect(getConfig(app).options.strict).toBe('on');
	expect(app.actor.getSnapshot().context.screen.round.isResumed).toBe(true);
});
