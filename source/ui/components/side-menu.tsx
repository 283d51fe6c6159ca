import {Box} from 'ink';
import type {ReactNode} from 'react';
import {type Area, getHeaderGap} from '../hooks/use-layout.ts';
import type {Selection} from '../hooks/use-selection.ts';
import {spreadLine} from '../line.ts';
import {List} from './list.tsx';

const menuWidth = 24;
const minPaneWidth = 44;
const minStackedPaneHeight = 18;

export type SideMenuLayout = {
	menu: {width: number; height: number; columnCount: number};
	pane: Area;
	isStacked: boolean;
	gap: number;
};

/** The menu is left of the pane, or above it in a narrow window, where it has only one row if the window is low too. */
export function fitSideMenu(area: Area, itemCount: number, maxSize: Pick<Area, 'width' | 'height'>): SideMenuLayout {
	const width = Math.min(area.width, maxSize.width);
	const height = Math.min(area.height - getHeaderGap(area), maxSize.height);
	const columnGap = width >= 100 ? 4 : 2;
	if (width >= menuWidth + columnGap + minPaneWidth) {
		const menu = {width: menuWidth, height: Math.min(height, itemCount), columnCount: 1};
		return {menu, pane: {...area, height, width: width - menuWidth - columnGap}, isStacked: false, gap: columnGap};
	}
	const gap = Number(height >= 16);
	const columnCount = Math.floor(width / menuWidth);
	const rowCount = Math.ceil(itemCount / columnCount);
	const showsAll = height - rowCount - gap >= minStackedPaneHeight;
	const menu = showsAll ? {width, height: rowCount, columnCount} : {width, height: 1, columnCount: 1};
	return {menu, pane: {...area, width, height: height - menu.height - gap}, isStacked: true, gap};
}

type SideMenuProps = {
	layout: SideMenuLayout;
	items: readonly {title: string; detail?: string}[];
	selection: Selection;
	/** The content of the selected item, in `layout.pane`. */
	children: ReactNode;
};

export function SideMenu({layout: {menu, pane, isStacked, gap}, items, selection, children}: SideMenuProps): ReactNode {
	return (
		<Box flexDirection={isStacked ? 'column' : 'row'} alignSelf="center" gap={gap}>
			<List
				{...menu}
				items={items}
				index={selection.index}
				formatItem={({title, detail = ''}, width) => spreadLine(title, {text: detail, tone: 'muted'}, width)}
				onClick={selection.select}
			/>
			<Box width={pane.width} height={pane.height} flexDirection="column" flexShrink={0}>
				{children}
			</Box>
		</Box>
	);
}
