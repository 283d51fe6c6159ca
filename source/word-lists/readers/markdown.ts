import {quoteText} from '../../utils/text.ts';
import {isNearlyAll, sampleLength, type Table} from '../list-rows.ts';
import type {SkipReason, WarningCollector} from '../list-warnings.ts';
import {loadPackage} from '../packages.ts';
import {countLineBreaks, mapChunks} from '../text-chunks.ts';
import type {ListOptions} from '../word-list.ts';
import {detectGroupReading} from './groups.ts';
import {detectSeparator} from './separator.ts';
import {readText} from './text.ts';

const tableRulePattern = /^(?=.*\|)(?=.*-)[-|: ]+$/;
const itemPattern = /^\s*(?:[-*+]|\d{1,7}[.)])\s+(?:\[[ xX]\]\s+)?/;
const boldTermPattern = /^(\*\*|__)(.+?):?\1\s*(?:[-–—:=]\s+)?(?=\S)/;

/** In converted text, an item and its nested items, each of which starts with a tab. */
const groupPattern = /^- (.*)((?:\n+\t.*)+)/gm;

/** The index of the rule below a table's header, or -1. A line such as "-|-" among other lines is not one. */
function findTableRule(lines: string[]): number {
	const isRow = (index: number): boolean => lines[index]?.includes('|') ?? false;
	return lines.findIndex(
		(line, index) =>
			tableRulePattern.test(line) &&
			isRow(index + 1) &&
			(isRow(index - 1) ? !isRow(index - 2) : !lines[index - 1]?.trim()),
	);
}

const getIndent = (line: string): number => line.slice(0, 100).replaceAll('\t', '    ').search(/\S|$/);

/** Returns a test for the items that are indented below the first item of `lines`, if there are any. */
function detectNesting(lines: string[]): ((line: string) => boolean) | undefined {
	const outerIndent = getIndent(lines.find(line => itemPattern.test(line)) ?? '');
	// Numbers that are aligned on the right are indented by less.
	const isNested = (line: string): boolean =>
		itemPattern.test(line) && getIndent(line) >= outerIndent + (/^\s*\d/.test(line) ? 3 : 2);
	return lines.some(isNested) ? isNested : undefined;
}

/** Rewrites each match of `groupPattern` in `text` as rows, with the same line numbers. */
function flattenGroups(text: string, options: ListOptions, warnings: WarningCollector): string {
	const splitItems = (nested: string): string[] => nested.split(/\n+\t/).slice(1);
	const groups = Array.from(text.slice(0, sampleLength).matchAll(groupPattern), ([, name = '', nested = '']) => ({
		name,
		items: splitItems(nested),
	}));
	const names = groups.map(({name}) => name);
	// Below entries that have their clues already, nested items are examples or notes.
	const hasOwnClues = detectSeparator(names).separator !== undefined && !names.some(name => name.endsWith(':'));
	const reading = hasOwnClues ? undefined : detectGroupReading(groups, options, warnings);
	let line = 1;

	function flattenGroup(name: string, nested: string, groupLine: number): string {
		if (reading === 'rows') return nested.replaceAll('\t', () => `- ${name}\t`);
		if (reading === 'entries') {
			warnings.addSkippedRow({line: groupLine, cells: [name]}, 'title');
			return nested.replace(/^\t/gm, '- ');
		}
		const lineBreaks = '\n'.repeat(countLineBreaks(nested));
		if (reading === 'clues')
			return `- ${name.replace(/:$/, '')}\t${splitItems(nested).join('; ').replaceAll('\t', ' ')}${lineBreaks}`;
		for (const [offset, item] of nested.split('\n').entries())
			if (item) warnings.addSkippedRow({line: groupLine + offset, cells: [item]}, 'prose');
		return `- ${name}${lineBreaks}`;
	}

	function flattenChunk(chunk: string): string {
		let countedLength = 0;
		const flattened = chunk.replace(groupPattern, (_group, name: string, nested: string, index: number) => {
			line += countLineBreaks(chunk.slice(countedLength, index));
			countedLength = index;
			return flattenGroup(name, nested, line);
		});
		line += countLineBreaks(chunk.slice(countedLength)) + 1;
		return flattened;
	}

	return mapChunks(text, flattenChunk, '- ');
}

/** Whether `text` has a table, nested items, or lines that start with emphasis or a link. */
export function isMarkdown(text: string): boolean {
	const sample = text.slice(0, sampleLength);
	const lines = sample.split('\n');
	return (
		findTableRule(lines) !== -1 ||
		detectNesting(lines) !== undefined ||
		/^(?:(?:[-*+]|\d+[.)]) +(?:\[[ x]\] )?)?(?:(\*\*|`)\p{L}[^\n*_`]*\1|([*_])\p{L}[^\n*_]*\2 |\[[^\]\n]+\]\()/mu.test(
			sample,
		)
	);
}

/** Removes links, code spans, emphasis and escapes. A blank such as "___" stays. */
function stripInlineMarkup(text: string): string {
	if (!/[*_`~[<\\&]/.test(text)) return text;
	const plainText = text
		.replace(/!?\[([^[\]]*)\]\([^()]*\)/g, '$1')
		.replace(/`([^`]+)`/g, '$1')
		.replace(/<br ?\/?>/gi, ' ')
		.replace(/(?<![\\*])(\*{2,3}|~~)(?=[^\s*])(.{1,1000}?)\1(?!\*)/g, '$2')
		.replace(/(?<![\\*_\p{L}])(\*|_{1,3})(?=[^\s*_])([^*_]{1,1000})(?<=\S)\1(?![_\p{L}])/gu, '$2')
		.replace(/\\([!-/:-@[-`{-~])/g, '$1');
	return plainText.includes('&') ? loadPackage('entities').decodeHTMLStrict(plainText) : plainText;
}

function convertTableRow(line: string): string {
	const cells = line.replace(/^\||\|$/g, '').split(/(?<!\\)\|/);
	return cells.map(cell => stripInlineMarkup(cell.replaceAll('\t', ' '))).join('\t');
}

/**
 * Converts Markdown to plain text with the same line numbers, which `readText` then reads. With `isInferred`, only the
 * content suggested the format, so the first change to a line is reported.
 */
export function readMarkdown(
	text: string,
	isInferred: boolean,
	options: ListOptions,
	warnings: WarningCollector,
): Table {
	const sampleLines = text.slice(0, sampleLength).split('\n');
	const items = sampleLines.filter(line => itemPattern.test(line));
	const ruleIndex = findTableRule(sampleLines);
	const hasTable = ruleIndex !== -1;
	const isNested = hasTable || options.separator === 'none' ? undefined : detectNesting(sampleLines);
	const hasBoldTerms = isNearlyAll(
		items.filter(item => !isNested?.(item)),
		item => boldTermPattern.test(item.replace(itemPattern, '')),
	);
	const frontMatterLineCount =
		/^---\n(?:[\w-]+:.*\n(?: .*\n)*){1,50}---$/m
			.exec(text.startsWith('---') ? sampleLines.join('\n') : '')?.[0]
			.split('\n').length ?? 0;

	function getSkipReason(line: string, index: number, nextLine: string): SkipReason | undefined {
		if (index < frontMatterLineCount || /^(?:[-*_=|: ]{3,}|<!--.*-->)$/.test(line)) return 'markup';
		if (/^#{1,6} /.test(line) || (!itemPattern.test(line) && /^={3,}$/.test(nextLine))) return 'title';
		if (hasTable) return line.includes('|') ? undefined : 'prose';
		return items.length > 1 && !itemPattern.test(line) && /^>|\s.*[.:!]$/.test(line.slice(-1000)) ? 'prose' : undefined;
	}

	let shouldReportMarkup = isInferred;

	function convertContent(content: string, index: number): string {
		const plainContent = stripInlineMarkup(content);
		if (shouldReportMarkup && plainContent !== content) {
			shouldReportMarkup = false;
			warnings.add(
				`Line ${index + 1}: Markdown formatting was removed from ${quoteText(content)} and any lines like it. To keep it, use --separator none.`,
			);
		}
		return plainContent;
	}

	function convertLine(rawLine: string, index: number): string {
		const line = rawLine.trim();
		const skipReason = line && getSkipReason(line, index, sampleLines[index + 1] ?? '');
		if (skipReason) warnings.addSkippedRow({line: index + 1, cells: [line]}, skipReason);
		if (skipReason !== undefined) return '';
		if (hasTable) return convertTableRow(line);
		const content = line.replace(itemPattern, '');
		const plainContent = convertContent(content, index);
		if (isNested?.(rawLine)) return `\t${plainContent}`;
		const marker = content === line ? '' : '- ';
		return marker + (hasBoldTerms ? stripInlineMarkup(content.replace(boldTermPattern, '$2\t')) : plainContent);
	}

	let lineIndex = 0;
	const plainText = mapChunks(text, chunk =>
		chunk
			.split('\n')
			.map(line => convertLine(line, lineIndex++))
			.join('\n'),
	);
	if (!hasTable) return readText(isNested ? flattenGroups(plainText, options, warnings) : plainText, options, warnings);
	const table = readText(plainText, {separator: 'tab', ...options}, warnings);
	const headerLine = sampleLines[ruleIndex - 1] ?? '';
	return {...table, isTyped: false, hasHeader: /[^|\s]/.test(headerLine)};
}
