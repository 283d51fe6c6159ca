import {readFileSync} from 'node:fs';
import {join} from 'node:path';

export const wordsSourceDirectory = join(import.meta.dirname, '../../../words');

/** Reads the lines of `words/<name>.txt`, skipping comments and blank lines. */
export function readLines(name: string): string[] {
	return readFileSync(join(wordsSourceDirectory, `${name}.txt`), 'utf8').match(/^[^#\r\n].*/gm) ?? [];
}

/** Reads the whitespace-separated words of `words/<name>.txt`. */
export function readWords(name: string): Set<string> {
	const words = readLines(name).join(' ').match(/\S+/g) ?? [];
	const invalidWord = words.find(word => /[^a-z]/.test(word));
	if (invalidWord) throw new Error(`words/${name}.txt contains "${invalidWord}", which has a character outside a-z`);
	return new Set(words);
}
