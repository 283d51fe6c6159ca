import {Box} from 'ink';
import type {ReactNode} from 'react';
import {Frame} from '../../ui/components/frame.tsx';
import {Lines} from '../../ui/components/lines.tsx';
import {List} from '../../ui/components/list.tsx';
import {TilePhrase} from '../../ui/components/tile-grid.tsx';
import {getVerdictHeight, Verdict} from '../../ui/components/verdict.tsx';
import type {ReviewScreenProps} from '../../ui/game-module.ts';
import {type Area, useLayout} from '../../ui/hooks/use-layout.ts';
import {useSelection} from '../../ui/hooks/use-selection.ts';
import {type Line, spreadLine, styleLine} from '../../ui/line.ts';
import {wrapText} from '../../ui/text-layout.ts';
import {fitPhrase} from '../../ui/tile-layout.ts';
import {createReviewRows, type ReviewRow, summarizeRound} from './review-rows.ts';
import type {View} from './view.ts';

const paneGap = 3;
const stackedPaneHeight = 3;

function formatRow({label, value = '', details, isOwn}: ReviewRow, width: number): Line {
	const line = spreadLine(label, value, width);
	if (isOwn) return styleLine(line, {tone: 'accent', bold: true});
	return details ? line : styleLine(line, {tone: 'muted', bold: true});
}

/** The text has priority over the tiles, because it can name a whole class. */
function DetailPane({row: {tiles, details = []}, area}: {row: ReviewRow; area: Area}): ReactNode {
	const lines = wrapText(details.join('\n'), Math.min(area.width, 76), area.height);
	const gap = Number(area.height > stackedPaneHeight);
	const tileArea = {...area, height: Math.min(11, area.height - lines.length - gap)};
	const tileHeight =
		tiles &&
		fitPhrase(
			tileArea,
			tiles.map(({text}) => text),
		).height;
	return (
		<Box flexDirection="column" width={area.width} height={area.height} rowGap={gap}>
			{tiles && tileHeight !== undefined && tileHeight <= tileArea.height && (
				<TilePhrase tiles={tiles} area={{...area, height: tileHeight}} align="left" />
			)}
			<Lines lines={lines} width={area.width} />
		</Box>
	);
}

export function ReviewScreen(snapshot: ReviewScreenProps<View>): ReactNode {
	const area = useLayout();
	const rows = createReviewRows(snapshot);
	const {headline, detail, isPerfect} = summarizeRound(snapshot);
	const verdictHeight = Math.max(3, getVerdictHeight(area.height));
	const gap = Number(area.height >= 17);
	const width = Math.min(area.width, 150);
	const height = Math.min(area.height - verdictHeight - gap, Math.max(rows.length, 14));
	const isStacked = width < 70;
	const listSize = isStacked
		? {width, height: height - stackedPaneHeight}
		: {width: Math.min(48, Math.round(width * 0.42)), height};
	const paneSize = isStacked ? {width, height: stackedPaneHeight} : {width: width - listSize.width - paneGap, height};
	const {index, select, binding} = useSelection(rows.length, {
		hintText: 'details',
		pageSize: listSize.height,
		initialIndex: rows.findIndex(({isOwn}) => isOwn),
		canSelect: row => rows[row]?.details !== undefined,
	});
	const row = rows[index];

	return (
		<Frame status={snapshot.view.inRoom ? undefined : ''} keymap={[binding]}>
			<Verdict
				headline={headline}
				detail={detail}
				tone={isPerfect ? 'good' : 'accent'}
				isCelebration={isPerfect}
				width={area.width}
				height={verdictHeight}
			/>
			<Box flexDirection={isStacked ? 'column' : 'row'} alignSelf="center" marginTop={gap} columnGap={paneGap}>
				<List items={rows} index={index} {...listSize} onClick={select} formatItem={formatRow} />
				{row && <DetailPane row={row} area={{...area, ...paneSize}} />}
			</Box>
		</Frame>
	);
}
