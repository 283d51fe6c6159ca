import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import {Frame} from '../../ui/components/frame.tsx';
import {List} from '../../ui/components/list.tsx';
import {type Area, useLayout} from '../../ui/hooks/use-layout.ts';
import {getNextIndex, listKeys} from '../../ui/hooks/use-selection.ts';
import {getListedBindings, type Keymap} from '../../ui/keymap.ts';
import {fitLine, type Line} from '../../ui/line.ts';
import {wrapText} from '../../ui/text-layout.ts';
import {useApp} from '../app-context.ts';

const maxTextWidth = 76;
const minTextWidth = 56;
/** With the gap before it. */
const keysPaneWidth = 44;
/** The columns that `List` keeps for its pointer and its scroll bar. */
const listPadding = 4;

const formatHeading = (text: string): Line => ({text, tone: 'accent', bold: true});

function formatKeyLines(keymap: Keymap): Line[] {
	const hints: [string, string][] = [...getListedBindings(keymap).map(({hint}) => hint), ['Ctrl+C', 'quit at once']];
	const keysWidth = Math.max(...hints.map(([keys]) => keys.length));
	const lines = hints.map(([keys, action]): Line => [{text: keys.padEnd(keysWidth + 2), bold: true}, action]);
	return [formatHeading('KEYS'), ...lines];
}

/** The keys are beside the paragraphs if both fit, and otherwise after them. `width` is that of the lines. */
function formatHelp(paragraphs: string[], keymap: Keymap, {width, height}: Area): {lines: Line[]; width: number} {
	const keyLines = formatKeyLines(keymap);
	const isSideBySide = width - listPadding >= minTextWidth + keysPaneWidth;
	const textWidth = Math.min(maxTextWidth, width - listPadding - (isSideBySide ? keysPaneWidth : 0));
	const textLines = [formatHeading('ABOUT'), ...paragraphs.flatMap(text => [...wrapText(text, textWidth), ''])];
	if (isSideBySide) {
		const length = Math.max(textLines.length - 1, keyLines.length);
		const lines = Array.from({length}, (_, row) => [fitLine(textLines[row], textWidth + 4), keyLines[row]]);
		return {lines, width: textWidth + keysPaneWidth};
	}
	// `padding` moves `keyLines` to a new page if they would be split over two.
	const remainingRows = (height - (textLines.length % height)) % height;
	const padding = Array<Line>(keyLines.length > remainingRows ? remainingRows : 0).fill('');
	return {lines: [...textLines, ...padding, ...keyLines], width: textWidth};
}

export function Help({title, paragraphs, keymap}: {title: string; paragraphs: string[]; keymap: Keymap}): ReactNode {
	const {send} = useApp();
	const area = useLayout();
	const height = area.height - Number(area.height >= 20);
	const [requestedPageIndex, setPageIndex] = useState(0);
	const {lines, width} = formatHelp(paragraphs, keymap, {...area, height});
	const pageCount = Math.ceil(lines.length / height);
	const pageIndex = Math.min(requestedPageIndex, pageCount - 1);
	const helpKeymap: Keymap = [
		pageCount > 1 && {
			keys: listKeys,
			hint: ['↑↓', 'turn the page'],
			handler: key => setPageIndex(getNextIndex(key, pageIndex, pageCount, 1)),
		},
		{
			keys: ['escape', 'enter', 'space', '?', 'f1', 'q'],
			hint: ['Esc', 'close'],
			handler: () => send({type: 'closeHelp'}),
		},
	];
	return (
		<Frame title={`${title} · Help`} status={pageCount > 1 ? `${pageIndex + 1}/${pageCount}` : ''} keymap={helpKeymap}>
			<Box alignSelf="center">
				<List
					items={lines}
					index={pageIndex * height}
					width={width + listPadding}
					height={Math.min(height, lines.length)}
					isFocused={false}
					formatItem={line => line}
				/>
			</Box>
		</Frame>
	);
}
