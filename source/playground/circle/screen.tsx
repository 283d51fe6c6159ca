import {Box} from 'ink';
import {type ReactNode, useMemo, useState} from 'react';
import {Buttons} from '../../ui/components/buttons.tsx';
import {Frame} from '../../ui/components/frame.tsx';
import {createErrorMessage, Message, type StatusMessage} from '../../ui/components/message.tsx';
import {type Drawing, Picture} from '../../ui/components/picture.tsx';
import {useLayout} from '../../ui/hooks/use-layout.ts';
import {arrowKeys, clampIndex, type Keymap} from '../../ui/keymap.ts';
import {getAdjacentValue} from '../../ui/option-selector.ts';
import {formatPoint, type Point} from '../point.ts';
import {useToolbar} from '../use-toolbar.ts';
import {type Canvas, canvasSize, styles} from './canvas.ts';
import {circle, describePoint, drawScene} from './scene.ts';

/** The default exceeds a cell's height in canvas units, so that every arrow key visibly moves the cursor. */
const strides = [20, 5, 1] as const;
const maxDots = 500;
const buttonsWidth = 34;
/** From this width, the message and the buttons share a row. */
const minWideWidth = 76;

/** A node of the undo history. An entry without `dot` is a Clear. */
type HistoryEntry = {dot?: Point; previous: HistoryEntry | undefined};

function getDots(lastEntry: HistoryEntry | undefined): Point[] {
	const dots: Point[] = [];
	for (let entry = lastEntry; entry?.dot; entry = entry.previous) dots.push(entry.dot);
	return dots.reverse();
}

/** One label per run of cells with the same style. */
function createLabels(canvas: Canvas): Drawing['labels'] {
	const labels: Drawing['labels'] = [];
	for (const [row, spans] of canvas.getSpans().entries()) {
		for (const [column, [text, style]] of spans.entries()) {
			const previous = spans[column - 1]?.[1] === style && labels.at(-1);
			if (previous) previous.text += text;
			else labels.push({text, row, column, ...style});
		}
	}
	return labels;
}

function drawWithCursor(canvas: Canvas, labels: Drawing['labels'], cursor: Point): Drawing {
	const cell = canvas.getCell(cursor);
	const [character = ' ', style] = canvas.getSpans()[cell.row]?.[cell.column] ?? [];
	const isOnDot = style === styles.green || style === styles.red;
	const cursorLabel = {text: isOnDot ? character : '+', ...cell, ...(isOnDot ? style : styles.black), inverse: true};
	return {width: canvas.columns, height: canvas.rows, rectangles: [], labels: [...labels, cursorLabel]};
}

export function CircleScreen(): ReactNode {
	const {width, height} = useLayout();
	const [lastEntry, setLastEntry] = useState<HistoryEntry>();
	const [cursor, setCursor] = useState(circle.getCenter());
	const [stride, setStride] = useState<number>(strides[0]);
	const [message, setMessage] = useState<StatusMessage>({text: 'Click, or press Space, to leave a dot', tone: 'muted'});
	const dots = useMemo(() => getDots(lastEntry), [lastEntry]);
	const isNarrow = width < minWideWidth;
	const maxRows = height - (isNarrow ? 2 : 1);
	const canvas = useMemo(() => drawScene(dots, width, maxRows), [dots, width, maxRows]);
	const labels = useMemo(() => createLabels(canvas), [canvas]);
	const showMessage = (text: string): void => setMessage({text, tone: 'muted'});

	function addDot(point: Point): void {
		buttons.blur();
		setCursor(point);
		if (dots.length >= maxDots) {
			setMessage(createErrorMessage(`${maxDots} dots is the most: Clear them`));
			return;
		}
		setLastEntry({dot: point, previous: lastEntry});
		setMessage({text: describePoint(point), tone: circle.contains(point) ? 'good' : 'bad'});
	}

	function moveCursor(arrow: string): void {
		const getOffset = (negativeKey: string, positiveKey: string): number =>
			stride * (Number(arrow === positiveKey) - Number(arrow === negativeKey));
		const x = clampIndex(cursor.x + getOffset('left', 'right'), canvasSize.width + 1);
		const y = clampIndex(cursor.y + getOffset('up', 'down'), canvasSize.height + 1);
		setCursor({x, y});
		showMessage(`The cursor is at ${formatPoint({x, y})}`);
	}

	function undoChange(): void {
		setLastEntry(lastEntry?.previous);
		showMessage(lastEntry ? 'Undone' : 'There is nothing to undo');
	}

	function clearDots(): void {
		if (dots.length > 0) setLastEntry({previous: lastEntry});
		showMessage(dots.length > 0 ? 'Cleared. Undo brings the dots back' : 'There are no dots to clear');
	}

	function cycleStride(): void {
		const next = getAdjacentValue(strides, stride, 1);
		setStride(next);
		showMessage(`An arrow now moves the cursor by ${next}`);
	}

	const buttons = useToolbar([
		{label: 'Undo', onPress: undoChange},
		{label: 'Clear', onPress: clearDots},
		{label: `Stride ${String(stride).padStart(2)}`, onPress: cycleStride},
	]);
	const keymap: Keymap = [
		...(buttons.focusedIndex === undefined ? [] : buttons.keymap),
		{keys: arrowKeys, hint: ['←↑↓→', 'move'], handler: moveCursor},
		{keys: ['space', 'enter'], hint: ['Space', 'dot'], handler: () => addDot(cursor)},
		{keys: ['u', 'backspace'], hint: ['u', 'undo'], handler: undoChange},
		{keys: ['c'], hint: ['c', 'clear'], handler: clearDots},
		{keys: ['s'], hint: ['s', 'change the stride of the arrows'], isHelpOnly: true, handler: cycleStride},
		...buttons.keymap,
	];

	return (
		<Frame status={isNarrow ? undefined : circle.toString()} keymap={keymap}>
			<Box justifyContent="center">
				<Picture
					draw={() => drawWithCursor(canvas, labels, cursor)}
					onClick={cell => addDot(canvas.getCellCenter(cell))}
				/>
			</Box>
			<Box flexDirection={isNarrow ? 'column' : 'row'}>
				<Box width={isNarrow ? width : width - buttonsWidth}>
					<Message message={message} />
				</Box>
				<Buttons {...buttons} />
			</Box>
		</Frame>
	);
}
