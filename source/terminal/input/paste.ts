import {formatNumber} from '../../utils/format.ts';
import {err, type Failure} from '../../utils/result.ts';
import type {Input} from './keys.ts';

export function formatLengthLimit(maxLength: number): string {
	return `the limit is ${formatNumber(maxLength)} character${maxLength === 1 ? '' : 's'}`;
}

export function createPasteLimitFailure(maxLength: number): Failure {
	return err('paste-too-long', `Not pasted: ${formatLengthLimit(maxLength)}.`);
}

export type PasteBuffer = {append(text: string): void; toInput(): Input};

/** Collects one bracketed paste. Past `maxLength` it keeps nothing, and the paste is rejected whole. */
export function createPasteBuffer(maxLength: number): PasteBuffer {
	let pastedText = '';
	let length = 0;
	return {
		append(text) {
			length += text.length;
			pastedText = length > maxLength ? '' : pastedText + text;
		},
		toInput: () =>
			length > maxLength
				? {type: 'rejectedPaste', message: createPasteLimitFailure(maxLength).error.message}
				: {type: 'paste', text: pastedText.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\n\t]/gu, '')},
	};
}
