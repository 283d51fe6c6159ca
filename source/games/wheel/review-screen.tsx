import {Box} from 'ink';
import type {ReactNode} from 'react';
import {Frame} from '../../ui/components/frame.tsx';
import {Lines} from '../../ui/components/lines.tsx';
import {Roster} from '../../ui/components/roster.tsx';
import {getVerdictHeight, Verdict} from '../../ui/components/verdict.tsx';
import type {ReviewScreenProps} from '../../ui/game-module.ts';
import {useLayout} from '../../ui/hooks/use-layout.ts';
import {type Line, spreadLine, styleLine} from '../../ui/line.ts';
import {measurePhraseHeight, PhraseTiles} from '../shared/hidden-phrase/phrase-tiles.tsx';
import {rankScores} from '../shared/ranking.ts';
import {formatDollars} from './constants.ts';
import {getResultMessage} from './messages.ts';
import type {View} from './state.ts';

export function ReviewScreen(snapshot: ReviewScreenProps<View>): ReactNode {
	const area = useLayout();
	const width = Math.min(area.width, 64);
	const {view, players, seat} = snapshot;
	const {secrets = [], wins, banks} = view;
	const rankingRows = rankScores(banks).map(({seat: rankedSeat, rank, score}) => ({
		name: `${rank}. ${players[rankedSeat]?.name}`,
		detail: formatDollars(score),
		isActive: rankedSeat === seat,
	}));
	const historyLines = secrets.map(({text}, index) => {
		const win = wins[index];
		const result = win ? `${players[win.seat]?.name} ${formatDollars(win.prize)}` : 'unsolved';
		return spreadLine(`  ${index + 1}  ${text}`, {text: result, tone: win ? 'good' : 'muted'}, width);
	});
	const formatTitles = (left: string, right: string): Line =>
		styleLine(spreadLine(`  ${left}`, right, width), {tone: 'muted'});
	const verdictHeight = Math.max(3, getVerdictHeight(area.height));
	const gap = Number(area.height >= 17);
	const freeHeight = area.height - verdictHeight - historyLines.length - 2 - rankingRows.length - 3 * gap;
	const phrase = {text: secrets.at(-1)?.text ?? ''};
	const phraseHeight = measurePhraseHeight(phrase, {...area, height: freeHeight});
	const {text, tone} = getResultMessage(snapshot);

	return (
		<Frame keymap={[]}>
			<Box flexDirection="column" alignItems="center" rowGap={gap}>
				<Verdict
					headline={tone === 'good' ? 'Winner' : 'Game over'}
					detail={text}
					tone={tone === 'good' || tone === 'bad' ? tone : 'accent'}
					width={area.width}
					height={verdictHeight}
				/>
				{phraseHeight <= freeHeight && <PhraseTiles {...phrase} {...area} height={phraseHeight} />}
				<Lines lines={[formatTitles('Round', 'Solved by'), ...historyLines]} width={width} />
				<Box flexDirection="column">
					{freeHeight >= 0 && <Lines lines={[formatTitles('Ranking', 'Bank')]} width={width} />}
					<Roster rows={rankingRows} width={width} height={rankingRows.length} />
				</Box>
			</Box>
		</Frame>
	);
}
