import {Text, type TextProps} from 'ink';
import type {ReactNode} from 'react';
import {resolveStyle, type TextStyle} from '../drawing/style.ts';
import {formatInkColor, useTheme} from '../theme.ts';

type LabelProps = TextStyle & Pick<TextProps, 'wrap' | 'children'>;

/** Text in a color role. Labels nest. It is truncated to one line unless `wrap` says otherwise. */
export function Label({wrap = 'truncate', children, ...style}: LabelProps): ReactNode {
	const {foreground, background, ...attributes} = resolveStyle(useTheme(), style);
	const [color, backgroundColor] = [foreground, background].map(each =>
		each === undefined ? each : formatInkColor(each),
	);
	return (
		<Text {...attributes} color={color} backgroundColor={backgroundColor} wrap={wrap}>
			{children}
		</Text>
	);
}
