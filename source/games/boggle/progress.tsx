import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import {getPlayerName} from '../../engine/rules.ts';
import {formatProgressBars} from '../../ui/charts.ts';
import {Lines} from '../../ui/components/lines.tsx';
import {Roster} from '../../ui/components/roster.tsx';
import {Verdict} from '../../ui/components/verdict.tsx';
import type {PlayScreenProps} from '../../ui/game-module.ts';
import {type Line, measureLine, spreadLine, styleLine} from '../../ui/line.ts';
import {wrapText} from '../../ui/text-layout.ts';
import {formatCount} from '../../utils/format.ts';
import {selectVisibleStandings} from '../shared/ranking.ts';
import type {Rank} from './ranks.ts';
import type {View} from './view.ts';

const minColumnWidth = 14;
const minBarsWidth = 24;

/** Fills rows with as many cells of at least `minWidth` as fit in `width`. */
function formatColumns<Item>(
	items: Item[],
	{width, minWidth, gap}: {width: number; minWidth: number; gap: number},
	formatItem: (item: Item, width: number) => Line,
): Line[] {
	const columnCount = Math.max(1, Math.floor((width + gap) / (minWidth + gap)));
	const columnWidth = Math.floor((width + gap) / columnCount) - gap;
	const cells = items.map((item, index) => [index % columnCount > 0 && ' '.repeat(gap), formatItem(item, columnWidth)]);
	return Array.from({length: Math.ceil(cells.length / columnCount)}, (_, row) =>
		cells.slice(row * columnCount, (row + 1) * columnCount),
	);
}

/** The longest wording that fits in `width`. */
function formatRank({name, next}: Rank, width: number): Line {
	const details = next
		? [
				`${formatCount(next.missingPoints, 'point')} to ${next.name}`,
				`${next.missingPoints} to ${next.name}`,
				`${next.missingPoints} to go`,
			]
		: ['the top rank'];
	const detail = details.map(text => ` · ${text}`).find(text => measureLine([name, text]) <= width);
	return [
		{text: name, tone: 'close', bold: true},
		{text: detail ?? '', tone: 'muted'},
	];
}

/** One bar per word length, or only the counts if the bars do not fit in `width` and `height`. */
function formatLengths({lengths}: View, width: number, height: number): Line[] {
	const rows = lengths.map(({length, includesLonger, foundCount, totalCount}) => ({
		label: `${length}${includesLonger ? '+' : ''}`,
		value: foundCount,
		total: totalCount,
	}));
	if (width >= minBarsWidth && rows.length <= height) {
		const barRows = rows.map(row => ({...row, label: `${row.label} letters`}));
		return formatProgressBars(barRows, width);
	}
	return formatColumns(rows, {width, minWidth: 8, gap: 1}, ({label, value, total}, cellWidth) => [
		{text: label.padEnd(2, ':'), tone: 'muted'},
		{text: ` ${value}/${total}`.padEnd(cellWidth - 2), tone: value === total ? 'good' : undefined},
	]).slice(0, height);
}

/** The list's clues, unsolved ones first. If they need more than `height` rows, `pageIndex` cycles through them. */
function formatClues({clues}: View, width: number, height: number, pageIndex: number): Line[] {
	const lines = clues
		.toSorted((a, b) => Number(a.isFound) - Number(b.isFound))
		.flatMap(({label, clue, isFound}): Line[] => {
			const heading = label.toUpperCase();
			if (isFound) return [{text: `✓ ${heading}`, tone: 'good'}];
			return wrapText(`${heading} ${clue ?? ''}`.trim(), width - 2).map((text, index) =>
				index > 0 ? `  ${text}` : [{text: `- ${heading}`, tone: 'accent', bold: true}, text.slice(heading.length)],
			);
		});
	const pageHeight = Math.max(1, height - 1);
	const pageCount = Math.ceil(lines.length / pageHeight);
	const start = (pageIndex % pageCount) * pageHeight;
	const title: Line = {text: `List ${clues.filter(({isFound}) => isFound).length}/${clues.length}`, bold: true};
	const titleLine = spreadLine(title, pageCount > 1 && {text: 'PgDn', tone: 'muted'}, width);
	const pageLines = lines.slice(start, start + pageHeight);
	return height > 1 ? [titleLine, ...pageLines] : pageLines.slice(0, height);
}

/** The player's words, newest first. */
function formatFoundWords({foundWords}: View, width: number): Line[] {
	return formatColumns(foundWords.toReversed(), {width, minWidth: minColumnWidth, gap: 4}, (entry, cellWidth) => {
		const cell = spreadLine(entry.word, {text: String(entry.points), tone: 'muted'}, cellWidth);
		return entry === foundWords.at(-1) ? styleLine(cell, {tone: 'good', bold: true}) : cell;
	});
}

type ProgressProps = {view: View; width: number; height: number; cluePageIndex: number} & Pick<
	PlayScreenProps,
	'seat' | 'players'
>;

/** The part of the side panel below the timer: the rank, the roster, the clues or the progress by length, and the words found. */
export const Progress = memo(function Progress({
	view,
	seat,
	players,
	width,
	height,
	cluePageIndex,
}: ProgressProps): ReactNode {
	const hasRoster = players.length > 1;
	const hasClues = view.clues.length > 0;
	const gap = Number(height >= (hasRoster ? 13 : 10) + (hasClues ? 8 : 0));
	const bodyHeight = height - 1 - gap * (hasRoster ? 4 : 3);
	const rosterHeight = hasRoster ? Math.min(players.length, Math.ceil(bodyHeight / (hasClues ? 4 : 2))) : 0;
	const standings = view.inArena ? selectVisibleStandings(view.standings, seat, rosterHeight) : view.standings;
	const rosterRows = standings.map(({seat: rowSeat, rank, score}) => ({
		name: `${view.inArena ? `${rank}. ` : ''}${getPlayerName(players, rowSeat)}`,
		detail: String(score),
		isActive: rowSeat === seat,
	}));
	const goalLines = hasClues
		? formatClues(view, width, Math.max(0, bodyHeight - rosterHeight), cluePageIndex)
		: formatLengths(view, width, Math.max(0, bodyHeight - rosterHeight - 2));
	const listHeight = bodyHeight - rosterHeight - goalLines.length;
	const heading: Line[] = listHeight > 2 ? [{text: `Found ${view.foundWords.length}`, bold: true}] : [];
	return (
		<Box flexDirection="column" flexShrink={0} paddingTop={gap} rowGap={gap} height={height}>
			<Lines lines={[formatRank(view.rank, width)]} width={width} />
			{rosterHeight > 0 && <Roster rows={rosterRows} width={width} height={rosterHeight} />}
			{view.hasAllCommonWords && goalLines.length > 0 ? (
				<Verdict
					isCelebration
					headline="Bravo"
					detail="Every common word found"
					width={width}
					height={goalLines.length}
				/>
			) : (
				<Lines lines={goalLines} width={width} height={goalLines.length} />
			)}
			<Lines lines={[...heading, ...formatFoundWords(view, width)]} width={width} height={listHeight} />
		</Box>
	);
});
