import {useLayoutEffect, useState} from 'react';
import {FrameOptionsContext} from '../../source/ui/frame-options.ts';
import {WindowContext} from '../../source/ui/hooks/use-layout.ts';
import {InputProvider} from '../../source/ui/input-router.tsx';
import {dictionary} from './dictionary.ts';
import {renderScreen} from './screen.tsx';

const noop = () => {};

/** The letters and blanks of each row of tiles, without the padding that depends on the tiles' size. */
export const compact = (screen: string) => screen.replaceAll(' ', '');

function Providers({display, frameOptions, children}) {
	const [windowSize, setWindowSize] = useState(display.getSize);
	useLayoutEffect(() => display.onResize(() => setWindowSize(display.getSize())), [display]);
	return (
		<InputProvider display={display} onInput={noop}>
			<WindowContext value={windowSize}>
				<FrameOptionsContext value={frameOptions}>{children}</FrameOptionsContext>
			</WindowContext>
		</InputProvider>
	);
}

/** Mounts a game's screen without the app. `windowSize` is 80×24 by default. */
export const renderWithProviders = (node, windowSize?, frameOptions = {}) =>
	renderScreen(
		display => (
			<Providers display={display} frameOptions={frameOptions}>
				{node}
			</Providers>
		),
		windowSize,
	);

export const renderPlayScreen = ({PlayScreen}, client, windowSize?) =>
	renderWithProviders(<PlayScreen {...client.getSnapshot()} sendMove={noop} exitButtons={[]} />, windowSize);

export const renderReviewScreen = ({ReviewScreen}, client, windowSize?) =>
	renderWithProviders(<ReviewScreen {...client.getSnapshot()} dictionary={dictionary} />, windowSize, {
		below: {node: null, rows: 3},
	});
