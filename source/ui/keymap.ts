import type {Input, KeyName, MouseInput} from '../terminal/input/keys.ts';
import {isLetters} from '../utils/text.ts';

/** A letter is of any script. A symbol is any character but a letter or the "?" that opens help. */
export const inputKinds = ['letter', 'symbol', 'character', 'paste'];

/** A named key, "space", a kind of input, or one character such as "?". Letters match in either case. */
export type Trigger = KeyName | (string & {});

export type KeyBinding = {
	keys: Trigger[];
	/** The labels of the keys and of their action. A binding without `hint` works but is not listed. */
	hint?: [keys: string, action: string];
	/** Listed on the help page, but not in the footer. */
	isHelpOnly?: boolean;
	/** `value` is the key's name, or the text that was typed or pasted. */
	handler(value: string): void;
};

/** A screen's key bindings. The first match wins, and falsy entries are ignored. */
export type Keymap = readonly (KeyBinding | false | undefined)[];

export const arrowKeys: Trigger[] = ['up', 'down', 'left', 'right'];

type KeyPress = {triggers: Trigger[]; value: string};

export function getKeyPress(input: Exclude<Input, MouseInput | {type: 'rejectedPaste'}>): KeyPress {
	if (input.type === 'key') return {triggers: [input.name], value: input.name};
	if (input.type === 'wheel') return {triggers: [input.direction], value: input.direction};
	const {type, text} = input;
	if (type === 'paste') return {triggers: ['paste'], value: text};
	const triggers = [text === ' ' ? 'space' : text.toLowerCase(), 'character'];
	if (text !== '?') triggers.push(isLetters(text) ? 'letter' : 'symbol');
	return {triggers, value: text};
}

function getActiveBindings(keymap: Keymap): KeyBinding[] {
	return keymap.filter(entry => entry !== false && entry !== undefined);
}

export function findBinding(keymap: Keymap, triggers: Trigger[]): KeyBinding | undefined {
	return getActiveBindings(keymap).find(({keys}) => keys.some(trigger => triggers.includes(trigger)));
}

const getMatchingTriggers = (trigger: Trigger): Trigger[] =>
	trigger.length === 1 ? getKeyPress({type: 'character', text: trigger}).triggers : [trigger];

export type ListedBinding = KeyBinding & Required<Pick<KeyBinding, 'hint'>>;

/** The bindings that have a `hint`, except those that earlier bindings shadow completely. */
export function getListedBindings(keymap: Keymap): ListedBinding[] {
	const boundTriggers = new Set<Trigger>();
	const isFree = (key: Trigger): boolean => !getMatchingTriggers(key).some(trigger => boundTriggers.has(trigger));
	return getActiveBindings(keymap).flatMap(binding => {
		const isReachable = binding.keys.some(isFree);
		for (const key of binding.keys) boundTriggers.add(key);
		return binding.hint && isReachable ? {...binding, hint: binding.hint} : [];
	});
}

export type Cell = {row: number; column: number};

/** One step of an arrow key, stopping at the edges. */
export function moveCell({row, column}: Cell, arrow: string, rowCount: number, columnCount: number): Cell {
	const getOffset = (decrementKey: string, incrementKey: string): number =>
		Number(arrow === incrementKey) - Number(arrow === decrementKey);
	return {
		row: clampIndex(row + getOffset('up', 'down'), rowCount),
		column: clampIndex(column + getOffset('left', 'right'), columnCount),
	};
}

/** The index after Tab or Shift+Tab, wrapping at the ends. */
export function getTabIndex(key: string, index: number, count: number): number {
	return (index + (key === 'tab' ? 1 : count - 1)) % count;
}

/** Clamps `index` to the range from 0 to `count - 1`. */
export function clampIndex(index: number, count: number): number {
	return Math.max(0, Math.min(count - 1, index));
}
