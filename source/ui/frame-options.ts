import {createContext, type ReactNode} from 'react';
import type {Keymap} from './keymap.ts';

/** Frame settings that a screen inherits from the app, so that it has no code for pausing, help or replaying. */
export type FrameOptions = {
	title?: string;
	status?: string;
	/** Shown above the footer, or instead of it in a low window. */
	notice?: string;
	/** Matched after the screen's own bindings. */
	keymap?: Keymap;
	/** Under the screen's own content, at the full width of the window. */
	below?: {node: ReactNode; rows: number};
	/** The round set a record, which `Verdict` celebrates. */
	isRecord?: boolean;
	/** There is text to copy, so mouse reporting is disabled. */
	isCopyable?: boolean;
	/** Rendered instead of the screen's frame. The screen stays mounted and so keeps its state. */
	renderOverlay?: ((keymap: Keymap) => ReactNode) | undefined;
};

export const FrameOptionsContext = createContext<FrameOptions>({});
