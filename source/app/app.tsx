import {type ReactNode, useCallback, useLayoutEffect, useMemo, useRef, useState} from 'react';
import type {SnapshotFrom} from 'xstate';
import type {Display} from '../terminal/display.ts';
import type {Input} from '../terminal/input/keys.ts';
import {WindowContext} from '../ui/hooks/use-layout.ts';
import {InputProvider} from '../ui/input-router.tsx';
import {getTheme, UiSettingsContext} from '../ui/theme.ts';
import {AppContext, type AppContextValue, useActorSnapshot, useApp} from './app-context.ts';
import type {AppActor} from './machine/app-actor.ts';
import type {Screen} from './machine/events.ts';
import {Arena} from './screens/arena/arena.tsx';
import {Dashboard} from './screens/dashboard/dashboard.tsx';
import {Room} from './screens/room/room.tsx';
import {Difficulty} from './screens/round/difficulty.tsx';
import {Play} from './screens/round/play.tsx';
import {Review} from './screens/round/review.tsx';
import {createBackBinding, ScreenShell} from './screens/screen-shell.tsx';

function CurrentScreen({screen}: {screen: Screen}): ReactNode {
	const {environment, send} = useApp();
	switch (screen.type) {
		case 'loading':
			return null;
		case 'dashboard':
			return <Dashboard {...screen} />;
		case 'difficulty':
			return <Difficulty {...screen} />;
		case 'play':
			return <Play {...screen} />;
		case 'review':
			return <Review {...screen} />;
		case 'arena':
			return <Arena {...screen} />;
		case 'room':
			return <Room {...screen} />;
		case 'page':
			return (
				<ScreenShell title={screen.page.title} help={screen.page.instructions} keymap={[createBackBinding(send)]}>
					{screen.Component && <screen.Component environment={environment} />}
				</ScreenShell>
			);
	}
}

/** Keeps the previous snapshot while a game or page loads, so that the screen does not flicker. */
function useVisibleSnapshot(actor: AppActor): {snapshot: SnapshotFrom<AppActor>; isLoading: boolean} {
	const latest = useActorSnapshot(actor);
	const visible = useRef(latest);
	const isLoading = latest.status === 'active' && latest.context.screen.type === 'loading';
	if (!isLoading) visible.current = latest;
	return {snapshot: visible.current, isLoading};
}

type AppProps = {actor: AppActor; display: Display; onQuit(): void};

/** The full-screen view of `actor`. */
export function App({actor, display, onQuit}: AppProps): ReactNode {
	const {snapshot, isLoading} = useVisibleSnapshot(actor);
	const {environment, screen, notice} = snapshot.context;
	const [windowSize, setWindowSize] = useState(display.getSize);
	const {theme: themeName, reducedMotion, mouse, ascii} = environment.profile.getSettings();
	// Not in an effect, because the children read `display.getCapabilities()` during this render.
	display.setAscii(ascii);
	const theme = getTheme(themeName, display.getCapabilities());
	const uiSettings = useMemo(() => ({theme, reducedMotion, mouse}), [theme, reducedMotion, mouse]);
	const contextValue = useMemo(
		(): AppContextValue => ({
			environment,
			notice,
			send: actor.send,
			isHelpOpen: snapshot.matches({running: {help: 'open'}}),
			isInputCooldown: snapshot.matches({running: {cooldown: 'active'}}),
		}),
		[actor, environment, notice, snapshot],
	);
	const handleInput = useCallback(
		(input: Input) => {
			if (actor.getSnapshot().context.notice) actor.send({type: 'dismissNotice'});
			if (input.type === 'paste') actor.send({type: 'paste'});
		},
		[actor],
	);
	useLayoutEffect(() => display.onSuspend(() => actor.send({type: 'pause'})), [actor, display]);
	useLayoutEffect(() => display.onResize(() => setWindowSize(display.getSize())), [display]);
	useLayoutEffect(() => {
		if (snapshot.status === 'done') onQuit();
	});

	return (
		<InputProvider display={display} onInput={handleInput} isWaiting={isLoading}>
			<WindowContext value={windowSize}>
				<UiSettingsContext value={uiSettings}>
					<AppContext value={contextValue}>
						{snapshot.status === 'active' && <CurrentScreen screen={screen} />}
					</AppContext>
				</UiSettingsContext>
			</WindowContext>
		</InputProvider>
	);
}
