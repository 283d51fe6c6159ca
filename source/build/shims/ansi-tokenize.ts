// Ink tokenizes all of its text again for every frame. This module caches the library's results between frames.
import * as original from '@alcalzone/ansi-tokenize';
import {isSingleCellText} from '../../terminal/output/graphemes.ts';

type Styles = original.AnsiCode[];
/** An interned set of styles, its interned characters, and the state that each SGR sequence leads to. */
type StyleState = {styles: Styles; characters: Map<string, original.StyledChar>; transitions: Map<string, StyleState>};

/** Every cache is cleared once the cached texts exceed this total length, which bounds memory. */
const maxCachedLength = 200_000;
const noStyles: Styles = [];
// biome-ignore lint/suspicious/noControlCharactersInRegex: ESC starts an SGR sequence
const sgrSequence = /(\x1b\[[\d;]*m)/;

const charactersByText = new Map<string, original.StyledChar[]>();
const styleStates = new Map<string, StyleState>();
const styleDiffs = new Map<Styles, Map<Styles, string>>();
let cachedLength = 0;

function parseWithOriginal(text: string): original.StyledChar[] {
	return original.styledCharsFromTokens(original.tokenize(text));
}

function getStyleState(styles: Styles): StyleState {
	const key = styles.map(({code}) => code).join('');
	return styleStates.getOrInsertComputed(key, () => ({styles, characters: new Map(), transitions: new Map()}));
}

function applySequence({styles, transitions}: StyleState, sequence: string): StyleState {
	return transitions.getOrInsertComputed(sequence, () => {
		const [space] = parseWithOriginal(`${original.ansiCodesToString(styles)}${sequence} `);
		return getStyleState(space?.styles ?? noStyles);
	});
}

/** Interning saves memory, and lets `styledCharsToString` compare styles by identity. */
function internCharacter({styles, characters}: StyleState, value: string, fullWidth: boolean): original.StyledChar {
	return characters.getOrInsertComputed(value, () => ({type: 'char', value, fullWidth, styles}));
}

/** Simple text has one cell per character, so only its SGR sequences need the original tokenizer. */
function parseCharacters(text: string): original.StyledChar[] {
	// Even indexes hold text, and odd indexes hold SGR sequences.
	const parts = text.split(sgrSequence);
	if (!parts.every((part, index) => index % 2 === 1 || isSingleCellText(part.replaceAll('\n', '')))) {
		return parseWithOriginal(text).map(({styles, value, fullWidth}) =>
			internCharacter(getStyleState(styles), value, fullWidth),
		);
	}
	let state = getStyleState(noStyles);
	return parts.flatMap((part, index) => {
		if (index % 2 === 0) return Array.from(part, value => internCharacter(state, value, false));
		state = applySequence(state, part);
		return [];
	});
}

function diffStyles(from: Styles, to: Styles): string {
	return styleDiffs
		.getOrInsertComputed(from.length > 0 ? from : noStyles, () => new Map())
		.getOrInsertComputed(to.length > 0 ? to : noStyles, () =>
			original.ansiCodesToString(original.diffAnsiCodes(from, to)),
		);
}

/** Ink only passes the result to `styledCharsFromTokens`, so `text` itself serves as the tokens and the cache key. */
export function tokenize(text: string): string {
	return text;
}

export function styledCharsFromTokens(text: string): original.StyledChar[] {
	if (cachedLength > maxCachedLength) {
		cachedLength = 0;
		for (const cache of [charactersByText, styleStates, styleDiffs]) cache.clear();
	}
	return charactersByText.getOrInsertComputed(text, () => {
		cachedLength += text.length;
		return parseCharacters(text);
	});
}

/** Ink creates an empty array for each blank cell. */
const areStylesSame = (first: Styles, second: Styles): boolean =>
	first === second || first.length + second.length === 0;

/** Ink calls this for every row of the window. Most cells repeat the previous one, so they are appended as runs. */
export function styledCharsToString(characters: original.StyledChar[]): string {
	let text = '';
	let currentStyles = noStyles;
	for (let start = 0, end = 0; start < characters.length; start = end) {
		const {value, styles} = characters[end++] as original.StyledChar;
		for (; end < characters.length; end++) {
			const next = characters[end] as original.StyledChar;
			if (next.value !== value || !areStylesSame(next.styles, styles)) break;
		}
		if (!areStylesSame(styles, currentStyles)) text += diffStyles(currentStyles, styles);
		currentStyles = styles;
		text += end - start === 1 ? value : value.repeat(end - start);
	}
	return currentStyles.length > 0 ? text + diffStyles(currentStyles, noStyles) : text;
}
