import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import {getNextIndex, listKeys} from '../hooks/use-selection.ts';
import type {Cell, KeyBinding} from '../keymap.ts';
import {fitLine, type Line, styleLine} from '../line.ts';
import {Lines} from './lines.tsx';

/** A column of `height` cells whose thumb is at `position`, from 0 to 1. */
export function formatScrollBar(position: number, height: number): Line[] {
	const thumbRow = Math.round(position * (height - 1));
	return Array.from({length: height}, (_, row) =>
		row === thumbRow ? {text: '┃', tone: 'accent'} : {text: '│', tone: 'faint'},
	);
}

/** A row of `width` cells. The first two hold the pointer, and a selected row is a solid bar. */
export function formatMenuRow(line: Line, isSelected: boolean, width: number): Line {
	const row = fitLine([isSelected ? '▸ ' : '  ', line], width);
	return isSelected ? styleLine(row, {surface: 'focus', bold: true}) : row;
}

type ListProps<Item> = {
	items: readonly Item[];
	/** The selected item, which is kept in view. */
	index: number;
	width: number;
	height: number;
	/** Items fill each column from the top. */
	columnCount?: number;
	/** False hides the selection bar, while the focus is elsewhere. */
	isFocused?: boolean;
	/** Called for visible items only. `width` is the number of cells that the line may use. */
	formatItem(item: Item, width: number, index: number): Line;
	onClick?: ((index: number) => void) | undefined;
};

/** A menu or a list with a selection bar. Scrolls by whole pages, so that most keys repaint only two rows. */
export function List<Item>(props: ListProps<Item>): ReactNode {
	const {items, index, width, height, columnCount = 1, isFocused = true, formatItem, onClick} = props;
	const pageSize = Math.max(1, height * columnCount);
	const firstIndex = index - (index % pageSize);
	const pageCount = Math.ceil(items.length / pageSize);
	const scrollBar = pageCount > 1 ? formatScrollBar(firstIndex / pageSize / (pageCount - 1), height) : [];
	const columnWidth = Math.floor((width - Number(pageCount > 1)) / columnCount);

	function formatCell(itemIndex: number): Line {
		const line = itemIndex < items.length && formatItem(items[itemIndex] as Item, columnWidth - 3, itemIndex);
		return formatMenuRow(line, isFocused && itemIndex === index && index < items.length, columnWidth);
	}

	function handleClick({row, column}: Cell): void {
		const itemIndex = firstIndex + Math.min(columnCount - 1, Math.floor(column / columnWidth)) * height + row;
		if (itemIndex < items.length) onClick?.(itemIndex);
	}

	const lines = Array.from({length: height}, (_, row) => [
		Array.from({length: columnCount}, (_, column) => formatCell(firstIndex + column * height + row)),
		scrollBar[row],
	]);
	return <Lines lines={lines} width={width} onClick={onClick && handleClick} />;
}

export type ScrollState = {
	offset: number;
	maxOffset: number;
	height: number;
	/** False if the content fits. */
	binding: KeyBinding | false;
};

/** Scrolls `contentHeight` rows in a box of `height` rows, with the arrows, PgUp, PgDn, Home, End and the wheel. */
export function useScroll(contentHeight: number, height: number): ScrollState {
	const [requestedOffset, setOffset] = useState(0);
	const maxOffset = Math.max(0, contentHeight - height);
	const offset = Math.min(requestedOffset, maxOffset);
	const handler = (key: string): void => setOffset(getNextIndex(key, offset, maxOffset + 1, height));
	return {offset, maxOffset, height, binding: maxOffset > 0 && {keys: listKeys, hint: ['↑↓', 'scroll'], handler}};
}

type ScrollBoxProps = {scroll: ScrollState; width: number; children: ReactNode};

/** Shows part of `children`, which get `width - 2` columns. Clicks are not clipped, so they must not be clickable. */
export function ScrollBox({scroll: {offset, maxOffset, height}, width, children}: ScrollBoxProps): ReactNode {
	return (
		<Box width={width} height={height} flexShrink={0} columnGap={1}>
			<Box width={width - 2} flexDirection="column" overflowY="hidden" contentOffsetY={offset}>
				<Box flexDirection="column" flexShrink={0}>
					{children}
				</Box>
			</Box>
			{maxOffset > 0 && <Lines lines={formatScrollBar(offset / maxOffset, height)} />}
		</Box>
	);
}
