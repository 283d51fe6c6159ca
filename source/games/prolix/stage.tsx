import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import type {Language} from '../../dictionary/language.ts';
import {formatProgressBar} from '../../ui/charts.ts';
import {BigText} from '../../ui/components/big-text.tsx';
import {Lines} from '../../ui/components/lines.tsx';
import {TileGrid, type TileSpec, turnTiles} from '../../ui/components/tile-grid.tsx';
import {useAnimationFrame} from '../../ui/hooks/use-animation-frame.ts';
import type {Area} from '../../ui/hooks/use-layout.ts';
import {fitLine, type Line} from '../../ui/line.ts';
import {fitTiles} from '../../ui/tile-layout.ts';
import {formatCount} from '../../utils/format.ts';
import {bestPointsRange, getLetterValue} from './constants.ts';
import {scoreWord} from './rack.ts';

type StageProps = {
	rack: string;
	word: string;
	language: Language;
	area: Area;
	/** Shows the points in block letters, where they fit. */
	hasTotal?: boolean;
};

/** The rack over its letter values. The tiles that `word` uses are highlighted, and a bar shows its points. */
export const Stage = memo(function Stage({rack, word, language, area, hasTotal}: StageProps): ReactNode {
	const {size, width, height} = fitTiles({...area, height: area.height - 1}, rack.length, 1);
	const frame = useAnimationFrame(rack, {frameCount: rack.length, frameMs: 40});
	const tiles = Array.from(
		rack,
		(letter): TileSpec => ({text: letter.toUpperCase(), state: word.includes(letter) ? 'correct' : 'neutral'}),
	);
	const values = Array.from(rack, (letter, index): Line => {
		const value = getLetterValue(letter, language);
		const span: Line = word.includes(letter)
			? {text: `+${value}`, tone: 'good', bold: true}
			: {text: String(value), tone: 'muted'};
		return [index > 0 && ' '.repeat(size.columnGap), fitLine(span, size.width, 'center')];
	});
	const points = scoreWord(word, rack, language);
	const spareHeight = area.height - height - 1;
	const totalHeight = hasTotal && area.hasBlockText && spareHeight >= 5 ? 4 : 0;
	return (
		<Box flexDirection="column" flexShrink={0}>
			<TileGrid tiles={[turnTiles(tiles, frame)]} size={size} />
			<Lines
				lines={[values, formatProgressBar(points / bestPointsRange.max, width, 'good')]}
				width={width}
				height={Math.min(2, spareHeight + 1)}
			/>
			{totalHeight > 0 && (
				<BigText
					text={formatCount(points, 'point')}
					tone={points > 0 ? 'good' : 'faint'}
					width={width}
					height={totalHeight}
					align="center"
				/>
			)}
		</Box>
	);
});
