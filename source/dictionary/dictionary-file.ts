import {createReadStream} from 'node:fs';
import {buffer} from 'node:stream/consumers';
import {legacyHookDecode} from '@exodus/bytes/encoding-lite.js';
import {err, ok, type Result} from '../utils/result.ts';
import {describeFileError, maxInputBytes, maxInputMegabytes, type TextFileErrorCode} from '../utils/text-file.ts';
import {buildGraph} from './build-graph.ts';
import {describeAlphabet, foldWord, type Language} from './language.ts';
import {maxWordLength, type WordGraph} from './word-graph.ts';

/** `skipped` contains the entries that are too long, or have a letter outside the alphabet. */
type CustomDictionary = {graph: WordGraph; skipped: string[]};

/**
 * Reads a file with one word per line or cell. It is streamed, so `path` may be a pipe. An error message continues the
 * sentence "The dictionary `path` ...".
 */
export async function readDictionary(
	path: string,
	language: Language,
): Promise<Result<CustomDictionary, TextFileErrorCode>> {
	let bytes: Buffer;
	try {
		bytes = await buffer(createReadStream(path, {end: maxInputBytes, highWaterMark: 1 << 20}));
	} catch (error) {
		const fileError = error as NodeJS.ErrnoException;
		if (fileError.code === 'EISDIR') return err('unreadable', 'is a directory, not a file');
		return err('unreadable', `cannot be read: ${describeFileError(fileError)}`);
	}
	if (bytes.length > maxInputBytes) return err('too-large', `is larger than the limit of ${maxInputMegabytes} MB`);

	const text = legacyHookDecode(bytes).toLowerCase();
	if (text.includes('\0')) return err('not-text', 'is not text: save it as UTF-8, with one word on each line');
	const entries = text.match(/[^\s,;"](?:[^\r\n\t,;"]*[^\s,;"])?/g) ?? [];
	const words: string[] = [];
	const skipped: string[] = [];
	const wordPattern = new RegExp(`^[${language.alphabet}]{1,${maxWordLength}}$`);
	for (const entry of entries) {
		const word = wordPattern.test(entry) ? entry : foldWord(entry, language);
		if (wordPattern.test(word)) words.push(word);
		else skipped.push(entry);
	}
	if (words.length === 0)
		return err('empty', `holds no words: it needs one on each line, in the letters ${describeAlphabet(language)}`);
	return ok({graph: buildGraph(words, language.alphabet), skipped});
}
