import stringWidth from 'string-width';
import type {TerminalCapabilities} from '../terminal.ts';
import {toAscii} from './ascii.ts';
import {isSingleCellText, splitGraphemes} from './graphemes.ts';
import {applySgr, defaultStyle, downsampleColors, getSpaceStyle, type Style} from './style.ts';

/** The cells of `line`, without trailing spaces. The continuation cells of a wide grapheme have empty text. */
export type Row = {line: string; texts: string[]; styles: Style[]};

export const emptyRow: Row = {line: '', texts: [], styles: []};

const sgrOrControl =
	// biome-ignore lint/suspicious/noControlCharactersInRegex: the pattern removes control characters
	/\x1b\[([\d;]*)m|\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/;

function splitIntoCells(text: string, unicode: boolean): string[] {
	const graphemes = splitGraphemes(text);
	if (isSingleCellText(text)) return unicode ? graphemes : graphemes.map(toAscii);
	return graphemes.flatMap(grapheme => {
		// A combining mark without a base character would attach to the previous cell.
		const width = /^[\p{M}\p{Cf}]/u.test(grapheme) ? 0 : stringWidth(grapheme);
		const [firstCell, continuationCell] = unicode ? [grapheme, ''] : [toAscii(grapheme), ' '];
		return Array.from({length: width}, (_, index) => (index === 0 ? firstCell : continuationCell));
	});
}

/** Parses one line of Ink's frame. Keeps only text and known styles, so no control sequence reaches the terminal. */
export function parseRow(line: string, columns: number, {colorCount, unicode}: TerminalCapabilities): Row {
	const texts: string[] = [];
	const styles: Style[] = [];
	const parts: (string | undefined)[] = line.split(sgrOrControl);
	let style = defaultStyle;
	for (let index = 0; index < parts.length; index += 2) {
		const [text, parameters] = [parts[index], parts[index + 1]];
		if (text) {
			const textStyle = downsampleColors(style, colorCount);
			const spaceStyle = getSpaceStyle(textStyle);
			for (const cell of splitIntoCells(text, unicode)) {
				texts.push(cell);
				styles.push(cell === ' ' ? spaceStyle : textStyle);
			}
		}
		style = parameters === undefined ? style : applySgr(style, parameters);
	}
	let length = Math.min(texts.length, columns);
	while (texts[length] === '') length--;
	while (texts[length - 1] === ' ' && styles[length - 1] === defaultStyle) length--;
	texts.length = length;
	styles.length = length;
	return {line, texts, styles};
}
