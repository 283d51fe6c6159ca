import * as fc from 'fast-check';
import {Box, renderToString, Text, Transform} from 'ink';
import stringWidth from 'string-width';
import {expect, test} from 'vitest';
import {createRowPlaceholders} from '../../../source/terminal/output/placeholders.ts';
import {parseRow} from '../../../source/terminal/output/row.ts';

const spanArbitrary = fc
	.tuple(
		fc.constantFrom('', '\x1b[1m', '\x1b[38;5;33m\x1b[48;5;237m', '\x1b[7m'),
		fc.string({unit: fc.constantFrom('a', '7', ' ', '▄', '語', '$'), maxLength: 6}),
	)
	.map(([sgr, text]) => (sgr ? `${sgr}${text}\x1b[0m` : text));
const blockArbitrary = fc.record({
	row: fc.array(spanArbitrary, {maxLength: 4}).map(spans => spans.join('')),
	padding: fc.nat(2),
	label: spanArbitrary,
});

/** Blocks side by side, each a row from `getRow` and then ordinary text. */
function renderBlocks(blocks, getRow) {
	const nodes = blocks.flatMap(({row, padding, label}, index) => [
		<Box key={`row ${index}`} width={stringWidth(row) + padding + Number(stringWidth(row) === 0)}>
			<Transform transform={() => getRow({text: row, width: stringWidth(row)})}> </Transform>
		</Box>,
		<Text key={`label ${index}`}>{label}</Text>,
	]);
	return renderToString(<Box>{nodes}</Box>, {columns: 300});
}

function parseCells(frame: string) {
	const {texts, styles} = parseRow(frame, Infinity, {colorCount: 256, unicode: true});
	return {texts, styles};
}

test('an expanded frame has the cells that Ink composes from the rows themselves', () => {
	const {createPlaceholder, expandPlaceholders} = createRowPlaceholders();
	fc.assert(
		fc.property(fc.array(blockArbitrary, {maxLength: 4}), blocks => {
			const frame = expandPlaceholders(renderBlocks(blocks, createPlaceholder));
			expect(parseCells(frame)).toEqual(parseCells(renderBlocks(blocks, row => row.text)));
		}),
		{seed: 1},
	);
});

test('Ink gets only a few characters of a long row', () => {
	expect(stringWidth(createRowPlaceholders().createPlaceholder({text: 'a'.repeat(200), width: 200}))).toBe(1);
});
