import {formatCodePoint, formatCount, formatNumber} from '../../utils/format.ts';
import {err, type Failure, ok, type Result} from '../../utils/result.ts';
import {lineBreak, sanitizeText} from '../../utils/text.ts';
import {maxWorldSize} from './constants.ts';
import {bagelBit, rotateHeading, type World, wallBit} from './world.ts';

const legend = 'Use . for an empty cell, o for a bagel, # for a wall, and one of ^ > v < for the buggle.';
const sizeLimitText = `A world has at most ${formatNumber(maxWorldSize)} rows of ${formatNumber(maxWorldSize)} cells.`;

type Row = {text: string; lineNumber: number};

const createParseError = ({lineNumber}: Row, columnIndex: number, cause: string): Failure =>
	err('invalid-world', `Line ${lineNumber}, column ${columnIndex + 1}: ${cause}`);

function describeCharacter(character: string): string {
	if (character === ' ') return 'a space';
	if (character === '\t') return 'a tab';
	return sanitizeText(character) ? `"${character}"` : `the invisible character ${formatCodePoint(character)}`;
}

/** The non-blank lines of `text`. It stops after `maxWorldSize + 1`, which is enough to reject a larger world. */
function splitRows(text: string): Row[] {
	return text
		.split(lineBreak)
		.values()
		.map((line, index) => ({text: line.trimEnd(), lineNumber: index + 1}))
		.filter(row => row.text !== '')
		.take(maxWorldSize + 1)
		.toArray();
}

function validateRow(row: Row, firstRow: Row): Result {
	const {length} = row.text;
	const expectedLength = firstRow.text.length;
	const invalidMatch = /[^.o#^>v<]/u.exec(row.text);
	if (invalidMatch) {
		const cause = `${describeCharacter(invalidMatch[0])} is not part of a world. ${legend}`;
		return createParseError(row, invalidMatch.index, cause);
	}
	if (length > maxWorldSize) return createParseError(row, maxWorldSize, `this row is too long. ${sizeLimitText}`);
	if (length === expectedLength) return ok();
	const cause = `this row has ${formatCount(length, 'cell')}, but the one on line ${firstRow.lineNumber} has ${expectedLength}.`;
	return createParseError(row, Math.min(length, expectedLength), cause);
}

export function parseWorld(text: string): Result<World> {
	const rows = splitRows(text);
	const [width, height] = [rows[0]?.text.length ?? 0, rows.length];
	for (const [index, row] of rows.entries()) {
		if (index === maxWorldSize) return createParseError(row, 0, `too many rows. ${sizeLimitText}`);
		const result = validateRow(row, rows[0] ?? row);
		if (!result.ok) return result;
	}

	const cells = new Uint8Array(width * height);
	let start: {lineNumber: number; buggle: World['buggle']} | undefined;
	for (const [index, row] of rows.entries()) {
		const y = height - index;
		for (let column = 0; column < width; column++) {
			const character = row.text[column];
			cells[(y - 1) * width + column] = character === 'o' ? bagelBit : character === '#' ? wallBit : 0;
		}
		for (const {0: arrow, index: column} of row.text.matchAll(/[>^v<]/g)) {
			if (start)
				return createParseError(
					row,
					column,
					`a world has one buggle, and there is already one on line ${start.lineNumber}.`,
				);
			const heading = rotateHeading('north', '^>v<'.indexOf(arrow));
			start = {lineNumber: row.lineNumber, buggle: {x: column + 1, y, heading}};
		}
	}
	if (!start) return err('invalid-world', 'There is no buggle. Mark its cell with ^, >, v or <.');
	return ok({width, height, cells, buggle: start.buggle});
}
