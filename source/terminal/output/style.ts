import type {TerminalCapabilities} from '../terminal.ts';

/** A bit field: six attribute bits, then the foreground and background color. Each color is stored plus one. */
export type Style = number;

export const defaultStyle: Style = 0;

const [bold, dim, italic, underline, inverse, strikethrough] = [1, 2, 4, 8, 16, 32];
const attributes = [
	{bit: bold, onCode: 1, offCode: 22},
	{bit: dim, onCode: 2, offCode: 22},
	{bit: italic, onCode: 3, offCode: 23},
	{bit: underline, onCode: 4, offCode: 24},
	{bit: inverse, onCode: 7, offCode: 27},
	{bit: strikethrough, onCode: 9, offCode: 29},
];

/** The position of a color in a `Style`, and the SGR code that sets it to black. */
type ColorField = {shift: number; baseCode: number};

const foreground: ColorField = {shift: 6, baseCode: 30};
const background: ColorField = {shift: 15, baseCode: 40};
const colorFields = [foreground, background];
const colorMask = 511;
const defaultColor = -1;

function getColor(style: Style, {shift}: ColorField): number {
	return ((style >> shift) & colorMask) - 1;
}

function replaceColor(style: Style, {shift}: ColorField, color: number): Style {
	return (style & ~(colorMask << shift)) | ((color + 1) << shift);
}

/** `style` without the parts that a space does not show: usually, all but its background. */
export function getSpaceStyle(style: Style): Style {
	return style & (underline | inverse | strikethrough) ? style : style & (colorMask << background.shift);
}

function applyCode(style: Style, code: number): Style {
	if (code === 0) return defaultStyle;
	for (const field of colorFields) {
		const offset = code - field.baseCode;
		if (offset === 9) return replaceColor(style, field, defaultColor);
		if (offset >= 0 && offset < 8) return replaceColor(style, field, offset);
		if (offset >= 60 && offset < 68) return replaceColor(style, field, offset - 52);
	}
	return attributes.reduce((bits, {bit, onCode, offCode}) => {
		if (code === onCode) return bits | bit;
		return code === offCode ? bits & ~bit : bits;
	}, style);
}

function applyCodes(style: Style, parameters: string): Style {
	const codes = parameters.split(';').map(Number);
	let nextStyle = style;
	for (let code = codes.shift(); code !== undefined; code = codes.shift()) {
		const field = colorFields.find(({baseCode}) => code === baseCode + 8);
		if (field) {
			const [mode, color = 0] = codes.splice(0, codes[0] === 5 ? 2 : 4);
			if (mode === 5 && color < 256) nextStyle = replaceColor(nextStyle, field, color);
		} else {
			nextStyle = applyCode(nextStyle, code);
		}
	}
	return nextStyle;
}

const allStyleBits: Style = (1 << 24) - 1;
const maskCache = new Map<string, {keepMask: Style; setMask: Style}>();
const maxCacheSize = 1000;

/** Applies the SGR sequence with `parameters` to `style`. Codes that Wordcade never uses are ignored. */
export function applySgr(style: Style, parameters: string): Style {
	// The bits that a sequence keeps and sets do not depend on `style`, so the masks are cached by `parameters`.
	let masks = maskCache.get(parameters);
	if (!masks) {
		masks = {keepMask: applyCodes(allStyleBits, parameters), setMask: applyCodes(defaultStyle, parameters)};
		if (maskCache.size < maxCacheSize) maskCache.set(parameters, masks);
	}
	return (style & masks.keepMask) | masks.setMask;
}

const toAnsi16Gray = (lightness: number): number => (lightness < 0.2 ? 0 : lightness > 0.85 ? 15 : 8);

/** Matches by hue, because the nearest color by RGB distance is gray for most desaturated colors. */
function toAnsi16(color: number): number {
	if (color < 16) return color;
	if (color >= 232) return toAnsi16Gray((color - 231) / 25);
	const channels = [36, 6, 1].map(divisor => Math.floor((color - 16) / divisor) % 6);
	const [min, max] = [Math.min(...channels), Math.max(...channels)];
	if (min === max) return toAnsi16Gray(max / 5);
	// Higher for green, which dominates a mixture, and for blue, so that it does not become cyan (faint on white).
	const threshold = min + (max - min) * (channels[1] === max ? 0.7 : channels[2] === max ? 0.5 : 0.4);
	const hue = channels.reduce((bits, channel, index) => bits | (Number(channel >= threshold) << index), 0);
	// Blue (4) is too dark on black, so it becomes bright blue (12).
	return hue === 4 ? 12 : hue;
}

export function downsampleColors(style: Style, colorCount: TerminalCapabilities['colorCount']): Style {
	if (colorCount === 256) return style;
	return colorFields.reduce(
		(nextStyle, field) =>
			replaceColor(nextStyle, field, colorCount === 0 ? defaultColor : toAnsi16(getColor(style, field))),
		style,
	);
}

function encodeColor(color: number, {baseCode}: ColorField): string | number {
	if (color >= 16) return `${baseCode + 8};5;${color}`;
	return baseCode + (color === defaultColor ? 9 : color < 8 ? color : color + 52);
}

function getTransitionCodes(from: Style, to: Style): string {
	const offCodes = new Set(attributes.filter(({bit}) => from & bit & ~to).map(({offCode}) => offCode));
	// Bold and dim share an `offCode`, so the one that remains must be set again.
	const onCodes = attributes
		.filter(({bit, offCode}) => to & bit && (!(from & bit) || offCodes.has(offCode)))
		.map(({onCode}) => onCode);
	const colorCodes = colorFields
		.filter(field => getColor(from, field) !== getColor(to, field))
		.map(field => encodeColor(getColor(to, field), field));
	return [...offCodes, ...onCodes, ...colorCodes].join(';');
}

/** It stays small, because the themes define every style. */
const styleChanges = new Map<Style, Map<Style, string>>();

/** The shortest SGR sequence that changes the style `from` into `to`. */
export function encodeStyleChange(from: Style, to: Style): string {
	if (from === to) return '';
	return styleChanges
		.getOrInsertComputed(from, () => new Map())
		.getOrInsertComputed(to, () => {
			const incrementalCodes = getTransitionCodes(from, to);
			const resetCodes = to === defaultStyle ? '' : `0;${getTransitionCodes(defaultStyle, to)}`;
			return `\x1b[${incrementalCodes.length < resetCodes.length ? incrementalCodes : resetCodes}m`;
		});
}
