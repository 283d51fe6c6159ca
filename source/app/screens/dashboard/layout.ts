import type {Area} from '../../../ui/hooks/use-layout.ts';
import {fitTiles, type TileLayout} from '../../../ui/tile-layout.ts';

const logoTileCount = 8;
export const paneGap = 3;

const menuColumnWidth = 20;
const minPreviewWidth = 47;
/** A summary of two rows, and the buttons. */
const minPreviewHeight = 3;
/** The header and the footer are further from the logo and the buttons if there is room. */
const minSpaciousHeight = 29;

export type DashboardLayout = {
	width: number;
	/** "top" spans the menu and the preview, "beside" leaves the menu the full height, and "stacked" has one column. */
	arrangement: 'top' | 'beside' | 'stacked';
	banner: {width: number; logo: TileLayout; todayHeight: number; presenceHeight: number; gap: number; height: number};
	menu: {width: number; height: number; columnCount: number};
	preview: Area;
};

function getPresenceHeight({width, height}: Area): number {
	if (height < 20) return 1;
	if (height >= 36 || (width < minPreviewWidth && height >= 24)) return 4;
	return width >= 96 ? 2 : 3;
}

function fitBanner(area: Area, maxLogoHeight: number, gap: number, hasPresence: boolean): DashboardLayout['banner'] {
	const logo = fitTiles({...area, height: maxLogoHeight}, logoTileCount, 1);
	const todayHeight = area.width >= 96 || area.width < 52 || area.height < 20 ? 1 : 2;
	// The blank half rows of an inset tile already separate it from the next row.
	const logoGap = logo.size.isInset && !logo.size.fontScale ? 0 : gap;
	const presenceHeight = hasPresence ? getPresenceHeight(area) : 0;
	const height = logo.height + logoGap + todayHeight + presenceHeight + gap;
	return {width: area.width, logo, todayHeight, presenceHeight, gap: logoGap, height};
}

export function getDashboardLayout(area: Area, entryCount: number, hasPresence: boolean): DashboardLayout {
	const isSpacious = area.height >= minSpaciousHeight;
	const gap = Number(area.height >= 17);
	if (area.width < menuColumnWidth + paneGap + minPreviewWidth) {
		const banner = fitBanner(area, area.height >= 22 ? 3 : 1, gap, hasPresence);
		const height = area.height - banner.height - gap;
		const menuHeight = Math.min(Math.ceil(entryCount / 2), height - minPreviewHeight);
		const menu = {width: area.width, height: menuHeight, columnCount: 2};
		return {width: area.width, arrangement: 'stacked', banner, menu, preview: {...area, height: height - menuHeight}};
	}
	if (isSpacious) {
		const maxLogoHeight = area.height >= 44 ? 8 : 5;
		const logoWidth = fitTiles({...area, height: maxLogoHeight}, logoTileCount, 1).width;
		const width = Math.max(logoWidth, Math.min(area.width, 102));
		const banner = fitBanner({...area, width}, maxLogoHeight, gap, hasPresence);
		const height = area.height - banner.height - 1;
		const menu = {width: menuColumnWidth + (width > 120 ? 8 : width > 90 ? 2 : 0), height, columnCount: 1};
		return {width, arrangement: 'top', banner, menu, preview: {...area, width: width - menu.width - paneGap, height}};
	}
	const width = Math.min(area.width, 112);
	const columnCount = entryCount > area.height && width >= 2 * menuColumnWidth + paneGap + minPreviewWidth ? 2 : 1;
	const menu = {width: menuColumnWidth * columnCount, height: area.height, columnCount};
	const pane = {...area, width: width - menu.width - paneGap};
	const banner = fitBanner(pane, area.height >= 26 ? 5 : 3, gap, hasPresence);
	return {width, arrangement: 'beside', banner, menu, preview: {...pane, height: area.height - banner.height}};
}
