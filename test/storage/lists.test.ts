import {expect, test, vi} from 'vitest';
import {createMemoryStore} from '../../source/storage/file-store.ts';
import {createListCache, maxCachedBytes} from '../../source/storage/list-cache.ts';
import {openLists} from '../../source/storage/lists.ts';

test('a list that another process replaces during a read is read again, and not reported as damaged', () => {
	const store = createMemoryStore();
	const errorHandler = {onFailure: vi.fn(), onSkippedRecord: vi.fn()};
	const writer = openLists(store, errorHandler);
	const longerList = {name: 'Pets', entries: [{text: 'cat'}, {text: 'dog'}]};
	writer.save({name: 'Pets', entries: [{text: 'cat'}]});
	const read = vi.fn(store.read).mockImplementationOnce((...range) => {
		writer.save(longerList);
		return store.read(...range);
	});
	expect(openLists({...store, read}, errorHandler).read('Pets')).toEqual(longerList);
	expect(errorHandler.onSkippedRecord).not.toHaveBeenCalled();
});

test('the cache evicts the least recently used lists, and keeps the latest at any size', () => {
	const cache = createListCache();
	const addList = (name, size) => cache.add(name, {size, version: '1'}, () => name);
	for (const name of 'ab') addList(name, maxCachedBytes / 2);
	cache.get('a', '1');
	addList('c', 1);
	expect([...'abc'].filter(cache.has)).toEqual(['a', 'c']);
	addList('d', maxCachedBytes + 1);
	expect([...'abcd'].filter(cache.has)).toEqual(['d']);
});

test('a large list is not parsed again after it is saved, unless it has control characters', () => {
	const lists = openLists(createMemoryStore(), {});
	const entries = Array.from({length: 2000}, (_, index) => ({text: `word ${index}`}));
	lists.save({name: 'Long', entries});
	expect(lists.read('Long').entries).toBe(entries);
	lists.save({name: 'Long', entries: [...entries, {text: 'cat', clue: 'Pu\x1brrs'}]});
	expect(lists.read('Long').entries.at(-1)).toEqual({text: 'cat', clue: 'Purrs'});
});
