import {Transform} from 'ink';
import type {ReactNode} from 'react';

// biome-ignore lint/suspicious/noControlCharactersInRegex: a line may start with SGR sequences
const leadingSpaces = /^((?:\x1b\[[\d;]*m)*) +/;
const trimLineStart = (line: string): string => line.replace(leadingSpaces, '$1');

/** Text that wraps to its box. Ink alone would start a line with the space at which the previous line wrapped. */
export function Prose({children}: {children: ReactNode}): ReactNode {
	return <Transform transform={trimLineStart}>{children}</Transform>;
}
