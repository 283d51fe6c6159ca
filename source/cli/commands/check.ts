import {readListFile} from '../../word-lists/list-file.ts';
import {splitBatches} from '../../word-lists/text-chunks.ts';
import type {ListEntry, ListOptions} from '../../word-lists/word-list.ts';
import {printChunks, printWarning, reportFailure} from '../output.ts';

const formatEntry = ({text, clue}: ListEntry): string => (clue ? `${text}\t${clue}` : text);

/** Prints the parsed entries on stdout, and the parser's warnings on stderr. */
export async function runCheckCommand(path: string, options: ListOptions = {}): Promise<number> {
	const result = readListFile(path, options);
	if (!result.ok) return reportFailure(result.error.message, 1);
	const {list, warnings} = result.value;
	await printChunks(splitBatches(list.entries).map(batch => `${batch.map(formatEntry).join('\n')}\n`));
	for (const warning of warnings) printWarning(warning);
	return 0;
}
