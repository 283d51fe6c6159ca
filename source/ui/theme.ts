import {createContext, use} from 'react';
import type {TerminalCapabilities} from '../terminal/terminal.ts';
import {basePalettes, type Palette, type Surface, type Tone, themes} from './palettes.ts';

export type {Surface, Tone};

/** A palette resolved for one kind of terminal. */
export type Theme = Palette & {
	paletteSize: 16 | 256;
	hasColor: boolean;
	hasUnicode: boolean;
	/** Surfaces are filled. If false, outlines and brackets replace them. */
	isSolid: boolean;
	/** A state is shown by a mark as well as by its color. */
	hasMarks: boolean;
};

export const formatInkColor = (color: number): string => `ansi256(${color})`;

function createTheme(name: string, {colorCount, unicode}: TerminalCapabilities): Theme {
	const paletteSize = colorCount === 16 ? 16 : 256;
	const definition = themes[name];
	const tones = {...basePalettes[paletteSize].tones, ...definition?.[paletteSize]?.tones};
	const isSolid = colorCount > 0 && unicode;
	return {
		tones,
		surfaces: {...basePalettes[paletteSize].surfaces, ...definition?.[paletteSize]?.surfaces},
		paletteSize,
		hasColor: colorCount > 0,
		hasUnicode: unicode,
		isSolid,
		hasMarks: !isSolid || Boolean(definition?.hasMarks),
	};
}

const themeCache = new Map<string, Theme>();

/** Equal arguments return the same object, so that sessions share its cached tiles. An unknown `name` is the default. */
export function getTheme(name: string, capabilities: TerminalCapabilities): Theme {
	const knownName = Object.hasOwn(themes, name) ? name : 'default';
	const key = `${knownName} ${capabilities.colorCount} ${capabilities.unicode}`;
	return themeCache.getOrInsertComputed(key, () => createTheme(knownName, capabilities));
}

export type UiSettings = {theme: Theme; reducedMotion: boolean; mouse: boolean};

export const UiSettingsContext = createContext<UiSettings>({
	theme: getTheme('default', {colorCount: 256, unicode: true}),
	reducedMotion: false,
	mouse: true,
});

export function useTheme(): Theme {
	return use(UiSettingsContext).theme;
}
