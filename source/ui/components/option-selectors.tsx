import {type ReactNode, useState} from 'react';
import {getNextIndex, listKeys} from '../hooks/use-selection.ts';
import {type Cell, clampIndex, type KeyBinding} from '../keymap.ts';
import {fitLine, type Line} from '../line.ts';
import type {OptionSelector} from '../option-selector.ts';
import {fitText} from '../text-layout.ts';
import {Lines} from './lines.tsx';
import {formatScrollBar} from './list.tsx';

export type OptionSelectorsState = {
	selectors: OptionSelector[];
	focusedIndex: number;
	setFocusedIndex(index: number): void;
	focusBinding: KeyBinding;
	cycleBinding: KeyBinding;
};

export function useOptionSelectors(selectors: OptionSelector[]): OptionSelectorsState {
	const [requestedIndex, setFocusedIndex] = useState(0);
	const focusedIndex = Math.min(requestedIndex, selectors.length - 1);
	const focusedSelector = selectors[focusedIndex];
	const hintText = focusedSelector?.label.toLowerCase() ?? '';
	const cycleBinding: KeyBinding = {
		keys: focusedSelector ? ['right', 'left'] : [],
		hint: ['←→', hintText],
		handler: key => focusedSelector?.cycleValue(key === 'left' ? -1 : 1),
	};
	const focusBinding: KeyBinding = {
		keys: listKeys,
		hint: ['↑↓', 'choose'],
		handler: key => setFocusedIndex(getNextIndex(key, focusedIndex, selectors.length, selectors.length)),
	};
	return {selectors, focusedIndex, setFocusedIndex, focusBinding, cycleBinding};
}

type OptionSelectorsProps = {state: OptionSelectorsState; width: number; height?: number};

/** One row per selector. If they exceed `height`, they scroll with the focus. */
export function OptionSelectors({state, width, height = state.selectors.length}: OptionSelectorsProps): ReactNode {
	const {selectors, focusedIndex, setFocusedIndex} = state;
	const maxOffset = Math.max(0, selectors.length - height);
	const offset = clampIndex(focusedIndex - (height >> 1), maxOffset + 1);
	const scrollBar = maxOffset > 0 ? formatScrollBar(offset / maxOffset, height) : [];
	const labelWidth = Math.max(6, ...selectors.map(({label}) => label.length)) + 4;
	const lines = selectors.map(({label, value}, index): Line => {
		const valueText = fitText(value, width - labelWidth - 4 - Number(maxOffset > 0)).trimEnd();
		const isFocused = index === focusedIndex;
		return [
			{text: `  ${label}`.padEnd(labelWidth), tone: isFocused ? undefined : 'muted'},
			isFocused ? {text: `◂ ${valueText} ▸`, surface: 'focus', bold: true} : `  ${valueText}`,
		];
	});

	function handleClick({row, column}: Cell): void {
		setFocusedIndex(offset + row);
		selectors[offset + row]?.cycleValue(column === labelWidth ? -1 : 1);
	}

	const visibleLines = lines
		.slice(offset, offset + height)
		.map((line, row) => (maxOffset > 0 ? [fitLine(line, width - 1), scrollBar[row]] : line));
	return <Lines lines={visibleLines} width={width} onClick={handleClick} />;
}
