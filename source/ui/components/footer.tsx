import type {ReactNode} from 'react';
import {getListedBindings, inputKinds, type Keymap, type ListedBinding} from '../keymap.ts';
import {findPartIndex, type Line} from '../line.ts';
import {Lines} from './lines.tsx';

const hintGap = 2;
const getHintWidth = ({hint: [label, action]}: ListedBinding): number => label.length + 1 + action.length + hintGap;

/** Drops hints from the end until they fit, but keeps the last, which opens the help page. */
function fitHints(bindings: ListedBinding[], width: number): ListedBinding[] {
	const fits = bindings.reduce((sum, binding) => sum + getHintWidth(binding), -hintGap) <= width;
	return fits || bindings.length < 2 ? bindings : fitHints(bindings.toSpliced(-2, 1), width);
}

export function Footer({keymap, width}: {keymap: Keymap; width: number}): ReactNode {
	const footerBindings = getListedBindings(keymap).filter(({isHelpOnly}) => !isHelpOnly);
	// Of several bindings with the same action, only the first is shown.
	const distinctBindings = footerBindings.filter(
		({hint: [, action]}, index) => footerBindings.findIndex(({hint}) => hint[1] === action) === index,
	);
	const bindings = fitHints(distinctBindings, width - 1);
	const hints = bindings.map(
		({hint: [label, action]}, index): Line => [
			' '.repeat(index === 0 ? 1 : hintGap),
			{text: label, bold: true},
			{text: ` ${action}`, tone: 'muted'},
		],
	);

	function handleClick(column: number): void {
		const binding = bindings[findPartIndex(hints, column)];
		const [trigger] = binding?.keys ?? [];
		const isSingleKey = trigger && !inputKinds.includes(trigger);
		if (isSingleKey) binding?.handler(trigger === 'space' ? ' ' : trigger);
	}

	return <Lines lines={[hints]} width={width} onClick={({column}) => handleClick(column)} />;
}
