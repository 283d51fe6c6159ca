import {App} from '../../app/app.tsx';
import {mountLineView} from '../../app/line-mode/line-view.ts';
import type {AppActor} from '../../app/machine/app-actor.ts';
import type {Display} from '../../terminal/display.ts';
import {mountApp} from '../../terminal/ink-adapter.tsx';
import {createLineTerminal} from '../../terminal/line-terminal.ts';
import type {ServerContext} from '../server-context.ts';
import type {CommandRequest} from '../ssh/channel.ts';
import {createChannelTerminal, type PtyChannel} from '../ssh/channel-terminal.ts';
import {limitInput} from './limit-input.ts';

type ViewControls = {
	actor: AppActor;
	/** Returns false, and disconnects the user, if `keyCount` exceeds the rate limit. */
	countKeys(keyCount: number): boolean;
	quit(exitCode: number): void;
	onError(error: unknown): void;
};

/** Shows a session on a channel. Returns the function that closes the view. */
export type MountView = (controls: ViewControls) => () => void;

/** A resize redraws every cell, so it counts as this many keys. */
const keysPerResize = 15;

export function createScreenView(pty: PtyChannel, {limits, clock}: Pick<ServerContext, 'limits' | 'clock'>): MountView {
	return ({actor, countKeys, quit, onError}) => {
		let limitedDisplay: Display | undefined;
		// Deferred, because the app may quit during a render.
		const handleQuit = (): void => queueMicrotask(() => quit(0));
		const app = mountApp(
			createChannelTerminal(pty, limits, () => quit(130)),
			display => {
				limitedDisplay ??= limitInput(display, limits, clock, countKeys);
				return <App actor={actor} display={limitedDisplay} onQuit={handleQuit} />;
			},
			onError,
		);
		const removeResizeListener = pty.window.onResize(() => countKeys(keysPerResize));
		return () => {
			removeResizeListener();
			app.close();
		};
	};
}

export function createLineView({channel, hasPty}: CommandRequest['lineChannel']): MountView {
	return ({actor, countKeys, quit, onError}) => {
		const terminal = createLineTerminal({
			input: channel,
			output: channel,
			isRemotePty: hasPty,
			countKeys,
			interrupt: () => quit(130),
		});
		return mountLineView({actor, terminal, onQuit: () => quit(0), onError});
	};
}
