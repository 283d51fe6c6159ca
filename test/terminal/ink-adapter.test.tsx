import {EventEmitter} from 'node:events';
import {Text} from 'ink';
import {useEffect, useState} from 'react';
import {unstable_NormalPriority as normalPriority, unstable_scheduleCallback as scheduleCallback} from 'scheduler';
import {expect, onTestFinished, test, vi} from 'vitest';
import {runAfterRender} from '../../source/terminal/after-render.ts';
import {mountApp} from '../../source/terminal/ink-adapter.tsx';
import {InputProvider, useKeymap} from '../../source/ui/input-router.tsx';
import {addListener} from '../../source/utils/events.ts';
import {createEmulator, initialModes, keys} from '../support/terminal-emulator.ts';

/** Resubscribes after each render with that render's `text`, so a key delivered before the render would be lost. */
function EchoApp({display}) {
	const [text, setText] = useState('');
	useEffect(
		() =>
			display.onInput(input => {
				if (input.text === '!') throw new Error('listener');
				if (input.type === 'paste') display.replayAsKeys(input.text);
				else setText(text + input.text);
			}),
		[display, text],
	);
	if (text.endsWith('?')) throw new Error('render');
	return <Text>[{text.slice(-20)}]</Text>;
}

function mountTestApp(renderApp = display => <EchoApp display={display} />) {
	const events = new EventEmitter();
	const emulator = createEmulator();
	const connection = {isWritable: true};
	const terminal = {
		colorCount: 256 as const,
		unicode: true,
		getSize: () => ({columns: 80, rows: 24}),
		onResize: listener => addListener(events, 'resize', listener),
		onData: listener => addListener(events, 'data', listener),
		onDrain: listener => addListener(events, 'drain', listener),
		pause: vi.fn(),
		resume: vi.fn(),
		interrupt: vi.fn(),
		write: vi.fn(text => {
			emulator.write(text);
			return connection.isWritable;
		}),
	};
	const onCrash = vi.fn();
	const app = mountApp(terminal, renderApp, onCrash);
	onTestFinished(app.close);
	return {
		...emulator,
		...app,
		terminal,
		events,
		connection,
		onCrash,
		type: text => events.emit('data', Buffer.from(text)),
	};
}

test('each key is delivered after the previous one is rendered, even if typed before the first frame', async () => {
	const app = mountTestApp();
	app.type('abcdefghij');
	expect(await app.waitForScreen('j')).toContain('[abcdefghij]');
});

test('a key is painted while otherApp sessions are still rendering', async () => {
	function LastKey() {
		const [key, setKey] = useState('none');
		useKeymap([{keys: ['letter'], handler: setKey}]);
		return <Text>[{key}]</Text>;
	}
	const noop = () => {};
	const app = mountTestApp(display => (
		<InputProvider display={display} onInput={noop}>
			<LastKey />
		</InputProvider>
	));
	await app.waitForScreen('[none]');
	await new Promise(resolve => runAfterRender(() => runAfterRender(resolve)));
	let isBusy = true;
	const renderOtherSessions = () => (isBusy ? renderOtherSessions : undefined);
	onTestFinished(() => {
		isBusy = false;
	});
	scheduleCallback(normalPriority, renderOtherSessions);

	app.type('a');
	expect(await app.waitForScreen('[a]')).not.toContain('none');
});

test('a replayed paste is delivered before the keys that followed it', async () => {
	const app = mountTestApp();
	app.type(`a${keys.paste('bc')}d`);
	expect(await app.waitForScreen(/\w{4}/)).toContain('[abcd]');
});

test('input is paused while the queue exceeds its high-water mark', async () => {
	const app = mountTestApp();
	app.type(`a${keys.paste('\u{fffd}'.repeat(5000))}b`);
	expect(app.terminal.pause).toHaveBeenCalledOnce();
	expect(app.terminal.resume).not.toHaveBeenCalled();
	await expect.poll(() => app.terminal.resume).toHaveBeenCalledOnce();
	await app.waitForScreen('[ab]');
});

test('Ctrl+C bypasses the input queue', () => {
	const app = mountTestApp();
	app.type('abcdef\x03');
	expect(app.terminal.interrupt).toHaveBeenCalledOnce();
});

test('frames are skipped under backpressure, and the latest is sent on drain', async () => {
	const [blockedApp, writableApp] = [mountTestApp(), mountTestApp()];
	blockedApp.connection.isWritable = false;
	await blockedApp.waitForScreen('[]');
	blockedApp.type('abc');
	writableApp.type('abcdef');
	await writableApp.waitForScreen('[abcdef]');
	expect(blockedApp.terminal.write).toHaveBeenCalledOnce();

	blockedApp.events.emit('drain');
	await blockedApp.waitForScreen('[abc]');
	expect(blockedApp.terminal.write).toHaveBeenCalledTimes(2);
});

test.each([
	['!', 'listener'],
	['?', 'render'],
])('the key %s throws in a %s, which closes only that terminal and prints no error', async (key, message) => {
	const [app, otherApp] = [mountTestApp(), mountTestApp()];
	await app.waitForScreen('[]');
	app.type(`${key}a`);
	await expect.poll(() => app.onCrash).toHaveBeenCalledExactlyOnceWith(new Error(message));
	await expect.poll(app.getModes).toEqual(initialModes);
	expect(app.getOutput()).not.toContain(message);
	otherApp.type('a');
	await otherApp.waitForScreen('[a]');
});

test('closing leaves an empty screen on a terminal that has no alternate screen', async () => {
	const app = mountTestApp();
	await app.waitForScreen('[]');
	app.close();
	const emulator = createEmulator();
	await emulator.write(app.getOutput().replaceAll(/.\[\?1049[hl]/g, ''));
	await emulator.write('$');
	expect(emulator.getScreen().trimEnd()).toBe('$');
});

test('the capabilities include the ASCII setting, and suspending calls its listeners', async () => {
	const displays = [];
	const app = mountTestApp(display => displays.push(display) && <Text>ready</Text>);
	await app.waitForScreen('ready');
	const [display] = displays;
	expect(display.getCapabilities()).toEqual({colorCount: 256, unicode: true});
	display.setAscii(true);
	expect(display.getCapabilities()).toEqual({colorCount: 256, unicode: false});
	const listener = vi.fn();
	display.onSuspend(listener);
	app.suspend();
	expect(listener).toHaveBeenCalledOnce();
});

test('closing leaves no listener on the terminal or the process', async () => {
	const countProcessListeners = () => process.eventNames().reduce((sum, name) => sum + process.listenerCount(name), 0);
	const initialCount = countProcessListeners();
	const apps = Array.from({length: 15}, mountTestApp);
	for (const app of apps) app.close();
	await expect.poll(countProcessListeners).toBe(initialCount);
	expect(apps.flatMap(app => app.events.eventNames())).toEqual([]);
});
