import {crc32} from 'node:zlib';
import * as v from 'valibot';
import {ok, type Result} from '../utils/result.ts';
import type {Task} from '../utils/task.ts';
import {
	type DecodeErrorCode,
	decodeFailures,
	decodeRecord,
	encodeRecord,
	storedLevelSchema,
	storedTextSchema,
} from './format.ts';

// A saved round is a header line, a puzzle line and then one line per entry. docs/data.md describes the format.

export const headerSchema = v.object({
	game: v.string(),
	level: storedLevelSchema,
	options: v.record(v.string(), v.optional(v.string())),
	players: v.array(v.object({name: storedTextSchema, isComputer: v.optional(v.boolean())})),
	roundIndex: v.number(),
	/** The seed of the round's random numbers. `chosenSeed` is the player's `--seed`. */
	seed: v.string(),
	chosenSeed: v.optional(v.string()),
	daily: v.optional(v.pipe(v.string(), v.isoDate())),
	/** Absent for English. With `game` and `daily`, it identifies a daily puzzle. */
	language: v.optional(v.string()),
	list: v.optional(
		v.object({
			name: storedTextSchema,
			path: v.optional(v.string()),
			options: v.optional(v.record(v.string(), v.optional(v.string()))),
		}),
	),
	commandKey: v.optional(v.string()),
});

export const puzzleSchema = v.object({puzzle: v.unknown()});

const entrySchema = v.variant('type', [
	v.object({type: v.literal('move'), timeMs: v.number(), seat: v.number(), action: v.unknown()}),
	v.object({type: v.literal('timeout'), timeMs: v.number(), action: v.optional(v.unknown())}),
	v.object({type: v.picklist(['stop', 'pause', 'paste']), timeMs: v.number()}),
]);

export type SavedHeader = v.InferOutput<typeof headerSchema>;
export type SavedEntry = v.InferOutput<typeof entrySchema>;

/** The number of lines before the first entry. */
export const firstEntryIndex = 2;

const formatLineEnd = (id: string, lineStart: string): string =>
	`,"crc":"${crc32(lineStart, crc32(id)).toString(16).padStart(8, '0')}"}`;
const lineEndLength = formatLineEnd('', '').length;

/** The checksum covers `id`, so a line of another round is rejected. */
export function encodeLine(id: string, index: number, record: object): string {
	const lineStart = encodeRecord({index, ...record}).slice(0, -1);
	return lineStart + formatLineEnd(id, lineStart);
}

type VerifiedLines = {lines: string[]; endsWithPartialLine: boolean};

/**
 * Returns the lines of `text` from `startIndex` on, without parsing them, because a puzzle can have megabytes. If two
 * processes appended the same index, the first line is valid. A partial line from an interrupted write is skipped.
 */
export function* verifyLines(
	id: string,
	text: string,
	startIndex: number,
): Task<Result<VerifiedLines, DecodeErrorCode>> {
	const lines: string[] = [];
	let endsWithPartialLine = false;
	for (const line of text.split('\n').filter(Boolean)) {
		const index = Number(/^\{"format":1,"index":(\d+),/.exec(line)?.[1]);
		const expectedIndex = startIndex + lines.length;
		endsWithPartialLine = Number.isNaN(index) || !line.endsWith(formatLineEnd(id, line.slice(0, -lineEndLength)));
		if (endsWithPartialLine) {
			const decoded = decodeRecord(line, v.unknown());
			if (decoded.ok) return decodeFailures.damaged;
			if (decoded.error.code === 'newer') return decoded;
		} else if (index > expectedIndex) return decodeFailures.damaged;
		else if (index === expectedIndex) lines.push(line);
		yield;
	}
	return ok({lines, endsWithPartialLine});
}

export function* decodeEntries(lines: string[]): Task<Result<SavedEntry[], DecodeErrorCode>> {
	const entries: SavedEntry[] = [];
	for (const line of lines) {
		const decoded = decodeRecord(line, entrySchema);
		if (!decoded.ok) return decoded;
		entries.push(decoded.value);
		yield;
	}
	return ok(entries);
}
