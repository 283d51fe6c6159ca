import {runAfterRender} from '../after-render.ts';
import type {Terminal, TerminalCapabilities} from '../terminal.ts';
import {createFrameDiffer, type FrameDiffer} from './diff.ts';

// Enables the alternate screen and bracketed paste, hides the cursor, and disables wrapping at the right edge.
const enterFullScreen = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
// Erases the screen first, because a terminal with no alternate screen would keep the last frame.
const exitFullScreen = '\x1b[m\x1b[H\x1b[J\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';
// Mode 1002 adds drags to the presses and releases of mode 1000, which remains for a terminal that lacks it.
const enableMouse = '\x1b[?1000h\x1b[?1002h\x1b[?1006h';
const disableMouse = '\x1b[?1006l\x1b[?1002l\x1b[?1000l';

/** OSC 52. Base64 has no character that could end the sequence. */
const formatClipboardSequence = (text: string): string => `\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`;

/** An update of this length may arrive in several packets, so it is sent as synchronized output (mode 2026). */
const minSynchronizedLength = 1000;

type Screen = {
	getCapabilities(): TerminalCapabilities;
	setFrame(frame: string): void;
	setMouse(isEnabled: boolean): void;
	setAscii(isEnabled: boolean): void;
	/** Sent with the next paint, so a terminal that is not reading gets only the latest `text`. */
	copyText(text: string): void;
	/** Paints the latest frame now, without waiting for React to render the other sessions. */
	flush(): void;
	/** Paints every cell again, and re-enters full-screen mode after `restoreTerminal`. */
	repaint(): void;
	/** Resets the terminal's modes, and stops painting until `repaint`. */
	restoreTerminal(): void;
	handleDrain(): void;
};

/** Keeps `terminal` showing the latest frame. */
export function createScreen(terminal: Terminal): Screen {
	const desired = {frame: '', isMouseEnabled: false, isAscii: false, isFullScreen: true, clipboardSequence: ''};
	const actual = {isMouseEnabled: false, isFullScreen: false};
	let diffFrame: FrameDiffer | undefined;
	let isPaintScheduled = false;
	let needsDrain = false;

	function getCapabilities(): TerminalCapabilities {
		return {colorCount: terminal.colorCount, unicode: terminal.unicode && !desired.isAscii};
	}

	function paintFrame(): void {
		if (!isPaintScheduled) return;
		isPaintScheduled = false;
		if (!desired.isFullScreen || needsDrain) return;
		diffFrame ??= createFrameDiffer(terminal.getSize(), getCapabilities());
		const update = diffFrame(desired.frame);
		const mouseSequence = desired.isMouseEnabled ? enableMouse : disableMouse;
		const output =
			(actual.isFullScreen ? '' : enterFullScreen) +
			(actual.isMouseEnabled === desired.isMouseEnabled ? '' : mouseSequence) +
			desired.clipboardSequence +
			(update.length < minSynchronizedLength ? update : `\x1b[?2026h${update}\x1b[?2026l`);
		desired.clipboardSequence = '';
		actual.isFullScreen = true;
		actual.isMouseEnabled = desired.isMouseEnabled;
		needsDrain = output !== '' && !terminal.write(output);
	}

	/** Batches changes, because one key can cause several Ink frames and only the last needs painting. */
	function schedulePaint(changes?: Partial<typeof desired>): void {
		Object.assign(desired, changes);
		if (!isPaintScheduled) {
			isPaintScheduled = true;
			runAfterRender(paintFrame);
		}
	}

	return {
		getCapabilities,
		setFrame: frame => schedulePaint({frame}),
		flush: paintFrame,
		setMouse: isMouseEnabled => schedulePaint({isMouseEnabled}),
		copyText: text => schedulePaint({clipboardSequence: formatClipboardSequence(text)}),
		setAscii(isAscii) {
			if (isAscii === desired.isAscii) return;
			diffFrame = undefined;
			schedulePaint({isAscii});
		},
		repaint() {
			diffFrame = undefined;
			schedulePaint({isFullScreen: true});
		},
		restoreTerminal() {
			if (actual.isFullScreen) terminal.write(disableMouse + exitFullScreen);
			desired.isFullScreen = false;
			actual.isFullScreen = false;
			actual.isMouseEnabled = false;
		},
		handleDrain() {
			needsDrain = false;
			schedulePaint();
		},
	};
}
