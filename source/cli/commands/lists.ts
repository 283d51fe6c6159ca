import {getListOptions, listFlags} from '../../app/routing/list-flags.ts';
import type {FlagValues} from '../../arguments/parser.ts';
import {getDataDirectory} from '../../storage/data-directory.ts';
import {writeChunks} from '../../storage/file-store.ts';
import type {ListStore} from '../../storage/lists.ts';
import {openProfile} from '../../storage/profile.ts';
import {formatEntryCount} from '../../utils/format.ts';
import {err, type Failure, ok, type Result} from '../../utils/result.ts';
import {quoteText, sanitizeText} from '../../utils/text.ts';
import {describeFileError} from '../../utils/text-file.ts';
import {openBuiltInLists} from '../../word-lists/built-in-lists.ts';
import {formatExport} from '../../word-lists/list-export.ts';
import {readListFile} from '../../word-lists/list-file.ts';
import {printChunks, printStorageNotices, printWarning, reportError, reportFailure} from '../output.ts';

type ListsRequest = {lists: ListStore; operands: string[]; values: FlagValues; wordsDirectory: string};

/** The chunks of text for stdout. */
type Output = Result<Iterable<string>>;

type Action = {operandCounts: number[]; flagNames: string[]; run(request: ListsRequest): Output};

const createUnknownListFailure = (name: string): Failure =>
	err('unknown-list', `There is no saved list ${quoteText(name)}. "wordcade lists" prints them.`);

function formatLists({lists}: ListsRequest): Output {
	const names = lists.getNames();
	if (names.length === 0) printWarning('There are no saved lists yet. Add one with: wordcade lists import FILE');
	return ok(names.map(name => `${name}\t${formatEntryCount(lists.read(name)?.entries.length ?? 0)}\n`));
}

function importList({lists, operands: [path = '', inputName], values}: ListsRequest): Output {
	const loaded = readListFile(path, getListOptions(values));
	if (!loaded.ok) return loaded;
	const {list, warnings} = loaded.value;
	const name = sanitizeText(inputName ?? list.name);
	return lists.runExclusive(() => {
		if (!values.force && lists.has(name))
			return err(
				'duplicate-name',
				`You already have a list called ${quoteText(name)}. Give another name after the file, or replace it with --force.`,
			);
		const saved = lists.save({name, entries: list.entries});
		if (!saved.ok) return saved;
		for (const warning of warnings) printWarning(warning);
		return ok([`Saved "${name}", with ${formatEntryCount(list.entries.length)}.\n`]);
	});
}

function exportList({lists, operands: [name = '', path], values, wordsDirectory}: ListsRequest): Output {
	const list = lists.read(name) ?? openBuiltInLists(wordsDirectory).getTheme(name);
	if (!list) return createUnknownListFailure(name);
	if (path === undefined) return ok(formatExport(list.entries));
	if (/\.(?:xlsx?|json|kvtml|md|markdown)$/i.test(path))
		return err(
			'invalid-argument',
			`export writes CSV, so FILE must end in .csv, .tsv or .txt, unlike ${quoteText(path)}.`,
		);
	try {
		const chunks = formatExport(list.entries, /\.(?:tsv|tab)$/i.test(path) ? '\t' : ',');
		// Excel needs the byte-order mark to read UTF-8.
		writeChunks(path, Iterator.concat(['\uFEFF'], chunks), {flag: values.force ? 'w' : 'wx'});
	} catch (error) {
		const fileError = error as NodeJS.ErrnoException;
		return fileError.code === 'EEXIST'
			? err('file-exists', `${path} exists already. Give another file, or replace it with --force.`)
			: err('write-failed', `${path} was not written: ${describeFileError(fileError)}.`);
	}
	return ok([`Wrote ${formatEntryCount(list.entries.length)} to ${sanitizeText(path)}.\n`]);
}

function deleteList({lists, operands: [name = '']}: ListsRequest): Output {
	return lists.runExclusive(() => {
		const list = lists.read(name);
		if (!list) return createUnknownListFailure(name);
		const removed = lists.remove(name);
		return removed.ok ? ok([`Deleted "${list.name}", with ${formatEntryCount(list.entries.length)}.\n`]) : removed;
	});
}

const actions = new Map<string | undefined, Action>([
	[undefined, {operandCounts: [0], flagNames: [], run: formatLists}],
	['import', {operandCounts: [1, 2], flagNames: ['force', ...listFlags.map(({name}) => name)], run: importList}],
	['export', {operandCounts: [1, 2], flagNames: ['force'], run: exportList}],
	['delete', {operandCounts: [1], flagNames: [], run: deleteList}],
]);

export async function runListsCommand(
	[actionName, ...operands]: string[],
	values: FlagValues,
	wordsDirectory: string,
): Promise<number> {
	const action = actions.get(actionName);
	if (!action?.operandCounts.includes(operands.length))
		return reportFailure(
			'lists takes import FILE [NAME], export NAME [FILE] or delete NAME. Put a name with spaces in quotation marks.',
			2,
		);
	const unusedFlag = Object.keys(values).find(name => !action.flagNames.includes(name));
	if (unusedFlag) return reportFailure(`lists ${actionName ?? ''} has no option --${unusedFlag}.`, 2);
	const profile = openProfile(getDataDirectory(process.env));
	const result = action.run({lists: profile.lists, operands, values, wordsDirectory});
	printStorageNotices(profile);
	if (!result.ok) return reportError(result.error);
	await printChunks(result.value);
	return 0;
}
