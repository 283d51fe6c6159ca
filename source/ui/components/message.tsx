import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import {useAnimationFrame} from '../hooks/use-animation-frame.ts';
import type {Tone} from '../theme.ts';
import {Label} from './label.tsx';
import {Prose} from './prose.tsx';

export type StatusMessage = {text: string; tone?: Tone};

const tonePrefixes: Partial<Record<Tone, string>> = {good: '✓ ', bad: '✗ '};
const flashDurationMs = 250;

export const createErrorMessage = (text: string): StatusMessage => ({text, tone: 'bad'});

type MessageProps = {message: StatusMessage | undefined; rows?: number};

/** Always occupies `rows` rows, so the layout does not shift. A message with the tone "good" flashes briefly. */
export const Message = memo(function Message({message, rows = 1}: MessageProps): ReactNode {
	const {text, tone} = message ?? {};
	const frame = useAnimationFrame(tone === 'good' ? text : undefined, {frameCount: 1, frameMs: flashDurationMs});
	const line = (
		<Label tone={tone} bold={tone === 'good'} inverse={frame !== undefined}>
			{tone && tonePrefixes[tone]}
			{text}
		</Label>
	);
	return (
		<Box height={rows} flexShrink={0} overflowY={rows > 1 ? 'hidden' : undefined}>
			{rows > 1 ? <Prose>{line}</Prose> : line}
		</Box>
	);
});
