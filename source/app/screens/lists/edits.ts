import {isLearnt, type LearningStore} from '../../../storage/learning.ts';
import type {ListStore} from '../../../storage/lists.ts';
import type {StatusMessage} from '../../../ui/components/message.tsx';
import {formatEntryCount} from '../../../utils/format.ts';
import {err, ok, type Result} from '../../../utils/result.ts';
import {sanitizeText} from '../../../utils/text.ts';
import {createEntrySet} from '../../../word-lists/entry-set.ts';
import {normalizeCell} from '../../../word-lists/list-rows.ts';
import type {ListEntry, WordList} from '../../../word-lists/word-list.ts';
import type {ListSharing} from '../../list-sharing.ts';

/** On success, the updated list and the entry to select. On failure, nothing was changed. */
export type EditResult = Result<{list: WordList; message: StatusMessage; entryIndex?: number}>;

/** The entry count, followed by the share that is learnt once any word of `list` has progress. */
export function formatListStatus(list: WordList, learning: LearningStore): string {
	const cards = learning.getCards(list);
	const countText = formatEntryCount(list.entries.length);
	if (cards.length === 0 || list.entries.length === 0) return countText;
	const percent = Math.min(100, (100 * cards.filter(isLearnt).length) / list.entries.length);
	return `${countText} · ${percent > 0 && percent < 1 ? '<1' : Math.floor(percent)}% learnt`;
}

/** Another process may have changed or deleted the list since it was displayed. */
const readCurrentList = (lists: ListStore, displayedList: WordList): WordList =>
	lists.read(displayedList.name) ?? displayedList;

/** `write-failed` counts as a success with a warning, because the store keeps the list in memory. */
function saveList(lists: ListStore, list: WordList, successText: string, entryIndex?: number): EditResult {
	const saved = lists.save(list);
	if (saved.ok) return ok({list, entryIndex, message: {text: successText, tone: 'good'}});
	if (saved.error.code !== 'write-failed') return saved;
	return ok({
		list,
		entryIndex,
		message: {text: `${saved.error.message} You can play it until you quit.`, tone: 'close'},
	});
}

const createDuplicateNameFailure = ({name}: WordList): EditResult =>
	err('duplicate-name', `You already have a list called "${name}". Choose another name.`);

export function createList(lists: ListStore, inputName: string, entries: readonly ListEntry[]): EditResult {
	return lists.runExclusive(() => {
		const name = sanitizeText(inputName);
		const existing = lists.read(name);
		if (existing) return createDuplicateNameFailure(existing);
		const successText =
			entries.length > 0 ? `Saved, with ${formatEntryCount(entries.length)}.` : 'Created. Now add some words.';
		return saveList(lists, {name, entries}, successText);
	});
}

export function renameList(
	lists: ListStore,
	displayedList: WordList,
	inputName: string,
	sharing?: ListSharing,
): EditResult {
	return lists.runExclusive(() => {
		const list = {...readCurrentList(lists, displayedList), name: sanitizeText(inputName)};
		const isSameName = list.name.toLowerCase() === displayedList.name.toLowerCase();
		const existing = isSameName ? undefined : lists.read(list.name);
		if (existing) return createDuplicateNameFailure(existing);
		const result = saveList(lists, list, 'Renamed.');
		// The old list is removed only after the new one is written to disk.
		if (isSameName || !result.ok || result.value.message.tone !== 'good') return result;
		const moved = sharing?.moveCode(displayedList.name, list.name) ?? ok();
		if (moved.ok) lists.remove(displayedList.name, list.name);
		else lists.remove(list.name);
		return moved.ok ? result : moved;
	});
}

/** An existing entry keeps its index and its clue. It takes the new clue only if it has none. */
function mergeEntries(oldEntries: readonly ListEntry[], newEntries: readonly ListEntry[]): ListEntry[] {
	const entrySet = createEntrySet(oldEntries.length + newEntries.length);
	const replacements = new Map<ListEntry, ListEntry>();
	for (const entry of oldEntries) entrySet.add(entry);
	for (const entry of newEntries) {
		const existing = entrySet.add(entry);
		if (existing && !existing.clue && entry.clue) replacements.getOrInsert(existing, entry);
	}
	const entries = entrySet.toArray();
	return replacements.size > 0 ? entries.map(entry => replacements.get(entry) ?? entry) : entries;
}

export function addEntries(lists: ListStore, displayedList: WordList, newEntries: readonly ListEntry[]): EditResult {
	return lists.runExclusive(() => {
		const list = readCurrentList(lists, displayedList);
		const entries = mergeEntries(list.entries, newEntries);
		const addedCount = entries.length - list.entries.length;
		const duplicatesText =
			addedCount < newEntries.length ? ` The list already had ${newEntries.length - addedCount}.` : '';
		return saveList(lists, {...list, entries}, `Added ${formatEntryCount(addedCount)}.${duplicatesText}`);
	});
}

/** Replaces `oldEntry` with `input`, or appends `input` if there is no `oldEntry`. */
export function upsertEntry(
	lists: ListStore,
	displayedList: WordList,
	input: Required<ListEntry>,
	oldEntry?: ListEntry,
): EditResult {
	return lists.runExclusive(() => {
		const text = normalizeCell(input.text).toLowerCase();
		const clue = normalizeCell(input.clue);
		if (!/\p{L}/u.test(text)) return err('no-letters', 'Type a word or a phrase, with at least one letter.');
		const list = readCurrentList(lists, displayedList);
		const duplicate = text === oldEntry?.text ? undefined : list.entries.find(entry => entry.text === text);
		if (duplicate && oldEntry) return err('duplicate-entry', `"${text}" is in the list already.`);
		if (duplicate?.clue && clue && clue !== duplicate.clue) {
			return err('conflicting-clue', `"${text}" is in the list already, with another clue.`);
		}

		const existingIndex = list.entries.findIndex(entry => entry.text === (oldEntry?.text ?? text));
		const entryIndex = existingIndex === -1 ? list.entries.length : existingIndex;
		const entries = list.entries.toSpliced(entryIndex, 1, clue ? {text, clue} : (duplicate ?? {text}));
		const successText = duplicate ? `"${text}" was in the list already.` : `${oldEntry ? 'Saved' : 'Added'} "${text}".`;
		return saveList(lists, {...list, entries}, successText, entryIndex);
	});
}

export function removeEntry(
	lists: ListStore,
	displayedList: WordList,
	{text}: ListEntry,
	entryIndex: number,
): EditResult {
	return lists.runExclusive(() => {
		const list = readCurrentList(lists, displayedList);
		const entries = list.entries.filter(entry => entry.text !== text);
		return saveList(lists, {...list, entries}, `Removed "${text}".`, entryIndex);
	});
}
