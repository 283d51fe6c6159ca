import type Papa from 'papaparse';
import {err, ok, type Result} from '../../utils/result.ts';
import {type RowCallback, sampleLength} from '../list-rows.ts';
import {loadPackage} from '../packages.ts';
import {chunkLength, countLineBreaks, forEachPart} from '../text-chunks.ts';

/** People type spaces around a quoted cell, and phones insert curly quotes; CSV allows neither. */
function normalizeQuotes(text: string, delimiter: string): string {
	const quotedSource = '"([^"]*(?:""[^"]*){0,999})"|“([^"“”\\n]*)”';
	const boundary = RegExp.escape(delimiter);
	const cellPattern = new RegExp(`(^|${boundary})[ \\xa0]*(?:${quotedSource})[ \\xa0]*(?=${boundary}|$)`, 'gm');
	return /“|[ \xa0]"|"[ \xa0]/.test(text) ? text.replace(cellPattern, '$1"$2$3"') : text;
}

/** Reads `text` with CSV's quoting rules. */
export function readCsvRows(text: string, delimiter: string, onRow: RowCallback): Result<void, 'unclosed-quote'> {
	let line = 1;
	let hasQuoteError = false;

	function parseText(part: string, chunkSize?: number): void {
		function handleChunk({data, errors, meta}: Papa.ParseResult<string[]>, parser: Papa.Parser): void {
			// An error after the last complete row may be caused by the chunk boundary. That row is parsed again in the next chunk.
			const quoteError = errors.find(({row = 0}) => row < data.length);
			for (const cells of data.slice(0, quoteError?.row)) {
				onRow(line++, cells);
				for (const cell of cells) line += countLineBreaks(cell);
			}
			hasQuoteError = quoteError !== undefined;
			if (hasQuoteError || data.length === 0) parser.abort();
			// A row longer than a chunk would be read again with each one, so the rest is read at once.
			if (chunkSize && data.length === 0) parseText(part.slice(meta.cursor));
			// Papa Parse recurses for each chunk, so the stack would otherwise retain every raw row.
			data.length = 0;
		}

		// Papa Parse's types declare `chunk` only for file input.
		const config = {delimiter, newline: '\n', chunkSize, chunk: handleChunk} as Papa.ParseConfig<string[]>;
		loadPackage('papaparse').parse(part, config);
	}

	parseText(normalizeQuotes(text, delimiter), chunkLength);
	if (!hasQuoteError) return ok();
	return err(
		'unclosed-quote',
		`Line ${line} opens a quotation mark that does not close at the end of its cell. Close it or remove it.`,
	);
}

/** Like `readCsvRows`, except that quotation marks which are not valid CSV quoting are literal text. */
export function readDelimitedRows(text: string, delimiter: string, onRow: RowCallback): Result<void, 'unclosed-quote'> {
	if (text.includes(delimiter) && text.includes('"') && readCsvRows(text, delimiter, () => {}).ok)
		return readCsvRows(text, delimiter, onRow);
	// `split` is slow even on a line with no delimiter.
	forEachPart(text, '\n', (line, index) => onRow(index + 1, line.includes(delimiter) ? line.split(delimiter) : [line]));
	return ok();
}

/**
 * Papa Parse detects the delimiter from equal column counts, which optional clues and titles break. Here each line
 * scores a delimiter 2 for occurring, 2 for having no space after it (unlike punctuation), and 1 for being first.
 */
export function detectCsvDelimiter(text: string): string {
	const scores = new Map([',', ';', '\t', '|'].map(delimiter => [delimiter, 0]));
	const unquoted = text.slice(0, sampleLength).replace(/"[^"]*"/g, 'x');
	for (const line of unquoted.split('\n').map(line => line.trim())) {
		const firstDelimiter = line.match(/[,;\t|]/)?.[0];
		for (const [delimiter, score] of scores) {
			const isUnspaced = line.split(delimiter).some((cell, index) => index > 0 && !cell.startsWith(' '));
			scores.set(
				delimiter,
				score + (line.includes(delimiter) ? 2 : 0) + (isUnspaced ? 2 : 0) + (firstDelimiter === delimiter ? 1 : 0),
			);
		}
	}
	return scores.entries().reduce((best, next) => (next[1] > best[1] ? next : best))[0];
}
