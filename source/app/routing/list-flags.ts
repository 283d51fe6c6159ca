import type {Flag, FlagValues} from '../../arguments/parser.ts';
import {formatList} from '../../utils/format.ts';
import {err, ok} from '../../utils/result.ts';
import {quoteText} from '../../utils/text.ts';
import {parseListCode} from '../../word-lists/list-code.ts';
import type {ListOptions, LoadedList} from '../../word-lists/word-list.ts';
import {type AppEnvironment, getList, getListNames} from '../environment.ts';
import {isPathLike, type RouteResult} from './app-command.ts';

export const wordsFlag: Flag = {
	name: 'words',
	argument: 'LIST',
	help: 'Play a word list: a file, a saved or shipped list, or on a server a code',
};

/** The flags of every command that reads a list file. */
export const listFlags: Flag[] = [
	{
		name: 'separator',
		argument: 'TEXT',
		help: "What divides a list file's columns: tab, comma, semicolon, colon, dash, pipe, equals, space, none or any text",
	},
	{name: 'columns', argument: 'ENTRY,CLUE', help: "The file's columns to read, by number or header name, as in 2,1"},
	{name: 'header', argument: ['yes', 'no'], help: 'Whether the file starts with a header row'},
	{name: 'sheet', argument: 'NAME', help: 'The sheet to read from an .xlsx file'},
];

/** The values of those `listFlags` that are set. */
export function getListOptions(values: FlagValues): ListOptions {
	return Object.fromEntries(listFlags.flatMap(({name}) => (values[name] === undefined ? [] : [[name, values[name]]])));
}

/** An existing file takes precedence over a saved or built-in list with the same `name`. */
function loadList(name: string, environment: AppEnvironment, options: ListOptions): RouteResult<LoadedList> {
	const {files, listSharing, profile} = environment;
	const code = parseListCode(name);
	if (code && listSharing) {
		const ownList = profile.lists.read(name);
		if (ownList) return ok({list: ownList, warnings: [`This is your own list. Rename it to use ${code} as a code.`]});
		const found = listSharing.findList(code);
		return found.ok ? ok({list: found.value, warnings: []}) : err('unusable-file', found.error.message);
	}
	const list = files?.exists(name) ? undefined : getList(environment, name);
	const [optionName] = Object.keys(options);
	if (list && optionName)
		return err('invalid-argument', `--${optionName} is for a file, and ${quoteText(name)} is a list.`);
	if (list) return ok({list, warnings: []});
	if (files && (files.exists(name) || isPathLike(name))) {
		const loaded = files.readList(name, options);
		if (!loaded.ok) return err('unusable-file', loaded.error.message);
		return ok({...loaded.value, list: {...loaded.value.list, path: files.resolvePath(name), options}});
	}
	const prefix = files ? 'There is no file or list' : 'Files cannot be opened here, and there is no list';
	const listNames = formatList(getListNames(environment), 'and');
	return err('unusable-file', `${prefix} ${quoteText(name)}. The lists are ${listNames}.`);
}

/** The list that `--words` names, read as the `listFlags` in `values` say. Undefined without `--words`. */
export function loadWordsFlag(values: FlagValues, environment: AppEnvironment): RouteResult<LoadedList | undefined> {
	const options = getListOptions(values);
	if (values.words !== undefined) return loadList(values.words, environment, options);
	const [optionName] = Object.keys(options);
	if (!optionName) return ok(undefined);
	return err('invalid-argument', `--${optionName} says how to read a list file, so it needs --words.`);
}
