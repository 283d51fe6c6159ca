import {stripVTControlCharacters} from 'node:util';
import chalk from 'chalk';
import {Box} from 'ink';
import {render} from 'ink-testing-library';
import {expect, onTestFinished} from 'vitest';
import {App} from '../../source/app/app.tsx';
import {getActivity, startAppActor} from '../../source/app/machine/app-actor.ts';
import {appCommands} from '../../source/app/routing/routes.ts';
import {parseArguments} from '../../source/arguments/parser.ts';
import {runAfterRender} from '../../source/terminal/after-render.ts';
import {createDisplay} from '../../source/terminal/display.ts';
import {ok} from '../../source/utils/result.ts';
import {createTestEnvironment} from './environment.ts';
import {keys} from './terminal-emulator.ts';

// As in `ink-adapter.tsx`. Otherwise a frame would depend on whether an earlier test file had loaded that module.
chalk.level = 2;

export {keys};

/** Mounts `renderElement(display)` with ink-testing-library, until the test ends. */
export async function renderScreen(
	renderElement,
	{columns = 80, rows = 24, colorCount = 256, unicode = true} = {},
	isBusy = () => false,
) {
	let size = {columns, rows};
	const resizeListeners = new Set<() => void>();
	const modes = {mouse: false, ascii: false};
	const copiedTexts = [];
	const errors = [];
	const input = createDisplay({
		getSize: () => size,
		getCapabilities: () => ({colorCount, unicode: unicode && !modes.ascii}),
		suspend: () => input.emitSuspend(),
		onResize(listener) {
			resizeListeners.add(listener);
			return () => resizeListeners.delete(listener);
		},
		setMouse: mouse => void Object.assign(modes, {mouse}),
		setAscii: ascii => void Object.assign(modes, {ascii}),
		copyText: text => copiedTexts.push(text),
		writeToInk: text => ink.stdin.write(text),
		onError: error => errors.push(error),
	});
	const ink = render(null);
	const writeFrame = ink.stdout.write;
	ink.stdout.write = frame => writeFrame(input.expandPlaceholders(frame));
	Object.defineProperties(ink.stdout, {columns: {get: () => size.columns}, rows: {get: () => size.rows}});
	ink.stdout.emit('resize');
	const rootChild = {current: null};
	ink.rerender(
		<>
			<Box ref={rootChild} display="none" />
			{renderElement(input.display)}
		</>,
	);
	onTestFinished(() => {
		input.close();
		ink.unmount();
		ink.cleanup();
	});
	const getScreen = () => stripVTControlCharacters(ink.lastFrame() ?? '');

	/** Resolves to the screen once all input has been handled and rendered. */
	async function waitForRender() {
		for (let idleCount = 0; idleCount < 2; idleCount = input.isIdle() && !isBusy() ? idleCount + 1 : 0) {
			await new Promise<void>(resolve => runAfterRender(() => setImmediate(resolve)));
		}
		// Only the latest frame matters, and a long test would otherwise keep thousands.
		ink.frames.length = 0;
		if (errors.length > 0) throw errors[0];
		expect(getScreen()).not.toMatch(/^\s*ERROR/);
		return getScreen();
	}

	async function press(...inputs: string[]) {
		for (const bytes of inputs) {
			// Fed as a byte, a lone Esc would wait to see whether a sequence follows.
			if (bytes === keys.escape) input.display.replayAsKeys(bytes);
			else input.pushBytes(Buffer.from(bytes));
			await waitForRender();
		}
		return getScreen();
	}

	await waitForRender();
	return {
		getScreen,
		waitForRender,
		press,
		modes,
		expandPlaceholders: input.expandPlaceholders,
		copiedTexts,
		getSize: () => size,
		/** The screen with its SGR sequences. */
		getFrame: () => ink.lastFrame() ?? '',
		/** The root of Ink's layout tree. */
		getRootNode: () => rootChild.current.parentNode,
		/** Clicks the first cell of `text`. */
		click(text: string) {
			const lines = getScreen().split('\n');
			const row = lines.findIndex(line => line.includes(text));
			expect(row, `"${text}" is not on:\n${getScreen()}`).not.toBe(-1);
			return press(keys.click({row, column: lines[row].indexOf(text)}));
		},
		resize(newColumns: number, newRows: number) {
			size = {columns: newColumns, rows: newRows};
			ink.stdout.emit('resize');
			for (const listener of resizeListeners) listener();
			return waitForRender();
		},
	};
}

/** The whole app, opened with a command line such as "boggle --difficulty easy". */
export async function openApp(
	commandLine: string | string[] = [],
	{environment = createTestEnvironment(), commands = appCommands, ...terminalOptions} = {},
) {
	const parsed = await parseArguments(typeof commandLine === 'string' ? commandLine.split(' ') : commandLine, commands);
	if (!parsed.ok) throw new Error(parsed.error.message);
	const route = parsed.value.command?.createRoute(parsed.value, environment) ?? ok({type: 'openDashboard'});
	if (!route.ok) throw new Error(route.error.message);
	const actor = startAppActor(environment, route.value);
	onTestFinished(() => void actor.stop());
	const isLoading = () => actor.getSnapshot().status === 'active' && getActivity(actor).screenType === 'loading';
	const app = await renderScreen(
		display => <App actor={actor} display={display} onQuit={() => {}} />,
		terminalOptions,
		isLoading,
	);
	return {
		...app,
		environment,
		actor,
		/** Advances the manual clock, to reach a timeout, a bot's move or the end of the input cooldown. */
		advanceClock(seconds: number) {
			environment.clock.advance(seconds * 1000);
			return app.waitForRender();
		},
	};
}
