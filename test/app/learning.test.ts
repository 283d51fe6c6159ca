import {expect, test} from 'vitest';
import {getList} from '../../source/app/environment.ts';
import {openLocalRound} from '../../source/app/machine/local-round.ts';
import {formatListStatus, renameList} from '../../source/app/screens/lists/edits.ts';
import {countDueWords, storeWordOutcomes} from '../../source/engine/learning.ts';
import {createRoundConfig} from '../../source/engine/round-config.ts';
import {hangman} from '../../source/games/hangman/index.ts';
import {loadGameModule} from '../../source/games/index.ts';
import {spelling} from '../../source/games/spelling/index.ts';
import {startRoomRound} from '../../source/server/rooms/room-round.ts';
import {isLearnt} from '../../source/storage/learning.ts';
import {createMemoryProfile, openProfile} from '../../source/storage/profile.ts';
import {getLocalDate} from '../../source/utils/dates.ts';
import {createTestEnvironment} from '../support/environment.ts';
import {openApp} from '../support/screen.tsx';
import {createTempDirectory} from '../support/temp-directory.ts';

const createEntries = (...texts) => texts.map(text => ({text, clue: 'A clue'}));
const pets = {name: 'Pets', entries: createEntries('cat', 'dog')};

function createLearner(overrides = {}) {
	let day = 1;
	const environment = createTestEnvironment({getDate: () => new Date(2027, 2, day, 12), ...overrides});
	const {learning, lists} = environment.profile;

	async function openRound(game, list, options = {}) {
		const defaults = createRoundConfig(game, 'medium');
		const config = {...defaults, options: {...defaults.options, ...options}, list};
		const {round} = openLocalRound({environment, config, rules: (await loadGameModule(game)).rules}, undefined);
		round.match.setRunning(true);
		return round;
	}

	return {
		environment,
		learning,
		lists,
		openRound,
		setDay(newDay) {
			day = newDay;
		},
		countDue: (list?) => countDueWords(learning, getLocalDate(environment.getDate()), list),
		/** Answers each word once, and returns the words in the order in which they were dealt. */
		async playSpelling(list, missedTexts = []) {
			const {match, client} = await openRound(spelling, list);
			const texts = match.getRecord().puzzle.words.map(({text}) => text);
			while (!match.getResult()) {
				const {wordIndex, stage, isRetry} = client.getSnapshot().view.question;
				const isMissed = stage !== 'correction' && !isRetry && missedTexts.includes(texts[wordIndex]);
				client.sendMove({type: 'answer', text: isMissed ? 'wrong' : texts[wordIndex]});
			}
			return texts;
		},
	};
}

test('a missed word is due sooner than a right one, and a word is learnt across days, not by repeating it', async () => {
	const {playSpelling, learning, countDue, setDay} = createLearner();
	await playSpelling(pets, ['dog']);
	for (let roundCount = 0; roundCount < 3; roundCount++) await playSpelling(pets);
	expect([countDue(), learning.getCards().filter(isLearnt)]).toEqual([0, []]);
	setDay(2);
	expect(countDue()).toBe(1);
	setDay(4);
	expect(countDue()).toBe(2);
	await playSpelling(pets);
	expect(learning.getCards(pets).filter(isLearnt)).toMatchObject([{text: 'cat', due: '2027-03-18'}]);
	expect(formatListStatus(pets, learning)).toBe('2 entries · 50% learnt');
});

test('due words come first, then new ones, and a round with no list reviews them in their own list', async () => {
	const {playSpelling, setDay, countDue} = createLearner();
	const list = {name: 'Long', entries: createEntries(...Array.from({length: 50}, (_, index) => `word ${index}`))};
	const allTexts = list.entries.map(({text}) => text);
	const firstTexts = await playSpelling(list, allTexts.slice(0, 25));
	const missedTexts = firstTexts.filter(text => allTexts.indexOf(text) < 25);
	setDay(2);
	const secondTexts = await playSpelling(list);
	expect(new Set(secondTexts.slice(0, missedTexts.length))).toEqual(new Set(missedTexts));
	expect(secondTexts.filter(text => firstTexts.includes(text))).toHaveLength(missedTexts.length);
	setDay(30);
	const dueCount = countDue(list);
	await playSpelling(undefined);
	expect(countDue(list)).toBe(dueCount - 20);
});

test('a word missed in Hangman is due, on the dashboard and in Missed words, until it is spelled', async () => {
	const {openRound, environment, playSpelling, countDue} = createLearner();
	const {client} = await openRound(hangman, {name: 'Pets', entries: createEntries('cat')});
	for (const letter of 'bdefghi') client.sendMove({type: 'guess', letter});
	expect((await openApp([], {environment})).getScreen()).toMatch(/Spelling +1 due/);
	expect(await playSpelling(getList(environment, 'missed words'))).toEqual(['cat']);
	expect([countDue(), getList(environment, 'missed words')]).toEqual([0, undefined]);
});

test('editing, renaming and restoring a list keep the progress of its words', async () => {
	const {playSpelling, lists, learning} = createLearner();
	lists.save(pets);
	await playSpelling(pets);
	const findCat = name => learning.getCards({name}).find(({text}) => text === 'cat');
	const {memory} = findCat('Pets');
	const entries = [{text: 'cat', clue: 'Purrs'}, {text: 'rat'}];
	lists.save({name: 'Pets', entries});
	renameList(lists, pets, 'Animals');
	expect(learning.getCards()).toMatchObject([{list: 'animals', text: 'cat', clue: 'Purrs', memory}]);
	lists.remove('Animals');
	expect(learning.getCards()).toEqual([]);
	lists.save({name: 'Animals', entries});
	expect(findCat('Animals').memory).toEqual(memory);
});

test("two copies keep each other's progress", async () => {
	const directory = createTempDirectory();
	const learners = [0, 1].map(() => createLearner({profile: openProfile(directory)}));
	expect(learners[1].learning.getCards()).toEqual([]);
	await learners[0].playSpelling({name: 'Pets', entries: createEntries('__proto__')});
	await learners[1].playSpelling({name: 'Farm', entries: createEntries('cow')});
	for (const {learning} of [...learners, openProfile(directory)])
		expect(learning.getCards().map(({text}) => text)).toEqual(['__proto__', 'cow']);
});

test("a room's answers go into each player's own schedule", async () => {
	const players = ['host', 'pupil'].map(id => ({id, getName: () => id, profile: createMemoryProfile()}));
	const config = {...createRoundConfig(spelling, 'hard', true), list: {name: 'Pets', entries: createEntries('cat')}};
	const {rules} = await loadGameModule(spelling);
	const round = startRoomRound({config, rules, players, bots: [], services: createTestEnvironment(), onEnd() {}});
	round.getMemberRound('pupil').client.sendMove({type: 'answer', text: 'cat'});
	expect(players.map(({profile}) => profile.learning.getCards())).toMatchObject([[], [{list: 'pets', text: 'cat'}]]);
});

test("a game's own word is stored with its accents and its language", async () => {
	const {environment, learning} = createLearner();
	const config = {...createRoundConfig(hangman, 'medium'), options: {language: 'de'}};
	const {rules} = await loadGameModule(hangman);
	storeWordOutcomes(learning, environment, {rules, config, words: [{text: 'haeuser', isMissed: true}]});
	expect(learning.getCards()).toMatchObject([{text: 'häuser', language: 'de', missed: true}]);
});
