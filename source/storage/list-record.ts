import * as v from 'valibot';
import {ok, type Result} from '../utils/result.ts';
import {runTaskSync, type Task} from '../utils/task.ts';
import {splitBatches} from '../word-lists/text-chunks.ts';
import type {ListEntry, WordList} from '../word-lists/word-list.ts';
import type {FileStore} from './file-store.ts';
import {controlCharacterPattern, type DecodeErrorCode, decodeRecord, encodeRecord, storedTextSchema} from './format.ts';

export type DecodedList = Result<WordList, DecodeErrorCode>;

// A list is one JSON record. It is written and read in chunks, because a long one would take several times its memory.
const chunkBytes = 64 * 1024;
const capacityFactor = 1.05;
const headerBytes = 1024;
const recordEnd = ']}\n';
/** Quotation marks in a string are escaped, so this occurs only between two objects. */
const entryBoundary = '},{"text":';
const entryPattern = /\{"text":"((?:[^"\\]|\\.)*)"(?:,"clue":"((?:[^"\\]|\\.)*)")?\}(?:,|$)/sy;

export const nameSchema = v.pipe(storedTextSchema, v.trim(), v.normalize());
const entriesSchema = v.array(v.object({text: storedTextSchema, clue: v.optional(storedTextSchema)}));
export const listSchema = v.object({name: nameSchema, entries: entriesSchema});

export function* encodeList({name, entries}: WordList): Generator<string> {
	yield encodeRecord({name, entries: []}).slice(0, -']}'.length);
	yield* splitBatches(entries).map((batch, index) => (index > 0 ? ',' : '') + JSON.stringify(batch).slice(1, -1));
	yield recordEnd;
}

/** Whether decoding the encoded list gives equal entries, because none has a character that is stripped on load. */
export const isStoredUnchanged = ({entries}: WordList): boolean =>
	!entries.some(({text, clue = ''}) => controlCharacterPattern.test(text) || controlCharacterPattern.test(clue));

/** The list's name and the offset of its entries, if the file starts as `encodeList` writes it. */
export function readListHeader(store: FileStore, fileName: string): {name: string; offset: number} | undefined {
	const [header] = /^.*?"entries":\[/.exec(store.read(fileName, 0, headerBytes).toString()) ?? [];
	if (!header) return undefined;
	const decoded = decodeRecord(header + recordEnd, listSchema);
	return decoded.ok ? {name: decoded.value.name, offset: Buffer.byteLength(header)} : undefined;
}

function decodeString(source: string): string {
	const isLiteral = !source.includes('\\') && !controlCharacterPattern.test(source);
	return isLiteral ? source : v.parse(storedTextSchema, JSON.parse(`"${source}"`));
}

/** `JSON.parse` interns short strings, and the table of them would add a hundred megabytes to the longest lists. */
function parseEntries(json: string): ListEntry[] | undefined {
	const entries: ListEntry[] = [];
	try {
		for (entryPattern.lastIndex = 0; entryPattern.lastIndex < json.length;) {
			const match = entryPattern.exec(json);
			if (!match) return undefined;
			const text = decodeString(match[1] as string);
			entries.push(match[2] === undefined ? {text} : {text, clue: decodeString(match[2])});
		}
	} catch {
		return undefined;
	}
	return entries;
}

/** Returns undefined for a file that `encodeList` did not write. */
export function* decodeChunks(
	store: FileStore,
	fileName: string,
	size: number,
	keepEntries: boolean,
): Task<WordList | undefined> {
	const header = readListHeader(store, fileName);
	const end = size - recordEnd.length;
	if (!header || store.read(fileName, end, size).toString() !== recordEnd) return undefined;
	const allEntries: ListEntry[] = [];
	let entryCount = 0;
	for (let start = header.offset; start < end;) {
		const bytes = store.read(fileName, start, Math.min(start + chunkBytes, end));
		const length = start + bytes.length === end ? bytes.length : bytes.lastIndexOf(entryBoundary) + 1;
		const entries = length > 0 && parseEntries(bytes.toString('utf8', 0, length));
		if (!entries) return undefined;
		if (keepEntries) {
			// Allocated once from the first chunk's density, because growing the array would copy it.
			allEntries.length ||= Math.ceil((entries.length * (end - start) * capacityFactor) / length);
			for (const entry of entries) allEntries[entryCount++] = entry;
		}
		start += length + 1;
		yield;
	}
	allEntries.length = entryCount;
	return {name: header.name, entries: allEntries};
}

/** Without `keepEntries`, the result only shows whether the file of `size` bytes can be read. */
export function decodeList(store: FileStore, fileName: string, size: number, {keepEntries = true} = {}): DecodedList {
	const list = runTaskSync(decodeChunks(store, fileName, size, keepEntries));
	return list ? ok(list) : decodeRecord(store.read(fileName, 0, size).toString().trim(), listSchema);
}
