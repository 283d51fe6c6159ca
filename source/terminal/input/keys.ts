export type KeyName =
	| 'up'
	| 'down'
	| 'left'
	| 'right'
	| 'enter'
	| 'escape'
	| 'tab'
	| 'shift+tab'
	| 'backspace'
	| 'delete'
	| 'home'
	| 'end'
	| 'pageup'
	| 'pagedown'
	| 'f1'
	| `ctrl+${string}`
	| `alt+${string}`;

export type Key =
	| {type: 'key'; name: KeyName}
	/** One printable character, which may be a space. */
	| {type: 'character'; text: string};

/** The left button: a press, a move to another cell while it is down, or its release. The cell is zero-based. */
export type MouseInput = {
	[Type in 'click' | 'drag' | 'release']: {type: Type; column: number; row: number};
}['click' | 'drag' | 'release'];

export type Input =
	| Key
	/** A bracketed paste. Lines end in \n, and tabs are the only other control characters left. */
	| {type: 'paste'; text: string}
	/** A paste that exceeded a limit and was discarded. `message` is for the player. */
	| {type: 'rejectedPaste'; message: string}
	| MouseInput
	| {type: 'wheel'; direction: 'up' | 'down'};

type KeyEncodings = [name: KeyName, ...encodings: string[]];

/** The bytes that follow Esc for each key, without modifiers. The first encoding is xterm's. */
const escapeSequences: KeyEncodings[] = [
	['up', '[A', 'OA', '[a', 'Oa'],
	['down', '[B', 'OB', '[b', 'Ob'],
	['right', '[C', 'OC', '[c', 'Oc'],
	['left', '[D', 'OD', '[d', 'Od'],
	['home', '[H', 'OH', '[1~', '[7~'],
	['end', '[F', 'OF', '[4~', '[8~'],
	['delete', '[3~'],
	['pageup', '[5~'],
	['pagedown', '[6~'],
	['shift+tab', '[Z'],
	['f1', 'OP', '[P', '[11~', '[[A'],
	['enter', 'OM'],
];

const controlCharacters: KeyEncodings[] = [
	['enter', '\r', '\n'],
	['tab', '\t'],
	['backspace', '\x7f', '\b'],
	['escape', '\x1b'],
];

function findKeyName(table: KeyEncodings[], encoding: string): KeyName | undefined {
	return table.find(row => row.includes(encoding, 1))?.[0];
}

export function parseCharacter(text: string): Key | undefined {
	const codePoint = text.codePointAt(0) ?? 0;
	const name = findKeyName(controlCharacters, text);
	if (name) return {type: 'key', name};
	if (codePoint >= 1 && codePoint <= 26) return {type: 'key', name: `ctrl+${String.fromCodePoint(codePoint + 96)}`};
	const isPrintable = codePoint >= 0x20 && (codePoint < 0x7f || codePoint > 0x9f) && codePoint !== 0xfffd;
	return isPrintable ? {type: 'character', text} : undefined;
}

/** The key that Esc followed by `key` encodes. */
export function addAltModifier(key: Key): Key {
	const name = key.type === 'key' ? key.name : key.text.toLowerCase();
	// The Linux console sends Shift+Tab as Esc Tab.
	if (name === 'tab') return {type: 'key', name: 'shift+tab'};
	// Ctrl+C must quit even if it arrives together with an Esc.
	return name === 'ctrl+c' ? key : {type: 'key', name: `alt+${name}`};
}

/** Parses an SGR mouse report (mode 1006), which ends in M for a press or motion, and in m for a release. */
function parseMouseReport([, button, column, row, finalByte]: RegExpExecArray): Input | undefined {
	const cell = {column: Number(column) - 1, row: Number(row) - 1};
	const modifierBits = 4 | 8 | 16;
	switch (Number(button) & ~modifierBits) {
		case 0:
			return {type: finalByte === 'M' ? 'click' : 'release', ...cell};
		case 32:
			return {type: 'drag', ...cell};
		case 64:
			return {type: 'wheel', direction: 'up'};
		case 65:
			return {type: 'wheel', direction: 'down'};
		default:
			return undefined;
	}
}

/** `sequence` excludes the leading Esc. An unsupported sequence, such as F5, gives undefined and never a letter. */
export function parseEscapeSequence(sequence: string): Input | undefined {
	const mouseMatch = /^\[<(\d+);(\d+);(\d+)([Mm])$/.exec(sequence);
	if (mouseMatch) return parseMouseReport(mouseMatch);
	const name = findKeyName(escapeSequences, sequence.replace(/;\d+(?=~)|[\d;]+(?=[A-Z]$)/, ''));
	// xterm's modifier parameter is one more than a bit field, in which Alt is 2.
	const hasAlt = (Number(/;(\d+)\D$/.exec(sequence)?.[1] ?? 1) - 1) & 2;
	return name && {type: 'key', name: hasAlt ? `alt+${name}` : name};
}

export function encodeKey(key: Key): string {
	if (key.type === 'character') return key.text;
	if (key.name.startsWith('ctrl+')) return String.fromCodePoint(key.name.charCodeAt('ctrl+'.length) - 96);
	const matchesKey = ([name]: KeyEncodings): boolean => name === key.name;
	return controlCharacters.find(matchesKey)?.[1] ?? `\x1b${escapeSequences.find(matchesKey)?.[1]}`;
}
