import {type ReactNode, useState} from 'react';
import stringWidth from 'string-width';
import {useLayout} from '../hooks/use-layout.ts';
import {clampIndex, getTabIndex, type KeyBinding, type Keymap} from '../keymap.ts';
import {findPartIndex, type Line, measureLine} from '../line.ts';
import {useTheme} from '../theme.ts';
import {Lines} from './lines.tsx';

export type Button = {label: string; onPress(): void};

export type ButtonsState = {
	buttons: Button[];
	focusedIndex: number | undefined;
	/** All bindings. A screen with its own bindings puts them between `focusedKeymap` and `tabBinding` instead. */
	keymap: Keymap;
	/** Empty unless a button has the focus. */
	focusedKeymap: Keymap;
	tabBinding: KeyBinding;
	focusFirst(): void;
	blur(): void;
};

/** With `initialIndex`, one button always has the focus. Without it, Tab focuses the buttons and Esc blurs them. */
export function useButtons(buttons: Button[], initialIndex?: number): ButtonsState {
	const [requestedIndex, setFocusedIndex] = useState(initialIndex);
	const focusedIndex = requestedIndex === undefined ? undefined : clampIndex(requestedIndex, buttons.length);
	const canBlur = initialIndex === undefined;
	const focusFirst = (): void => setFocusedIndex(0);
	const blur = (): void => setFocusedIndex(initialIndex);

	function handleTab(key: string): void {
		const nextIndex = getTabIndex(key, focusedIndex ?? buttons.length, buttons.length + Number(canBlur));
		setFocusedIndex(nextIndex < buttons.length ? nextIndex : undefined);
	}

	const tabBinding: KeyBinding = {
		keys: ['tab', 'shift+tab'],
		hint: focusedIndex === undefined ? ['Tab', 'buttons'] : undefined,
		handler: handleTab,
	};
	const commonState = {buttons, focusedIndex, tabBinding, focusFirst, blur};
	if (focusedIndex === undefined) return {...commonState, keymap: [tabBinding], focusedKeymap: []};

	function pressFocusedButton(): void {
		if (canBlur) blur();
		buttons[focusedIndex ?? 0]?.onPress();
	}

	const focusedKeymap: Keymap = [
		{
			keys: ['right', 'left'],
			hint: ['←→', 'buttons'],
			handler: key => setFocusedIndex(clampIndex(focusedIndex + (key === 'left' ? -1 : 1), buttons.length)),
		},
		{keys: canBlur ? ['enter', 'space'] : ['enter'], hint: ['Enter', 'choose'], handler: pressFocusedButton},
		canBlur && {keys: ['escape', 'up', 'down'], hint: ['Esc', 'back'], handler: blur},
	];
	return {...commonState, keymap: [tabBinding, ...focusedKeymap], focusedKeymap};
}

type ButtonsProps = Pick<ButtonsState, 'buttons' | 'focusedIndex'> & {
	/** The most columns to use. By default, the width of the layout. */
	width?: number;
};

const getRowWidth = (buttons: Button[], padding: number): number =>
	buttons.reduce((sum, {label}) => sum + stringWidth(label) + 2 * padding + 3, -1);

/** The range of `buttons` that includes `focusedIndex` and fits `width`. */
function getVisibleRange(buttons: Button[], focusedIndex: number, width: number): [start: number, end: number] {
	let [start, end] = [0, buttons.length];
	while (end - start > 1 && getRowWidth(buttons.slice(start, end), 0) > width) {
		if (end - 1 > focusedIndex) end--;
		else start++;
	}
	return [start, end];
}

/** Always one row. If the buttons do not fit, they lose their padding, and then scroll with the focus or a click. */
export function Buttons({buttons, focusedIndex, width}: ButtonsProps): ReactNode {
	const {isSolid} = useTheme();
	const layout = useLayout();
	const [scrollIndex, setScrollIndex] = useState(0);
	const maxWidth = width ?? layout.width;
	const padding = getRowWidth(buttons, 1) <= maxWidth ? ' ' : '';
	const isScrolling = getRowWidth(buttons, 0) > maxWidth;
	const [start, end] = getVisibleRange(buttons, focusedIndex ?? scrollIndex, maxWidth - (isScrolling ? 4 : 0));
	const parts = buttons.slice(start, end).map(({label, onPress}, offset): {line: Line; onPress(): void} => {
		const isFocused = start + offset === focusedIndex;
		const [left, right] = isFocused ? '▸◂' : isSolid ? '  ' : '[]';
		const text = `${left}${padding}${label}${padding}${right}`;
		return {line: {text, surface: isFocused ? 'focus' : 'control', bold: isFocused}, onPress};
	});
	if (start > 0) parts.unshift({line: '‹', onPress: () => setScrollIndex(start - 1)});
	if (end < buttons.length) parts.push({line: '›', onPress: () => setScrollIndex(end)});
	const partLines = parts.map(({line}, index) => [index > 0 && ' ', line]);
	return (
		<Lines
			lines={[partLines]}
			width={Math.min(maxWidth, measureLine(partLines))}
			onClick={({column}) => parts[findPartIndex(partLines, column)]?.onPress()}
		/>
	);
}
