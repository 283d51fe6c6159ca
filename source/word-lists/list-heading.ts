import {hasMarker} from './list-markers.ts';
import {getNonEmptyCells, minSampleSize, type Row} from './list-rows.ts';

export type Header = {row: Row; entryColumn: number; clueColumn: number; isInferred?: boolean};
type Heading = {titles: Row[]; header?: Header; body: Row[]};

const entryLabelPattern =
	/^(?:(?:spelling|vocab|vocabulary|secret|key) ?)?(?:word|phrase|saying|term|entry|entries|answer|spelling|vocab|vocabulary|text|name|front|word ?list|spelling list|word ?(?:or|\/) ?phrase)s?$/;
/** Labels that are unlikely to be the first word of a plain list, as "answer" or "term" may well be. */
const standaloneLabelPattern = /^(?:(?:\w+ )?words?|phrases?|entries|spellings|vocab|\w+ ?list)$/;
const clueLabelPattern = /^(?:clue|hint|definition|meaning|description|translation|question|back)s?$/;
const languagePattern =
	/^(?:english|french|german|spanish|italian|latin|welsh|irish|dutch|portuguese|polish|russian|ukrainian|greek|turkish|swedish|danish|norwegian|finnish|czech|hungarian|romanian|arabic|hebrew|hindi|chinese|mandarin|japanese|korean|deutsch|englisch|französisch|spanisch|latein|français|francais|anglais|allemand|espagnol|italien|español|espanol|inglés|francés|alemán|italiano|inglese|francese|tedesco|português|inglês|nederlands|engels|frans|duits|polski|angielski|svenska|engelska|cymraeg|saesneg|русский|английский|ελληνικά|αγγλικά|日本語|英語|中文|英文)(?: word| translation)?$/;
/** Label pairs of a bilingual list, a list in another language or a list of capitals. One pattern matches both columns. */
const labelPairPatterns = [
	[languagePattern],
	[/^(?:en|fr|de|es|it|nl|pt|pl|ru|ja|zh)$/],
	[
		/^(?:wort|begriff|mot|palabra|parola|palavra|woord)$/,
		/^(?:hinweis|bedeutung|indice|définition|pista|definición|significado|indizio|dica|betekenis)$/,
	],
	[/^(?:country|state)$/, /^capital(?: city)?$/],
] as const;
const extraLabelPattern =
	/^(?:#|no|nr|num|number|id|index|category|topic|level|week|lesson|unit|chapter|rank|count|freq|frequency|tags?|pos|part of speech|notes?|(?:example )?sentence|example)$/;
const titlePattern =
	/^#(?!\d)|^\[[^\]]+\]$|^={2,}[^=]+={2,}$|:$|\b(?:week|unit|lesson|list) \d|\b(?:year|grade|term) \d{1,2}(?!\d)|\S spellings\b|^spellings \S|\b(?:spelling|vocab|vocabulary|word) (?:list|words|test)\b/i;
const numberedTitlePattern = /^(?:week|unit|lesson|list|chapter|year|grade|term) \d{1,2}\b/i;
const titleLabelPattern = /^(?:title|topic|theme|subject|category|spellings|\w+ (?:list|words))$/i;
const maxTitleRowCount = 10;

const normalizeLabel = (cell: string): string =>
	cell
		.slice(0, 100)
		.toLowerCase()
		.replace(/\(.*\)|[:.*"]|^# (?=\w)/g, '')
		.replaceAll('_', ' ')
		.trim();
const hasSeveralWords = (row: Row): boolean => getNonEmptyCells(row).some(cell => cell.includes(' '));
const getMainLabels = (cells: string[]): string[] =>
	cells.map(normalizeLabel).filter(label => label && !extraLabelPattern.test(label));
const isKnownPair = ([left = '', right = '']: string[]): boolean =>
	left !== right &&
	labelPairPatterns.some(
		([leftPattern, rightPattern = leftPattern]) => leftPattern.test(left) && rightPattern.test(right),
	);
const isCapitalized = (row: Row): boolean => /^\p{Lu}/u.test(getNonEmptyCells(row)[0] ?? '');
const countBlankLinesAfter = (rows: Row[], index: number): number =>
	(rows[index + 1]?.line ?? 0) - (rows[index]?.line ?? 0) - 1;

/** Whether `cells` are known labels, which shows that the text between them is a separator. */
export function isHeaderRow(cells: string[]): boolean {
	const labels = cells.map(normalizeLabel);
	const hasLabel = (pattern: RegExp): boolean => labels.some(label => pattern.test(label));
	return (
		isKnownPair(getMainLabels(cells)) ||
		(hasLabel(entryLabelPattern) && (hasLabel(clueLabelPattern) || hasLabel(extraLabelPattern)))
	);
}

/** "Week 3 spellings", "Animals:", "[Animals]" or "# Animals". */
export function isTitleRow(row: Row): boolean {
	const cells = getNonEmptyCells(row);
	return cells.length === 1 && !hasMarker(row) && titlePattern.test(cells[0] ?? '');
}

/** "Week 3: animals", in a list whose separator has split it. */
export const isSplitTitleRow = ({cells}: Row): boolean =>
	cells.length === 2 && numberedTitlePattern.test(cells[0] ?? '');

/** "Word" on its own could be an entry, so the rows above it must look like titles before they are skipped. */
function isPrecededByTitles(rows: Row[], index: number): boolean {
	const [row, next] = rows.slice(index, index + 2);
	if (!row || !next) return false;
	const differsInCase = index <= 2 && isCapitalized(row) && !isCapitalized(next);
	return rows
		.slice(0, index)
		.every(
			rowAbove =>
				isTitleRow(rowAbove) ||
				(differsInCase && isCapitalized(rowAbove)) ||
				(hasSeveralWords(rowAbove) && isCapitalized(rowAbove) && !hasSeveralWords(next)) ||
				((index === 1 || hasSeveralWords(rowAbove)) &&
					countBlankLinesAfter(rows, index - 1) > countBlankLinesAfter(rows, index)),
		);
}

/**
 * A first row such as "Animal,Sound", whose labels could be anything. It must differ from every row below in both
 * columns, since "Paris,Capital" can start a list too.
 */
function hasInferredHeader(rows: Row[]): boolean {
	const [first, rest] = [rows[0], rows.slice(1)];
	if (!first || rest.length === 0) return false;
	// In a list of the names of languages, the second row is such a pair too.
	if (isKnownPair(getMainLabels(first.cells)))
		return !languagePattern.test(getMainLabels(rest[0]?.cells ?? [])[0] ?? '');
	if (first.cells.length !== 2) return false;
	const rightLabel = normalizeLabel(first.cells[1] ?? '');
	if (rest.length < minSampleSize || !first.cells.every(cell => /^(?!An? |The )\p{Lu}\p{L}*(?: \p{L}+)?$/u.test(cell)))
		return false;
	const isUncapitalized = (cell = ''): boolean => !/^\p{Lu}/u.test(cell);
	const clues = rest.flatMap(({cells}) => cells[1] ?? []);
	const cluesDiffer =
		clues.every(isUncapitalized) || (!rightLabel.includes(' ') && clues.every(clue => clue.includes(' ')));
	return clues.length >= minSampleSize && cluesDiffer && rest.every(({cells}) => isUncapitalized(cells[0]));
}

function findLabeledColumns(labels: string[]): {entryColumn: number; clueColumn: number} {
	const wordColumn = labels.findIndex(label => /^words?$/.test(label));
	return {
		entryColumn: wordColumn === -1 ? labels.findIndex(label => entryLabelPattern.test(label)) : wordColumn,
		clueColumn: labels.findIndex(label => clueLabelPattern.test(label)),
	};
}

/** For a `row` that is known to be the header. Where no label decides, the first columns of text are taken. */
function createHeader(row: Row, body: Row[]): Header {
	const labels = row.cells.map(normalizeLabel);
	const labeled = findLabeledColumns(labels);
	const textColumns = [...labels.keys()]
		.filter(column => column !== labeled.entryColumn && column !== labeled.clueColumn)
		.filter(column => body.some(({cells}) => /\p{L}/u.test(cells[column] ?? '')));
	const {main = [], extra = []} = Object.groupBy(textColumns, column =>
		extraLabelPattern.test(labels[column] ?? '') ? 'extra' : 'main',
	);
	const freeColumns = [...main, ...extra.filter(column => labels[column] !== 'id')];
	const entryColumn = labeled.entryColumn === -1 ? (freeColumns.shift() ?? 0) : labeled.entryColumn;
	const fallbackColumn = labels.length === 2 && entryColumn === 0 ? 1 : -1;
	return {
		row,
		entryColumn,
		clueColumn: labeled.clueColumn === -1 ? (freeColumns[0] ?? fallbackColumn) : labeled.clueColumn,
	};
}

function detectHeader(rows: Row[], index: number, isTyped: boolean): Header | undefined {
	const row = rows[index] as Row;
	const labels = row.cells.map(normalizeLabel);
	const {entryColumn, clueColumn} = findLabeledColumns(labels);
	if (entryColumn === -1) {
		// "Animal,Clue" names only the clue.
		return labels.length === 2 && clueColumn === 1 && isPrecededByTitles(rows, index)
			? {row, entryColumn: 0, clueColumn}
			: undefined;
	}
	const otherLabels = labels.filter((label, column) => label !== '' && column !== entryColumn);
	const header = {row, entryColumn, clueColumn: clueColumn === -1 ? entryColumn + 1 : clueColumn};
	if (clueColumn !== -1 || (rows.length > 1 && otherLabels.some(label => extraLabelPattern.test(label)))) return header;
	// "word,a unit of language" is an entry with its clue, and "Word,French" is a header.
	const isPlausible =
		otherLabels.length === 0
			? !isTyped || standaloneLabelPattern.test(labels[entryColumn] ?? '')
			: entryColumn === 0 &&
				otherLabels.length <= 3 &&
				otherLabels.every(label => /^(?!an? |the |to )\D\S*(?: \S+)?$/.test(label));
	return isPlausible && isPrecededByTitles(rows, index) ? header : undefined;
}

function startsWithTitle(rows: Row[]): boolean {
	const [first, rest] = [rows[0], rows.slice(1)];
	if (!first || rest.length === 0 || hasMarker(first)) return false;
	if (/^1\b/.test(rest[0]?.cells[0] ?? '') && rest.every(hasMarker)) return true;
	const cells = getNonEmptyCells(first);
	if (isSplitTitleRow(first) && rest.filter(isSplitTitleRow).length < rest.length / 2) return true;
	if (cells.length === 2 && titleLabelPattern.test(cells[0] ?? '') && isCapitalized(first) && !rest.some(isCapitalized))
		return true;
	if (
		countBlankLinesAfter(rows, 0) <= 0 ||
		!hasSeveralWords(first) ||
		(cells.length > 1 && !titlePattern.test(cells[0] ?? ''))
	) {
		return false;
	}
	// In a list of double-spaced phrases, a blank line does not indicate a title.
	const isDoubleSpaced =
		rest.length > 1 &&
		rest.slice(1).every((_, index) => countBlankLinesAfter(rest, index) >= countBlankLinesAfter(rows, 0));
	return !isDoubleSpaced || !rest.some(row => getNonEmptyCells(row)[0]?.includes(' '));
}

/** Splits `rows` into the leading title rows, the header row and the body. */
export function splitHeading(rows: Row[], isTyped: boolean): Heading {
	const topRows = rows.slice(0, maxTitleRowCount + 1);
	const headers = topRows.flatMap((_, index) => detectHeader(rows, index, isTyped) ?? []);
	// A title of any wording can stand above a header of known labels.
	const pairIndex = topRows.findIndex(row => getNonEmptyCells(row).length > 1);
	const isBelowTitle =
		pairIndex <= 2 && isHeaderRow(rows[pairIndex]?.cells ?? []) && hasInferredHeader(rows.slice(pairIndex));
	// "Spelling words" above "Word,Clue" is the title, although it also matches as a header.
	const header =
		headers.find(({row}) => getNonEmptyCells(row).length > 1) ??
		headers.find(({row}) => !isBelowTitle && !isTitleRow(row));
	if (header) {
		const index = rows.indexOf(header.row);
		return {titles: rows.slice(0, index), header, body: rows.slice(index + 1)};
	}
	const hasLeadingTitle = startsWithTitle(rows);
	const titleCount = Math.max(
		0,
		topRows.findIndex((row, index) => !(index === 0 && hasLeadingTitle) && !isTitleRow(row)),
	);
	const bodyIndex = isBelowTitle ? pairIndex : titleCount;
	const [titles, body] = [rows.slice(0, bodyIndex), rows.slice(bodyIndex)];
	const [row, rest] = [body[0], body.slice(1)];
	return row && hasInferredHeader(body)
		? {titles, header: {...createHeader(row, rest), isInferred: true}, body: rest}
		: {titles, body};
}

/** Like `splitHeading`, where `--header` or the format says whether there is a header. Without one, every row is kept. */
export function splitDeclaredHeading(rows: Row[], hasHeader: boolean): Heading {
	const index = Math.max(
		0,
		rows.slice(0, maxTitleRowCount + 1).findIndex(row => getNonEmptyCells(row).length > 1),
	);
	const [row, body] = [rows[index], rows.slice(index + 1)];
	return hasHeader && row
		? {titles: rows.slice(0, index), header: createHeader(row, body), body}
		: {titles: [], body: rows};
}
