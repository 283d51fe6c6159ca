import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import {Lines} from '../../ui/components/lines.tsx';
import {TileGrid, type TileSpec} from '../../ui/components/tile-grid.tsx';
import {Clickable} from '../../ui/input-router.tsx';
import type {Cell} from '../../ui/keymap.ts';
import type {Span} from '../../ui/line.ts';
import type {TileSize} from '../../ui/tile-layout.ts';
import {type BoardLayout, findLineIndex, findNearestLetter, getPitch} from './board-layout.ts';
import type {View} from './rules.ts';
import {isLetter} from './text.ts';

type RowProps = {text: string; size: TileSize; view: View; cursorColumn: number | undefined};

const isClash = ({clashes, givenLetters}: View, letter: string): boolean =>
	clashes.includes(letter) && !givenLetters.includes(letter);

const PlainRow = memo(function PlainRow({text, size, view, cursorColumn}: RowProps): ReactNode {
	const tiles = Array.from(text, (character, column): TileSpec | undefined => {
		if (!isLetter(character)) return character === ' ' ? undefined : {text: character, state: 'dimmed'};
		const plainLetter = view.key[character]?.toUpperCase();
		const hasCursor = column === cursorColumn;
		// Tiles without a gap need a mark each, or a word would be one blank bar.
		if (!plainLetter) return {text: size.columnGap > 0 ? '' : '_', state: 'empty', hasCursor};
		const state = view.givenLetters.includes(character) ? 'correct' : 'neutral';
		return {text: plainLetter, state: isClash(view, character) ? 'wrong' : state, hasCursor};
	});
	return (
		<Box marginLeft={1}>
			<TileGrid tiles={[tiles]} size={size} />
		</Box>
	);
});

/** Highlights each `selectedLetter`. It has the pointer and the marks of clashes where the tiles are too narrow. */
const CipherRow = memo(function CipherRow(props: RowProps & {selectedLetter: string}): ReactNode {
	const {text, size, view, cursorColumn, selectedLetter} = props;
	// The default color takes the fewest bytes for an arrow key, but narrow tiles need the contrast with their letters.
	const tone = size.width === 1 ? 'muted' : undefined;
	const spans: Span[] = [];
	let endColumn = 0;
	for (const [column, character] of [...text].entries()) {
		if (!isLetter(character)) continue;
		const x = 1 + column * getPitch(size) + (size.width >> 1);
		const pointer = column === cursorColumn && size.width === 1 ? '▸' : '';
		// The pointer replaces the previous letter's clash mark if they need the same cell.
		if (x - pointer.length < endColumn) spans.pop();
		spans.push(
			{text: pointer.padStart(x - endColumn), tone: pointer ? 'accent' : undefined},
			{text: character.toUpperCase(), tone, inverse: character === selectedLetter},
		);
		if (isClash(view, character)) spans.push({text: '!', tone: 'bad'});
		endColumn = x + 1 + Number(isClash(view, character));
	}
	return <Lines lines={[spans]} width={1 + text.length * getPitch(size)} />;
});

type BoardProps = {
	layout: BoardLayout;
	view: View;
	cursorIndex: number;
	selectedLetter: string;
	onClick(letterIndex: number): void;
};

export function Board({layout, view, cursorIndex, selectedLetter, onClick}: BoardProps): ReactNode {
	const {lines, size, lineHeight, lineGap, linesPerPage, width, height} = layout;
	const cursorLineIndex = findLineIndex(layout, cursorIndex);
	const firstLineIndex = cursorLineIndex - (cursorLineIndex % linesPerPage);

	function handleClick({row, column}: Cell): void {
		const letterIndex = findNearestLetter(
			layout,
			firstLineIndex + Math.floor(row / lineHeight),
			(column - 1 - (size.width >> 1)) / getPitch(size),
		);
		if (letterIndex !== undefined) onClick(letterIndex);
	}

	return (
		<Clickable
			width={width}
			height={height}
			flexDirection="column"
			flexShrink={0}
			rowGap={lineGap}
			onClick={handleClick}
		>
			{lines
				.slice(firstLineIndex, firstLineIndex + linesPerPage)
				.map(({text, letterColumns, firstLetterIndex}, row) => {
					const rowProps = {text, size, view, cursorColumn: letterColumns[cursorIndex - firstLetterIndex]};
					return (
						<Box key={row} flexDirection="column" flexShrink={0}>
							<PlainRow {...rowProps} />
							<CipherRow {...rowProps} selectedLetter={text.includes(selectedLetter) ? selectedLetter : ''} />
						</Box>
					);
				})}
		</Clickable>
	);
}
