/** A color of text on the terminal's own background. "good", "close" and "bad" always accompany a symbol or words. */
export type Tone = 'accent' | 'good' | 'close' | 'bad' | 'muted' | 'faint';

/** A filled area. It sets both of its colors, so it is legible on any background. */
export type Surface =
	'neutral' | 'empty' | 'selected' | 'head' | 'correct' | 'present' | 'absent' | 'wrong' | 'control' | 'focus';

/** `edge` is the shadow along the bottom of a tile. */
type SurfaceColors = [text: number, fill: number, edge: number];

/** Each color is an index of the terminal's palette. */
export type Palette = {tones: Record<Tone, number>; surfaces: Record<Surface, SurfaceColors>};

type PaletteOverrides = {[Group in keyof Palette]?: Partial<Palette[Group]>};

/** Tones are mid-tones, which are legible on both dark and light backgrounds. */
export const basePalettes: Record<16 | 256, Palette> = {
	256: {
		tones: {accent: 33, good: 35, close: 172, bad: 167, muted: 244, faint: 242},
		surfaces: {
			neutral: [235, 223, 180],
			empty: [231, 237, 237],
			selected: [231, 26, 25],
			head: [17, 45, 38],
			correct: [233, 71, 65],
			present: [233, 178, 136],
			absent: [231, 241, 239],
			wrong: [231, 131, 95],
			control: [231, 239, 237],
			focus: [231, 26, 25],
		},
	},
	16: {
		tones: {accent: 12, good: 2, close: 3, bad: 9, muted: 8, faint: 8},
		surfaces: {
			neutral: [0, 7, 8],
			empty: [15, 8, 8],
			selected: [15, 4, 12],
			head: [0, 14, 6],
			correct: [0, 2, 2],
			present: [0, 3, 3],
			absent: [15, 8, 8],
			wrong: [15, 1, 1],
			control: [15, 8, 8],
			focus: [15, 4, 4],
		},
	},
};

export type ThemeDefinition = Partial<Record<16 | 256, PaletteOverrides>> & {hasMarks?: boolean};

function defineAccent(accent: number, selected: SurfaceColors, head: SurfaceColors): PaletteOverrides {
	return {tones: {accent}, surfaces: {selected, head, focus: selected}};
}

/** Each theme's differences from `basePalettes`. */
export const themes: Record<string, ThemeDefinition> = {
	default: {},
	violet: {256: defineAccent(135, [231, 92, 55], [53, 183, 140]), 16: defineAccent(13, [15, 5, 13], [0, 13, 5])},
	teal: {256: defineAccent(37, [231, 30, 23], [233, 80, 37]), 16: defineAccent(6, [0, 6, 4], [0, 14, 6])},
	'colour-blind': {
		hasMarks: true,
		256: {
			tones: {accent: 37, good: 33, close: 166, bad: 162},
			surfaces: {
				...defineAccent(37, [231, 30, 23], [233, 80, 37]).surfaces,
				correct: [231, 26, 25],
				present: [233, 208, 166],
				wrong: [231, 125, 89],
			},
		},
		16: {
			tones: {accent: 6, good: 12, bad: 13},
			surfaces: {...defineAccent(6, [0, 6, 4], [0, 14, 6]).surfaces, correct: [15, 4, 4], wrong: [15, 5, 5]},
		},
	},
};

/** The colors of pictures that name their own, which no theme changes. Each is its index among 256 and among 16. */
export const pigments = {
	black: [16, 0],
	white: [231, 15],
	cream: [230, 15],
	sand: [223, 7],
	amber: [172, 3],
	brown: [130, 3],
	brick: [95, 1],
	mortar: [138, 8],
	blue: [26, 4],
	green: [28, 2],
	red: [160, 1],
	yellow: [178, 3],
	purple: [92, 5],
	grey: [242, 8],
	'light-blue': [117, 14],
	'light-green': [114, 10],
	'light-red': [210, 9],
	'light-yellow': [227, 11],
	'light-purple': [183, 13],
	'light-grey': [249, 8],
} as const;

export type Pigment = keyof typeof pigments;
