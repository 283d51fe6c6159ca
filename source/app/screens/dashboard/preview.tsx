import {Box} from 'ink';
import type {ReactNode} from 'react';
import {BigText} from '../../../ui/components/big-text.tsx';
import {Buttons, type ButtonsState} from '../../../ui/components/buttons.tsx';
import {Lines} from '../../../ui/components/lines.tsx';
import type {Area} from '../../../ui/hooks/use-layout.ts';
import {wrapLines} from '../../../ui/line.ts';
import {useApp} from '../../app-context.ts';
import {GamePictureView, minPictureSize} from '../game-picture.tsx';
import {paneGap} from './layout.ts';
import type {MenuEntry} from './menu.ts';
import {formatRecords, fullRecordsWidth} from './records.ts';

const minRecordsWidth = 22;

type PreviewProps = {entry: MenuEntry; today: string; area: Area; buttonRow: ButtonsState};

/** What an entry is, what it looks like and the player's record in it. A low `area` keeps the summary and buttons. */
export function Preview({entry, today, area, buttonRow}: PreviewProps): ReactNode {
	const {profile} = useApp().environment;
	const {width, height} = area;
	const titleHeight = area.hasBlockText && height >= 34 ? 4 : Number(height > 4);
	const summaryHeight = Math.min(width < 47 ? 3 : 2, height - titleHeight - 1);
	const gap = Number(height >= 14);
	const bodyHeight = height - titleHeight - summaryHeight - 1 - 2 * gap;
	const hasBody = bodyHeight >= minPictureSize.height;
	const recordsWidth = width - paneGap - fullRecordsWidth >= 40 ? fullRecordsWidth : minRecordsWidth;
	const hasRecordsPane = width >= minPictureSize.width + paneGap + recordsWidth;
	const records = hasBody && hasRecordsPane ? formatRecords(entry, profile, today, recordsWidth) : [];
	const recordLines = bodyHeight >= 2 * records.length + 2 ? records.flatMap(line => ['', line]).slice(1) : records;
	const pictureWidth = records.length > 0 ? width - recordsWidth - paneGap : width;
	const summaryLines = wrapLines({text: entry.summary, tone: 'muted'}, width, summaryHeight);
	return (
		<Box width={width} height={height} flexShrink={0} flexDirection="column" justifyContent="space-between">
			<Box flexDirection="column" rowGap={Number(titleHeight > 1)}>
				{titleHeight > 0 && <BigText text={entry.title} width={width} height={Math.max(1, titleHeight - 1)} />}
				<Lines lines={summaryLines} width={width} height={summaryHeight} />
			</Box>
			{hasBody && (
				<Box height={bodyHeight} flexShrink={0} alignItems="center" columnGap={paneGap}>
					<GamePictureView
						picture={entry.picture}
						hasBlockText={area.hasBlockText}
						width={pictureWidth}
						height={bodyHeight}
					/>
					{records.length > 0 && <Lines lines={recordLines.slice(0, bodyHeight)} width={recordsWidth} />}
				</Box>
			)}
			<Buttons {...buttonRow} width={width} />
		</Box>
	);
}
