export type Size = {columns: number; rows: number};

export type TerminalCapabilities = {colorCount: 0 | 16 | 256; unicode: boolean};

/** A local tty or an SSH channel. Each `on…` method returns an unsubscribe function. */
export type Terminal = TerminalCapabilities & {
	getSize(): Size;
	onResize(listener: () => void): () => void;
	onData(listener: (bytes: Uint8Array) => void): () => void;
	/** Called when the input queue exceeds its high-water mark. */
	pause(): void;
	resume(): void;
	/** Returns false under backpressure. Frames are then skipped until the `onDrain` listener is called. */
	write(text: string): boolean;
	onDrain(listener: () => void): () => void;
	/** Called on Ctrl+C. */
	interrupt(): void;
	/** Called on Ctrl+Z. */
	suspend?(): void;
	/** A paste of more characters than this is rejected. Overrides the decoder's default. */
	maxPasteLength?: number;
	/** Called as each part of a bracketed paste is decoded, also if the paste is being discarded. */
	countPastedBytes?(byteCount: number): void;
};

type Environment = Record<string, string | undefined>;

function detectColorCount(
	{NO_COLOR, COLORTERM, TERM = ''}: Environment,
	isWindowsConsole: boolean,
): TerminalCapabilities['colorCount'] {
	if (NO_COLOR || /^(dumb|vt\d+)|-(m|mono)$/.test(TERM)) return 0;
	return COLORTERM || isWindowsConsole || /256|direct|kitty|alacritty|foot|ghostty|wezterm/.test(TERM) ? 256 : 16;
}

export function detectCapabilities(environment: Environment, platform?: NodeJS.Platform): TerminalCapabilities {
	const {LC_ALL, LC_CTYPE, LANG, WT_SESSION} = environment;
	const locale = LC_ALL || LC_CTYPE || LANG;
	// A Windows console sets neither TERM nor a locale, and WT_SESSION is unset when it starts as the default terminal.
	const isWindowsConsole = platform === 'win32' || Boolean(WT_SESSION);
	return {
		colorCount: detectColorCount(environment, isWindowsConsole),
		unicode: locale ? /utf-?8/i.test(locale) : isWindowsConsole,
	};
}

/** Whether line mode is the default. `isDefault` is the player's setting. */
export function prefersLineMode({TERM, INK_SCREEN_READER}: Environment, isDefault = false): boolean {
	return isDefault || TERM === 'dumb' || INK_SCREEN_READER === 'true';
}
