import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import type {Clock} from '../../engine/clock.ts';
import {Buttons} from '../../ui/components/buttons.tsx';
import {Frame} from '../../ui/components/frame.tsx';
import {createErrorMessage, Message, type StatusMessage} from '../../ui/components/message.tsx';
import {useOptionSelectors} from '../../ui/components/option-selectors.tsx';
import {Picture} from '../../ui/components/picture.tsx';
import {useLayout} from '../../ui/hooks/use-layout.ts';
import {arrowKeys, type Cell, type KeyBinding, type Keymap} from '../../ui/keymap.ts';
import {sanitizeText} from '../../utils/text.ts';
import {useToolbar} from '../use-toolbar.ts';
import type {BuggleConfig} from './config.ts';
import {drawWorld} from './draw-world.ts';
import {fullPanelHeight, getLayout, messageRowCount} from './layout.ts';
import {Panel, PanelRow} from './panel.tsx';
import {pageKeys, useCursor} from './use-cursor.ts';
import {useShortcuts} from './use-shortcuts.ts';
import {type Simulation, useSimulation} from './use-simulation.ts';
import {getWorldPosition} from './viewport.ts';

function getMessage(
	{run, message, isRunning}: Simulation,
	hint: string | undefined,
	isRuleVisible: boolean,
): StatusMessage | undefined {
	if (message) return message;
	if (run.error) return createErrorMessage(run.error);
	if (hint) return {text: hint, tone: 'muted'};
	if (run.lastOutput !== undefined) return {text: sanitizeText(run.lastOutput.slice(0, 200))};
	if (!isRuleVisible) return {text: run.kind.rule, tone: 'muted'};
	const isNew = run.isInitial() && !isRunning;
	return isNew ? {text: 'Where will it go? Press Enter to run it, or s for one step.', tone: 'muted'} : undefined;
}

function getStatusText({run, isRunning}: Simulation): string {
	if (run.error) return 'Stopped';
	return isRunning ? 'Running' : run.buggle.getTicks() > 0 ? 'Paused' : 'Ready';
}

function BugglesScreen({config, clock}: {config: BuggleConfig; clock: Clock}): ReactNode {
	const layout = getLayout(useLayout());
	const simulation = useSimulation(config, clock);
	const {buggle} = simulation.run;
	const cursor = useCursor(buggle.world, buggle.getTicks(), layout.world);
	const selectorsState = useOptionSelectors(Object.values(simulation.selectors));
	const [areSelectorsFocused, setSelectorsFocused] = useState(false);
	const buttons = useToolbar([
		{label: simulation.isRunning ? 'Pause' : ' Run ', onPress: simulation.toggleRunning},
		{label: 'Step', onPress: simulation.stepForward},
		{label: 'Step back', onPress: simulation.stepBack},
		{label: 'Reset', onPress: simulation.resetRun},
	]);
	const areButtonsFocused = buttons.focusedIndex !== undefined;
	const isGridFocused = !areSelectorsFocused && !areButtonsFocused;

	/** Cycles the focus through the grid, the selectors and the buttons. */
	function moveFocus(key: string): void {
		const isForward = key === 'tab';
		const shouldFocusSelectors = isForward ? isGridFocused : buttons.focusedIndex === 0;
		setSelectorsFocused(shouldFocusSelectors);
		if (areButtonsFocused || isForward === areSelectorsFocused) buttons.tabBinding.handler(key);
	}

	function handleGridClick(cell: Cell): void {
		const position = getWorldPosition(cursor.viewport, cell);
		if (!position) return;
		setSelectorsFocused(false);
		buttons.blur();
		cursor.moveTo(position);
		simulation.placePiece(simulation.piece, position);
	}

	function handleSelectorClick(index: number): void {
		setSelectorsFocused(true);
		buttons.blur();
		selectorsState.setFocusedIndex(index);
	}

	const shortcuts = useShortcuts(simulation, cursor.position, clock);
	const focusBinding: KeyBinding = {
		keys: ['tab', 'shift+tab'],
		hint: ['Tab', isGridFocused ? 'options' : 'next'],
		handler: moveFocus,
	};
	const keymap: Keymap = [
		areButtonsFocused && focusBinding,
		...(areButtonsFocused ? buttons.keymap : []),
		...(areSelectorsFocused ? [selectorsState.focusBinding, selectorsState.cycleBinding] : []),
		isGridFocused && {keys: [...arrowKeys, ...pageKeys], hint: ['←↑↓→', 'move'], handler: cursor.handleKey},
		isGridFocused && {
			keys: ['space'],
			hint: ['Space', simulation.piece],
			handler: () => simulation.placePiece(simulation.piece, cursor.position),
		},
		{keys: ['enter'], hint: ['Enter', simulation.isRunning ? 'pause' : 'run'], handler: simulation.toggleRunning},
		...shortcuts,
		!areButtonsFocused && focusBinding,
		areSelectorsFocused && {keys: ['escape'], hint: ['Esc', 'grid'], handler: () => setSelectorsFocused(false)},
	];
	const visibleCursor = isGridFocused && !simulation.isRunning ? cursor.position : undefined;
	const hint = areSelectorsFocused ? selectorsState.selectors[selectorsState.focusedIndex]?.hint : undefined;
	const PanelView = layout.panelPosition === 'row' ? PanelRow : Panel;

	return (
		<Frame status={getStatusText(simulation)} keymap={keymap}>
			<Box flexDirection={layout.panelPosition === 'side' ? 'row' : 'column'} alignItems="center">
				<Box width={layout.world.width} height={layout.world.height} justifyContent="center" alignItems="center">
					<Picture
						draw={isSolid => drawWorld(buggle, cursor.viewport, visibleCursor, isSolid)}
						onClick={handleGridClick}
					/>
				</Box>
				<PanelView
					run={simulation.run}
					area={layout.panel}
					selectors={{
						...selectorsState,
						focusedIndex: areSelectorsFocused ? selectorsState.focusedIndex : -1,
						setFocusedIndex: handleSelectorClick,
					}}
				/>
			</Box>
			<Message message={getMessage(simulation, hint, layout.panel.height >= fullPanelHeight)} rows={messageRowCount} />
			<Buttons {...buttons} />
		</Frame>
	);
}

export function createBugglesScreen(config: BuggleConfig): (props: {environment: {clock: Clock}}) => ReactNode {
	return ({environment}) => <BugglesScreen config={config} clock={environment.clock} />;
}
