import {stripVTControlCharacters} from 'node:util';
import {measureElement} from 'ink';
import stringWidth from 'string-width';
import {expect} from 'vitest';
// Ink does not export the two functions that turn a text node into its lines.
import squashTextNodes from '../../node_modules/ink/build/squash-text-nodes.js';
import wrapText from '../../node_modules/ink/build/wrap-text.js';
import {createRandom} from '../../source/engine/random.ts';
import {parseRow} from '../../source/terminal/output/row.ts';
import {applySgr, defaultStyle, getSpaceStyle} from '../../source/terminal/output/style.ts';

export const requiredSizes = [
	[40, 16],
	[59, 40],
	[60, 20],
	[120, 19],
	[80, 24],
	[200, 60],
];
const snapshotSizes = [
	[40, 16],
	[80, 24],
	[120, 36],
];

const isSpaceInvisible = (style: number) => getSpaceStyle(style) === defaultStyle;
const parseCells = (line: string) => parseRow(line, Infinity, {colorCount: 256, unicode: true});

/** The lines that Ink writes for the text node `node`. */
function getTextLines(node, width: number): string[] {
	const text = squashTextNodes(node);
	if (text === '') return [];
	const isTooWide = text.split('\n').some(line => stringWidth(line) > width);
	const lines = (isTooWide ? wrapText(text, width, node.style.textWrap ?? 'wrap') : text).split('\n');
	return lines.map((line, index) => node.internal_transform?.(line, index) ?? line);
}

const containsCell = ({x, y, width, height}, column: number, row: number) =>
	column >= x && column < x + width && row >= y && row < y + height;

/**
 * Describes each line of text that leaves one of its enclosing boxes or the window, is drawn over other text, or is
 * missing from the frame. Rows that a box with `overflowY="hidden"` clips are exempt.
 */
export function findLayoutErrors(app): string[] {
	const {columns, rows} = app.getSize();
	const frame = app.getFrame().split('\n').map(parseCells);
	const errors = new Set<string>(frame.length > rows ? [`The frame has ${frame.length} rows`] : []);
	const usedCells = new Set<number>();

	function checkLine(line: string, x: number, row: number, boxes) {
		const clipIndex = boxes.findLastIndex(box => box.isClipping && !containsCell(box, box.x, row));
		if (clipIndex !== -1) return;
		const {texts, styles} = parseCells(line);
		const report = (problem: string) => errors.add(`Row ${row} ${problem}: "${stripVTControlCharacters(line).trim()}"`);
		for (const [offset, text] of texts.entries()) {
			const column = x + offset;
			if (text === ' ' && isSpaceInvisible(styles[offset])) continue;
			if (!boxes.every(box => containsCell(box, column, row))) report('overflows');
			else if (usedCells.has(row * columns + column)) report('overlaps');
			else if ((frame[row]?.texts[column] ?? ' ') !== text) report('is covered');
			usedCells.add(row * columns + column);
		}
	}

	function checkNode(node, boxes, scrollOffset: number) {
		if (!node.yogaNode || node.style.display === 'none') return;
		const measured = measureElement(node);
		const box = {...measured, y: measured.y - scrollOffset, isClipping: node.style.overflowY === 'hidden'};
		if (node.nodeName === 'ink-text') {
			for (const [index, line] of app
				.expandPlaceholders(getTextLines(node, box.width).join('\n'))
				.split('\n')
				.entries())
				checkLine(line, box.x, box.y + index, boxes);
		} else {
			for (const child of node.childNodes)
				checkNode(child, [...boxes, box], scrollOffset + (node.style.contentOffsetY ?? 0));
		}
	}

	checkNode(app.getRootNode(), [{x: 0, y: 0, width: columns, height: rows}], 0);
	return [...errors];
}

/** `app` is from `openApp` or `renderScreen`. Each of `expectedTexts`, a string or a pattern, must be on the screen. */
export function expectToFit(app, expectedTexts: (string | RegExp)[] = []) {
	const {columns, rows} = app.getSize();
	const screen = app.getScreen();
	const description = `At ${columns}×${rows}:\n${screen}\n`;
	expect(findLayoutErrors(app), description).toEqual([]);
	expect(screen, description).not.toMatch(/undefined|NaN|\[object|window is too small/);
	for (const expectedText of expectedTexts) expect(screen, description).toMatch(expectedText);
}

async function visitSizes(app, sizes: number[][], visit: () => void) {
	const {columns, rows} = app.getSize();
	for (const size of sizes) {
		await app.resize(...size);
		visit();
	}
	await app.resize(columns, rows);
}

/** Any supported size. Each length is the smaller of two draws, because most layout changes are at small sizes. */
export function pickWindowSize(random): [columns: number, rows: number] {
	const drawLength = (min: number, max: number) => {
		const lengths = Array.from({length: max - min + 1}, (_, offset) => min + offset);
		return Math.min(random.pick(lengths), random.pick(lengths));
	};
	return [drawLength(40, 200), drawLength(16, 60)];
}

/** Calls `expectToFit` at `requiredSizes`, and at `randomSizeCount` sizes that are seeded by the test's name. */
export function expectToFitAllSizes(app, expectedTexts: (string | RegExp)[] = [], randomSizeCount = 4) {
	const random = createRandom(expect.getState().currentTestName ?? '');
	const randomSizes = Array.from({length: randomSizeCount}, () => pickWindowSize(random));
	return visitSizes(app, [...requiredSizes, ...randomSizes], () => expectToFit(app, expectedTexts));
}

const inverseStyle = applySgr(defaultStyle, '7');

/** The screen as text in which surfaces are visible: a filled blank cell is ░. */
function formatSnapshot(frame: string): string {
	const formatCell = (text: string, style: number) => {
		const isInverse = (style & inverseStyle) !== 0;
		if (text === ' ' && !isSpaceInvisible(style)) return isInverse ? '█' : '░';
		return text === '▄' && isInverse ? '▀' : text;
	};
	const rows = frame.split('\n').map(parseCells);
	return rows
		.map(({texts, styles}) => texts.map((text, column) => formatCell(text, styles[column])).join(''))
		.join('\n');
}

/** Compares the screen at `snapshotSizes` with `snapshots/NAME.txt` beside the test file. `vitest -u` updates it. */
export async function expectSnapshots(app, name: string) {
	const sections = [];
	await visitSizes(app, snapshotSizes, () => {
		expectToFit(app);
		sections.push(`=== ${Object.values(app.getSize()).join('×')}\n${formatSnapshot(app.getFrame())}\n`);
	});
	await expect(sections.join('\n')).toMatchFileSnapshot(`snapshots/${name}.txt`);
}
