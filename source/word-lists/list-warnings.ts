import {sanitizeText} from '../utils/text.ts';
import type {Row} from './list-rows.ts';

const maxExcerptsPerReason = 10;
const maxExcerptLength = 40;
const rangesPerWarning = 100;

const skipDescriptions = {
	title: 'a title',
	ambiguousTitle: 'a title (to play it, use --header no)',
	header: 'the header row',
	ambiguousHeader: 'the header row (to play it, use --header no)',
	markup: 'markup',
	prose: 'text outside the list',
	duplicate: 'a duplicate',
	conflictingClue: 'a duplicate; the first clue is kept',
	noEntry: 'a row with no word or phrase',
	tooLong: 'too long',
};

export type SkipReason = keyof typeof skipDescriptions;

export type WarningCollector = {
	add(warning: string): void;
	addSkippedRow(row: Row, reason: SkipReason): void;
	/** Warnings about an ambiguous reading come first, because a game shows only the first warning. */
	getAll(): string[];
};

/** `bounds` has the first and last line of each range of the rows that have no warning of their own. */
type SkippedRows = {count: number; bounds: number[]};

function* formatRanges(reason: SkipReason, {bounds}: SkippedRows): Generator<string> {
	for (let start = 0; start < bounds.length; start += 2 * rangesPerWarning) {
		const ranges: string[] = [];
		for (let index = start; index < Math.min(bounds.length, start + 2 * rangesPerWarning); index += 2)
			ranges.push(bounds[index] === bounds[index + 1] ? `${bounds[index]}` : `${bounds[index]}-${bounds[index + 1]}`);
		yield `More lines were left out, each as ${skipDescriptions[reason]}: ${ranges.join(', ')}.`;
	}
}

/** Skipped rows beyond `maxExcerptsPerReason` are listed by line number alone, so the warnings stay readable. */
export function createWarningCollector(): WarningCollector {
	const ambiguities: string[] = [];
	const excerpts: {line: number; warning: string}[] = [];
	const skippedRows = new Map<SkipReason, SkippedRows>();
	return {
		add: warning => ambiguities.push(sanitizeText(warning)),
		addSkippedRow({line, cells}, reason) {
			const skipped = skippedRows.getOrInsertComputed(reason, () => ({count: 0, bounds: []}));
			const {bounds} = skipped;
			if (++skipped.count <= maxExcerptsPerReason) {
				const text = cells.filter(Boolean).join(', ');
				const excerpt = sanitizeText(text.length > maxExcerptLength ? `${text.slice(0, maxExcerptLength)}...` : text);
				excerpts.push({line, warning: `Line ${line}: "${excerpt}" was left out as ${skipDescriptions[reason]}.`});
			} else if (bounds.at(-1) === line - 1) bounds[bounds.length - 1] = line;
			else if (bounds.at(-1) !== line) bounds.push(line, line);
		},
		getAll: () => [
			...ambiguities,
			...excerpts.toSorted((a, b) => a.line - b.line).map(({warning}) => warning),
			...skippedRows.entries().flatMap(([reason, skipped]) => formatRanges(reason, skipped)),
		],
	};
}
