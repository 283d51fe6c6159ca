import {expect, test} from 'vitest';
import {createRandom} from '../../../../source/engine/random.ts';
import {variant as bulls} from '../../../../source/games/bulls/rules.ts';
import {analyzeRound} from '../../../../source/games/shared/word-race/coach.ts';
import {createGuess} from '../../../../source/games/shared/word-race/marks.ts';
import {variant as wordle} from '../../../../source/games/wordle/rules.ts';
import {runTaskSync} from '../../../../source/utils/task.ts';
import {dictionary} from '../../../support/dictionary.ts';

const mediumAnswers = wordle.getAnswers('medium', dictionary);
const rhymes = ['batch', 'catch', 'hatch', 'latch', 'match'];

function analyze(secret: string, words: string[], overrides = {}) {
	const opening = {variant: wordle, answers: mediumAnswers, isStrict: false, dictionary, ...overrides};
	return runTaskSync(analyzeRound(opening, secret, words));
}

test("over all of Medium's answers the bot averages at most 3.4 guesses, and never needs more than six", () => {
	const games = mediumAnswers.map(secret => analyze(secret, []).botGuesses);
	expect(games.map(guesses => guesses.at(-1))).toEqual(mediumAnswers);
	expect(games.flat().length / games.length).toBeLessThanOrEqual(3.4);
	expect(Math.max(...games.map(guesses => guesses.length))).toBeLessThanOrEqual(6);
});

test.for([
	['Wordle', wordle],
	['Bulls and Cows', bulls],
])("in %s the bot's next guess depends only on the marks so far", ([, variant]) => {
	const answers = variant.getAnswers('medium', dictionary).filter((_, index) => index % 6 === 0);
	const guessByHistory = new Map();
	for (const secret of answers) {
		let history = '';
		for (const word of analyze(secret, [], {variant, answers}).botGuesses) {
			expect(guessByHistory.getOrInsert(history, word)).toBe(word);
			history += `${variant.getPattern(word, secret)} `;
		}
	}
});

test('each guess has the answers that remain after it, and duplicate answers count once', () => {
	const analysis = analyze('hatch', ['watch', 'crumb', 'hatch'], {answers: [...rhymes, 'hatch', 'mould']});
	expect(analysis).toMatchObject({answerCount: 6, otherCandidates: ['latch']});
	expect(analysis.guesses.map(({remaining}) => remaining)).toEqual([5, 2, 1]);
});

test('a guess that reveals nothing has no skill, and the best guess has all of it', () => {
	const [useless] = analyze('hatch', ['dizzy'], {answers: rhymes}).guesses;
	expect(useless).toMatchObject({skill: 0, luck: 50, remaining: 5});
	expect(rhymes).not.toContain(useless.best);
	expect(analyze('hatch', [useless.best], {answers: rhymes}).guesses).toMatchObject([{skill: 100, remaining: 1}]);
});

test('luck depends on the secret, and skill does not', () => {
	const [[hit], [miss]] = ['hatch', 'match'].map(secret => analyze(secret, ['hatch'], {answers: rhymes}).guesses);
	expect([hit.luck, miss.luck]).toEqual([90, 40]);
	expect(hit.skill).toBe(miss.skill);
});

// One array for all cases, so that they share the solver's first position.
const commentAnswers = [...new Set([...mediumAnswers, 'those', 'speed'])];

test.for([
	['those', ['stamp', 'house'], 'This ignored the T that you had found.'],
	['speed', ['eerie', 'bleak'], 'This ignored the second E that you had found.'],
	['those', ['thick', 'mirth'], 'This moved the T that you had placed.'],
	['those', ['crumb', 'cling'], 'This used the C that you had ruled out.'],
	['those', ['stamp', 'stink'], 'This put S where you knew it was not.'],
	['those', ['those'], `You picked the right one of 1,${commentAnswers.length - 1000}.`],
])('against %s, the comment on the last of %j is "%s"', ([secret, words, expected]) => {
	expect(analyze(secret, words, {answers: commentAnswers}).guesses.at(-1).comment).toContain(expected);
});

test('in Bulls and Cows the comment names the guess whose counts were ignored', () => {
	const {guesses} = analyze('word', ['door', 'milk'], {variant: bulls, answers: ['word', 'road', 'milk']});
	expect(guesses[1].comment).toBe("This ignored DOOR's 1 bull and 2 cows.");
});

test('in a strict round the best guess and the bot obey the rule', () => {
	const {guesses, botGuesses} = analyze('hatch', ['watch', 'match'], {answers: rhymes, isStrict: true});
	expect(guesses[1].best).toMatch(/^.atch$/);
	for (const [index, word] of botGuesses.slice(1).entries()) {
		const lastGuess = createGuess(wordle.getPattern, botGuesses[index], 'hatch');
		expect(wordle.validateStrictGuess(word, lastGuess).ok).toBe(true);
	}
});

test('a long list in another alphabet is sampled in small steps, and its counts stay exact', () => {
	const random = createRandom('long list');
	const createWord = () => Array.from({length: 5}, () => random.pick('абвгдежзиклмнопрстуя')).join('');
	const answers = [...new Set(Array.from({length: 20_000}, createWord))];
	const [secret, word] = answers.slice(-2);
	let patternCount = 0;
	function getPattern(guess: string, answer: string) {
		patternCount++;
		return wordle.getPattern(guess, answer);
	}
	const task = analyzeRound({variant: {...wordle, getPattern}, answers, isStrict: false, dictionary}, secret, [word]);
	let [step, maxPatternCount] = [task.next(), 0];
	for (; !step.done; step = task.next()) [maxPatternCount, patternCount] = [Math.max(maxPatternCount, patternCount), 0];
	expect(maxPatternCount).toBeLessThan(10_000);
	const expected = answers.filter(answer => wordle.getPattern(word, answer) === wordle.getPattern(word, secret));
	expect(step.value.guesses[0].remaining).toBe(expected.length);
	expect(step.value.botGuesses.at(-1)).toBe(secret);
});
