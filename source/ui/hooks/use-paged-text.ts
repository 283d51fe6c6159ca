import {useState} from 'react';
import type {KeyBinding} from '../keymap.ts';
import {type Line, spreadLine} from '../line.ts';
import {wrapText} from '../text-layout.ts';

const marker = ' PgDn';

/** `text` in at most `height` lines. Longer text has pages, through which `binding` cycles. */
export function usePagedText(text: string, width: number, height: number): {lines: Line[]; binding?: KeyBinding} {
	const [position, setPosition] = useState({text, pageIndex: 0});
	const wrappedLines = text && height > 0 ? wrapText(text, width) : [];
	if (wrappedLines.length <= height) return {lines: wrappedLines};
	const allLines = wrapText(text, width - marker.length);
	const pageIndex = position.text === text ? position.pageIndex % Math.ceil(allLines.length / height) : 0;
	const lines: Line[] = allLines.slice(pageIndex * height, (pageIndex + 1) * height);
	return {
		lines: lines.with(-1, spreadLine(lines.at(-1), {text: marker.trim(), tone: 'muted'}, width)),
		binding: {
			keys: ['pagedown'],
			hint: ['PgDn', 'read on'],
			isHelpOnly: true,
			handler: () => setPosition({text, pageIndex: pageIndex + 1}),
		},
	};
}
