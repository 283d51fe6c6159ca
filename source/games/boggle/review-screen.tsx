import {Box} from 'ink';
import {type ReactNode, useMemo} from 'react';
import type {ViewerSeat} from '../../engine/rules.ts';
import {Definition} from '../../ui/components/definition.tsx';
import {Frame} from '../../ui/components/frame.tsx';
import {Lines} from '../../ui/components/lines.tsx';
import {List} from '../../ui/components/list.tsx';
import {getVerdictHeight, Verdict} from '../../ui/components/verdict.tsx';
import type {ReviewScreenProps} from '../../ui/game-module.ts';
import {useLayout} from '../../ui/hooks/use-layout.ts';
import {useSelection} from '../../ui/hooks/use-selection.ts';
import {type Line, measureLine, spreadLine, styleLine} from '../../ui/line.ts';
import {wrapText} from '../../ui/text-layout.ts';
import {capitalize} from '../../utils/format.ts';
import {Board} from './board.tsx';
import {fitBoardAndPanel} from './layout.ts';
import {getReviewRows, type ReviewRow} from './review-rows.ts';
import {createSummary, type Summary} from './review-summary.ts';
import {findPath} from './trace.ts';
import type {View} from './view.ts';

const definitionHeight = 2;
const maxDetailHeight = 3;
const minColumnWidth = 22;
/** A rank row in an arena also has a word. */
const minArenaColumnWidth = 36;

/** Drops `word` if the row is wider than `width`. Selecting the row still shows it, with its definition. */
function formatRankRow({text, word = '', points}: ReviewRow & {type: 'rank'}, width: number, isOwn: boolean): Line {
	const detail = `${word.toUpperCase()} ${String(points).padStart(3)}`;
	const line = spreadLine(text, word && measureLine([text, detail]) < width ? detail : String(points), width);
	return isOwn ? styleLine(line, {tone: 'accent', bold: true}) : line;
}

function formatRow(row: ReviewRow, width: number, seat: ViewerSeat, {inArena, foundWords}: View): Line {
	if (row.type === 'heading') return {text: row.text, tone: 'muted', bold: true};
	if (row.type === 'rank') return formatRankRow(row, width, row.seat === seat);
	const {text, points} = row;
	// An arena's headings say who found a word, so the mark is left for the player's own.
	const mark = inArena && !foundWords.some(({word}) => word === row.word) ? undefined : row.mark;
	if (mark === 'struck')
		return spreadLine(
			[
				{text: '✗ ', tone: 'muted'},
				{text, tone: 'muted', strikethrough: true},
			],
			'0',
			width,
		);
	const word: Line = mark === 'found' ? {text: `✓ ${text}`, tone: 'good', bold: true} : `  ${text}`;
	return spreadLine(word, {text: String(points), tone: mark ? 'good' : 'muted'}, width);
}

/** Drops the points, and then the first word of the label, if the line is wider than `width`. */
function formatHighlight({label, word, points}: Summary['highlights'][number], width: number): Line {
	const labels = [label.padEnd(11), label, capitalize(label.split(' ').at(-1) ?? '')];
	const text = labels.find(candidate => candidate.length + word.length < width) ?? '';
	const line: Line = [
		{text: `${text} `, tone: 'muted'},
		{text: word.toUpperCase(), bold: true},
	];
	const pointsLine: Line = {text: ` +${points}`, tone: 'muted'};
	return [line, measureLine([line, pointsLine]) <= width && pointsLine];
}

export function ReviewScreen({view, seat, players, outcomes, dictionary}: ReviewScreenProps<View>): ReactNode {
	const {grid, review} = view;
	const area = useLayout();
	const {headline, detail, tone, isComplete, highlights} = useMemo(
		() => createSummary({view, seat, players, outcomes}),
		[view, seat, players, outcomes],
	);
	const rows = getReviewRows(view, players, dictionary);
	// In one row the headline would leave no room for the rank and the percentage.
	const verdictHeight = Math.max(2, getVerdictHeight(area.height));
	const gap = Number(verdictHeight > 2);
	// In a narrow or a high window the definition spans the board and the list, and otherwise it is below the list.
	const isDefinitionWide = area.width < 70 || area.height >= 36;
	// `Verdict` has one row for its detail, and the winners' names can need more.
	const [firstDetailLine, ...extraDetailLines] = wrapText(detail, area.width, maxDetailHeight);
	const headerHeight = verdictHeight + extraDetailLines.length + gap;
	const bodyHeight = area.height - headerHeight - (isDefinitionWide ? definitionHeight + gap : 0);
	const limits = {minPanel: {width: Math.max(minColumnWidth - 2, Math.floor(area.width / 3)), height: 6}, rowGap: gap};
	const {board, panel, isStacked, contentWidth} = fitBoardAndPanel({...area, height: bodyHeight}, grid, limits);
	const highlightHeight = highlights.length && highlights.length + Number(panel.height >= 14);
	const listHeight = panel.height - highlightHeight - (isDefinitionWide ? 0 : definitionHeight + gap);
	const columnCount = Math.max(
		1,
		Math.floor((panel.width - 1) / (view.inArena ? minArenaColumnWidth : minColumnWidth)),
	);
	const {index, select, binding} = useSelection(rows.length, {
		hintText: 'words',
		pageSize: listHeight * columnCount,
		initialIndex: view.inArena ? rows.findIndex(row => row.type === 'rank' && row.seat === seat) : 0,
		canSelect: row => rows[row]?.type !== 'heading',
	});
	const selectedRow = rows[index];
	const word = (selectedRow?.type !== 'heading' && selectedRow?.word) || '';
	const score = seat === undefined ? undefined : review?.scores[seat];
	const definition = (
		<Box height={definitionHeight} marginTop={gap} flexShrink={0}>
			{word && (
				<Definition
					word={word}
					clue={review?.listWords.find(entry => entry.word === word)?.clue}
					dictionary={dictionary}
					width={isDefinitionWide ? contentWidth : panel.width}
					rows={definitionHeight}
				/>
			)}
		</Box>
	);

	return (
		<Frame
			status={score === undefined ? '' : `Score ${score}`}
			keymap={[{...binding, hint: ['↑↓ PgUp PgDn', 'words']}]}
		>
			<Verdict
				headline={headline}
				detail={firstDetailLine}
				tone={tone}
				isCelebration={isComplete}
				width={area.width}
				height={verdictHeight}
			/>
			{extraDetailLines.length > 0 && <Lines lines={extraDetailLines} width={area.width} align="center" />}
			<Box width={contentWidth} alignSelf="center" flexDirection="column" marginTop={gap}>
				<Box
					flexDirection={isStacked ? 'column' : 'row'}
					justifyContent="space-between"
					alignItems="center"
					rowGap={gap}
				>
					<Board grid={grid} size={board.size} path={findPath(grid, word) ?? []} />
					<Box flexDirection="column">
						<Lines
							lines={highlights.map(highlight =>
								formatHighlight({...highlight, word: dictionary.getSpelling(highlight.word)}, panel.width),
							)}
							width={panel.width}
							height={highlightHeight}
						/>
						<List
							items={rows}
							index={index}
							width={panel.width}
							height={listHeight}
							columnCount={columnCount}
							formatItem={(row, width) => formatRow(row, width, seat, view)}
							onClick={select}
						/>
						{!isDefinitionWide && definition}
					</Box>
				</Box>
				{isDefinitionWide && definition}
			</Box>
		</Frame>
	);
}
