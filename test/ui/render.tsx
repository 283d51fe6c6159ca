import {WindowContext} from '../../source/ui/hooks/use-layout.ts';
import {InputProvider} from '../../source/ui/input-router.tsx';
import {getTheme, UiSettingsContext} from '../../source/ui/theme.ts';
import {renderScreen} from '../support/screen.tsx';

const noop = () => {};

/** Mounts `node` with the contexts that the app provides. */
export function renderComponent(node, options = {}) {
	const {
		themeName = 'default',
		colorCount = 256,
		unicode = true,
		reducedMotion = false,
		columns = 80,
		rows = 24,
	} = options;
	const settings = {theme: getTheme(themeName, {colorCount, unicode}), reducedMotion, mouse: true};
	return renderScreen(
		display => (
			<InputProvider display={display} onInput={noop}>
				<WindowContext value={{columns, rows}}>
					<UiSettingsContext value={settings}>{node}</UiSettingsContext>
				</WindowContext>
			</InputProvider>
		),
		{columns, rows},
	);
}
