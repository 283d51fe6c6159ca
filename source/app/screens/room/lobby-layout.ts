import {type RoomSnapshot, roomCodeLength} from '../../../engine/room.ts';
import type {Area} from '../../../ui/hooks/use-layout.ts';
import {wrapText} from '../../../ui/text-layout.ts';
import {fitTiles, type TileLayout} from '../../../ui/tile-layout.ts';

const maxContentWidth = 100;
const maxBodyHeight = 15;
const minSideBySideWidth = 68;
const minMemberRowCount = 3;
const reactionRowCount = 1;
/** Boggle's. The code's tiles leave room for as many options in every game, so that changing the game moves nothing. */
const maxOptionCount = 9;

type Pane = {width: number; height: number};

type LobbyLayout = {
	width: number;
	gap: number;
	/** Undefined if the window is too low for the code's tiles and their caption. */
	codeTiles: TileLayout | undefined;
	commandLines: string[];
	noticeLines: string[];
	isStacked: boolean;
	/** Each pane has one more row for its heading. */
	hasHeadings: boolean;
	options: Pane;
	members: Pane;
	/** The rows below the options, for the rules. */
	rulesHeight: number;
	messageHeight: number;
};

/** From the top: the code, the command that joins, the notice, the options beside or above the members, the message and the reactions. */
export function getLobbyLayout(
	area: Area,
	{joinCommand, reportNotice}: RoomSnapshot,
	optionCount: number,
): LobbyLayout {
	const width = Math.min(area.width, maxContentWidth);
	const gap = Number(area.height >= 17);
	const isStacked = width < minSideBySideWidth;
	const hasHeadings = !isStacked || area.height >= 24;
	const headingHeight = Number(hasHeadings);
	const messageHeight = width < 48 ? 3 : 2;
	const commandLines = wrapText(joinCommand, width);
	const noticeLines = wrapText(reportNotice, width, 2);
	const invitationHeight = commandLines.length + noticeLines.length;
	const stackedExtraHeight = isStacked ? 1 + headingHeight : 0;
	const footHeight = messageHeight + reactionRowCount;
	const freeHeight = area.height - invitationHeight - footHeight - 3 * gap - headingHeight - stackedExtraHeight;
	const spareHeight = freeHeight - maxOptionCount - (isStacked ? minMemberRowCount : 0) - 1 - gap;
	const tileArea = {...area, width, height: Math.min(spareHeight, Math.floor(area.height / 4))};
	const codeTiles = tileArea.height > 0 ? fitTiles(tileArea, roomCodeLength, 1) : undefined;
	const bodyHeight = Math.min(maxBodyHeight, freeHeight - (codeTiles ? codeTiles.height + 1 + gap : 0));
	const optionsHeight = Math.min(optionCount, bodyHeight - (isStacked ? minMemberRowCount : 0));
	const membersWidth = isStacked ? width : 30;
	return {
		width,
		gap,
		codeTiles,
		commandLines,
		noticeLines,
		messageHeight,
		isStacked,
		hasHeadings,
		options: {width: isStacked ? width : width - membersWidth - 3, height: optionsHeight},
		members: {width: membersWidth, height: bodyHeight - (isStacked ? optionsHeight : 0)},
		rulesHeight: isStacked ? 0 : bodyHeight - optionsHeight,
	};
}
