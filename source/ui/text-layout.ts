import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import {splitGraphemes} from '../terminal/output/graphemes.ts';

/** Wraps between words. Text that needs more than `maxLines` lines ends in an ellipsis. */
export function wrapText(text: string, width: number, maxLines = Infinity): string[] {
	const lines = wrapAnsi(text, width, {hard: true}).split('\n');
	if (lines.length <= maxLines) return lines;
	return [...lines.slice(0, maxLines - 1), fitText(`${lines[maxLines - 1]} ${lines[maxLines]}`, width).trimEnd()];
}

function truncateText(text: string, width: number): string {
	let prefix = '';
	let usedWidth = 1;
	for (const grapheme of splitGraphemes(text)) {
		usedWidth += stringWidth(grapheme);
		if (usedWidth > width) break;
		prefix += grapheme;
	}
	return width > 0 ? `${prefix}…` : '';
}

/** Pads or truncates `text` to exactly `width` cells. */
export function fitText(text: string, width: number): string {
	const fittedText = stringWidth(text) > width ? truncateText(text, width) : text;
	return fittedText + ' '.repeat(Math.max(0, width - stringWidth(fittedText)));
}
