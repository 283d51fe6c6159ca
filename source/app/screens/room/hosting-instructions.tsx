import {Box} from 'ink';
import type {ReactNode} from 'react';
import {Frame} from '../../../ui/components/frame.tsx';
import {Lines} from '../../../ui/components/lines.tsx';
import {ScrollBox, useScroll} from '../../../ui/components/list.tsx';
import {createTiles, TileGrid} from '../../../ui/components/tile-grid.tsx';
import {useLayout} from '../../../ui/hooks/use-layout.ts';
import {type Line, wrapLines} from '../../../ui/line.ts';
import {wrapText} from '../../../ui/text-layout.ts';
import {fitTiles} from '../../../ui/tile-layout.ts';
import {hostingSteps} from './messages.ts';

const logoTiles = createTiles('FRIENDS', 'selected');

function formatHostingSteps(width: number): Line[] {
	const commandIndent = ' '.repeat(width >= 44 ? 3 : 0);
	const steps = hostingSteps.flatMap(([description, command], index): Line[] => [
		...wrapText(description, width - 3).map((text, row) => (row === 0 ? `${index + 1}. ${text}` : `   ${text}`)),
		{text: commandIndent + command, tone: 'accent', bold: true},
		'',
	]);
	const note = 'wordcade serve --help says how to keep a server private.';
	return [
		...wrapLines({text: 'Rooms live on a server, and any computer can be one.', bold: true}, width),
		'',
		...steps,
		...wrapLines({text: note, tone: 'muted'}, width),
	];
}

/** Play together, away from a server. */
export function HostingInstructions(): ReactNode {
	const area = useLayout();
	const width = Math.min(area.width, 62);
	const lines = formatHostingSteps(width - 2);
	const scroll = useScroll(lines.length, Math.min(lines.length, area.height));
	const logoHeight = area.height - lines.length - 2;
	const {size} = fitTiles({...area, height: logoHeight}, logoTiles.length, 1);
	return (
		<Frame isCopyable keymap={[scroll.binding]}>
			<Box flexDirection="column" alignItems="center" rowGap={size.height > 3 ? 2 : 1}>
				{logoHeight > 0 && <TileGrid tiles={[logoTiles]} size={size} />}
				<ScrollBox scroll={scroll} width={width}>
					<Lines lines={lines} />
				</ScrollBox>
			</Box>
		</Frame>
	);
}
