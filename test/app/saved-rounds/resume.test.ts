import {describe, expect, test, vi} from 'vitest';
import {listUnfinishedRounds} from '../../../source/app/saved-rounds.ts';
import {createGameContext} from '../../../source/engine/round.ts';
import {openProfile} from '../../../source/storage/profile.ts';
import {createTestEnvironment} from '../../support/environment.ts';
import {keys, openApp} from '../../support/screen.tsx';
import {createTempDirectory} from '../../support/temp-directory.ts';

const {enter, escape: esc, ctrl, down} = keys;
const wordleCommand = 'wordle --difficulty medium';
const getRound = app => app.actor.getSnapshot().context.screen.round;
const getGuesses = app =>
	getRound(app)
		.client.getSnapshot()
		.view.guesses.map(({word}) => word);
const getPlayedCount = ({environment}) =>
	environment.profile.results.getStats({game: 'wordle', level: 'medium'}).played;

/** Each `launch` is like a new process on one data directory. Assign `time.now` to change the date. */
function createLauncher() {
	const directory = createTempDirectory();
	const time = {now: new Date(2027, 2, 14, 12)};
	const launch = (command: string | string[] = []) =>
		openApp(command, {environment: createTestEnvironment({profile: openProfile(directory), getDate: () => time.now})});
	async function playAndQuit(command: string, ...inputs: string[]) {
		const app = await launch(command);
		await app.press(...inputs);
		app.actor.send({type: 'quit'});
		return app;
	}
	return {launch, playAndQuit, time, profile: openProfile(directory)};
}

test('the same command resumes a round, and other options start their own', async () => {
	const {launch, playAndQuit} = createLauncher();
	await playAndQuit(wordleCommand, 'crane\r');
	expect(getGuesses(await launch('wordle --difficulty hard'))).toEqual([]);
	expect(getGuesses(await launch(`${wordleCommand} --seed x`))).toEqual([]);
	const app = await launch(wordleCommand);
	expect(app.getScreen()).not.toContain('Paused');
	expect(getGuesses(app)).toEqual(['crane']);
	expect(getPlayedCount(app)).toBe(0);
});

test('a long round is replayed in slices, and each entry is applied once', async () => {
	const {launch, playAndQuit, profile} = createLauncher();
	const command = 'cryptogram --difficulty medium';
	const {rules} = getRound(await playAndQuit(command, 'q'));
	const [{id, entries}] = profile.savedRounds.list('2027-03-14');
	const writer = profile.savedRounds.open(id, '2027-03-14');
	for (let count = 1; count < 600; count++) writer.append(entries[0]);
	using applyAction = vi.spyOn(rules, 'applyAction');
	const app = await launch(command);
	await expect.poll(() => getRound(app)?.match.getRecord().log.length).toBe(600);
	expect(applyAction).toHaveBeenCalledTimes(600);
});

test('a command without --difficulty resumes the round that it started', async () => {
	const {launch, playAndQuit} = createLauncher();
	await playAndQuit('wordle', down, enter, 'crane\r');
	expect(getGuesses(await launch('wordle'))).toEqual(['crane']);
	expect((await launch('wordle --seed x')).getScreen()).toContain('Difficulty');
});

test('Exit saves, and Continue opens the only round or a list of them', async () => {
	const {launch, playAndQuit} = createLauncher();
	const app = await launch(wordleCommand);
	await app.press('crane\r');
	expect(await app.click('Exit')).toMatch(/Continue.*Wordle · Medium · 1 move/s);
	await app.press(enter);
	expect(getGuesses(app)).toEqual(['crane']);
	await playAndQuit('hangman --difficulty easy', 'e');
	const dashboard = await launch();
	await dashboard.press(enter);
	await dashboard.click('Wordle · Medium');
	expect(getGuesses(dashboard)).toEqual(['crane']);
});

test('a round without a move is saved only if it is a daily puzzle', async () => {
	const {playAndQuit} = createLauncher();
	await playAndQuit(wordleCommand, esc);
	const {environment} = await playAndQuit('wordle --daily');
	expect(listUnfinishedRounds(environment).map(({description}) => description)).toEqual([
		'Wordle · Daily 2027-03-14 · 0 moves',
	]);
});

test('giving up stores a result and removes the round, and before a move the review says that it did not count', async () => {
	const app = await createLauncher().launch(wordleCommand);
	expect(await app.press(ctrl('r'))).toContain('This round did not count');
	await app.advanceClock(1);
	expect(await app.press(enter, 'crane\r', ctrl('r'))).not.toContain('did not count');
	expect(getPlayedCount(app)).toBe(1);
	expect(app.environment.profile.savedRounds.list('2027-03-14')).toEqual([]);
});

test('two copies see the moves of each other before accepting one, and store one result', async () => {
	const {launch} = createLauncher();
	const first = await launch(wordleCommand);
	await first.press('crane\r');
	const second = await launch(wordleCommand);
	await first.press('moist\r');
	expect(await second.press('jumpy\r')).toContain('another window');
	expect(getGuesses(second)).toEqual(['crane', 'moist']);
	await second.press(enter);
	await first.press(ctrl('r'));
	expect(getGuesses(first)).toEqual(['crane', 'moist', 'jumpy']);
	expect(await second.press('fuzzy\r')).toContain('ended in another window');
	expect(getPlayedCount(second)).toBe(1);
});

test.for([
	['changed', profile => profile.lists.save({name: 'pets', entries: [{text: 'horse'}]}), 'Wordle · Medium'],
	['removed', profile => profile.lists.remove('pets'), 'cannot be read any more'],
])('a round keeps its secret after its list is %s', async ([, changeList, expectedText]) => {
	const {launch, playAndQuit, profile} = createLauncher();
	profile.lists.save({name: 'pets', entries: [{text: 'zebra'}]});
	await playAndQuit(`${wordleCommand} --words pets`, 'crane\r');
	changeList(profile);
	const app = await launch(`${wordleCommand} --words pets`);
	expect(await app.press('zebra\r')).toContain('2 guesses');
	await app.advanceClock(1);
	expect(await app.press(enter)).toContain(expectedText);
});

describe('a daily puzzle', () => {
	test('reopens as its review once it is finished', async () => {
		const {launch, playAndQuit} = createLauncher();
		await playAndQuit('wordle --daily', 'crane\r', ctrl('r'));
		const app = await launch('wordle --daily');
		expect(app.getScreen()).toMatch(/Wordcade Wordle 2027-03-14 X\/6.*Play again/s);
		expect(getPlayedCount(app)).toBe(1);
		expect(listUnfinishedRounds(app.environment)).toEqual([]);
	});

	test('shows its stored result if it has no saved round', async () => {
		const {launch, profile} = createLauncher();
		const daily = {daily: '2027-03-14', share: 'Wordcade Wordle 3/6'};
		profile.results.add({game: 'wordle', level: 'medium', at: '', seconds: 9, standing: 'ranked', ...daily});
		expect((await launch('wordle --daily')).getScreen()).toMatch(/You have played this puzzle.*Wordle 3\/6/s);
		expect(profile.savedRounds.list('2027-03-14')).toEqual([]);
	});

	test('adds nothing to a streak if it is finished on a later day', async () => {
		const {launch, playAndQuit, time, profile} = createLauncher();
		await playAndQuit('wordle --daily', 'crane\r');
		time.now = new Date(2027, 2, 15, 12);
		expect(await (await launch()).press(enter, ctrl('r'))).toContain('Finished late');
		expect(profile.results.getDailyResult('wordle', '2027-03-14')).toMatchObject({late: true, standing: 'personal'});
		expect(profile.results.getDailyStreak('2027-03-15')).toBe(0);
	});

	test('changes on the dashboard at midnight', async () => {
		const {launch, playAndQuit, time} = createLauncher();
		time.now = new Date(2027, 2, 14, 23, 59, 58);
		await playAndQuit('wordle --daily', ctrl('r'));
		const app = await launch();
		expect(app.getScreen()).toContain('Today: lost');
		time.now = new Date(2027, 2, 15);
		expect(await app.advanceClock(2)).toContain('not played yet');
		await app.press('d');
		expect(getRound(app).config.dailyDate).toBe('2027-03-15');
	});
});

describe('timed Boggle', () => {
	const command = 'boggle --difficulty medium';
	const listWords = (app, count = 3) => {
		const {rules} = getRound(app);
		const {puzzle, config} = getRound(app).match.getRecord();
		return [...rules.createState(puzzle, config, createGameContext(app.environment, {})).commonWords].slice(0, count);
	};

	async function finishRound(app) {
		const add = vi.spyOn(app.environment.profile.results, 'add');
		await app.advanceClock(60);
		return add.mock.calls[0][0].standing;
	}

	async function typeWords(app) {
		for (const word of listWords(app)) {
			await app.press(`${word}\r`);
			await app.advanceClock(0.3);
		}
	}

	const sendAfterStall = wordCount => async app => {
		await app.advanceClock(10);
		await app.press(`${listWords(app, wordCount).join('\r')}\r`);
	};

	test.for([
		['typed quickly', typeWords, 'ranked'],
		['typed while the connection stalls', sendAfterStall(5), 'ranked'],
		['sent more words than a stall explains', sendAfterStall(6), 'personal'],
		['paused', app => app.press(esc, esc), 'personal'],
		['suspended', app => app.press(ctrl('z'), enter), 'personal'],
		['covered by help', app => app.press('?', esc), 'personal'],
		['pasted into', app => app.press(`\u001B[200~${listWords(app)[0]}\n\u001B[201~`), 'personal'],
		['pasted into without brackets', app => app.press(`${listWords(app).join('\r')}\r`), 'personal'],
	])('has the right standing when it is %s', async ([, play, standing]) => {
		const app = await openApp(command);
		await play(app);
		expect(await finishRound(app)).toBe(standing);
	});

	test('resumes unpaused with its strikes under a timer with no clock', async () => {
		const {launch} = createLauncher();
		const strikesCommand = `${command} --timer strikes --board plntieaodsrcmguh`;
		await (await launch(strikesCommand)).press('ant\rntoc\r');
		expect((await launch(strikesCommand)).getScreen()).toMatch(/2 strikes left +Score 1/);
	});

	test('comes back paused after a kill, says what that costs, and is not ranked', async () => {
		const {launch} = createLauncher();
		await typeWords(await launch(command));
		const app = await launch(command);
		expect(app.getScreen()).toMatch(/Paused.*leaderboards/s);
		await app.press(enter);
		expect(await finishRound(app)).toBe('personal');
	});
});
