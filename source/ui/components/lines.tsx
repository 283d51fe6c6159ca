import {Box, type DOMElement, Transform} from 'ink';
import {memo, type ReactNode, type Ref, useRef} from 'react';
import stringWidth from 'string-width';
import type {MeasuredRow} from '../../terminal/output/placeholders.ts';
import {useDisplay, useMouseTarget} from '../input-router.tsx';
import type {Cell} from '../keymap.ts';
import {type Alignment, fitLine, type Line, measureLine, serializeLine} from '../line.ts';
import {useTheme} from '../theme.ts';

type StyledRowsProps = {rows: readonly string[]; width: number; height?: number; ref?: Ref<DOMElement>};

function arePropsEqual(previous: StyledRowsProps, next: StyledRowsProps): boolean {
	return (
		previous.width === next.width &&
		previous.height === next.height &&
		previous.rows.length === next.rows.length &&
		previous.rows.every((row, index) => row === next.rows[index])
	);
}

/** Measures only the rows that have changed, because a key changes few rows of a large drawing. */
function useMeasuredRows(rows: readonly string[]): MeasuredRow[] {
	const latest = useRef<MeasuredRow[]>([]);
	latest.current = rows.map((text, index) => {
		const previous = latest.current[index];
		return previous?.text === text ? previous : {text, width: stringWidth(text)};
	});
	return latest.current;
}

/**
 * `rows` already have their SGR sequences and fit `width`. They replace blank lines after layout, so Ink does not
 * measure, sanitize or wrap them on every frame, and a change to them needs no new layout.
 */
export const StyledRows = memo(function StyledRows(props: StyledRowsProps): ReactNode {
	const {rows, width, height = rows.length, ref} = props;
	const {createPlaceholder} = useDisplay();
	const measuredRows = useMeasuredRows(rows);
	const getRow = (_: string, index: number): string =>
		measuredRows[index] ? createPlaceholder(measuredRows[index]) : '';
	return (
		<Box ref={ref} width={width} height={height} flexShrink={0}>
			{height > 0 && <Transform transform={getRow}>{' '.padEnd(height, '\n')}</Transform>}
		</Box>
	);
}, arePropsEqual);

type LinesProps = {
	lines: readonly Line[];
	/** By default, that of the widest line. Longer lines are truncated. */
	width?: number;
	/** By default, the number of lines. Further lines are not shown. */
	height?: number;
	align?: Alignment;
	onClick?: ((cell: Cell) => void) | undefined;
};

/** A block of styled text in a single node, which is much faster than a `Label` per line. */
export function Lines({lines, width, height = lines.length, align, onClick}: LinesProps): ReactNode {
	const theme = useTheme();
	const box = useMouseTarget({onClick});
	const visibleLines = lines.slice(0, height);
	const boxWidth = width ?? Math.max(0, ...visibleLines.map(measureLine));
	const rows = visibleLines.map(line => serializeLine(theme, fitLine(line, boxWidth, align)));
	return <StyledRows ref={box} rows={rows} width={boxWidth} height={height} />;
}
