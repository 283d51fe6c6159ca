/** A word or a phrase, in lower case and free of control characters. */
export type ListEntry = {text: string; clue?: string};

/** The values of `--separator`, `--columns`, `--header` and `--sheet`. Whatever is not set is detected. */
export type ListOptions = {separator?: string; columns?: string; header?: string; sheet?: string};

export type WordList = {
	name: string;
	/** Absolute. It and `options` are set for a file that was named by `--words`. */
	path?: string;
	options?: ListOptions;
	/** Set by `detachListCode`. It identifies the players' progress, and is never displayed. */
	code?: string;
	entries: readonly ListEntry[];
};

/** A list with the warnings that were raised while parsing it. */
export type LoadedList = {list: WordList; warnings: string[]; sheetNames?: string[]};
