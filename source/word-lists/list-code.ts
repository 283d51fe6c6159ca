import type {WordList} from './word-list.ts';

/** A code is two groups of this many consonants. */
export const listCodeGroupLength = 5;

const groupPattern = `([b-df-hj-np-tv-xz]{${listCodeGroupLength}})`;
const codePattern = new RegExp(`(?:^|\\()${groupPattern}[- ]?${groupPattern}\\)?$`, 'i');

/** The code that `text` is, or that `addListCode` appended to it, in the form BCDFG-HJKLM. */
export function parseListCode(text: string): string | undefined {
	return codePattern.exec(text.trim())?.slice(1).join('-').toUpperCase();
}

/**
 * The name of a shared list for those who open it by `code`. Saved rounds and settings refer to a list by name, so it
 * must differ from the names of their own lists.
 */
export const addListCode = (name: string, code: string): string => `${name} (${code})`;

export const removeListCode = (name: string): string => name.replace(codePattern, '').trim() || name;

/** Moves a shared list's code from `name` to `code`, for a room, whose members must not be able to look the list up. */
export function detachListCode(list: WordList): WordList {
	const code = parseListCode(list.name);
	return code && !list.code ? {...list, name: removeListCode(list.name), code} : list;
}

export type ListIdentity = Pick<WordList, 'name' | 'path' | 'code'>;

/** A shared list is keyed by its code, so its players keep their progress when its owner renames it. */
export const getListKey = ({name, path, code}: ListIdentity): string =>
	path ?? code ?? parseListCode(name) ?? name.toLowerCase();
