import * as v from 'valibot';
import {err, ok, type Result} from '../utils/result.ts';

/** The `format` field of every stored record. docs/data.md describes the format. */
const formatVersion = 1;

export const decodeFailures = {
	damaged: err('damaged', 'Some saved data is damaged. It was skipped and left as it is.'),
	newer: err('newer', 'Some saved data is from a newer Wordcade. Update to see it.'),
};

export type DecodeErrorCode = keyof typeof decodeFailures;

export const controlCharacterPattern = /[\p{Cc}\p{Bidi_Control}]/u;
const controlCharactersPattern = new RegExp(controlCharacterPattern, 'gu');

/** Strips control characters on load, because files can be edited by hand and this text may be rendered. */
export const storedTextSchema = v.pipe(
	v.string(),
	v.transform(text => text.replace(controlCharactersPattern, '')),
);

export const storedLevelSchema = v.picklist(['easy', 'medium', 'hard']);

export function encodeRecord(record: object): string {
	return JSON.stringify({format: formatVersion, ...record});
}

export function decodeRecord<Value>(
	json: string,
	schema: v.GenericSchema<unknown, Value>,
): Result<Value, DecodeErrorCode> {
	try {
		const record = JSON.parse(json);
		if (record.format === formatVersion) return ok(v.parse(schema, record));
		return record.format > formatVersion ? decodeFailures.newer : decodeFailures.damaged;
	} catch {
		return decodeFailures.damaged;
	}
}
