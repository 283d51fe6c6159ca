import {Box} from 'ink';
import {type ReactNode, useMemo} from 'react';
import stringWidth from 'string-width';
import {Lines} from '../../../ui/components/lines.tsx';
import {List} from '../../../ui/components/list.tsx';
import {fitText} from '../../../ui/text-layout.ts';
import type {ListEntry} from '../../../word-lists/word-list.ts';

/** Column widths are measured from this many entries, so render time does not grow with the list. */
const sampleSize = 200;
const textTitle = 'Word or phrase';
/** A narrower table has no clue column. */
const minClueTableWidth = 34;

/** The width of the text column, which is 0 if no clues are shown, and the number of entries side by side. */
function measureColumns(entries: readonly ListEntry[], width: number): {textWidth: number; columnCount: number} {
	const sample = entries.slice(0, sampleSize);
	const textWidth = Math.max(textTitle.length, ...sample.map(({text}) => stringWidth(text)));
	const clueWidth = width < minClueTableWidth ? 0 : Math.max(0, ...sample.map(({clue = ''}) => stringWidth(clue)));
	return {
		textWidth: clueWidth && Math.min(width >> 1, textWidth),
		columnCount: Math.max(1, Math.floor(width / (textWidth + clueWidth + 6))),
	};
}

type EntryTableProps = {
	entries: readonly ListEntry[];
	index: number;
	isFocused: boolean;
	width: number;
	/** Includes the header row. */
	height: number;
	/** Shown when `entries` is empty. */
	emptyText?: string;
	onClick(index: number): void;
};

/** A scrolling table of entries and their clues, in several columns if `width` allows. */
export function EntryTable({entries, width, height, emptyText = '', ...listProps}: EntryTableProps): ReactNode {
	const {textWidth, columnCount} = useMemo(() => measureColumns(entries, width), [entries, width]);
	const header = entries.length > 0 ? textTitle.padEnd(textWidth) + (textWidth ? '  Clue' : '') : emptyText;
	return (
		<Box flexDirection="column" flexShrink={0}>
			<Lines lines={[{text: `  ${header}`, tone: 'muted'}]} width={width} />
			<List
				{...listProps}
				items={entries}
				width={width}
				height={height - 1}
				columnCount={Math.max(1, Math.min(columnCount, Math.ceil(entries.length / (height - 1))))}
				formatItem={({text, clue}) =>
					clue ? [textWidth ? fitText(text, textWidth) : text, {text: `  ${clue}`, tone: 'muted'}] : text
				}
			/>
		</Box>
	);
}
