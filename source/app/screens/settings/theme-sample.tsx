import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import {Lines} from '../../../ui/components/lines.tsx';
import {TileGrid, type TileSpec} from '../../../ui/components/tile-grid.tsx';
import type {Area} from '../../../ui/hooks/use-layout.ts';
import {fitLine} from '../../../ui/line.ts';
import {fitTiles} from '../../../ui/tile-layout.ts';

const samples: (TileSpec & {caption: string})[] = [
	{text: 'W', state: 'selected', caption: 'Chosen'},
	{text: 'O', state: 'correct', caption: 'Right'},
	{text: 'R', state: 'present', caption: 'Close'},
	{text: 'D', state: 'wrong', caption: 'Wrong'},
	{text: 'S', state: 'neutral', caption: 'Unused'},
];

/** Every color of the theme, as a game would use it. */
export const ThemeSample = memo(function ThemeSample(area: Area): ReactNode {
	const {size, width} = fitTiles({...area, height: area.height - 1}, samples.length, 1);
	const captions = samples.map(({caption}) =>
		fitLine({text: caption, tone: 'muted'}, size.width + size.columnGap, 'center'),
	);
	return (
		<Box flexDirection="column" alignItems="center">
			<TileGrid tiles={[samples]} size={size} />
			<Lines lines={[captions]} width={width + size.columnGap} />
		</Box>
	);
});
