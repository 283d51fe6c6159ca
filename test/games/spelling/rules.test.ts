import {expect, test} from 'vitest';
import {compareSpellings} from '../../../source/games/spelling/compare.ts';
import {spelling} from '../../../source/games/spelling/index.ts';
import {gameModule} from '../../../source/games/spelling/module.ts';
import {startRound} from '../../support/round.ts';

const animals = ['otter', 'badger', 'weasel', 'ferret', 'marten'].map((text, index) => ({text, clue: `Clue ${index}`}));

function startSpelling(words, settings = {}) {
	const round = startRound(spelling, gameModule, {words, ...settings});
	const texts = round.match.getRecord().puzzle.words.map(({text}) => text);
	return {...round, texts, sendAnswer: (text, seat = 0) => round.sendMove({type: 'answer', text}, seat)};
}

test.for([
	['easy', {stage: 'preview', spelling: 'sea-lion pup', pattern: '___-____ ___', isTimed: false}],
	['medium', {stage: 'answer', spelling: undefined, pattern: '___-____ ___'}],
	['hard', {stage: 'answer', spelling: undefined, pattern: undefined}],
])('%s has its own view of a word, whose clue is redacted', ([level, expected]) => {
	const round = startSpelling([{text: 'sea-lion pup', clue: 'Sea lion pups bark'}], {level});
	expect(round.getView().question).toMatchObject({...expected, clue: '…s bark'});
	round.sendMove({type: 'hide'});
	expect(JSON.stringify(round.getView())).not.toMatch(/lion/i);
});

test('an entry with no clue uses its definition, or else is previewed', () => {
	expect(startSpelling(['otter']).getView().question).toMatchObject({
		stage: 'answer',
		clue: expect.stringContaining('mammal'),
	});
	for (const entry of ['zzyzx', {text: 'table', clue: 'Table!'}])
		expect(startSpelling([entry]).getView().question).toMatchObject({stage: 'preview', isTimed: true, clue: undefined});
});

test('a foreign word with several parts of speech has all of them in its clue', () => {
	const {question} = startSpelling(['devoir'], {options: {language: 'fr'}}).getView();
	expect(question.clue).toBe('duty (noun); owe (verb)');
});

test('a definition that only repeats the word is no clue', () => {
	const {question} = startSpelling(['reporter'], {options: {language: 'de'}}).getView();
	expect(question).toMatchObject({stage: 'preview', clue: undefined});
});

test.for([
	['easy', 'café', 'cafe', true],
	['medium', 'café', 'cafe', false],
	['hard', 'café', 'CAFE\u0301', true],
	['hard', '¿qué tal?', ' qué  tal', true],
	['hard', 'l’été', "l'été", true],
	['hard', "it's", 'its', false],
	['hard', 'ice cream', 'icecream', false],
	['hard', 'οδός', 'ΟΔΌΣ', true],
	['easy', 'ёжик', 'ежик', true],
	['hard', 'नमस्ते', 'नमस्ते', true],
	['hard', 'cat 🐈', 'cat', true],
])('on %s, %s typed as %s is correct: %s', ([level, text, typedText, isCorrect]) => {
	const round = startSpelling([{text, clue: 'A clue'}], {level});
	round.sendAnswer(typedText);
	expect(round.getView().statuses).toEqual([isCorrect ? 'correct' : 'missed']);
});

test.for([
	['recieve', 'receive', 'recIeve', 'receIve'],
	['neccesary', 'necessary', 'necCesary', 'necesSary'],
	['cafe', 'café', 'cafE', 'cafÉ'],
])('%s and %s differ only in the marked letters', ([typedText, expectedText, ...marked]) => {
	const formatMarks = letters =>
		letters.map(({text, isDifferent}) => (isDifferent ? text.toUpperCase() : text)).join('');
	expect(Object.values(compareSpellings(typedText, expectedText)).map(formatMarks)).toEqual(marked);
});

test('a missed word must be copied, comes back after three others, and does not score', () => {
	const {texts, sendAnswer, getView, getOutcomes} = startSpelling(animals);
	sendAnswer('wrong');
	expect(sendAnswer('wrong again')).toMatch(/Not yet/);
	sendAnswer(texts[0]);
	expect(JSON.stringify(getView())).not.toContain(texts[0]);
	for (const index of [1, 2, 3, 0, 4]) {
		expect(getView().question).toMatchObject({wordIndex: index, isRetry: index === 0, stage: 'answer'});
		sendAnswer(texts[index]);
	}
	expect(getOutcomes()).toMatchObject([{score: 4, words: texts.map((text, index) => ({text, isMissed: index === 0}))}]);
});

test('a word comes back at most twice', () => {
	const round = startSpelling(animals.slice(0, 1));
	for (let askCount = 0; askCount < 3; askCount++) {
		expect(round.sendMove({type: 'reveal'})).toBeUndefined();
		round.sendAnswer('otter');
	}
	expect(round.getOutcomes()).toMatchObject([{score: 0}]);
});

test('a round has 20 distinct words, and a stopped one reports only those answered', () => {
	const round = startSpelling(undefined);
	expect(new Set(round.texts).size).toBe(20);
	round.sendAnswer(round.texts[0]);
	round.match.stop();
	expect(round.getOutcomes()[0].words).toMatchObject([{text: round.texts[0], isMissed: false}]);
});

test.for([false, true])("a host who plays sees the others' misses only with keepsReport: %s", keepsReport => {
	const {rules} = gameModule;
	const players = [{name: 'Ann', keepsReport}, {name: 'Bob'}];
	const config = {level: 'medium', options: {}, inRoom: true, roundIndex: 0, players};
	const puzzle = {words: [{text: 'otter'}], extraLetters: '', usesList: true, isListBuiltIn: true};
	const state = rules.applyAction(rules.createState(puzzle, config), 1, {
		type: 'answer',
		text: 'oter',
		isCorrect: false,
	});
	const {words} = rules.getPlayerView(rules.applyStop(state), 0);
	expect(words[0].misses).toEqual(keepsReport ? [{seat: 1, text: 'oter'}] : []);
});

test('in a room each has their own pace, and only the host sees who missed a word', () => {
	const round = startSpelling(animals.slice(0, 2), {room: 3});
	const {texts, sendAnswer, getView} = round;
	expect(round.getActiveSeats()).toEqual([1, 2]);
	sendAnswer('wrong', 2);
	for (const text of texts) sendAnswer(text, 1);
	expect(getView(0).standings).toMatchObject([
		{seat: 1, score: 2, remainingCount: 0},
		{seat: 2, score: 0, answeredCount: 1, remainingCount: 2},
	]);
	expect(JSON.stringify([getView(0), round.spectator.getSnapshot().view])).not.toMatch(/otter|badger|wrong/);
	round.clock.advance(180_000);
	expect(round.getOutcomes()).toMatchObject([undefined, {won: true}, {won: false, words: [{isMissed: true}]}]);
	const miss = {seat: 2, text: 'wrong'};
	expect([0, 1, 2].map(seat => getView(seat).words[0].misses)).toEqual([[miss], [], [miss]]);
});
