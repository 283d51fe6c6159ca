import {expect, test} from 'vitest';
import {Frame} from '../../source/ui/components/frame.tsx';
import {WindowContext} from '../../source/ui/hooks/use-layout.ts';
import {InputProvider} from '../../source/ui/input-router.tsx';
import {renderScreen} from '../support/screen.tsx';

const noop = () => {};

test('a window that is too small shows its size and the required size', async () => {
	const screen = await renderScreen(display => (
		<InputProvider display={display} onInput={noop}>
			<WindowContext value={{columns: 80, rows: 10}}>
				<Frame keymap={[]}>{null}</Frame>
			</WindowContext>
		</InputProvider>
	));
	expect(screen.getScreen().trim()).toBe('This window is too small. It is 80x10, and this screen needs 40x16.');
});
