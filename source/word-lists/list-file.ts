import {parse} from 'node:path';
import {err, ok, type Result} from '../utils/result.ts';
import {sanitizeText} from '../utils/text.ts';
import {readInputFile, readTextFile, type TextFileErrorCode} from '../utils/text-file.ts';
import {resolveInputPath} from './list-paths.ts';
import {type ParseErrorCode, parseList} from './parse-list.ts';
import type {ListFormat} from './readers/index.ts';
import type {ListOptions, LoadedList} from './word-list.ts';

const formatsByExtension: Record<string, ListFormat> = {
	'.csv': 'csv',
	'.tsv': 'tsv',
	'.tab': 'tsv',
	'.md': 'markdown',
	'.markdown': 'markdown',
	'.json': 'json',
	'.kvtml': 'kvtml',
};
const formatHint = 'Save it as plain text, .xlsx or "CSV UTF-8", with the encoding set to UTF-8.';

/** The file's extension selects the format, and its base name becomes the list's name. */
export function readListFile(
	inputPath: string,
	options: ListOptions = {},
): Result<LoadedList, TextFileErrorCode | ParseErrorCode> {
	const path = resolveInputPath(inputPath);
	const {name, ext} = parse(path);
	const file = ext.toLowerCase() === '.xlsx' ? readInputFile(path) : readTextFile(path, formatHint);
	if (!file.ok) return file;
	const parsed = parseList(file.value, formatsByExtension[ext.toLowerCase()] ?? 'text', options);
	if (!parsed.ok) return err(parsed.error.code, `${sanitizeText(path)}: ${parsed.error.message}`);
	const {entries, ...details} = parsed.value;
	return ok({list: {name: sanitizeText(name) || 'Words', entries}, ...details});
}
