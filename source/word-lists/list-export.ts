import {formatCsv} from './csv.ts';
import type {Row} from './list-rows.ts';
import {splitBatches} from './text-chunks.ts';
import type {ListEntry} from './word-list.ts';

/** Marks a file as an export, whose entries are read back without normalization. */
const exportLabels = ['Word (Wordcade)', 'Clue'] as const;

export const isExportText = (text: string): boolean => text.startsWith(exportLabels[0], Number(text[0] === '"'));

export const isExportHeader = ({cells}: Row): boolean => cells[0] === exportLabels[0];

/** CSV with a header, in chunks of whole lines. */
export function* formatExport(entries: readonly ListEntry[], delimiter = ','): Generator<string> {
	const options = {delimiter, quotes: true};
	yield formatCsv([[...exportLabels]], options);
	for (const batch of splitBatches(entries))
		yield formatCsv(
			batch.map(({text, clue = ''}) => [text, clue]),
			options,
		);
}
