import {memo, type ReactNode} from 'react';
import {createCanvas, drawText, fillRectangle, serializeCanvas} from '../drawing/canvas.ts';
import {getSgr} from '../drawing/style.ts';
import type {Cell} from '../keymap.ts';
import type {Span} from '../line.ts';
import {type Surface, type Theme, type Tone, useTheme} from '../theme.ts';
import {StyledRows} from './lines.tsx';

/**
 * A tone, the fill of a surface, "shade" (a darker "neutral"), or "detail", which is dark on a surface and blank
 * without one, so that features such as eyes stay visible.
 */
export type PixelColor = Tone | Surface | 'shade' | 'detail';

function resolveColor({tones, surfaces, isSolid}: Theme, color: PixelColor): number | undefined {
	if (color === 'detail') return isSolid ? surfaces.neutral[0] : undefined;
	if (color === 'shade') return surfaces.neutral[2];
	return color in tones ? tones[color as Tone] : surfaces[color as Surface][1];
}

/** The width and height of `art` in cells. */
export function measurePixelArt(art: readonly string[], scale = 1): {width: number; height: number} {
	return {width: Math.max(0, ...art.map(row => row.length)) * scale, height: Math.ceil((art.length * scale) / 2)};
}

type PixelArtProps = {
	/** One character per square pixel. Two rows of pixels make one row of cells. */
	art: readonly string[];
	/** The color of each character of `art`. Any other character is transparent. */
	colors: Readonly<Record<string, PixelColor>>;
	/** The characters that are blank without solid surfaces, so that their neighbors stay distinct. */
	hollow?: string;
	/** An integer. */
	scale?: number;
	/** Text to draw over the picture, positioned in cells. */
	labels?: readonly (Span & Cell)[];
};

export const PixelArt = memo(function PixelArt(props: PixelArtProps): ReactNode {
	const {art, colors, hollow = '', scale = 1, labels = []} = props;
	const theme = useTheme();
	const {width, height} = measurePixelArt(art, scale);
	const canvas = createCanvas(width, height);
	for (const [y, row] of art.entries()) {
		for (const [x, character] of [...row].entries()) {
			const color = colors[character] && resolveColor(theme, colors[character]);
			if (color !== undefined && (theme.isSolid || !hollow.includes(character)))
				fillRectangle(canvas, theme, {x: x * scale, y: y * scale, width: scale, height: scale}, color);
		}
	}
	for (const label of labels) drawText(canvas, label.column, label.row, label.text, getSgr(theme, label));
	return <StyledRows rows={serializeCanvas(canvas)} width={width} />;
});
