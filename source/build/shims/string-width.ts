// string-width segments all non-ASCII text, borders included, and compiles its emoji patterns when it loads.
import {isSingleCellText} from '../../terminal/output/graphemes.ts';

// biome-ignore lint/suspicious/noControlCharactersInRegex: ESC starts an SGR sequence
const sgrSequences = /\x1b\[[\d;]*m/g;

/** Returns the same width as string-width, which is loaded by the first `text` that is not one cell per character. */
export default function stringWidth(text: string): number {
	const unstyledText = text.includes('\x1b') ? text.replace(sgrSequences, '') : text;
	if (isSingleCellText(unstyledText)) return unstyledText.length;
	const original: typeof import('string-width') = require('string-width');
	return original.default(text);
}
