import {readdirSync, readFileSync} from 'node:fs';
import {basename, join} from 'node:path';
import {capitalize} from '../utils/format.ts';
import type {WordList} from './word-list.ts';

export type CategoryName = 'countries' | 'states' | 'foods' | 'animals';

export type CategoryMember = {name: string; aliases: string[]; wellKnown: boolean};

export type Saying = {text: string; category: string};

export type Quotation = {text: string; author?: string};

/** The lists and phrases that come with the games. Their formats are in words/lists and words/phrases. */
export type BuiltInLists = {
	getThemeNames(): string[];
	/** `name` is case-insensitive. Entries are in lower case. */
	getTheme(name: string): WordList | undefined;
	/** In lower case. */
	getSayings(): readonly Saying[];
	getQuotations(): readonly Quotation[];
	getCategory(name: CategoryName): readonly CategoryMember[];
};

/** Each file is read on first use, so a game loads only the lists that it needs. */
export function openBuiltInLists(wordsDirectory: string): BuiltInLists {
	const themesDirectory = join(wordsDirectory, 'lists', 'themes');
	const listThemeFiles = memoizeByPath((directory: string) =>
		readdirSync(directory).filter(file => file.endsWith('.txt')),
	);
	const loadTheme = memoizeByPath(readTheme);
	const loadSayings = memoizeByPath(readSayings);
	const loadQuotations = memoizeByPath(readQuotations);
	const loadCategory = memoizeByPath(readCategory);

	return {
		getThemeNames: () => listThemeFiles(themesDirectory).map(getThemeName).sort(),
		getTheme(name) {
			const file = listThemeFiles(themesDirectory).find(file => file === `${name.toLowerCase()}.txt`);
			return file === undefined ? undefined : loadTheme(join(themesDirectory, file));
		},
		getSayings: () => loadSayings(join(wordsDirectory, 'phrases', 'sayings.txt')),
		getQuotations: () => loadQuotations(join(wordsDirectory, 'phrases', 'quotations.txt')),
		getCategory: name => loadCategory(join(wordsDirectory, 'lists', 'categories', `${name}.txt`)),
	};
}

/** Compares entries by identity, so a filtered theme is built in, and a player's list with a theme's name is not. */
export function isBuiltInList({name, entries: [firstEntry]}: WordList, builtInLists: BuiltInLists): boolean {
	return builtInLists.getTheme(name)?.entries.some(entry => entry === firstEntry) ?? false;
}

function memoizeByPath<Value>(read: (path: string) => Value): (path: string) => Value {
	const cache = new Map<string, Value>();
	return path => cache.getOrInsertComputed(path, read);
}

function readLines(path: string): string[] {
	return readFileSync(path, 'utf8')
		.split('\n')
		.map(line => line.trim())
		.filter(line => line !== '');
}

function getThemeName(path: string): string {
	return capitalize(basename(path, '.txt'));
}

function readTheme(path: string): WordList {
	const entries = readLines(path).map(line => {
		const [text = '', clue] = line.split('\t');
		return {text, clue};
	});
	return {name: getThemeName(path), entries};
}

function readSayings(path: string): Saying[] {
	const sayings: Saying[] = [];
	let category = '';
	for (const line of readLines(path)) {
		if (line.startsWith('# ')) category = line.slice(2);
		else sayings.push({text: line, category});
	}
	return sayings;
}

function readQuotations(path: string): Quotation[] {
	return readLines(path).map(line => {
		const [text = '', author] = line.split('\t');
		return author === undefined ? {text} : {text, author};
	});
}

function readCategory(path: string): CategoryMember[] {
	return readLines(path).map(line => {
		const [name = '', ...aliases] = line.replace(/ \*$/, '').split(' / ');
		return {name, aliases, wellKnown: line.endsWith(' *')};
	});
}
