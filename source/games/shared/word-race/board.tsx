import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import {createTiles, TileGrid, type TileSpec} from '../../../ui/components/tile-grid.tsx';
import type {Line} from '../../../ui/line.ts';
import type {Surface, Tone} from '../../../ui/theme.ts';
import {formatUpperCase} from '../../../utils/text.ts';
import {type BoardLayout, countGap, groupGap} from './layout.ts';
import {type Guess, type Mark, markSymbols} from './marks.ts';

export const markSurfaces = {right: 'correct', close: 'present', wrong: 'absent'} satisfies Record<Mark, Surface>;
const markTones: Record<Mark, Tone> = {right: 'good', close: 'close', wrong: 'muted'};

export const createMarkedTiles = ({word, marks}: Guess): TileSpec[] =>
	createTiles(formatUpperCase(word)).map((tile, index) => ({...tile, state: markSurfaces[marks[index] ?? 'wrong']}));

export const formatMarkSymbols = (marks: readonly Mark[]): Line =>
	marks.map(mark => ({text: markSymbols[mark], tone: markTones[mark]}));

/** One line per mark in `descriptions`, after its symbol. */
export const formatLegend = (descriptions: Partial<Record<Mark, string>>): Line[] =>
	(Object.entries(descriptions) as [Mark, string][]).map(([mark, text]) => [
		{text: ` ${markSymbols[mark]} `, surface: markSurfaces[mark]},
		{text: ` ${text}`, tone: 'muted'},
	]);

/** Appends blank tiles up to `length`. */
export const padTiles = (tiles: readonly TileSpec[], length: number): TileSpec[] =>
	Array.from({length}, (_, index) => tiles[index] ?? {text: '', state: 'empty'});

type BoardProps = {
	/** The tiles of a row after the first `wordLength` are its counts. */
	rows: readonly TileSpec[][];
	wordLength: number;
	layout: BoardLayout;
};

export const Board = memo(function Board({rows, wordLength, layout}: BoardProps): ReactNode {
	const {size, width, height, groupCount, groupRowCount} = layout;

	function renderGroup(groupIndex: number): ReactNode {
		const groupRows = rows.slice(groupIndex * groupRowCount, (groupIndex + 1) * groupRowCount);
		const countRows = groupRows.map(row => row.slice(wordLength)).filter(row => row.length > 0);
		return (
			<Box key={groupIndex} width={(width + groupGap) / groupCount - groupGap} columnGap={size.columnGap + countGap}>
				<TileGrid tiles={groupRows.map(row => row.slice(0, wordLength))} size={size} />
				{countRows.length > 0 && <TileGrid tiles={countRows} size={size} />}
			</Box>
		);
	}

	return (
		<Box width={width} height={height} flexShrink={0} columnGap={groupGap}>
			{Array.from({length: groupCount}, (_, groupIndex) => renderGroup(groupIndex))}
		</Box>
	);
});
