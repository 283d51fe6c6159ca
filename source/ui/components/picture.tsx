import type {ReactNode} from 'react';
import {createCanvas, drawText, fillRectangle, type Rectangle, serializeCanvas} from '../drawing/canvas.ts';
import {formatSgr, resolveStyle} from '../drawing/style.ts';
import {useMouseTarget} from '../input-router.tsx';
import type {Cell} from '../keymap.ts';
import {type Pigment, pigments} from '../palettes.ts';
import {type Theme, type Tone, useTheme} from '../theme.ts';
import {StyledRows} from './lines.tsx';

/** `color` overrides `tone`. */
export type PictureStyle = {color?: Pigment; background?: Pigment; tone?: Tone; bold?: boolean; inverse?: boolean};

export type Drawing = {
	width: number;
	height: number;
	/** In pixels, two to a cell. Later ones cover earlier ones. */
	rectangles: (Rectangle & {color: Pigment})[];
	/** In cells. They cover the rectangles, and have no wide characters. */
	labels: (Cell & PictureStyle & {text: string})[];
};

const resolvePigment = ({paletteSize}: Theme, pigment: Pigment): number =>
	pigments[pigment][paletteSize === 16 ? 1 : 0];

function formatStyle(theme: Theme, {color, background, ...style}: PictureStyle): string {
	const [foreground, fill] = [color, background].map(each =>
		each && theme.hasColor ? resolvePigment(theme, each) : undefined,
	);
	const resolvedStyle = resolveStyle(theme, style);
	return formatSgr({...resolvedStyle, foreground: foreground ?? resolvedStyle.foreground, background: fill});
}

type PictureProps = {
	/** `isSolid` is false without color and in ASCII, where a rectangle is only a silhouette. */
	draw(isSolid: boolean): Drawing;
	onClick(cell: Cell): void;
};

/** A clickable drawing whose colors are part of its subject, and so are pigments and not roles. */
export function Picture({draw, onClick}: PictureProps): ReactNode {
	const theme = useTheme();
	const box = useMouseTarget({onClick});
	const {width, height, rectangles, labels} = draw(theme.isSolid);
	const canvas = createCanvas(width, height);
	for (const rectangle of rectangles) fillRectangle(canvas, theme, rectangle, resolvePigment(theme, rectangle.color));
	for (const label of labels) drawText(canvas, label.column, label.row, label.text, formatStyle(theme, label));
	return <StyledRows ref={box} rows={serializeCanvas(canvas)} width={width} />;
}
