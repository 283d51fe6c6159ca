import type {ListEntry} from './word-list.ts';

/** Entries with distinct `text`, in insertion order. */
export type EntrySet = {
	/** If an entry with the same `text` exists, returns it and adds nothing. */
	add(entry: ListEntry): ListEntry | undefined;
	/** Frees the table, so nothing can be added afterwards. */
	toArray(): ListEntry[];
};

const maxInitialCapacity = 2 ** 22;
const maxLoadFactor = 0.85;
/** The low bits of a slot. A list within the size limit has fewer entries than this. */
const indexMask = 0xffffff;

/** FNV-1a. */
function hashText(text: string): number {
	let hash = 0x811c9dc5;
	for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
	return hash ^ (hash >>> 15);
}

/**
 * An open-addressing hash table that is allocated for `expectedCount` entries. For the millions of entries in a 20 MB
 * list, a Map and a growing array take more memory than the entries themselves.
 */
export function createEntrySet(expectedCount: number): EntrySet {
	const entries = new Array<ListEntry>(Math.min(expectedCount, maxInitialCapacity));
	let entryCount = 0;
	/** Each slot has an entry's index plus 1 below the high bits of its hash, or 0 if it is free. */
	let slots = new Int32Array(2 ** Math.ceil(Math.log2((entries.length + 1) / maxLoadFactor)));
	const getEntry = (index: number): ListEntry => entries[index] as ListEntry;

	/** Returns the entry with `text`, or else claims a slot for `index`. */
	function claimSlot(text: string, index: number): ListEntry | undefined {
		const hash = hashText(text);
		for (let slot = hash & (slots.length - 1), step = 1; ; slot = (slot + step++) & (slots.length - 1)) {
			const value = slots[slot];
			if (!value) {
				slots[slot] = (hash & ~indexMask) | (index + 1);
				return undefined;
			}
			const entry = (value ^ hash) & ~indexMask ? undefined : getEntry((value & indexMask) - 1);
			if (entry?.text === text) return entry;
		}
	}

	/** `transfer` frees the memory at once, which the garbage collector would not. */
	function replaceSlots(slotCount: number): void {
		slots.buffer.transfer(0);
		slots = new Int32Array(slotCount);
	}

	function add(entry: ListEntry): ListEntry | undefined {
		const existing = claimSlot(entry.text, entryCount);
		if (existing) return existing;
		entries[entryCount++] = entry;
		if (entryCount > slots.length * maxLoadFactor) {
			replaceSlots(slots.length * 2);
			for (let index = 0; index < entryCount; index++) claimSlot(getEntry(index).text, index);
		}
		return undefined;
	}

	function toArray(): ListEntry[] {
		replaceSlots(0);
		entries.length = entryCount;
		return entries;
	}

	return {add, toArray};
}

/**
 * Returns a test for membership in `texts`, for a scan of a long list. V8 interns each string that a Set or a Map is
 * asked for, which adds over 100 MB for a 20 MB list, so the hashes are compared first.
 */
export function createTextMatcher(texts: Iterable<string>): (entry: {text: string}) => boolean {
	const textSet = new Set(texts);
	const hashes = new Set(textSet.values().map(hashText));
	return ({text}) => hashes.has(hashText(text)) && textSet.has(text);
}

/** Of entries with the same `text`, keeps the last, at the index of the first. */
export const removeDuplicates = (entries: readonly ListEntry[]): ListEntry[] => [
	...new Map(entries.map(entry => [entry.text, entry])).values(),
];
