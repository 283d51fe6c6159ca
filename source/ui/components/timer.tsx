import {Box} from 'ink';
import {memo, type ReactNode, useEffect, useReducer} from 'react';
import type {Countdown} from '../../engine/clock.ts';
import {formatDuration} from '../../utils/format.ts';
import {formatProgressBar} from '../charts.ts';
import type {Area} from '../hooks/use-layout.ts';
import {fitLine, type Line, measureLine} from '../line.ts';
import {BigText} from './big-text.tsx';
import {Lines} from './lines.tsx';

const urgentSeconds = 10;

/** Re-renders at each whole second and after a freeze. Every timeout is computed from the deadline, so it cannot drift. */
export function useSecondsLeft(countdown: Countdown | undefined): number {
	const [, rerender] = useReducer((renderCount: number) => renderCount + 1, 0);
	const seconds = Math.ceil((countdown?.getRemainingMs() ?? 0) / 1000);
	useEffect(() => {
		if (!countdown || seconds === 0) return;
		const delayMs = countdown.getFrozenMs?.() || countdown.getRemainingMs() - (seconds - 1) * 1000;
		const timer = setTimeout(rerender, Math.max(1, Math.ceil(delayMs)));
		return () => clearTimeout(timer);
	});
	return seconds;
}

/** The rows to give a `Timer` in a panel of `area`. Block digits need 5, or 8 at twice the size. */
export function getTimerHeight({width, height, hasBlockText}: Area): number {
	if (hasBlockText && width >= 72 && height >= 32) return 8;
	if (hasBlockText && width >= 38 && height >= 12) return 5;
	return height >= 6 ? 2 : 1;
}

type TimerProps = {
	countdown: Countdown | undefined;
	/** Shown in place of `countdown`, such as "2 strikes left". */
	counter?: {value: number; total: number; label: string};
	width: number;
	/** From `getTimerHeight`. In one row the bar follows the time, and otherwise it has the last row. */
	height?: number;
	/** Shown at the right. */
	score?: number;
};

/** The time left and a bar. In the last ten seconds both are red, and the time has an exclamation mark. */
export const Timer = memo(function Timer({countdown, counter, width, height = 1, score}: TimerProps): ReactNode {
	const seconds = useSecondsLeft(countdown);
	const isFrozen = Boolean(countdown?.getFrozenMs?.());
	const isUrgent = countdown && !isFrozen && seconds <= urgentSeconds;
	const tone = isFrozen ? 'accent' : isUrgent ? 'bad' : undefined;
	const timeText = countdown ? formatDuration(seconds) + (isUrgent ? '!' : '') : String(counter?.value ?? '');
	const ratio = countdown ? (seconds * 1000) / countdown.durationMs : counter ? counter.value / counter.total : 0;
	const isLabelInline =
		counter !== undefined && height < 5 && `${timeText} ${counter.label} Score ${score}`.length <= width;
	const caption: Line = isFrozen
		? [{text: ' Frozen ', surface: 'head', bold: true}, ' ']
		: counter !== undefined && !isLabelInline && {text: `${counter.label} `, tone: 'muted'};
	const formatBar = (barWidth: number): Line =>
		fitLine([caption, formatProgressBar(ratio, barWidth - measureLine(caption), tone)], barWidth);

	if (height >= 5) {
		const scale = height >= 8 ? 2 : 1;
		const scoreWidth = score === undefined ? 0 : (String(score).length * 5 - 1) * scale;
		const label = score === undefined ? '' : 'Score  ';
		const labelLines = Array.from(
			{length: height - 2},
			(_, row): Line => row === height - 3 && {text: label, tone: 'muted'},
		);
		return (
			<Box flexDirection="column" flexShrink={0} rowGap={1}>
				<Box>
					<BigText text={timeText} tone={tone} width={width - scoreWidth - label.length} height={height - 2} />
					<Lines lines={labelLines} />
					<BigText text={String(score ?? '')} tone="good" width={scoreWidth} height={height - 2} />
				</Box>
				<Lines lines={[formatBar(width)]} />
			</Box>
		);
	}

	// The width of the time is constant, so that the bar does not move.
	const timeWidth = countdown ? formatDuration(Math.ceil(countdown.durationMs / 1000)).length + 2 : 0;
	const time: Line = [
		{text: timeText.padEnd(timeWidth), tone, bold: true},
		isLabelInline && {text: ` ${counter?.label}`, tone: 'muted'},
	];
	const scoreLine: Line = score !== undefined && {text: ` Score ${score}`, tone: 'good', bold: true};
	const middleWidth = Math.max(0, width - measureLine([time, scoreLine]));
	const middle = countdown && height === 1 ? formatBar(middleWidth) : ' '.repeat(middleWidth);
	return <Lines lines={[[time, middle, scoreLine], formatBar(width)]} width={width} height={height} />;
});
