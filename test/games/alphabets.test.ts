import {describe, expect, test} from 'vitest';
import {languages} from '../../source/dictionary/languages.ts';
import {filterList} from '../../source/engine/list-filter.ts';
import {createRoundConfig} from '../../source/engine/round-config.ts';
import {levels} from '../../source/engine/rules.ts';
import {variant as bullsVariant} from '../../source/games/bulls/rules.ts';
import {getWordPool} from '../../source/games/hangman/word-pools.ts';
import {findGame, loadGameModule} from '../../source/games/index.ts';
import {variant as wordleVariant} from '../../source/games/wordle/rules.ts';
import {getDictionary} from '../support/dictionary.ts';
import {builtInLists} from '../support/environment.ts';
import {compact} from '../support/game-screen.tsx';
import {expectToFitAllSizes} from '../support/layout.ts';
import {startRound} from '../support/round.ts';
import {keys} from '../support/screen.tsx';
import {chooseMove as chooseLetter} from './hangman/player.ts';
import {openWithList} from './open-with-list.ts';
import {chooseMove as chooseWheelMove} from './wheel/player.ts';

const startGame = async (id, settings) => startRound(findGame(id), await loadGameModule(findGame(id)), settings);
const guessLetters = (round, letters, seat) =>
	[...letters].map(letter => round.sendMove({type: 'guess', letter}, seat)).filter(Boolean);

describe('Hangman and Phrase', () => {
	test.for([
		['en', 'ήλιος', 'ΗΣ', 'ή???ς'],
		['en', 'мой мир', 'и', '??? ?и?'],
		['en', 'bœuf', 'e', '??e??'],
		['en', 'straße', 's', 's???ss?'],
		['en', 'שלום', 'מ', '???ם'],
		['en', 'π day', 'a', 'π ?a?'],
		['en', 'niño', 'n', 'n?ñ?'],
		['es', 'niño', 'n', 'n???'],
		['de', 'käse', 'e', '??e?e'],
	])('in %s, "%s" after %s shows "%s"', async ([language, text, letters, expectedText]) => {
		const round = await startGame('hangman', {words: [text], options: {language}});
		expect(guessLetters(round, letters)).toEqual([]);
		expect(round.getView().board.maskedText).toBe(expectedText);
	});

	test('a letter of another script, or one that counts as two, costs no life', async () => {
		expect(guessLetters(await startGame('hangman', {words: ['νερό']}), 'a')).toEqual([
			'Guess a single letter, from Α to Ω.',
		]);
		expect(guessLetters(await startGame('hangman', {options: {language: 'de'}}), 'ä')).toEqual([
			'Ä counts as AE. Type one letter.',
		]);
	});

	test('a stored secret without an alphabet is played with A to Z alone', async () => {
		const round = await startGame('hangman', {puzzle: {secrets: [{text: 'bœuf ж'}], usesList: true}});
		guessLetters(round, 'buf');
		expect(round.getOutcomes()).toMatchObject([{won: true}]);
	});

	test('each secret of a race in a list of two scripts has its own keyboard', async () => {
		const round = await startGame('hangman', {words: ['ёж', 'ώρα'], room: 2, options: {mode: 'race'}});
		const firstRows = new Set();
		round.playToEnd(chooseLetter, () => firstRows.add(round.getView(1).board.alphabet.keyboardRows[0]));
		expect(firstRows).toEqual(new Set(['йцукенгшщзхъ', 'ερτυθιοπ']));
	});

	test('Evil switches between words with the same number of tiles, in one script', async () => {
		const round = await startGame('hangman', {words: ['maße', 'kasse', 'ήλιος'], options: {evil: 'on'}, seed: 'b'});
		const [{text, candidates}] = round.match.getRecord().puzzle.secrets;
		expect([text, ...candidates.map(candidate => candidate.text)].sort()).toEqual(['kasse', 'maße']);
	});

	test('a typed phrase sets the alphabet, unless its script has none', async () => {
		const round = await startGame('phrase');
		expect(round.sendMove({type: 'set', text: '你好'})).toBe('Its script has no alphabet to guess from.');
		round.sendMove({type: 'set', text: 'Мой дом'});
		guessLetters(round, 'мойд', 1);
		expect(round.getOutcomes()).toMatchObject([undefined, {won: true}]);
	});

	test('a saying keeps the English keyboard in another language', async () => {
		const round = await startGame('phrase', {options: {solo: 'on', language: 'pl'}});
		expect(round.getView().board.alphabet.letters).toBe(languages.en.lettersByFrequency);
	});

	test('the review has the proper spelling of a folded secret', async () => {
		const puzzle = {secrets: [{text: 'kaese'}], usesList: false};
		const round = await startGame('hangman', {puzzle, options: {language: 'de'}});
		guessLetters(round, 'kaes');
		expect(round.getView().secrets).toMatchObject([{text: 'Käse'}]);
	});
});

describe('Wheel of Fortune', () => {
	test("the vowels are the alphabet's, and a solution may be typed without accents", async () => {
		const round = await startGame('wheel', {words: ['καλή μέρα']});
		expect(round.getView().alphabet.vowels).toBe('αεηιουω');
		expect(round.sendMove({type: 'solve', text: 'ΚΑΛΗ ΜΕΡΑ'})).toBeUndefined();
		expect(round.getOutcomes()[0]).toMatchObject({won: true});
	});

	test.for(['το φως', 'я и ты', 'שלום', 'große þú'])('the computer finishes a game of "%s"', async text => {
		for (const level of levels) {
			const round = await startGame('wheel', {words: [text], level, round: 1});
			round.playToEnd(chooseWheelMove);
			expect(round.getView().wins).toHaveLength(1);
		}
	});
});

describe('Wordle and Bulls and Cows', () => {
	test.for([
		['wordle', 'en', 'ήλιος', 'ααααα', undefined],
		['wordle', 'en', 'ήλιος', 'crane', 'A guess has only the letters Α to Ω'],
		['wordle', 'en', 'ήλιος', 'φως', 'Too short: the word has 5 letters'],
		['wordle', 'en', 'perro', 'zzzzz', undefined],
		['wordle', 'es', 'perro', 'zzzzz', 'ZZZZZ is not in the dictionary'],
		['wordle', 'es', 'perro', 'NIÑOS', undefined],
		['wordle', 'de', 'tisch', 'Käse', undefined],
		['bulls', 'en', 'чайки', 'ййййй', undefined],
	])('%s in %s, with the list "%s", answers %s with %s', async ([id, language, text, word, expectedMessage]) => {
		const round = await startGame(id, {words: [text], options: {language}});
		expect(round.sendMove({type: 'guess', word})).toBe(expectedMessage);
	});

	test('the length of an entry is counted after the folding of the language', () => {
		const list = {name: 'test', entries: [{text: 'fräulein'}]};
		const results = ['en', 'de'].map(language =>
			filterList({...createRoundConfig(findGame('wordle'), 'easy'), list, options: {language}}),
		);
		expect(results.map(({ok}) => ok)).toEqual([true, false]);
	});
});

test.for(['hangman', 'phrase', 'wheel', 'wordle', 'bulls'])('%s says that a script has no alphabet', id => {
	const list = {name: 'test', entries: ['图书馆员', 'ひらがな', '안녕하세요', 'किताब'].map(text => ({text}))};
	expect(filterList({...createRoundConfig(findGame(id), 'easy'), list}).error.message).toBe(
		'Nothing in "test" can be played: Its script has no alphabet to guess from.',
	);
});

test.for(Object.keys(languages))('%s has enough secrets on every level', code => {
	const dictionary = getDictionary(code);
	const counts = levels.flatMap(level => [
		getWordPool(level, {dictionary, builtInLists}).length,
		wordleVariant.getAnswers(level, dictionary).length,
		bullsVariant.getAnswers(level, dictionary).length,
	]);
	expect(Math.min(...counts)).toBeGreaterThan(100);
});

test('a Russian word is played by typing and by clicking, and its keyboard fits every size', async () => {
	const app = await openWithList('hangman --difficulty medium', {text: 'ёлка'});
	expect(compact(await app.press('Ле'))).toMatch(/_Л__.*Wrong:Е/s);
	await expectToFitAllSizes(app, [/Й +Ц/, /Ю +Ё/]);
	await app.resize(80, 24);
	await app.click('Ё');
	expect(await app.press('ка')).toContain('The word was ЁЛКА');
});

test('Wordle types ä as two letters in German, and its review has the spelling and the gloss', async () => {
	const app = await openWithList('wordle --difficulty medium --language de', {text: 'käse'});
	expect(compact(await app.press('kä'))).toContain('KAE');
	expect(await app.press('se', keys.enter)).toMatch(/The word was KÄSE.*Käse +noun: .*cheese/s);
});

test('the widest known keyboard fits Wordle at every size', async () => {
	const app = await openWithList('wordle --difficulty medium', {text: 'համալսար'});
	await expectToFitAllSizes(app, [/Ա *Բ/, /Օ *Ֆ/]);
});
