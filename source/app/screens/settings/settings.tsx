import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Settings as StoredSettings} from '../../../storage/profile.ts';
import {Frame} from '../../../ui/components/frame.tsx';
import {Message} from '../../../ui/components/message.tsx';
import {OptionSelectors, useOptionSelectors} from '../../../ui/components/option-selectors.tsx';
import {useLayout} from '../../../ui/hooks/use-layout.ts';
import {getTabIndex, type Keymap} from '../../../ui/keymap.ts';
import {useApp} from '../../app-context.ts';
import {createSettingsSelectors} from './selectors.ts';
import {ThemeSample} from './theme-sample.tsx';

export function Settings(): ReactNode {
	const {environment, send} = useApp();
	const area = useLayout();
	const width = Math.min(area.width, 66);

	function applyChanges(changes: Partial<StoredSettings>): void {
		environment.profile.updateSettings(changes);
		send({type: 'settingsChanged'});
	}

	const selectorState = useOptionSelectors(createSettingsSelectors(environment, applyChanges));
	const {focusedIndex, setFocusedIndex} = selectorState;
	const selectorCount = selectorState.selectors.length;
	const focusedSelector = selectorState.selectors[focusedIndex];
	const keymap: Keymap = [
		selectorState.focusBinding,
		{...selectorState.cycleBinding, hint: ['←→', 'change']},
		{keys: ['enter', 'space'], handler: () => focusedSelector?.cycleValue(1)},
		{keys: ['tab', 'shift+tab'], handler: key => setFocusedIndex(getTabIndex(key, focusedIndex, selectorCount))},
	];
	return (
		<Frame keymap={keymap}>
			<Box flexDirection="column" alignItems="center" rowGap={area.height >= 20 ? 2 : 1}>
				<ThemeSample
					{...area}
					width={area.width - 2}
					height={Math.min(9, area.height - selectorCount - (area.height >= 20 ? 5 : 4))}
				/>
				<Box width={width} flexDirection="column" rowGap={1}>
					<OptionSelectors state={selectorState} width={width} />
					<Box paddingLeft={2}>
						<Message message={{text: focusedSelector?.hint ?? '', tone: 'muted'}} rows={2} />
					</Box>
				</Box>
			</Box>
		</Frame>
	);
}
