import {ok} from '../../utils/result.ts';
import {stripMarker} from '../list-markers.ts';
import {hasFallingCounts, isNearlyAll, type Table} from '../list-rows.ts';
import type {WarningCollector} from '../list-warnings.ts';
import {countLineBreaks, forEachPart} from '../text-chunks.ts';
import type {ListOptions} from '../word-list.ts';
import {readDelimitedRows} from './delimited.ts';
import {
	type Detection,
	dashSeparator,
	detectRowSeparator,
	detectSeparator,
	getSampleLines,
	getSeparatorPattern,
	hasHeaderLine,
	hasQuotedCell,
	splitOnce,
} from './separator.ts';

/** The names that `--separator` accepts. No line contains the separator of `none`. */
export const separatorsByName = new Map([
	['none', '\n'],
	['tab', '\t'],
	['comma', ','],
	['semicolon', ';'],
	['colon', ':'],
	['dash', dashSeparator],
	['pipe', '|'],
	['equals', '='],
	['space', ' '],
]);

export const resolveSeparator = (name: string): string =>
	separatorsByName.get(name.toLowerCase()) ?? name.replaceAll('\\t', '\t');

/** "water 912" and "912 water". The first group is the word. */
const frequencyPatterns = [/^(?<word>\S+(?: \S+)?) +(?<count>\d[\d.,]*)$/, /^(?<count>\d+) +(?<word>\S+)$/];
const frequencyHeaderPattern = /^(?<word>words?) +(?<count>count|freq|frequency)$/i;

/** Returns a function that splits a line into its word and its count, if `lines` are a frequency list. */
function detectFrequencyList(lines: string[]): ((line: string) => string[]) | undefined {
	const body = lines.filter(line => !frequencyHeaderPattern.test(line));
	const pattern = frequencyPatterns.find(candidate => {
		const matches = body.map(line => candidate.exec(line)?.groups);
		const wordCount = new Set(matches.map(match => match?.word)).size;
		return wordCount > body.length * 0.8 && hasFallingCounts(matches.map(match => match?.count));
	});
	if (!pattern) return undefined;
	return line => {
		const {word, count} = (pattern.exec(line.trim()) ?? frequencyHeaderPattern.exec(line))?.groups ?? {};
		return word && count ? [word, count] : [line];
	};
}

/** Whether every `separator` in `lines` starts a column, as in CSV. Otherwise only the first does. */
function isDelimitedTable(lines: string[], separator: string): boolean {
	if (separator === '\t') return true;
	if (/\s/.test(separator)) return false;
	const countColumns = (line: string): number =>
		line.split(separator).filter(cell => /[^,;:]/.test(separator) || !cell.startsWith(' ')).length;
	return (
		hasQuotedCell(lines, separator) ||
		(/^[,;|]$/.test(separator) && (lines.length === 1 || hasHeaderLine(lines, separator))) ||
		isNearlyAll(lines, line => countColumns(line) > 2)
	);
}

function createLineTable(text: string, rowSeparator: string, splitLine: (line: string) => string[]): Table {
	return {
		isTyped: true,
		readRows(onRow) {
			let line = 1;
			forEachPart(text, rowSeparator, part => {
				onRow(line, splitLine(part));
				line += rowSeparator === '\n' ? 1 : countLineBreaks(part);
			});
			return ok();
		},
	};
}

/** Reads typed or pasted text, and Quizlet's export. */
export function readText(text: string, options: ListOptions, warnings: WarningCollector): Table {
	const chosenSeparator = options.separator && resolveSeparator(options.separator);
	if (chosenSeparator === '\n') return createLineTable(text, '\n', line => [line]);
	const rowSeparator = detectRowSeparator(text, chosenSeparator) ?? '\n';
	const lines = getSampleLines(text, rowSeparator);
	const detection: Detection = chosenSeparator ? {separator: chosenSeparator} : detectSeparator(lines);
	const splitCount = !detection.separator || detection.separator === '  ' ? detectFrequencyList(lines) : undefined;
	if (splitCount) return createLineTable(text, '\n', splitCount);
	if (detection.rejected) {
		const name = separatorsByName.entries().find(([, value]) => value === detection.rejected)?.[0];
		warnings.add(
			`Each line was read as one phrase. If "${detection.rejected.trim()}" comes before a clue, use --separator ${name ?? `"${detection.rejected}"`}.`,
		);
	}
	const separator = detection.separator ?? '\t';
	if (detection.isAmbiguous)
		warnings.add(`The text after "${separator}" was read as a clue. If it is part of the entry, use --separator none.`);
	if (rowSeparator === '\n' && isDelimitedTable(lines, separator))
		return {isTyped: separator === '\t', readRows: onRow => readDelimitedRows(text, separator, onRow)};

	const pattern = getSeparatorPattern(separator);
	const hasMoreColumns = !/^[12]?(?:, ?[12])?$/.test(options.columns ?? '');
	return createLineTable(text, rowSeparator, line => {
		// A marker such as "1 - " can contain the separator, so only the text after it is split.
		const trimmedLine = line.trim();
		const content = stripMarker(trimmedLine).trimStart();
		const [first = '', ...rest] = hasMoreColumns ? content.split(pattern) : splitOnce(content, pattern);
		return [trimmedLine.slice(0, trimmedLine.length - content.length) + first, ...rest];
	});
}
