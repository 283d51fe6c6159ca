import {posix} from 'node:path';
import {formatList} from '../../utils/format.ts';
import {err, ok, type Result} from '../../utils/result.ts';
import {sanitizeText} from '../../utils/text.ts';
import {maxInputBytes, maxInputMegabytes} from '../../utils/text-file.ts';
import type {ReadErrorCode, RowCallback, Table} from '../list-rows.ts';
import type {WarningCollector} from '../list-warnings.ts';
import {loadPackage} from '../packages.ts';
import type {ListOptions} from '../word-list.ts';
import {createNumberFormatter} from './number-format.ts';
import {readXml} from './xml.ts';

type Parts = Record<string, Uint8Array | undefined>;
type Sheet = {name: string; isHidden: boolean; xml: Buffer};

/** Empty cells are filled in only up to this column, so that a stray cell far to the right stays cheap. */
const maxPaddedColumn = 100;
const notesSheetPattern = /^(?:read ?me|instructions?|notes?|about|cover|contents|info(?:rmation)?|licen[cs]e)$/i;
const malformedFailure = err(
	'malformed',
	'This is not a readable .xlsx workbook: it is damaged, has a password, or is in another format. Save it again as .xlsx or "CSV UTF-8".',
);

/** Checks the declared sizes before it inflates anything. fflate writes no more than a part's declared size. */
function unpackParts(bytes: Uint8Array): Result<Parts, ReadErrorCode> {
	const {unzipSync} = loadPackage('fflate');
	const isNeeded = (name: string): boolean => /^xl\/(?:_rels\/|worksheets\/)?[^/]+\.(?:xml|rels)$/.test(name);
	let totalBytes = 0;
	try {
		unzipSync(bytes, {
			filter({name, size, originalSize}) {
				if (isNeeded(name)) totalBytes += Math.max(size, originalSize);
				return false;
			},
		});
		if (totalBytes > maxInputBytes)
			return err('too-large', `The workbook is too large when unpacked: the limit is ${maxInputMegabytes} MB.`);
		return ok(unzipSync(bytes, {filter: ({name}) => isNeeded(name)}));
	} catch {
		return malformedFailure;
	}
}

/** The worksheets that have a value, in the order of their tabs. */
function listSheets(parts: Parts): Sheet[] {
	const targets = new Map<string | undefined, string>();
	readXml(parts['xl/_rels/workbook.xml.rels'] ?? '', {
		onOpen: (_, {Id, Target = ''}) => targets.set(Id, posix.resolve('/xl', Target).slice(1)),
	});
	const sheets = new Map<Uint8Array, Sheet>();
	readXml(parts['xl/workbook.xml'] ?? '', {
		onOpen(path, attributes) {
			if (path !== '/workbook/sheets/sheet') return;
			const id = Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1];
			const part = parts[targets.get(id) ?? ''];
			if (!part) return;
			const xml = Buffer.from(part.buffer, part.byteOffset, part.length);
			sheets.set(part, {
				name: sanitizeText(attributes.name ?? ''),
				isHidden: /hidden/i.test(attributes.state ?? ''),
				xml,
			});
		},
	});
	return [...sheets.values()].filter(({xml}) => ['</v>', ':v>', '</is>', ':is>'].some(tag => xml.includes(tag)));
}

/** The text of a string or of one of its formatted runs. Phonetic guides, in `rPh`, are not part of it. */
const isTextPath = (path: string): boolean => /\/(?:si|is)(?:\/r)?\/t$/.test(path);

/** Excel writes a control character as "_x000D_". */
const decodeEscapes = (text: string): string =>
	text.replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));

/** "A1" gives 0, and "AB7" gives 27. */
const parseColumnIndex = (reference: string): number =>
	[...reference.replace(/\d+$/, '')].reduce((index, letter) => index * 26 + letter.charCodeAt(0) - 64, 0) - 1;

function readSheetRows(parts: Parts, {xml}: Sheet, onRow: RowCallback): Result<void, ReadErrorCode> {
	const sharedStrings: string[] = [];
	let row = {line: 0, cells: [] as string[]};
	let cell = {reference: '', type: '', style: '', value: ''};
	const is1904 = /\bdate1904=["'](?:1|true)/.test(new TextDecoder().decode(parts['xl/workbook.xml']));
	const formatNumber = createNumberFormatter(parts['xl/styles.xml'] ?? '', is1904 ? 1904 : 1900);

	function formatCell({type, style, value}: typeof cell): string {
		if (value === '' || type === 'e') return '';
		if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
		if (type === 'n') return formatNumber(Number(value), Number(style));
		return decodeEscapes(type === 's' ? (sharedStrings[Number(value)] ?? '') : value);
	}

	const handlers: Parameters<typeof readXml>[1] = {
		onOpen(path, {r: reference = '', t: type = 'n', s: style = '0'}) {
			if (path.endsWith('/row')) row = {line: Number(reference) || row.line + 1, cells: []};
			else if (path.endsWith('/c') || path.endsWith('/si')) cell = {reference, type, style, value: ''};
		},
		onText(path, text) {
			if (path.endsWith('/c/v') || isTextPath(path)) cell.value += text;
		},
		onClose(path) {
			if (path.endsWith('/si')) sharedStrings.push(cell.value);
			else if (path.endsWith('/row')) onRow(row.line, row.cells);
			else if (path.endsWith('/c')) {
				const column = Math.min(parseColumnIndex(cell.reference), maxPaddedColumn);
				while (row.cells.length < column) row.cells.push('');
				row.cells.push(formatCell(cell));
			}
		},
	};
	const documents = [parts['xl/sharedStrings.xml'], xml];
	return documents.every(document => !document || readXml(document, handlers).ok) ? ok() : malformedFailure;
}

/** Reads the sheet that `options` names, or else the first visible one that is not notes. A row's line is its number in the sheet. */
export function readWorkbook(bytes: Uint8Array, options: ListOptions, warnings: WarningCollector): Table {
	const parts = unpackParts(bytes);
	if (!parts.ok) return {readRows: () => parts};
	if (!parts.value['xl/workbook.xml']) return {readRows: () => malformedFailure};
	const sheets = listSheets(parts.value);
	const sheetNames = sheets.map(({name}) => name);
	const formatNames = (names: string[]): string =>
		formatList(
			names.map(name => `"${name}"`),
			'and',
		);
	const visibleSheets = sheets.filter(({isHidden}) => !isHidden);
	const sheet =
		options.sheet === undefined
			? (visibleSheets.find(({name}) => !notesSheetPattern.test(name)) ?? visibleSheets[0])
			: sheets.find(({name}) => name.toLowerCase() === options.sheet?.toLowerCase());
	if (!sheet) {
		const message = `--sheet must name one of the sheets, which are ${formatNames(sheetNames)}.`;
		return {readRows: () => (sheets.length > 0 ? err('unknown-sheet', message) : ok())};
	}
	const otherNames = sheetNames.filter(name => name !== sheet.name);
	if (otherNames.length > 0 && options.sheet === undefined)
		warnings.add(`Only the sheet "${sheet.name}" was read, not ${formatNames(otherNames)}. Choose one with --sheet.`);
	return {sheetNames, readRows: onRow => readSheetRows(parts.value, sheet, onRow)};
}
