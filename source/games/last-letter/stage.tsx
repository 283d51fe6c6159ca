import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import {Lines} from '../../ui/components/lines.tsx';
import {createTiles, TileGrid, type TileSpec} from '../../ui/components/tile-grid.tsx';
import type {Area} from '../../ui/hooks/use-layout.ts';
import {type Line, measureLine} from '../../ui/line.ts';
import {fitTiles} from '../../ui/tile-layout.ts';
import type {CategoryName} from '../../word-lists/built-in-lists.ts';
import {categories} from './categories.ts';
import type {Answer, ChainEntry} from './types.ts';

/** `linkIndex` is the index in `letters` of the letter that the next answer begins with. */
type Link = Answer & {linkIndex: number};

/** The answers that lead without a break to `letter`, oldest first. */
function getLinks(chain: readonly ChainEntry[], letter: string): Link[] {
	const links: Link[] = [];
	let nextLetter = letter;
	for (const entry of chain.toReversed()) {
		if (entry.type !== 'answer' || !nextLetter || !entry.answer.letters.includes(nextLetter)) break;
		links.unshift({...entry.answer, linkIndex: entry.answer.letters.lastIndexOf(nextLetter)});
		nextLetter = entry.letter;
	}
	return links;
}

/** As many of the newest `links` as fit `width`, followed by `letter`. */
function formatLinks(links: Link[], letter: string, width: number): Line {
	let line: Line = {text: letter.toUpperCase(), tone: 'accent', bold: true};
	for (const {text} of links.toReversed()) {
		const longerLine: Line = [{text, tone: 'muted'}, {text: ' › ', tone: 'faint'}, line];
		if (measureLine(longerLine) > width) break;
		line = longerLine;
	}
	return links.length > 0 && line;
}

type StageProps = {
	category: CategoryName;
	/** The turns before this one. */
	chain: readonly ChainEntry[];
	/** The required first letter. */
	letter: string;
	/** This turn's answer, normalized. */
	letters: string;
	/** The answer is incomplete, so an empty tile follows it. */
	isTyping?: boolean;
	area: Area;
};

function createAnswerTiles({letter, letters, isTyping}: StageProps): TileSpec[] {
	const tiles = createTiles((letters || letter).toUpperCase(), isTyping ? 'selected' : 'neutral');
	if (tiles[0]) tiles[0].state = letters === '' || letters.startsWith(letter) ? 'head' : 'wrong';
	return isTyping || letters === '' ? [...tiles, {text: '', state: 'empty'}] : tiles;
}

/** One row of tiles per answer. Each begins under the letter that links it to the one before, or under the category. */
export const Stage = memo(function Stage(props: StageProps): ReactNode {
	const {category, chain, letter, area} = props;
	const links = getLinks(chain, letter);
	const answerTiles = createAnswerTiles(props);
	const isChainStart = links.length === 0;
	const textHeight = Number(!isChainStart && (area.height >= 7 || area.height === 4));
	const tileArea = {...area, height: area.height - textHeight};
	const lastLinkIndex = links.at(-1)?.linkIndex ?? 0;
	const minColumnCount = Math.max(10, lastLinkIndex + 3, answerTiles.length);
	// Tiles of one column do not read as a chain, so a long answer is clipped instead.
	const {size} = fitTiles(tileArea, Math.min(minColumnCount, Math.floor(area.width / 3)), Math.min(2, tileArea.height));
	const columnCount = Math.floor((area.width + size.columnGap) / (size.width + size.columnGap));
	const rowCount = Math.floor((tileArea.height + size.rowGap) / (size.height + size.rowGap));
	const createRow = (tiles: TileSpec[], start: number): (TileSpec | undefined)[] =>
		Array.from({length: columnCount}, (_, column) => tiles[column - start]);

	let start = Math.min(Math.max((columnCount - 1) >> 1, lastLinkIndex), columnCount - answerTiles.length);
	const rows = [createRow(answerTiles, start)];
	if (isChainStart && rowCount > 1) {
		const titleTiles = createTiles(categories[category].plural.toUpperCase(), 'control');
		const titleRow = createRow(titleTiles, (columnCount - titleTiles.length) >> 1);
		rows.unshift(titleRow.map(tile => (tile?.text === ' ' ? undefined : tile)));
	}
	for (const [age, {letters, linkIndex}] of links.toReversed().entries()) {
		if (rows.length === rowCount || start < 0) break;
		start -= linkIndex;
		const tiles = createTiles(letters.toUpperCase(), age > 0 ? 'control' : 'neutral');
		rows.unshift(createRow(tiles.with(linkIndex, {...tiles[linkIndex], state: 'head'} as TileSpec), start));
	}
	return (
		<Box flexDirection="column" alignItems="center" flexShrink={0}>
			<TileGrid tiles={rows} size={size} />
			<Lines lines={[formatLinks(links, letter, area.width)]} width={area.width} height={textHeight} align="center" />
		</Box>
	);
});
