import {Box} from 'ink';
import type {ReactNode} from 'react';
import {foldWord} from '../../../dictionary/language.ts';
import type {MatchSnapshot} from '../../../engine/match-client.ts';
import {getPlayerName} from '../../../engine/rules.ts';
import {Definition} from '../../../ui/components/definition.tsx';
import {Frame} from '../../../ui/components/frame.tsx';
import {Lines} from '../../../ui/components/lines.tsx';
import {List} from '../../../ui/components/list.tsx';
import {getVerdictHeight, Verdict} from '../../../ui/components/verdict.tsx';
import type {ReviewScreenProps} from '../../../ui/game-module.ts';
import {useLayout} from '../../../ui/hooks/use-layout.ts';
import {useSelection} from '../../../ui/hooks/use-selection.ts';
import {type Line, spreadLine, styleLine} from '../../../ui/line.ts';
import {wrapText} from '../../../ui/text-layout.ts';
import {capitalize, formatCount} from '../../../utils/format.ts';
import {PhraseTiles} from '../hidden-phrase/phrase-tiles.tsx';
import {createVerdict} from '../verdict.ts';
import type {AttemptStatus} from './attempt.ts';
import {formatStatuses} from './board-text.ts';
import type {View} from './view.ts';

/** A row with no `details` is a heading. */
type Row = {label: Line; value: string; details?: string[]; secretText?: string};

const failureLabels = [
	['failed', 'Missed'],
	['unfinished', 'Not finished'],
] as const;

const formatColumns = (solved: number | string, failed: number | string): string => solved + String(failed).padStart(8);

function formatFailureLines(getNames: (status: AttemptStatus) => string[], labelSuffix: string): string[] {
	return failureLabels.flatMap(([status, label]) => {
		const names = getNames(status);
		return names.length > 0 ? `${label}${labelSuffix}: ${names.join(', ')}` : [];
	});
}

/** Only the host (seat 0) sees who failed which secret. The others see their own statuses and the totals. */
function createRows({view: {secrets = [], standings, noun}, seat, players}: MatchSnapshot<View>): Row[] {
	const ownStanding = standings.find(standing => standing.seat === seat);
	const secretRows = secrets.map(({text}, index): Row => {
		const getPlayerNames = (status: AttemptStatus): string[] =>
			standings
				.filter(({statuses}) => statuses[index] === status)
				.map(standing => getPlayerName(players, standing.seat));
		const mark = ownStanding && [formatStatuses(ownStanding.statuses.slice(index, index + 1)), ' '];
		const details = [text, ...(seat === 0 ? formatFailureLines(getPlayerNames, ' by') : [])];
		return {
			label: [mark, text],
			value: formatColumns(getPlayerNames('solved').length, getPlayerNames('failed').length),
			details,
			secretText: text,
		};
	});
	const rankingRows = standings.map(({seat: racerSeat, rank, score, statuses}): Row => {
		const name = getPlayerName(players, racerSeat);
		const getSecretTexts = (status: AttemptStatus): string[] =>
			secrets.filter((_, index) => statuses[index] === status).map(({text}) => text);
		const summary = `${name} solved ${getSecretTexts('solved').length} of ${secrets.length}.`;
		const details = [summary, ...(seat === 0 || seat === racerSeat ? formatFailureLines(getSecretTexts, '') : [])];
		return {label: `${rank}. ${name}`, value: String(score), details};
	});
	return [
		{label: `${capitalize(noun)}s`, value: formatColumns('Solved', 'Missed')},
		...secretRows,
		{label: 'Ranking', value: 'Points'},
		...rankingRows,
	];
}

function formatRow({label, value, details}: Row, width: number): Line {
	const line = spreadLine(label, value, width);
	return details ? line : styleLine(line, {tone: 'muted', bold: true});
}

export function RaceReviewScreen({dictionary, ...snapshot}: ReviewScreenProps<View>): ReactNode {
	const area = useLayout();
	const rows = createRows(snapshot);
	const verdictHeight = Math.max(3, getVerdictHeight(area.height));
	const gap = Number(area.height >= 17);
	const width = Math.min(area.width, 140);
	const height = Math.min(area.height - verdictHeight - gap, Math.max(rows.length + 4, 20));
	const isStacked = width < 70;
	const listSize = isStacked ? {width, height: height - 3} : {width: Math.min(56, width >> 1), height};
	const paneSize = isStacked ? {width, height: 3} : {width: width - listSize.width - 3, height};
	const {index, select, binding} = useSelection(rows.length, {
		hintText: 'details',
		pageSize: listSize.height,
		canSelect: row => rows[row]?.details !== undefined,
	});
	const {secretText = '', details = []} = rows[index] ?? {};
	const word = foldWord(secretText, dictionary.language);
	const tileHeight = secretText && paneSize.height >= 16 ? 6 : 0;
	const textHeight = paneSize.height - tileHeight;
	const hasDefinition = dictionary.getDefinitions(word).length > 0;
	const detailLines = wrapText(
		details.slice(Number(hasDefinition)).join('\n'),
		paneSize.width,
		textHeight - (hasDefinition ? Math.min(2, textHeight >> 1) : 0),
	);
	const {standings} = snapshot.view;
	// A round without `outcomes` is not counted, so it has no ranks.
	const own = snapshot.outcomes && standings.find(({seat}) => seat === snapshot.seat);
	const summary = own && `Number ${own.rank} of ${standings.length}, with ${formatCount(own.score, 'point')}.`;
	const {text, tone} = createVerdict(snapshot, {summary});

	return (
		<Frame keymap={[binding]}>
			<Verdict
				headline={own ? `Number ${own.rank}` : 'Results'}
				detail={text}
				tone={tone === 'good' ? 'good' : 'accent'}
				width={area.width}
				height={verdictHeight}
			/>
			<Box flexDirection={isStacked ? 'column' : 'row'} alignSelf="center" marginTop={gap} columnGap={3}>
				<List items={rows} index={index} {...listSize} onClick={select} formatItem={formatRow} />
				<Box flexDirection="column" {...paneSize}>
					{tileHeight > 0 && <PhraseTiles text={secretText} {...area} width={paneSize.width} height={tileHeight} />}
					{hasDefinition && (
						<Definition
							word={word}
							dictionary={dictionary}
							width={paneSize.width}
							rows={Math.min(4, textHeight - detailLines.length)}
						/>
					)}
					<Lines lines={detailLines} width={paneSize.width} />
				</Box>
			</Box>
		</Frame>
	);
}
