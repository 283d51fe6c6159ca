import {sampleLength, type Table} from '../list-rows.ts';
import type {WarningCollector} from '../list-warnings.ts';
import {loadPackage} from '../packages.ts';
import {countLineBreaks} from '../text-chunks.ts';
import type {ListOptions} from '../word-list.ts';
import {detectCsvDelimiter, readDelimitedRows} from './delimited.ts';
import {detectSeparator, getSampleLines} from './separator.ts';
import {resolveSeparator} from './text.ts';

const directivesPattern =
	/^(?:#(?:separator|html|tags|columns|notetype|deck|if matches|(?:guid|notetype|deck|tags) column):.*\n){1,20}/;
const clozePattern = /\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}/g;

/** An export before Anki 2.1.54 has no directives, and is known by its tabs and its markup. */
export function isAnkiExport(text: string): boolean {
	const sample = text.slice(0, sampleLength);
	const markupPattern =
		/\[sound:|\{\{c\d+::|\S&nbsp;|\S<\/(?:div|span|font)>|\S<\/[biu]>(?:\t|\n|$)|\S<br ?\/?>\S|<img src=/;
	return directivesPattern.test(sample) || (sample.includes('\t') && markupPattern.test(sample));
}

function convertHtml(html: string): string {
	if (!/[<&]/.test(html)) return html;
	const text = html
		.replace(/<(style|script|rt)\b[^<>]*>[^<]*<\/\1>/gi, '')
		.replace(/<\/?(?:br|div|p|li|hr|tr|td|h\d)\b[^<>]*>/gi, ' ')
		.replace(/<[/!]?[a-z-][^<>]*>/gi, '');
	return text.includes('&') ? loadPackage('entities').decodeHTML(text) : text;
}

/** A cloze note gives one row for each deletion, whose clue is the note with a blank for it. */
function expandClozes(fields: string[]): string[][] {
	const [note = ''] = fields;
	const deletions = note.includes('{{c') && note.length < sampleLength ? [...note.matchAll(clozePattern)] : [];
	if (deletions.length === 0) return [fields];
	return deletions.map(([, answer = '']) => [
		answer,
		note.replace(clozePattern, (_, text: string) => (text === answer ? '___' : text)),
	]);
}

/** A spreadsheet that saves an export again changes its delimiter, and keeps the directive `declaredName`. */
function detectDelimiter(body: string, declaredName: string | undefined): string {
	const delimiter = resolveSeparator(declaredName ?? 'tab');
	if (body.includes(delimiter)) return delimiter;
	if (declaredName === undefined) return detectCsvDelimiter(body);
	return /^[,;\t]$/.exec(detectSeparator(getSampleLines(body)).separator ?? '')?.[0] ?? delimiter;
}

/** Reads Anki's "Notes in Plain Text". The GUID, note type, deck and tags columns are not counted as columns. */
export function readAnkiExport(text: string, options: ListOptions, warnings: WarningCollector): Table {
	const directiveText = directivesPattern.exec(text)?.[0] ?? '';
	const directives = new Map<string, string>();
	for (const [index, line] of directiveText.split('\n').slice(0, -1).entries()) {
		const [, name = '', value = ''] = /^#(.*?):(.*)/.exec(line) ?? [];
		directives.set(name, value.replace(/(?<=.)\t+$/, ''));
		if (name !== 'columns') warnings.addSkippedRow({line: index + 1, cells: [line]}, 'markup');
	}
	const body = text.slice(directiveText.length);
	const delimiter = options.separator
		? resolveSeparator(options.separator)
		: detectDelimiter(body, directives.get('separator'));
	const metadataColumns = new Set(
		directives.entries().flatMap(([name, value]) => (name.endsWith(' column') ? [Number(value) - 1] : [])),
	);
	const isHtml = directives.get('html') !== 'false';
	const getFields = (cells: string[]): string[] =>
		cells
			.filter((_, column) => !metadataColumns.has(column))
			.map(cell => (isHtml ? convertHtml(cell) : cell).replace(/\[(?:sound|anki):[^[\]]*\]/g, ''));
	const labels = directives.get('columns')?.split(delimiter);
	const lineOffset = countLineBreaks(directiveText);
	return {
		hasHeader: directiveText ? labels !== undefined : undefined,
		allowsExtraColumns: true,
		readRows(onRow) {
			if (labels) onRow([...directives.keys()].indexOf('columns') + 1, getFields(labels));
			return readDelimitedRows(body, delimiter, (line, cells) => {
				for (const fields of expandClozes(getFields(cells))) onRow(line + lineOffset, fields);
			});
		},
	};
}
