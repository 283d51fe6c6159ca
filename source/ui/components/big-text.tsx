import {memo, type ReactNode} from 'react';
import {drawBitmap, fitBitmap, getBitmapHeight} from '../drawing/block-font.ts';
import {createCanvas, defaultColor, serializeCanvas} from '../drawing/canvas.ts';
import type {Alignment} from '../line.ts';
import {type Tone, useTheme} from '../theme.ts';
import {Lines, StyledRows} from './lines.tsx';

type BigTextProps = {text: string; width: number; height: number; tone?: Tone | undefined; align?: Alignment};

/** Block capitals of 6 or 3 rows, or else bold text, at the bottom of a box of exactly `width` by `height`. */
export const BigText = memo(function BigText({text, width, height, tone, align = 'left'}: BigTextProps): ReactNode {
	const theme = useTheme();
	const bitmap = fitBitmap(theme, text.toUpperCase(), width, height);
	if (!bitmap) {
		const lines = Array.from({length: height}, (_, row) => row === height - 1 && {text, tone, bold: true});
		return <Lines lines={lines} width={width} align={align} />;
	}
	const canvas = createCanvas(width, height);
	const x = {left: 0, center: (width - bitmap.width) >> 1, right: width - bitmap.width}[align];
	drawBitmap(canvas, theme, x, (height - getBitmapHeight(bitmap)) * 2, bitmap, tone ? theme.tones[tone] : defaultColor);
	return <StyledRows rows={serializeCanvas(canvas)} width={width} />;
});
