import {Box} from 'ink';
import type {ReactNode} from 'react';
import {Buttons, useButtons} from '../../../ui/components/buttons.tsx';
import {Lines} from '../../../ui/components/lines.tsx';
import type {Keymap} from '../../../ui/keymap.ts';
import {wrapLines} from '../../../ui/line.ts';
import {useApp} from '../../app-context.ts';
import {useLists} from './lists-context.ts';
import type {Confirmation} from './machine.ts';
import {maxProseWidth, Page, usePageArea} from './page.tsx';

/** The cancel button has the initial focus, so an accidental Enter or Esc changes nothing. */
export function ConfirmDialog({
	confirmation: {text, confirmLabel, cancelLabel, onConfirm},
}: {
	confirmation: Confirmation;
}): ReactNode {
	const app = useApp();
	const {send} = useLists();
	const area = usePageArea(maxProseWidth);
	const closeDialog = (): void => send({type: 'closeDialog'});

	function confirmAction(): void {
		closeDialog();
		onConfirm();
	}

	const buttons = useButtons(
		[
			{label: cancelLabel, onPress: closeDialog},
			{label: confirmLabel, onPress: confirmAction},
		],
		0,
	);
	const keymap: Keymap = [
		...buttons.keymap,
		{keys: ['y'], hint: ['y', 'yes'], handler: confirmAction},
		{keys: ['escape', 'n'], hint: ['Esc', 'no'], handler: closeDialog},
		{keys: ['?', 'f1'], handler: () => app.send({type: 'openHelp'})},
	];
	return (
		<Page area={area} title="Word lists" keymap={keymap}>
			<Box flexDirection="column" alignItems="center" rowGap={1}>
				<Lines lines={wrapLines({text, bold: true}, area.width, 4)} align="center" />
				<Buttons {...buttons} />
			</Box>
		</Page>
	);
}
