import {memo, type ReactNode} from 'react';
import {Lines} from '../../ui/components/lines.tsx';
import {PixelArt} from '../../ui/components/pixel-art.tsx';
import type {Cell} from '../../ui/keymap.ts';
import type {Span} from '../../ui/line.ts';
import type {Surface} from '../../ui/theme.ts';
import type {Dimensions} from '../shared/hidden-phrase/play-layout.tsx';
import {formatDollars, wedges} from './constants.ts';

const minWheelHeight = 8;
/** From this diameter, in pixels, each wedge has room for a label. */
const minLabeledDiameter = 48;
const stripWedgeWidth = 13;

/** Amounts alternate between `0` and `1`. `T` is the top prize, `B` Bankrupt and `L` Lose a turn. */
const colors = {
	0: 'head',
	1: 'selected',
	T: 'present',
	B: 'wrong',
	L: 'absent',
	r: 'shade',
	h: 'neutral',
	x: 'detail',
} as const;

const wrapIndex = (position: number): number =>
	((Math.round(position) % wedges.length) + wedges.length) % wedges.length;

const topPrize = Math.max(...wedges.filter(wedge => typeof wedge === 'number'));

/** `stripeSize` adjacent amounts have the same color. */
function getWedge(
	position: number,
	stripeSize = 1,
): {pixel: string; surface: Surface; label: string; shortLabel: string} {
	const index = wrapIndex(position);
	const wedge = wedges[index] ?? 0;
	const isAmount = typeof wedge === 'number';
	const amountPixel = wedge === topPrize ? 'T' : String(Math.floor(index / stripeSize) % 2);
	const pixel = (isAmount ? amountPixel : wedge.charAt(0)) as '0' | '1' | 'T' | 'B' | 'L';
	return {
		pixel,
		surface: colors[pixel],
		label: isAmount ? formatDollars(wedge) : wedge,
		shortLabel: isAmount ? String(wedge) : pixel === 'B' ? '$0' : '✗',
	};
}

/** The wheel's position, in wedges, at `progress` from 0 to 1 of a spin that decelerates. */
export function getSpinPosition(fromIndex: number, toIndex: number, progress: number): number {
	const minDistance = wedges.length / 2;
	const distance = minDistance + wrapIndex(toIndex - fromIndex - minDistance);
	return toIndex - distance * (1 - progress) ** 3;
}

/** The first row holds the label of the wedge under the pointer. */
export function fitWheel({width, height}: Dimensions): Dimensions | undefined {
	const radius = Math.min(width >> 1, height - 1);
	return radius + 1 < minWheelHeight ? undefined : {width: 2 * radius, height: radius + 1};
}

const wedgeAngle = (2 * Math.PI) / wedges.length;

/** A single wedge of a wheel without labels is too thin to draw cleanly. */
const getStripeSize = (diameter: number): number => (diameter < minLabeledDiameter ? 2 : 1);

function drawWheel(diameter: number, position: number): string[] {
	const radius = diameter / 2;
	function getPixel(x: number, y: number): string {
		const [dx, dy] = [x + 0.5 - radius, y + 0.5 - radius];
		const distance = Math.hypot(dx, dy);
		const pointerDepth = Math.max(3, radius / 6) - y - Math.abs(dx);
		if (pointerDepth > 0) return 'h';
		if (distance > radius) return '.';
		if (pointerDepth > -1) return 'x';
		if (distance > radius - 1) return 'r';
		return distance < radius / 5
			? 'h'
			: getWedge(position - Math.atan2(dx, -dy) / wedgeAngle, getStripeSize(diameter)).pixel;
	}
	const indexes = [...new Array(diameter).keys()];
	return ['', '', ...indexes.map(y => indexes.map(x => getPixel(x, y)).join(''))];
}

function getWedgeLabels(diameter: number, position: number): (Span & Cell)[] {
	const radius = diameter / 2;
	return wedges.map((_, index) => {
		const {shortLabel: text, surface} = getWedge(index);
		const angle = (position - index) * wedgeAngle;
		const column = Math.round(radius * (1 + 0.78 * Math.sin(angle)) - text.length / 2);
		return {text, surface, column, row: 1 + Math.floor((radius * (1 - 0.78 * Math.cos(angle))) / 2)};
	});
}

/** `position` is the index of the wedge under the pointer, and is fractional during a spin. */
type WheelProps = {position: number; width: number};

export const Wheel = memo(function Wheel({position, width}: WheelProps): ReactNode {
	const {label, surface} = getWedge(position, getStripeSize(width));
	const text = ` ${label} `;
	const labels = [
		{text, surface, bold: true, row: 0, column: (width - text.length) >> 1},
		...(width >= minLabeledDiameter ? getWedgeLabels(width, position) : []),
	];
	return <PixelArt art={drawWheel(width, position)} colors={colors} hollow="0B" labels={labels} />;
});

/** One row of wedges, for a window with no room for `Wheel`. */
export function WheelStrip({position, width}: WheelProps): ReactNode {
	const sideCount = Math.floor((width / stripWedgeWidth - 1) / 2);
	const spans = Array.from({length: 2 * sideCount + 1}, (_, index): Span => {
		const {label, surface} = getWedge(position + index - sideCount);
		const text = label.padStart((stripWedgeWidth - 2 + label.length) >> 1).padEnd(stripWedgeWidth - 2);
		return index === sideCount ? {text: `▸${text}◂`, surface, bold: true} : {text: ` ${text} `, surface};
	});
	return <Lines lines={[spans]} width={width} align="center" />;
}
