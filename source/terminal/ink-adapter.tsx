import {EventEmitter} from 'node:events';
import chalk from 'chalk';
import {render} from 'ink';
import {Component, type ReactNode} from 'react';
import {createDisplay, type Display} from './display.ts';
import {createScreen} from './output/screen.ts';
import type {Size, Terminal} from './terminal.ts';

// `chalk.level` is global to the process, so Ink always renders 256 colors and each screen downsamples them.
chalk.level = 2;

/** Ink's stdout. In debug mode each `write` receives a complete frame. */
class InkOutput extends EventEmitter {
	readonly #getSize: () => Size;
	readonly write: (frame: string) => void;

	constructor(getSize: () => Size, onFrame: (frame: string) => void) {
		super();
		this.#getSize = getSize;
		this.write = onFrame;
	}

	get columns(): number {
		return this.#getSize().columns;
	}

	get rows(): number {
		return this.#getSize().rows;
	}
}

/** Ink's stdin. Unlike a real stream it delivers synchronously, and drops a key that has no listener. */
class InkInput extends EventEmitter {
	readonly isTTY = true;
	#pendingKey: string | null = null;

	sendKey(key: string): void {
		this.#pendingKey = key;
		this.emit('readable');
		this.#pendingKey = null;
	}

	read(): string | null {
		const key = this.#pendingKey;
		this.#pendingKey = null;
		return key;
	}

	setEncoding(): void {}

	setRawMode(): void {}
}

/** Catches a render error before Ink's own error boundary can print its stack trace. */
class ErrorBoundary extends Component<{onError(error: unknown): void; children: ReactNode}> {
	override state = {hasError: false};

	static getDerivedStateFromError(): {hasError: boolean} {
		return {hasError: true};
	}

	override componentDidCatch(error: unknown): void {
		this.props.onError(error);
	}

	override render(): ReactNode {
		return this.state.hasError ? null : this.props.children;
	}
}

type MountedApp = {
	/** Restores the terminal and unmounts the app. Idempotent, and safe to call during a render. */
	close(): void;
	/** Calls the `onSuspend` listeners, restores the terminal's modes, and stops painting until `repaint` is called. */
	suspend(): void;
	repaint(): void;
};

/** Renders an app on `terminal`. After an exception, restores the terminal and then calls `onCrash` once. */
export function mountApp(
	terminal: Terminal,
	renderApp: (display: Display) => ReactNode,
	onCrash: (error: unknown) => void,
): MountedApp {
	const screen = createScreen(terminal);
	const stdout = new InkOutput(terminal.getSize, frame => screen.setFrame(controller.expandPlaceholders(frame)));
	const stdin = new InkInput();
	let isClosed = false;

	const controller = createDisplay({
		...terminal,
		getCapabilities: screen.getCapabilities,
		setMouse: screen.setMouse,
		setAscii: screen.setAscii,
		copyText: screen.copyText,
		writeToInk: key => stdin.sendKey(key),
		onError: handleError,
	});

	function repaint(): void {
		if (!isClosed) screen.repaint();
	}

	function suspend(): void {
		controller.emitSuspend();
		screen.restoreTerminal();
	}

	const subscriptions = [
		terminal.onData(bytes => {
			controller.pushBytes(bytes);
			// React renders the key in the preceding microtask.
			queueMicrotask(screen.flush);
		}),
		terminal.onDrain(screen.handleDrain),
		terminal.onResize(() => {
			repaint();
			stdout.emit('resize');
		}),
	];

	function close(): void {
		if (isClosed) return;
		isClosed = true;
		for (const unsubscribe of subscriptions) unsubscribe();
		controller.close();
		screen.restoreTerminal();
		// `close` may be called during a render or an effect, when React cannot unmount.
		queueMicrotask(() => inkInstance.unmount());
	}

	function handleError(error: unknown): void {
		if (isClosed) return;
		close();
		queueMicrotask(() => onCrash(error));
	}

	const Root = (): ReactNode => renderApp(controller.display);
	const inkInstance = render(
		<ErrorBoundary onError={handleError}>
			<Root />
		</ErrorBoundary>,
		{
			stdout: stdout as unknown as NodeJS.WriteStream,
			stdin: stdin as unknown as NodeJS.ReadStream,
			debug: true,
			interactive: true,
			exitOnCtrlC: false,
			patchConsole: false,
			isScreenReaderEnabled: false,
		},
	);

	return {close, suspend, repaint};
}
