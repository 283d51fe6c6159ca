import {setImmediate} from 'node:timers/promises';
import {expect, test} from 'vitest';
import {games} from '../../../source/games/index.ts';
import {startLineMode} from '../../support/line-mode.ts';

async function startGame(commandLine: string, options = {}) {
	const app = await startLineMode(commandLine, options);
	return {...app, opening: await app.readUntil('/giveup and /quit')};
}

test.for(games)('$id understands the six commands', async ({id}) => {
	const app = await startGame(`${id} --difficulty medium`);
	expect(await app.sendLine('/time')).toMatch(/left\.|no clock/);
	for (const command of ['/board', '/hint', '/help'])
		expect(await app.sendLine(command)).not.toContain('no such command');
	await app.sendLine('/giveup', '1. Play again.');
	app.input.write('/quit\n');
	await expect.poll(() => app.actor.getSnapshot().status).toBe('done');
});

test('Hangman gives the news first, and a refused line costs nothing', async () => {
	const app = await startGame('hangman --difficulty medium', {words: ['house']});
	for (const letter of 'hse') await app.sendLine(letter);
	expect(await app.sendLine('zz')).toBe('Guess a single letter, from A to Z.\n');
	expect(await app.sendLine('z'.repeat(2001))).toBe('That line is too long: the limit is 2,000 characters.\n');
	expect(await app.sendLine('/constructor')).toContain('no such command');
	expect(await app.sendLine('z')).toBe('No Z. 6 lives left. H, blank, blank, S, E.\n');
});

test('Phrase prints the masked phrase on its own line and then in words, also after the last guess', async () => {
	const app = await startGame('phrase --difficulty easy');
	await app.sendLine('who do you love');
	expect(await app.sendLine('o')).toContain('\n??o ?o ?o? ?o??\nWord 1: blank, blank, O. Word 2: blank, O.');
	expect(await app.sendLine([...'whdyulve'].join('\n'), 'Play again')).toContain('\nwho do you love\nPlayer 2 won');
});

test("Wordle says each letter's mark, and the review has the coach's sentences", async () => {
	const app = await startGame('wordle --difficulty medium', {
		words: ['those', 'shore', 'crane'],
		createSeed: () => 'a',
	});
	expect(await app.sendLine('audio')).toMatch(/^A \w+, U absent, D absent, I absent, O \w+\. 5 tries left\.\n$/);
	expect(await app.sendLine('/giveup', 'Play again')).toMatch(/AUDIO left \d answers?: skill \d+.*\nThe bot needed/);
});

test('Boggle reads rows and neighbours, and the clock speaks only at half time and at ten seconds', async () => {
	const app = await startGame('boggle --difficulty easy --board plntieaodsrcmguh');
	expect(app.opening).toContain('Row 1: P, L, N, T.');
	expect(await app.sendLine('/near p')).toBe('P in row 1, column 1 touches L, I, E.\n');
	app.clock.advance(59_000);
	expect(await app.readUntil()).toBe('30 seconds left.\n10 seconds left.\n');
	app.clock.advance(1000);
	expect(await app.readUntil('Play again')).toMatch(/^Time is up\./);
});

test('a cryptogram can be pasted on several lines, and filled by letter or by word', async () => {
	const app = await startGame('cryptogram --difficulty easy --puzzle paste');
	await app.sendLine('uif\ndbu', '2 words');
	expect(await app.sendLine('1=the')).toBe('U is T. I is H. F is E.\nWord 1: the. Word 2: blank, blank, T.\n');
	await app.sendLine('db=ca', '/finish');
	await app.sendLine('/finish', '\nthe cat\n');
});

test('a cryptogram word is rejected and undone as a whole', async () => {
	const app = await startGame('cryptogram --difficulty easy --seed a');
	expect(app.opening).toContain('Word 1: O, P, B. Reads T, blank, E.');
	expect(await app.sendLine('1=toy')).toBe('B is certainly E.\n');
	expect(await app.sendLine('dyd=but')).toBe('D cannot stand for two letters.\n');
	expect(await app.sendLine('/undo')).toBe('Nothing to undo.\n');
	await app.sendLine('8=our', 'Word 8: our.');
	expect(await app.sendLine('/undo')).toMatch(/^(. is erased\.\s){3}/);
	app.clock.advance(65_000);
	const words = ['1=the', '2=fault', '3=dear', '4=brutus', '5=is', '12=ourselves', '14=we', '16=underlings'];
	await app.sendLine(words.join('\n'), 'You won in 1 minute 5 seconds');
});

test("in a pipe, Boggle's computer scores at once what it would score in the whole round", async () => {
	const commandLine = 'boggle --difficulty hard --opponent computer --seed a';
	const typed = await startGame(commandLine);
	typed.clock.advance(60_000);
	const [scores] = /Scores: Computer [1-9]\d*, You 0\./.exec(await typed.readUntil('Play again'));
	const piped = await startGame(commandLine, {lineMode: 'pipe'});
	piped.input.write('/score\n');
	await setImmediate();
	piped.clock.advance(0);
	await piped.readUntil(scores);
});

test("a second review does not read its menu again, and a round's commands say when they work", async () => {
	const app = await startGame('hangman --difficulty easy');
	await app.sendLine('/giveup', '1. Play again.');
	expect(await app.sendLine('/time')).toBe('/time works only during play.\n');
	await app.sendLine('1', 'Guess a letter');
	await app.sendLine('/giveup', /\nType 1 to play again, or \/board for the list\.\n$/);
});

test('a name that ends in a digit is separated from its number', async () => {
	const app = await startGame('ghost --difficulty easy --opponent friend');
	expect(app.opening).toContain('Lives: Player 1 has 5, Player 2 has 5.');
});

test('Spelling reads a word with no clue once, and names the letters of a mistake', async () => {
	const app = await startGame('spelling --difficulty medium', {words: ['zorblat']});
	expect(app.opening).toContain('Remember zorblat: Z, O, R, B, L, A, T.');
	expect(await app.sendLine('/board')).not.toContain('zorblat');
	expect(await app.sendLine('zorblet')).toContain('Missing: A. Extra: E.');
});

test("a list's text sends no escape code", async () => {
	const app = await startGame('hangman --difficulty easy', {words: [{text: 'cat', clue: 'A \x1b[2Jpet'}]});
	expect(app.opening).toContain('Clue: A pet\n');
});

test('the menus lead to an option, a round, Continue, statistics and settings', async () => {
	const app = await startLineMode();
	await app.readUntil('2. Hangman.');
	await app.sendLine('2', '1. Easy');
	expect(await app.sendLine('evil')).toMatch(/^4\. Evil: On\. The computer keeps changing.*\n$/);
	await app.sendLine('2', 'Hangman, Medium, Evil.');
	await app.sendLine('e');
	await app.sendLine('/menu', /^The round is saved\.\nMain menu/);
	await app.sendLine('continue', 'continued');
	await app.sendLine('/giveup\n3\nstatistics', /Hangman, Evil, medium: played 1, won 0\.\nMain menu/);
	await app.sendLine('word lists', /no line mode.*wordcade lists.*\nMain menu/);
	await app.sendLine('settings\nline mode', 'Line mode: On');
	expect(app.profile.getSettings().plain).toBe(true);
});

test('a setting with more than two values lists them, and takes a number, a name or Enter', async () => {
	const app = await startLineMode('boggle');
	await app.readUntil('1. Easy');
	expect(await app.sendLine('timer')).toMatch(
		/^Timer\. Choose one, or press Enter to keep Countdown\.\n(\d\. .*\n){8}$/,
	);
	expect(await app.sendLine('9')).toBe('Type a number from 1 to 8, or /board for the list.\n');
	expect(await app.sendLine('untimed')).toBe('5. Timer: Untimed.\n');
	await app.sendLine('timer');
	expect(await app.sendLine('')).toBe('5. Timer: Untimed.\n');
	expect(await app.sendLine('language')).toContain('\n1. English.\n');
	await app.sendLine('1');
	await app.sendLine('2', 'Boggle, Medium, Untimed.');
});

test('a daily puzzle leads to the next, and a past date can be typed', async () => {
	const app = await startGame('hangman --daily');
	await app.sendLine('/giveup', '4. Next: ');
	await app.sendLine('3\ndaily', 'Hangman: lost.');
	await app.sendLine('2030-01-01', 'The date 2030-01-01 is in the future');
	await app.sendLine('2027-03-01\nwordle', 'Wordle, daily puzzle for 2027-03-01.');
});

test("a pipe neither reads nor replaces the player's last choices", async () => {
	const app = await startLineMode('', {lineMode: 'pipe'});
	const lastChoices = {hangman: {level: 'hard', options: {evil: 'on'}}};
	app.profile.updateSettings({lastChoices});
	await app.sendLine('hangman\neasy', 'Hangman, Easy.\n');
	expect(app.profile.getSettings().lastChoices).toEqual(lastChoices);
});

test('a piped round is not saved, and a finished one is recorded off the leaderboards', async () => {
	const app = await startGame('hangman --daily', {lineMode: 'pipe'});
	await app.sendLine('e');
	expect(app.profile.savedRounds.list('2027-03-14')).toEqual([]);
	await app.sendLine('/giveup', 'Play again');
	expect(app.profile.results.getDailyResults()).toMatchObject([{standing: 'personal'}]);
});
