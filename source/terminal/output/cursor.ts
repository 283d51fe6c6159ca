/** `column` is undefined at the right edge, and after a character whose width differs between terminals. */
export type Cursor = {row: number; column: number | undefined};

/** A CSI sequence. A `parameter` of 1 is the default, so it is omitted. */
function formatCsi(parameter: number, finalByte: string): string {
	return `\x1b[${parameter === 1 ? '' : parameter}${finalByte}`;
}

function pickShorter(first: string, second: string): string {
	return second.length < first.length ? second : first;
}

function encodeHorizontalMove(fromColumn: number | undefined, toColumn: number): string {
	const absoluteMove = toColumn === 0 ? '\r' : formatCsi(toColumn + 1, 'G');
	if (fromColumn === undefined) return absoluteMove;
	const distance = Math.abs(toColumn - fromColumn);
	const relativeMove =
		toColumn > fromColumn ? formatCsi(distance, 'C') : pickShorter(formatCsi(distance, 'D'), '\b'.repeat(distance));
	return pickShorter(absoluteMove, relativeMove);
}

/** The shortest sequence that moves `cursor` to a cell. Never a bare LF, to which some terminals add a CR. */
export function encodeCursorMove(cursor: Cursor, row: number, column: number): string {
	const rowOffset = row - cursor.row;
	const verticalMove = rowOffset === 0 ? '' : formatCsi(Math.abs(rowOffset), rowOffset > 0 ? 'B' : 'A');
	const absoluteMove = column === 0 ? formatCsi(row + 1, 'H') : `\x1b[${row + 1};${column + 1}H`;
	const move = pickShorter(absoluteMove, verticalMove + encodeHorizontalMove(cursor.column, column));
	return rowOffset === 1 ? pickShorter(move, `\r\n${encodeHorizontalMove(0, column)}`) : move;
}
