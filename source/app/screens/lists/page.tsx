import {Box} from 'ink';
import type {ReactNode} from 'react';
import {Frame} from '../../../ui/components/frame.tsx';
import {Lines} from '../../../ui/components/lines.tsx';
import {createTiles, TilePhrase} from '../../../ui/components/tile-grid.tsx';
import {type Area, useLayout} from '../../../ui/hooks/use-layout.ts';
import type {Keymap} from '../../../ui/keymap.ts';
import {formatUpperCase} from '../../../utils/text.ts';

export const maxProseWidth = 76;

export type PageArea = Area & {
	/** The number of blank rows between groups. */
	gap: number;
	/** The height of a `Banner`, including its gap. It is 0 in a low window. */
	bannerHeight: number;
};

/** The area of a `Page` of at most `maxWidth` columns, which excludes its top margin. */
export function usePageArea(maxWidth = Infinity): PageArea {
	const area = useLayout();
	const gap = Number(area.height >= 18);
	const bannerHeight = area.height >= 28 ? 6 : area.height >= 21 ? 2 : 0;
	return {...area, width: Math.min(area.width, maxWidth), height: area.height - gap, gap, bannerHeight};
}

type PageProps = {
	area: PageArea;
	title?: string;
	status?: string | undefined;
	keymap: Keymap;
	isCopyable?: boolean;
	children: ReactNode;
};

/** A `Frame` whose content is a centered column of `area.width`. */
export function Page({area, children, ...frameProps}: PageProps): ReactNode {
	return (
		<Frame {...frameProps}>
			<Box width={area.width} marginTop={area.gap} alignSelf="center" flexDirection="column">
				{children}
			</Box>
		</Frame>
	);
}

/** `text` as tiles if it fits one row of them, and otherwise in bold. It is indented like the rows of a `List`. */
export function Banner({text, area}: {text: string; area: PageArea}): ReactNode {
	if (area.bannerHeight === 0) return undefined;
	const [width, height] = [area.width - 2, area.bannerHeight - 1];
	const tiles = createTiles(formatUpperCase(text.slice(0, width)));
	return (
		<Box height={height} marginLeft={2} marginBottom={1} alignItems="center">
			{tiles.length > 0 && tiles.length * 4 <= width ? (
				<TilePhrase tiles={tiles} area={{...area, width, height}} align="left" />
			) : (
				<Lines lines={[{text, bold: true}]} width={width} />
			)}
		</Box>
	);
}
