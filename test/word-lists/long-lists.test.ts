import {expect, test, vi} from 'vitest';
import {filterList} from '../../source/engine/list-filter.ts';
import {createRoundConfig} from '../../source/engine/round-config.ts';
import {games} from '../../source/games/index.ts';
import {createListVocabulary} from '../../source/games/shared/word-race/vocabulary.ts';
import {createMemoryStore} from '../../source/storage/file-store.ts';
import {decodeList, encodeList} from '../../source/storage/list-record.ts';
import {createTextMatcher} from '../../source/word-lists/entry-set.ts';
import {getDictionary} from '../support/dictionary.ts';
import {createTestEnvironment} from '../support/environment.ts';
import {keys, openApp} from '../support/screen.tsx';

const createWord = index => [...String(index).padStart(5, '0')].map(digit => 'abcdefghij'[digit]).join('');
const entries = Array.from({length: 12_000}, (_, index) => ({text: createWord(index)}));

test('a long list is stored as one JSON record, and is read back in chunks', () => {
	const list = {name: 'Été', entries: entries.map(({text}) => ({text, clue: 'é},{"text":"x"},{'}))};
	const store = createMemoryStore();
	store.replace('list', encodeList(list));
	const {size} = store.stat('list');
	expect(store.read('list', 0, size).toString()).toBe(`${JSON.stringify({format: 1, ...list})}\n`);
	const read = vi.spyOn(store, 'read');
	expect(decodeList(store, 'list', size).value).toEqual(list);
	expect(Math.max(...read.mock.calls.map(([, start, end]) => end - start))).toBe(64 * 1024);
});

test('a stored list that was reformatted is read, and one with a damaged entry is not', () => {
	const store = createMemoryStore();
	const decodeText = text => {
		store.replace('list', text);
		return decodeList(store, 'list', text.length);
	};
	const list = {name: 'Long', entries};
	expect(decodeText(JSON.stringify({format: 1, ...list}, undefined, 1)).value).toEqual(list);
	expect(decodeText([...encodeList(list)].join('').replace('"ajjjj"', '7')).error.code).toBe('damaged');
});

test('a text matcher accepts exactly its texts, also where two hashes collide', () => {
	const isMatch = createTextMatcher(['aaaab', 'aaaac', 'costarring']);
	expect([...entries, {text: 'liquid'}].filter(isMatch)).toEqual(entries.slice(1, 3));
});

test('filtering copies a list only if it skips an entry', () => {
	const config = createRoundConfig(
		games.find(({id}) => id === 'wordle'),
		'easy',
	);
	const getEntries = entries => filterList({...config, list: {name: 'Long', entries}}).value.list.entries;
	expect(getEntries(entries)).toBe(entries);
	expect(getEntries([entries[0], {text: 'ox'}, entries[1]])).toEqual(entries.slice(0, 2));
});

test('a Wordle puzzle keeps a sample of a long list with its secret, and the other words stay valid guesses', () => {
	const {listWords, acceptsAnyGuess} = createListVocabulary('aaaab', entries, getDictionary('en'));
	expect(listWords).toHaveLength(9999);
	expect(listWords).toContain('aaaab');
	expect(acceptsAnyGuess).toBe(true);
});

test('the dashboard reads a remembered list only when it is played', async () => {
	const environment = createTestEnvironment();
	const {profile} = environment;
	profile.lists.save({name: 'pets', entries: [{text: 'zebra'}]});
	profile.updateSettings({lastGame: 'hangman', lastChoices: {hangman: {level: 'easy', options: {}, list: 'pets'}}});
	const read = vi.spyOn(profile.lists, 'read');
	const app = await openApp([], {environment});
	expect(app.getScreen()).toContain('Play Easy · pets');
	expect(read).not.toHaveBeenCalled();
	await app.press(keys.enter);
	await vi.waitFor(() =>
		expect(app.actor.getSnapshot().context.screen.round.config.list.entries).toEqual([{text: 'zebra'}]),
	);
});
