import {isHeaderRow, isTitleRow} from '../list-heading.ts';
import {stripMarker} from '../list-markers.ts';
import {isNearlyAll, minSampleSize, sampleLength} from '../list-rows.ts';

export type Detection = {
	/** Undefined for whole lines. */
	separator?: string;
	/** Without a `separator`, a frequent one that may be punctuation. */
	rejected?: string;
	/** `separator` may be part of the entries. */
	isAmbiguous?: boolean;
};

export const dashSeparator = ' - ';
const alignmentSeparator = '  ';

/** A spaced dash, a CSV delimiter, a run of symbols, or the spaces that align a column. */
const candidatePattern =
	/(?<=\s)[-–—](?=\s|$)|(?<=\p{L})[-–—](?=\s)|(?<!\d)[,:]|[;|]|[-–—=:/\\~<>→⇒↔#@^*+%$&]{2,}|[,:](?!\d)|[–—=/\\~>→⇒↔#@：，；、]|(?<=\S) {3,}(?=[\p{L}\p{N}"(])/gu;
const symbolRunPattern = /[-–—=:/\\~<>→⇒↔#@^*+%$&]{2,}/g;
/** With fewer lines than this, punctuation in every line may be a coincidence. */
const longListLineCount = 8;

const getShare = <Item>(items: Item[], predicate: (item: Item) => boolean): number =>
	items.filter(predicate).length / items.length;
const countWords = (text: string): number => text.trim().split(/\s+/).length;

export function getSeparatorPattern(separator: string): RegExp {
	if (separator === dashSeparator) return /\s[-–—](?:\s|$)|[-–—]\s/;
	return new RegExp(RegExp.escape(separator));
}

/** Splits `line` at the first match of `pattern`, so that a clue can contain the separator. */
export function splitOnce(line: string, pattern: RegExp): string[] {
	const match = pattern.exec(line);
	return match ? [line.slice(0, match.index), line.slice(match.index + match[0].length)] : [line];
}

/** The first lines or `parts` of `text`, without markers, titles and blank lines. */
export function getSampleLines(text: string, rowSeparator = '\n'): string[] {
	const lines = text.slice(0, sampleLength).split(rowSeparator);
	if (text.length > sampleLength && lines.length > 1) lines.pop();
	const isTitle = (line: string): boolean =>
		!/[\t,;|=]|:.|\s[-–—]\s/.test(line) && isTitleRow({line: 0, cells: [line]});
	return lines
		.slice(0, 1000)
		.map(line => stripMarker(line.trim()).trim())
		.filter(line => /[\p{L}\p{N}]/u.test(line) && !/^#+ /.test(line) && !isTitle(line));
}

/** The separators that `line` could have, in order. Quoted text and URLs have none. */
function findCandidates(line: string): string[] {
	const unquoted = line.replace(/"[^"]*"|\bhttps?:\/\/[^\s,;|]+/g, 'x');
	const runs = new Set(unquoted.match(symbolRunPattern));
	return Array.from(unquoted.matchAll(candidatePattern), ({0: symbol, index}) => {
		if (symbol.startsWith(' ')) return alignmentSeparator;
		if (/^[-–—]$/.test(symbol) && /\s/.test(unquoted[index + 1] ?? ' ')) return dashSeparator;
		return runs.values().find(run => unquoted.startsWith(run, index)) ?? symbol;
	});
}

/** Whether one of the first `lines` is a header when split at `separator`. */
export function hasHeaderLine(lines: string[], separator: string): boolean {
	return lines.slice(0, 3).some(line => isHeaderRow(line.split(getSeparatorPattern(separator))));
}

/** Whether `lines` have a cell in CSV's quotation marks beside `separator`. */
export function hasQuotedCell(lines: string[], separator: string): boolean {
	const boundary = RegExp.escape(separator);
	const pattern = new RegExp(`^"[^"]*" ?${boundary}|${boundary}"[^"]*"(?:$|${boundary})`);
	return lines.some(line => pattern.test(line));
}

/** "e=mc2" or "a2 + b2 = c2". With spaces, "un = a" is a translation. */
function isFormula([left, right]: [string, string]): boolean {
	const hasWord = /\p{L}{3}|[^\p{ASCII}\P{L}]/u.test(left) || /\p{L}{4}|\p{L} \p{L}/u.test(right);
	return !hasWord && (!left.endsWith(' ') || /[\p{N}+*/^]/u.test(left + right));
}

/** Whether `separator` divides `lines` into columns, and is not the punctuation of phrases. */
function isColumnSeparator(lines: string[], separator: string): boolean {
	const pattern = getSeparatorPattern(separator);
	const pairs = lines.map(line => splitOnce(line, pattern)).filter((pair): pair is [string, string] => pair.length > 1);
	const isUnspaced = getShare(pairs, ([, right]) => !right.startsWith(' ')) > 0.5;
	if (lines.length === 1) {
		const cells = lines[0]?.split(pattern) ?? [];
		const isWordRow = cells.length > 4 && getShare(cells, cell => countWords(cell) === 1) > 0.5;
		return /^[,;|]$/.test(separator) && (isWordRow || (cells.length > 2 && isUnspaced));
	}
	if (separator === alignmentSeparator) return pairs.length >= minSampleSize;
	if (!/^[,;|:]$|\s/.test(separator) && getShare(pairs, isFormula) >= 0.5) return false;
	// A prefix that the lines share, as in "std::map", would leave one entry.
	if (!/^[,;|]$/.test(separator) && new Set(pairs.map(([left]) => left)).size === 1 && isUnspaced) return false;
	// Symbols that end their lines, as in "c++", are part of the entries.
	if (!/^[,;|:]$|\s/.test(separator) && getShare(pairs, ([left, right]) => !right && !left.endsWith(' ')) > 0.5)
		return false;
	if (getShare(pairs, ([left]) => /\s$/.test(left)) > 0.5 && separator !== '/') return true;
	const startsWithWord = getShare(pairs, ([left]) => countWords(left) === 1) > 0.5;
	const hasLongerRight = getShare(pairs, ([left, right]) => countWords(right) > countWords(left)) > 0.5;
	const isLong = pairs.length >= longListLineCount;
	if (/^[,;]$/.test(separator)) return isUnspaced || hasQuotedCell(lines, separator) || (startsWithWord && isLong);
	if (separator === ':') {
		// A subtitle, as in "Mission: Impossible", is short and capitalized.
		const isLowerCase = getShare(pairs, ([, right]) => !/^\s*\p{Lu}/u.test(right)) > 0.5;
		return isUnspaced || [startsWithWord, hasLongerRight || isLowerCase, isLong].filter(Boolean).length >= 2;
	}
	if (/^[–—]$/.test(separator)) return startsWithWord;
	return !/^[/，；、@#]$/.test(separator) || (startsWithWord && hasLongerRight);
}

/** Whether `separator` could be within each entry, as in "well—maybe", "note: this" or "me@home". CSV's delimiters are not. */
function canBeText(lines: string[], separator: string): boolean {
	if (/^[,;|]$|\s/.test(separator) || hasHeaderLine(lines, separator)) return false;
	const pairs = lines.map(line => splitOnce(line, getSeparatorPattern(separator)));
	const isSpaced = getShare(pairs, ([left = '']) => /\s$/.test(left)) > 0.5;
	return !isSpaced && (/^[–—]$/.test(separator) || getShare(pairs, ([, right = '']) => countWords(right) === 1) > 0.5);
}

/** Finds the separator that nearly every one of `lines` has. A tab is never punctuation, so a few lines suffice for it. */
export function detectSeparator(lines: string[]): Detection {
	const candidatesByLine = lines.map(findCandidates);
	const firstCounts = new Map<string, number>();
	for (const candidates of candidatesByLine) {
		for (const candidate of new Set(candidates))
			firstCounts.set(candidate, (firstCounts.get(candidate) ?? 0) + Number(candidate === candidates[0]));
	}
	const candidates = [...firstCounts].sort((a, b) => b[1] - a[1]).map(([candidate]) => candidate);
	const tabbedLines = lines.filter(line => line.includes('\t'));
	const separator = candidates.slice(0, 20).find(candidate => {
		// A tab beside the separator is padding.
		const hasTabInCell = (line: string): boolean =>
			splitOnce(line, getSeparatorPattern(candidate)).some(cell => cell.trim().includes('\t'));
		if (tabbedLines.filter(hasTabInCell).length > lines.length * 0.2) return false;
		const lineCount = candidatesByLine.filter(found => found.includes(candidate)).length;
		if (lineCount > 1 && hasHeaderLine(lines, candidate)) return true;
		return isNearlyAll(candidatesByLine, found => found.includes(candidate)) && isColumnSeparator(lines, candidate);
	});
	if (separator) return {separator, isAmbiguous: canBeText(lines, separator)};
	if (tabbedLines.length > 0) return {separator: '\t'};
	const isFrequent = (candidate: string): boolean =>
		getShare(candidatesByLine, found => found.includes(candidate)) >= 0.5;
	const hasHyphens = isNearlyAll(lines, line => /\S-\S+ /.test(line));
	return {rejected: candidates.slice(0, 20).find(isFrequent) ?? (hasHyphens ? '-' : undefined)};
}

/** Quizlet can end its cards with a semicolon or with any text, such as "###", instead of a line break. */
export function detectRowSeparator(text: string, knownSeparator?: string): string | undefined {
	const sample = text.slice(0, sampleLength).trim();
	const candidates = new Set(sample.match(/([^\p{L}\p{N}\p{M}\s"'._!?)])\1+|<\w+>|\\n|[;|]/gu));
	const lineCount = getSampleLines(sample).length;
	return candidates
		.values()
		.take(20)
		.find(candidate => {
			const cards = getSampleLines(text, candidate);
			if (cards.length < 2 || (lineCount > 1 && candidate.length === 1 && cards.length <= lineCount + 1)) return false;
			const separator = knownSeparator ?? detectSeparator(cards).separator;
			if (!separator || separator === candidate) return false;
			const pattern = getSeparatorPattern(separator);
			return cards.every(card => {
				const [term = '', definition] = splitOnce(card, pattern);
				return definition !== undefined && !term.includes('\n') && !definition.includes('\t');
			});
		});
}
