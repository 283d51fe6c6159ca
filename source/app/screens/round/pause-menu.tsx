import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Button} from '../../../ui/components/buttons.tsx';
import {Frame} from '../../../ui/components/frame.tsx';
import {Lines} from '../../../ui/components/lines.tsx';
import {List} from '../../../ui/components/list.tsx';
import {createTiles, TileGrid} from '../../../ui/components/tile-grid.tsx';
import {useLayout} from '../../../ui/hooks/use-layout.ts';
import {useSelection} from '../../../ui/hooks/use-selection.ts';
import type {Keymap} from '../../../ui/keymap.ts';
import {wrapLines} from '../../../ui/line.ts';
import {fitTiles} from '../../../ui/tile-layout.ts';
import {useApp} from '../../app-context.ts';
import {createBackBinding} from '../screen-shell.tsx';

/** `logoText` is drawn as tiles above `heading`. */
type PauseMenuProps = {title: string; logoText?: string; heading: string; note?: string; exitButtons: Button[]};

/** Replaces the game's screen, so that nobody can study a board while its clock is stopped. */
export function PauseMenu({title, logoText = 'MENU', heading, note, exitButtons}: PauseMenuProps): ReactNode {
	const {send} = useApp();
	const area = useLayout();
	const buttons: Button[] = [
		{label: 'Resume', onPress: () => send({type: 'goBack'})},
		...exitButtons,
		{label: 'Help', onPress: () => send({type: 'openHelp'})},
	];
	const {index, binding} = useSelection(buttons.length, {hintText: 'choose'});
	const keymap: Keymap = [
		binding,
		{keys: ['enter', 'space'], hint: ['Enter', 'confirm'], handler: () => buttons[index]?.onPress()},
		createBackBinding(send, 'resume'),
		{keys: ['?', 'f1'], handler: () => send({type: 'openHelp'})},
	];
	const textWidth = Math.min(area.width, 56);
	const headingLines = wrapLines({text: heading, bold: true}, textWidth);
	const noteLines = note ? wrapLines({text: note, tone: 'muted'}, textWidth) : [];
	const logoHeight = area.height - headingLines.length - buttons.length - noteLines.length - 3;
	const {size} = fitTiles({...area, height: Math.min(8, logoHeight)}, logoText.length, 1);
	return (
		<Frame title={title} keymap={keymap}>
			<Box flexDirection="column" alignItems="center" rowGap={1}>
				<TileGrid tiles={[createTiles(logoText)]} size={size} />
				<Lines lines={headingLines} width={textWidth} align="center" />
				<List
					items={buttons}
					index={index}
					width={Math.max(...buttons.map(({label}) => label.length)) + 5}
					height={buttons.length}
					formatItem={({label}) => label}
					onClick={rowIndex => buttons[rowIndex]?.onPress()}
				/>
				{note && <Lines lines={noteLines} width={textWidth} align="center" />}
			</Box>
		</Frame>
	);
}
