import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import {Frame} from '../../../ui/components/frame.tsx';
import {Lines} from '../../../ui/components/lines.tsx';
import {useScroll} from '../../../ui/components/list.tsx';
import {TileGrid, type TileSpec} from '../../../ui/components/tile-grid.tsx';
import {getVerdictHeight, Verdict} from '../../../ui/components/verdict.tsx';
import {useLayout} from '../../../ui/hooks/use-layout.ts';
import {useDisplay} from '../../../ui/input-router.tsx';
import type {KeyBinding, Keymap} from '../../../ui/keymap.ts';
import {wrapText} from '../../../ui/text-layout.ts';
import {fitTiles} from '../../../ui/tile-layout.ts';

/** A terminal does not report whether it accepted the text. */
export const copiedText = 'Copied, if your terminal allows it.';

export type CopyState = {text: string; isCopied: boolean; binding: KeyBinding};

export function useCopy(text: string): CopyState {
	const display = useDisplay();
	const [isCopied, setIsCopied] = useState(false);
	function copyText(): void {
		display.copyText(text);
		setIsCopied(true);
	}
	return {text, isCopied, binding: {keys: text ? ['c'] : [], hint: ['c', 'copy'], handler: copyText}};
}

type ShareScreenProps = {
	title?: string;
	status?: string;
	headline: string;
	detail: string;
	/** Shown under the headline if there is room. */
	tiles?: TileSpec[];
	copyState: CopyState;
	keymap: Keymap;
};

/** The text starts in the first column and has its rows to itself, so that selecting it takes nothing else. */
export function ShareScreen({headline, detail, tiles, copyState, keymap, ...header}: ShareScreenProps): ReactNode {
	const area = useLayout();
	const {text, isCopied, binding} = copyState;
	const lines = wrapText(text, area.width);
	const verdictHeight = Math.max(3, getVerdictHeight(area.height));
	const textHeight = Math.min(lines.length, area.height - verdictHeight - 2);
	const tilesHeight = Math.min(8, area.height - verdictHeight - textHeight - 4);
	const scroll = useScroll(lines.length, textHeight);
	const caption = isCopied ? copiedText : 'Press c to copy, or select the text:';
	return (
		<Frame isCopyable isFullWidth {...header} keymap={[binding, ...keymap, scroll.binding]}>
			<Box flexDirection="column" alignItems="center" rowGap={1} marginBottom={1}>
				<Verdict headline={headline} detail={detail} width={area.width} height={verdictHeight} />
				{tiles && tilesHeight > 0 && (
					<TileGrid tiles={[tiles]} size={fitTiles({...area, height: tilesHeight}, tiles.length, 1).size} />
				)}
			</Box>
			<Lines
				lines={[text && {text: caption, tone: isCopied ? 'good' : 'muted'}, ...lines.slice(scroll.offset)]}
				width={area.width}
				height={textHeight + 1}
			/>
		</Frame>
	);
}
