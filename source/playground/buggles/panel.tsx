import {Box} from 'ink';
import type {ReactNode} from 'react';
import {BigText} from '../../ui/components/big-text.tsx';
import {Lines} from '../../ui/components/lines.tsx';
import {OptionSelectors, type OptionSelectorsState} from '../../ui/components/option-selectors.tsx';
import type {Area} from '../../ui/hooks/use-layout.ts';
import {type Line, spreadLine} from '../../ui/line.ts';
import {wrapText} from '../../ui/text-layout.ts';
import {formatNumber} from '../../utils/format.ts';
import {formatPoint} from '../point.ts';
import type {Buggle} from './buggle.ts';
import {fullPanelHeight} from './layout.ts';
import type {Run} from './run.ts';

const maxRuleRows = 4;

const formatLocation = (buggle: Buggle): string => `${formatPoint(buggle.getPosition())} ${buggle.getHeading()}`;

function formatStatus(buggle: Buggle): Line[] {
	const fields = {
		Ticks: formatNumber(buggle.getTicks()),
		Bagels: `${formatNumber(buggle.getBagels())} picked up`,
		Brush: buggle.isBrushDown() ? `down, ${buggle.getColour()}` : 'up',
		At: formatLocation(buggle),
	};
	return Object.entries(fields).map(([name, value]) => [{text: name.padEnd(10), tone: 'muted'}, value]);
}

type PanelProps = {run: Run; selectors: OptionSelectorsState; area: Area};

/** The option selectors and the buggle's status, with its rule and a large tick count if they fit `area`. */
export function Panel({run: {kind, buggle}, selectors, area: {width, height, hasBlockText}}: PanelProps): ReactNode {
	const textWidth = width - 2;
	const ruleLines: Line[] = [{text: 'Each tick', bold: true}, ...wrapText(kind.rule, textWidth, maxRuleRows)];
	return (
		<Box flexDirection="column" width={width} flexShrink={0} rowGap={1}>
			<OptionSelectors state={selectors} width={width} />
			<Box flexDirection="column" paddingLeft={2} rowGap={1}>
				{height >= fullPanelHeight && <Lines lines={ruleLines} width={textWidth} height={maxRuleRows + 1} />}
				{hasBlockText && height >= fullPanelHeight + 4 && (
					<BigText text={String(buggle.getTicks())} width={textWidth} height={3} tone="accent" />
				)}
				<Lines lines={formatStatus(buggle)} width={textWidth} />
			</Box>
		</Box>
	);
}

/** The panel of a small window: the focused selector, or else the buggle's status. */
export function PanelRow({run: {buggle}, selectors: state, area: {width}}: PanelProps): ReactNode {
	const selector = state.selectors[state.focusedIndex];
	if (selector)
		return (
			<OptionSelectors state={{...state, selectors: [selector], focusedIndex: 0, setFocusedIndex() {}}} width={width} />
		);
	const counts = `Ticks ${formatNumber(buggle.getTicks())}  Bagels ${formatNumber(buggle.getBagels())}`;
	const line = spreadLine(counts, {text: formatLocation(buggle), tone: 'muted'}, width);
	return <Lines lines={[line]} width={width} onClick={() => state.setFocusedIndex(0)} />;
}
