import xterm from '@xterm/headless';

const waitTimeoutMs = 30_000;

/** A real terminal emulator, to read what a player would see. Give `write` the bytes of a pty or an SSH channel. */
export function createEmulator({columns = 80, rows = 24} = {}) {
	const terminal = new xterm.Terminal({cols: columns, rows, allowProposedApi: true});
	const screenListeners = new Set<() => void>();
	let output = '';

	function readLines(firstRow: number, rowCount: number) {
		const buffer = terminal.buffer.active;
		return Array.from({length: rowCount}, (_, row) =>
			buffer
				.getLine(firstRow + row)
				?.translateToString()
				.trimEnd(),
		).join('\n');
	}

	const getScreen = () => readLines(terminal.buffer.active.baseY, terminal.rows);

	/** Resolves to the screen once it shows the text, matches the pattern or satisfies the predicate. */
	function waitForScreen(expected: string | RegExp | ((screen: string) => boolean)) {
		const isMatch = (text: string) =>
			typeof expected === 'function'
				? expected(text)
				: typeof expected === 'string'
					? text.includes(expected)
					: expected.test(text);
		return new Promise<string>((resolve, reject) => {
			const timer = setTimeout(
				() => reject(new Error(`Timed out waiting for ${expected}. The screen is:\n${getScreen()}`)),
				waitTimeoutMs,
			);
			function checkScreen() {
				if (isMatch(getScreen())) {
					clearTimeout(timer);
					screenListeners.delete(checkScreen);
					resolve(getScreen());
				}
			}

			screenListeners.add(checkScreen);
			checkScreen();
		});
	}

	return {
		terminal,
		getScreen,
		waitForScreen,
		/** Resolves once the emulator has drawn the bytes. */
		write(bytes: string | Uint8Array) {
			output += typeof bytes === 'string' ? bytes : Buffer.from(bytes).toString();
			return new Promise<void>(resolve => {
				terminal.write(bytes, () => {
					for (const checkScreen of screenListeners) checkScreen();
					resolve();
				});
			});
		},
		resize: (newColumns: number, newRows: number) => terminal.resize(newColumns, newRows),
		/** Everything that was ever written, escape codes included. */
		getOutput: () => output,
		/** The screen with its scrollback. */
		getHistory: () => readLines(0, terminal.buffer.active.length),
		/** The zero-based cell where `text` starts. */
		find(text: string) {
			const screenLines = getScreen().split('\n');
			const row = screenLines.findIndex(line => line.includes(text));
			return {column: screenLines[row].indexOf(text), row};
		},
		/** The modes that a program must restore to `initialModes` before it exits. */
		getModes: () => ({
			screen: terminal.buffer.active.type,
			mouse: terminal.modes.mouseTrackingMode,
			paste: terminal.modes.bracketedPasteMode,
			wrap: terminal.modes.wraparoundMode,
			cursor: output.lastIndexOf('\x1b[?25h') >= output.lastIndexOf('\x1b[?25l'),
		}),
	};
}

export const initialModes = {screen: 'normal', mouse: 'none', paste: false, wrap: true, cursor: true};

/** Matches a screen whose footer, which ends with `lastHint`, is the last of `rowCount` rows. */
export const createFooterPattern = (rowCount: number, lastHint = 'help') =>
	new RegExp(`^(?:.*\\n){${rowCount - 1}}.* ${lastHint}$`);

/** The bytes that a terminal sends for each input. */
export const keys = {
	up: '\x1b[A',
	end: '\x1b[F',
	down: '\x1b[B',
	pageDown: '\x1b[6~',
	right: '\x1b[C',
	left: '\x1b[D',
	enter: '\r',
	escape: '\x1b',
	tab: '\t',
	backspace: '\x7f',
	f1: '\x1bOP',
	ctrl: (letter: string) => String.fromCodePoint(letter.charCodeAt(0) - 96),
	paste: (text: string) => `\x1b[200~${text}\x1b[201~`,
	alt: (key: string) => `\x1b${key}`,
	mouseDown: ({column, row}: {column: number; row: number}) => `\x1b[<0;${column + 1};${row + 1}M`,
	drag: ({column, row}: {column: number; row: number}) => `\x1b[<32;${column + 1};${row + 1}M`,
	mouseUp: ({column, row}: {column: number; row: number}) => `\x1b[<0;${column + 1};${row + 1}m`,
	click: ({column, row}: {column: number; row: number}) =>
		`\x1b[<0;${column + 1};${row + 1}M\x1b[<0;${column + 1};${row + 1}m`,
};
