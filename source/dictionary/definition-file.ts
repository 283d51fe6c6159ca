import {closeSync, openSync, readSync} from 'node:fs';
import type {Definition} from './dictionary.ts';
import {offsetSize, packBlocks} from './packed-lines.ts';

/**
 * The file has one line per word, in word index order, which compresses well. It starts with the byte offset of every
 * block of lines, so a lookup reads one block and needs no cache.
 */
const linesPerBlock = 64;

/** A word's own definition, or a reference to its lemma. */
export type Sense = Pick<Definition, 'partOfSpeech'> & (Pick<Definition, 'text'> | Pick<Definition, 'lemma'>);

const encodeSense = (sense: Sense): string =>
	`${sense.partOfSpeech}\t${'text' in sense ? sense.text : `>${sense.lemma}`}`;

export const encodeSenses = (senses: readonly Sense[]): string => senses.map(encodeSense).join('\t');

export function decodeSenses(line: string): Sense[] {
	return Array.from(line.matchAll(/([^\t]+)\t(>?)([^\t]+)/g), ([, partOfSpeech = '', isReference, text = '']) =>
		isReference ? {partOfSpeech, lemma: text} : {partOfSpeech, text},
	);
}

export const packSenses = (sensesByWordIndex: readonly Sense[][]): Buffer =>
	packBlocks(sensesByWordIndex.map(encodeSenses), linesPerBlock, Buffer.from);

export function readSenses(path: string, wordIndex: number): Sense[] {
	const descriptor = openSync(path, 'r');
	const readRange = (start: number, end: number): Buffer => {
		const bytes = Buffer.alloc(end - start);
		readSync(descriptor, bytes, {position: start});
		return bytes;
	};
	try {
		const blockIndex = Math.floor(wordIndex / linesPerBlock);
		const offsets = readRange(blockIndex * offsetSize, (blockIndex + 2) * offsetSize);
		const lines = readRange(offsets.readUInt32LE(0), offsets.readUInt32LE(offsetSize)).toString().split('\n');
		return decodeSenses(lines[wordIndex % linesPerBlock] ?? '');
	} finally {
		closeSync(descriptor);
	}
}
