import {Box} from 'ink';
import TextInput from 'ink-text-input';
import {memo, type ReactNode, useState} from 'react';
import stringWidth from 'string-width';
import {createPasteLimitFailure, formatLengthLimit} from '../../terminal/input/paste.ts';
import {splitGraphemes} from '../../terminal/output/graphemes.ts';
import {isLetters, sanitizeText} from '../../utils/text.ts';
import {resolveStyle} from '../drawing/style.ts';
import type {Area} from '../hooks/use-layout.ts';
import {useStableCallback} from '../hooks/use-stable-callback.ts';
import {useDisplay, useSetInputNotice} from '../input-router.tsx';
import type {Keymap} from '../keymap.ts';
import {formatInkColor, useTheme} from '../theme.ts';
import {Label} from './label.tsx';
import {Lines} from './lines.tsx';
import {createTiles, TilePhrase} from './tile-grid.tsx';

type PromptOptions = {
	/** What is typed, for the footer: "a word". */
	hintText: string;
	maxLength: number;
	/** Accepts only letters, converted to upper case, so other characters can have their own bindings. */
	lettersOnly?: boolean;
	/** With `lettersOnly`, converts typed letters to those of the tiles. One may become two, as ß does. */
	foldText?(text: string): string;
	/** The left and right arrows move the caret. */
	movesCaret?: boolean;
	initialText?: string;
	/** Called when a key or a paste changes the text. */
	onType?(text: string): void;
};

export type PromptState = {
	text: string;
	/** Changes the text from outside, as when a tile is picked. */
	setText(text: string): void;
	/** Removes the last grapheme, for a button. */
	eraseLast(): void;
	/** Appends a paste as one line, so that its line breaks cannot act as Enter, or rejects it whole. */
	pasteText(text: string): void;
	keymap: Keymap;
	field: {revision: number; movesCaret: boolean; onChange(text: string): void};
};

export function usePrompt(options: PromptOptions): PromptState {
	const {hintText, maxLength, lettersOnly = false, movesCaret = false, initialText = '', onType} = options;
	const {foldText = (rawText: string): string => rawText} = options;
	const display = useDisplay();
	const setNotice = useSetInputNotice();
	const showLimitNotice = (): void => setNotice(`No room: ${formatLengthLimit(maxLength)}.`);
	// ink-text-input does not move its caret when `value` changes externally, so a new `revision` remounts it.
	const [{text, revision}, setField] = useState({text: initialText, revision: 0});
	// Backspace can leave a lone surrogate.
	const normalizeText = (rawText: string): string =>
		(lettersOnly ? foldText(rawText).toUpperCase() : rawText).replace(/\p{Cs}/gu, '');

	function setText(rawText: string): void {
		if (rawText.length > maxLength) showLimitNotice();
		else setField(field => ({text: normalizeText(rawText), revision: field.revision + 1}));
	}

	function pasteText(pastedText: string): void {
		const newText = sanitizeText(text + (lettersOnly ? pastedText.trim() : pastedText));
		if (normalizeText(newText).length > maxLength) setNotice(createPasteLimitFailure(maxLength).error.message);
		else if (lettersOnly && !isLetters(newText)) setNotice('Not pasted: use only letters.');
		else {
			setText(newText);
			onType?.(normalizeText(newText));
		}
	}

	function onChange(rawText: string): void {
		const typedText = normalizeText(rawText);
		setField({text: typedText, revision: revision + Number(typedText.length !== rawText.length)});
		onType?.(typedText);
	}

	function clearText(): void {
		setText('');
		onType?.('');
	}

	function typeCharacter(character: string): void {
		if (normalizeText(text + character).length > maxLength) showLimitNotice();
		else display.sendKeyToInk({type: 'character', text: character});
	}

	const keymap: Keymap = [
		{keys: [lettersOnly ? 'letter' : 'character'], hint: ['type', hintText], handler: typeCharacter},
		{keys: ['paste'], handler: pasteText},
		{
			keys: ['backspace', 'delete'],
			hint: ['Backspace', 'take back'],
			isHelpOnly: true,
			handler: () => display.sendKeyToInk({type: 'key', name: 'backspace'}),
		},
		{keys: ['ctrl+u'], hint: ['Ctrl+U', 'clear'], isHelpOnly: true, handler: clearText},
		text !== '' && {keys: ['escape'], hint: ['Esc', 'clear'], isHelpOnly: true, handler: clearText},
		movesCaret && {keys: ['left'], handler: () => display.sendKeyToInk({type: 'key', name: 'left'})},
		movesCaret && {keys: ['right'], handler: () => display.sendKeyToInk({type: 'key', name: 'right'})},
	];
	const eraseLast = (): void => setText(splitGraphemes(text).slice(0, -1).join(''));
	return {text, setText, eraseLast, pasteText, keymap, field: {revision, movesCaret, onChange}};
}

type PromptProps = {
	prompt: PromptState;
	label: string;
	mask?: string | undefined;
	rows?: number;
	/** The width of the label and the field, which is then a filled surface. */
	width?: number;
};

type TextFieldProps = Omit<PromptProps, 'prompt'> & PromptState['field'] & {text: string};

/** Memoized, because rendering a nested `Label` makes Ink measure the text and compute the layout again. */
const TextField = memo(function TextField({text, label, mask, rows = 1, width, ...field}: TextFieldProps): ReactNode {
	const {background} = resolveStyle(useTheme(), {surface: 'empty'});
	const fill = width === undefined || background === undefined ? undefined : formatInkColor(background);
	return (
		<Box width={width} height={rows} flexShrink={0}>
			{label && <Lines lines={[{text: label, tone: 'muted'}]} width={stringWidth(label) + (fill ? 1 : 2)} />}
			<Box flexGrow={fill ? 1 : 0} paddingLeft={fill ? 1 : 0} backgroundColor={fill}>
				<Label bold surface={fill ? 'empty' : undefined} wrap={rows > 1 ? 'wrap' : 'truncate-start'}>
					<TextInput
						key={field.revision}
						value={text}
						mask={mask}
						showCursor={field.movesCaret}
						onChange={field.onChange}
					/>
					{!field.movesCaret && <Label tone="accent">▏</Label>}
				</Label>
			</Box>
		</Box>
	);
});

/** An empty tile stands for the caret. Six columns per tile keep them smaller than the tiles of a board. */
function TileField({text, area}: {text: string; area: Area}): ReactNode {
	const tiles = [...createTiles(text, 'selected'), {text: '', state: 'empty'} as const];
	const width = Math.min(area.width, tiles.length * 6 - 1);
	return <TilePhrase tiles={tiles} area={{...area, width}} align="left" focusIndex={tiles.length - 1} />;
}

/** Must be mounted for the prompt's `keymap` to edit the text. With `tileArea`, the text is drawn there as tiles. */
export function Prompt({
	prompt: {text, field},
	tileArea,
	...props
}: PromptProps & {tileArea?: Area | undefined}): ReactNode {
	const handleChange = useStableCallback(field.onChange);
	// The text field stays mounted when it is hidden, because it would miss a key that arrives while it remounts.
	return (
		<>
			<Box display={tileArea ? 'none' : 'flex'} flexDirection="column" flexShrink={0}>
				<TextField {...props} {...field} text={text} onChange={handleChange} />
			</Box>
			{tileArea && <TileField text={text} area={tileArea} />}
		</>
	);
}
