import {lineBreak} from '../../utils/text.ts';
import {isExportText} from '../list-export.ts';
import {sampleLength, type Table} from '../list-rows.ts';
import type {WarningCollector} from '../list-warnings.ts';
import {mapChunks} from '../text-chunks.ts';
import type {ListOptions} from '../word-list.ts';
import {isAnkiExport, readAnkiExport} from './anki.ts';
import {detectCsvDelimiter, readCsvRows, readDelimitedRows} from './delimited.ts';
import {isJson, readJson} from './json.ts';
import {isXml, readKvtml} from './kvtml.ts';
import {isMarkdown, readMarkdown} from './markdown.ts';
import {readText, resolveSeparator} from './text.ts';
import {readWorkbook} from './workbook.ts';

/** With `text`, as for a paste, the content decides the format. */
export type ListFormat = 'text' | 'csv' | 'tsv' | 'markdown' | 'json' | 'kvtml';

/** A code fence around a list from a chat, or the first line with which Excel names a delimiter. */
const markupLinePattern = /^```\w* *$|(?<![\s\S])"?sep=([,;|\t])"?[,;\t]*$/gim;

function normalizeLineBreaks(text: string): string {
	if (!/[\r\x85\u2028\u2029]/.test(text)) return text;
	return mapChunks(text, chunk =>
		chunk
			.replace(/\r\r?$/, '')
			.split(lineBreak)
			.join('\n'),
	);
}

function readTextSource(rawText: string, format: ListFormat, options: ListOptions, warnings: WarningCollector): Table {
	let separator = options.separator;
	// Color codes, as in text saved from a terminal, would hide separators and markup.
	// biome-ignore lint/suspicious/noControlCharactersInRegex: the pattern removes them
	const unixText = normalizeLineBreaks(rawText.replace(/^\uFEFF|\x1b\[[\d;]*m/g, ''));
	let [line, lineStart] = [1, 0];
	const text = unixText.replace(markupLinePattern, (markup, delimiter: string | undefined, index: number) => {
		for (; lineStart < index; line++) lineStart = unixText.indexOf('\n', lineStart) + 1;
		warnings.addSkippedRow({line, cells: [markup]}, 'markup');
		separator ??= delimiter;
		return '';
	});
	if (isExportText(text) && !separator)
		return {hasHeader: true, readRows: onRow => readCsvRows(text, detectCsvDelimiter(text), onRow)};
	const isUnknown = format === 'text' && separator === undefined;
	if (format === 'json' || (isUnknown && isJson(text))) return readJson(text, options, warnings);
	if (format === 'kvtml' || (isUnknown && isXml(text))) return readKvtml(text, warnings);
	if (format !== 'markdown' && separator !== 'none' && isAnkiExport(text))
		return readAnkiExport(text, options, warnings);
	if (format === 'markdown' || (format === 'text' && separator !== 'none' && isMarkdown(text)))
		return readMarkdown(text, format === 'text', options, warnings);
	const delimiter = separator && resolveSeparator(separator);
	if (format === 'csv' && /^[\t,;|:]?$/.test(delimiter ?? ''))
		return {readRows: onRow => readCsvRows(text, delimiter ?? detectCsvDelimiter(text), onRow)};
	if (format === 'tsv' && !delimiter && text.slice(0, sampleLength).includes('\t'))
		return {readRows: onRow => readDelimitedRows(text, '\t', onRow)};
	const table = readText(text, {...options, separator}, warnings);
	return format === 'text' ? table : {...table, isTyped: false};
}

/** Chooses the reader for `source`, which is text or the bytes of a workbook. */
export function readTable(
	source: string | Uint8Array,
	format: ListFormat,
	options: ListOptions,
	warnings: WarningCollector,
): Table {
	return typeof source === 'string'
		? readTextSource(source, format, options, warnings)
		: readWorkbook(source, options, warnings);
}
