import {Box} from 'ink';
import type {ReactNode} from 'react';
import {Keyboard, type KeyboardState} from '../../../ui/components/keyboard.tsx';
import {Lines} from '../../../ui/components/lines.tsx';
import {Timer} from '../../../ui/components/timer.tsx';
import type {PlayScreenProps} from '../../../ui/game-module.ts';
import {type Line, measureLine} from '../../../ui/line.ts';
import type {PlayLayout} from './layout.ts';
import type {Mark} from './marks.ts';
import {OpponentList} from './opponents.tsx';
import type {RaceView} from './view.ts';

type PanelContent = Pick<PlayScreenProps<RaceView>, 'view' | 'seat' | 'players' | 'countdown'> & {
	/** Explains the marks, where there is room. */
	legend: readonly Line[];
};

/** The minimum and maximum rows of each block other than the keyboard, in the order in which they get spare rows. */
function getRowLimits({view, players, countdown, legend}: PanelContent): [min: number, max: number][] {
	const opponentCount = players.length - 1;
	return [
		countdown ? [1, 1] : [0, 0],
		view.hasClue ? [2, 3] : [0, 0],
		[Math.min(2, opponentCount), opponentCount],
		[0, legend.length],
	];
}

export function getPanelRows(content: PanelContent): {minRowCount: number; maxRowCount: number} {
	const limits = getRowLimits(content);
	return {
		minRowCount: limits.reduce((sum, [min]) => sum + min, 0),
		maxRowCount: limits.reduce((sum, [, max]) => sum + (max && max + 1), 0),
	};
}

type PanelBlocks = {gap: number; clueHeight: number; opponentHeight: number; hasLegend: boolean};

export function fitPanelBlocks(content: PanelContent, layout: PlayLayout): PanelBlocks {
	const limits = getRowLimits(content);
	const requiredBlockCount = limits.filter(([min]) => min > 0).length;
	let spareRowCount = layout.panel.height - layout.keyboard.height - getPanelRows(content).minRowCount;
	const gap = Number(spareRowCount >= requiredBlockCount);
	spareRowCount -= gap * requiredBlockCount;
	const [, clueHeight = 0, opponentHeight = 0, legendHeight = 0] = limits.map(([min, max]) => {
		const addedRowCount = Math.min(spareRowCount, max - min);
		spareRowCount -= addedRowCount;
		return min + addedRowCount;
	});
	const {legend} = content;
	const hasLegend =
		legendHeight === legend.length &&
		spareRowCount >= gap &&
		legend.every(line => measureLine(line) <= layout.panel.width);
	return {gap, clueHeight, opponentHeight, hasLegend};
}

type PlayPanelProps = PanelContent & {
	keyboard: KeyboardState;
	marks: Readonly<Record<string, Mark | undefined>>;
	clueLines: Line[];
	layout: PlayLayout;
};

/** The timer, the keyboard, the clue, the opponents and the legend. */
export function PlayPanel(props: PlayPanelProps): ReactNode {
	const {view, seat, players, countdown, legend, keyboard, marks, layout} = props;
	const {width, height} = layout.panel;
	const {gap, clueHeight, opponentHeight, hasLegend} = fitPanelBlocks(props, layout);
	const clueLines: Line[] = view.clue ? props.clueLines : [{text: 'The clue comes later.', tone: 'muted'}];

	return (
		<Box width={width} height={height} flexDirection="column" alignItems="center" justifyContent="center" rowGap={gap}>
			{countdown && <Timer countdown={countdown} width={width} />}
			<Keyboard keyboard={keyboard} marks={marks} layout={layout.keyboard} />
			{clueHeight > 0 && <Lines lines={clueLines} width={width} height={clueHeight} />}
			{opponentHeight > 0 && (
				<OpponentList view={view} seat={seat} players={players} width={width} height={opponentHeight} />
			)}
			{hasLegend && <Lines lines={legend} />}
		</Box>
	);
}
