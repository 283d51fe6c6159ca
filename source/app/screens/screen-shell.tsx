import type {ReactNode} from 'react';
import {type FrameOptions, FrameOptionsContext} from '../../ui/frame-options.ts';
import type {KeyBinding, Keymap} from '../../ui/keymap.ts';
import {useApp} from '../app-context.ts';
import type {SendEvent} from '../machine/events.ts';
import {Help} from './help.tsx';

export function createBackBinding(send: SendEvent, hintText = 'back'): KeyBinding {
	return {keys: ['escape'], hint: ['Esc', hintText], handler: () => send({type: 'goBack'})};
}

/** Restarts the input cooldown, so that a player who is still typing does not dismiss the review. */
export function createCooldownBinding(send: SendEvent): KeyBinding {
	return {keys: ['letter', 'space', 'backspace'], handler: () => send({type: 'restartCooldown'})};
}

type ScreenShellProps = Omit<FrameOptions, 'notice' | 'title'> & {
	title: string;
	/** The help page's paragraphs. The keys are added from the screen's keymap. */
	help: string[];
	children: ReactNode;
};

/** Provides what every screen has: a title, the help page and the notice line. */
export function ScreenShell({help, children, ...frameOptions}: ScreenShellProps): ReactNode {
	const {send, notice, isHelpOpen} = useApp();
	const openHelp = (): void => send({type: 'openHelp'});
	const keymap: Keymap = [
		...(frameOptions.keymap ?? []),
		{keys: ['?'], hint: ['?', 'help'], handler: openHelp},
		{keys: ['f1'], hint: ['F1', 'help'], handler: openHelp},
	];
	const renderHelp = (screenKeymap: Keymap): ReactNode => (
		<Help title={frameOptions.title} paragraphs={help} keymap={screenKeymap} />
	);
	const renderOverlay = isHelpOpen ? renderHelp : frameOptions.renderOverlay;
	return <FrameOptionsContext value={{...frameOptions, keymap, notice, renderOverlay}}>{children}</FrameOptionsContext>;
}
