import type {Surface, Theme, Tone} from '../theme.ts';

export type TextStyle = {
	tone?: Tone | undefined;
	/** Overrides `tone`. */
	surface?: Surface | undefined;
	bold?: boolean | undefined;
	underline?: boolean | undefined;
	strikethrough?: boolean | undefined;
	inverse?: boolean | undefined;
};

type ResolvedStyle = Omit<TextStyle, 'tone' | 'surface'> & {
	foreground?: number | undefined;
	background?: number | undefined;
};

/** The tone that replaces each surface where `Theme.isSolid` is false. */
export const surfaceTones: Record<Surface, Tone | undefined> = {
	neutral: undefined,
	empty: 'faint',
	selected: 'accent',
	head: 'accent',
	correct: 'good',
	present: 'close',
	absent: 'muted',
	wrong: 'bad',
	control: undefined,
	focus: 'accent',
};

export function resolveStyle(
	theme: Theme,
	{tone, surface, bold, underline, strikethrough, inverse}: TextStyle,
): ResolvedStyle {
	const [text, fill] = surface && theme.isSolid ? theme.surfaces[surface] : [];
	const textTone = surface ? surfaceTones[surface] : tone;
	const foreground = text ?? (textTone && theme.hasColor ? theme.tones[textTone] : undefined);
	return {
		foreground,
		background: fill,
		// Many terminals draw the colors 0 to 7 brighter in bold, which is illegible on a light background.
		bold: bold && (foreground === undefined || foreground > 7),
		underline,
		strikethrough,
		inverse: inverse || (surface === 'focus' && !theme.isSolid),
	};
}

export const resetSgr = '\x1b[0m';

/** The SGR sequences that change the default style into `style`. */
export function formatSgr(style: ResolvedStyle): string {
	return (
		(style.foreground === undefined ? '' : `\x1b[38;5;${style.foreground}m`) +
		(style.background === undefined ? '' : `\x1b[48;5;${style.background}m`) +
		(style.bold ? '\x1b[1m' : '') +
		(style.underline ? '\x1b[4m' : '') +
		(style.inverse ? '\x1b[7m' : '') +
		(style.strikethrough ? '\x1b[9m' : '')
	);
}

export const getSgr = (theme: Theme, style: TextStyle): string => formatSgr(resolveStyle(theme, style));
