import {brotliCompressSync, brotliDecompressSync} from 'node:zlib';

export const offsetSize = Uint32Array.BYTES_PER_ELEMENT;
const linesPerCompressedBlock = 4096;
const lineFeed = 10;

/** Encodes `lines` in blocks, after a table of the blocks' byte offsets that ends with the total length. */
export function packBlocks(lines: readonly string[], linesPerBlock: number, encode: (text: string) => Buffer): Buffer {
	const blocks: Buffer[] = [];
	for (let start = 0; start < lines.length; start += linesPerBlock)
		blocks.push(encode(lines.slice(start, start + linesPerBlock).join('\n')));
	const offsets = Buffer.alloc((blocks.length + 1) * offsetSize);
	let offset = offsets.length;
	offsets.writeUInt32LE(offset);
	for (const [index, block] of blocks.entries()) {
		offset += block.length;
		offsets.writeUInt32LE(offset, (index + 1) * offsetSize);
	}
	return Buffer.concat([offsets, ...blocks]);
}

/** Blocks are compressed separately, so that a lookup decompresses only one. */
export const packLines = (lines: readonly string[]): Buffer =>
	packBlocks(lines, linesPerCompressedBlock, text => brotliCompressSync(`${text}\n`));

export function readPackedLine(bytes: Buffer, lineIndex: number): string {
	const tableOffset = Math.floor(lineIndex / linesPerCompressedBlock) * offsetSize;
	const block = brotliDecompressSync(
		bytes.subarray(bytes.readUInt32LE(tableOffset), bytes.readUInt32LE(tableOffset + offsetSize)),
	);
	let start = 0;
	for (let remaining = lineIndex % linesPerCompressedBlock; remaining > 0 && start < block.length; start++)
		if (block[start] === lineFeed) remaining--;
	return block.toString('utf8', start, block.indexOf(lineFeed, start));
}
