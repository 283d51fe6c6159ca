import type {Language} from '../../../dictionary/language.ts';
import {fitKeyboard} from '../../../ui/components/keyboard.tsx';
import {getVerdictHeight} from '../../../ui/components/verdict.tsx';
import type {Area} from '../../../ui/hooks/use-layout.ts';
import type {TileLayout} from '../../../ui/tile-layout.ts';

const maxContentWidth = 170;
const maxStageHeight = 30;
export const columnGap = 4;
/** A keyboard of 39 columns and a roster need this many columns side by side. */
const minSideBySideWidth = 66;
const minPanelWidth = 23;
export const captionHeight = 2;

type PlayLayout = {
	width: number;
	gap: number;
	/** The panel is above the controls instead of beside them. */
	isStacked: boolean;
	/** The rows of the headline, and those of the message. */
	textHeight: number;
	stage: Area;
	keyboard: TileLayout;
	/** The keyboard and the prompt. */
	controls: Area;
	/** The roster and the move log. */
	panel: Area;
};

function getMaxKeyboardHeight(height: number): number {
	if (height >= 44) return 11;
	if (height >= 31) return 9;
	return height >= 21 ? 5 : 3;
}

/** A window below 17 rows has room for only one row of keys. */
export const getKeyboardRows = ({height}: Area, {keyboardRows, alphabet}: Language): readonly string[] =>
	height >= 17 ? keyboardRows : [alphabet];

export function getPlayLayout(area: Area, language: Language): PlayLayout {
	const keyboardRows = getKeyboardRows(area, language);
	const width = Math.min(area.width, maxContentWidth);
	const isStacked = width < minSideBySideWidth;
	const gap = Number(area.height >= 21);
	const textHeight = width < 76 ? 2 : 1;
	// Four columns per key leave a gap between keys.
	const keyboardWidth = keyboardRows.length > 1 ? 4 * Math.max(...keyboardRows.map(row => row.length)) - 1 : 39;
	const keyboard = fitKeyboard(
		{
			width: isStacked ? width : Math.min(width - columnGap - minPanelWidth, Math.max(keyboardWidth, width * 0.55)),
			height: keyboardRows.length > 1 ? getMaxKeyboardHeight(area.height) : 1,
		},
		keyboardRows,
	);
	const controlsWidth = isStacked ? width : Math.max(39, keyboard.width);
	const controls = {...area, width: controlsWidth, height: keyboard.height + gap + 1};
	// The timer and the buttons have one row each.
	const freeHeight = area.height - 2 - 2 * textHeight - captionHeight - gap - controls.height;
	const panel = isStacked
		? {...area, width, height: Math.max(1, Math.floor(freeHeight / 3))}
		: {...controls, width: width - controlsWidth - columnGap};
	const stage = {...area, width, height: Math.min(maxStageHeight, freeHeight - (isStacked ? panel.height : 0))};
	return {width, gap, isStacked, textHeight, stage, keyboard, controls, panel};
}

type ReviewLayout = {
	verdictHeight: number;
	gap: number;
	isStacked: boolean;
	stage: Area;
	notes: Area;
	roster: Area;
	log: Area;
};

export function getReviewLayout(area: Area, playerCount: number, entryCount: number): ReviewLayout {
	const width = Math.min(area.width, 96);
	const isStacked = width < minSideBySideWidth;
	const verdictHeight = Math.max(isStacked ? 3 : 2, getVerdictHeight(area.height));
	const gap = Number(area.height >= 24);
	const notes = {...area, width: Math.min(width, 76), height: isStacked && area.height >= 14 ? 4 : 3};
	const freeHeight = area.height - verdictHeight - notes.height - 2 * gap;
	const rowCount = isStacked ? playerCount + Math.max(1, entryCount) : Math.max(playerCount, entryCount);
	const panelHeight = Math.max(2, Math.min(rowCount, Math.max(4, Math.floor(freeHeight * 0.45))));
	const stageHeight = Math.min(maxStageHeight, freeHeight - panelHeight);
	const roster = isStacked
		? {...area, width, height: playerCount < panelHeight ? playerCount : panelHeight >> 1}
		: {...area, width: 27, height: panelHeight};
	const log = isStacked
		? {...roster, height: panelHeight - roster.height}
		: {...roster, width: width - roster.width - columnGap};
	const stage = {...area, width: Math.min(area.width, maxContentWidth), height: stageHeight};
	return {verdictHeight, gap, isStacked, stage, notes, roster, log};
}
