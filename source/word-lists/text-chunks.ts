/** The number of characters or bytes that a parser receives at a time. */
export const chunkLength = 64 * 1024;

const batchSize = 1000;

/** A long list is written in batches, because its whole text would take several times the memory of `items`. */
export function* splitBatches<Item>(items: readonly Item[]): Generator<Item[]> {
	for (let start = 0; start < items.length; start += batchSize) yield items.slice(start, start + batchSize);
}

/** Like `split`, but without an array of all the parts. `index` starts at 0. */
export function forEachPart(text: string, separator: string, onPart: (part: string, index: number) => void): void {
	for (let start = 0, index = 0; start <= text.length; index++) {
		const separatorIndex = text.indexOf(separator, start);
		const end = separatorIndex === -1 ? text.length : separatorIndex;
		onPart(text.slice(start, end), index);
		start = end + separator.length;
	}
}

/**
 * Applies `transform` to chunks of whole lines, without the "\n" between them, and joins the results. A replacement in a
 * long text would hold all its matches in memory at once. Each chunk after the first starts with `linePrefix`.
 */
export function mapChunks(text: string, transform: (chunk: string) => string, linePrefix = ''): string {
	const chunks: string[] = [];
	for (let start = 0; start <= text.length;) {
		const lineBreakIndex = text.indexOf(`\n${linePrefix}`, start + chunkLength);
		const end = lineBreakIndex === -1 ? text.length : lineBreakIndex;
		chunks.push(transform(text.slice(start, end)));
		start = end + 1;
	}
	return chunks.join('\n');
}

export function countLineBreaks(text: string): number {
	let count = 0;
	for (let index = text.indexOf('\n'); index !== -1; index = text.indexOf('\n', index + 1)) count++;
	return count;
}
