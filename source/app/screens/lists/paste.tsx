import {Box} from 'ink';
import {type ReactNode, useEffect} from 'react';
import {Buttons, useButtons} from '../../../ui/components/buttons.tsx';
import {Lines} from '../../../ui/components/lines.tsx';
import {Message, type StatusMessage} from '../../../ui/components/message.tsx';
import {getNextIndex} from '../../../ui/hooks/use-selection.ts';
import {useDisplay} from '../../../ui/input-router.tsx';
import type {Keymap} from '../../../ui/keymap.ts';
import {fitLine, type Line, measureLine, styleLine} from '../../../ui/line.ts';
import {wrapText} from '../../../ui/text-layout.ts';
import {startTask} from '../../../utils/task.ts';
import {createDraft, parseDraft} from './draft.ts';
import {formatTitle, useLists} from './lists-context.ts';
import {Page, usePageArea} from './page.tsx';
import {createDraftEvent, createPasteSource, parseBuffer} from './parse-paste.ts';
import {
	deleteCharacter,
	emptyBuffer,
	insertText,
	isBlank,
	moveCaret,
	moveToLine,
	splitAtCaret,
	type TextBuffer,
} from './text-buffer.ts';

const hint: StatusMessage = {text: 'When it is all here, go down to Preview, or press Ctrl+D.', tone: 'muted'};

/** Renders tabs as arrows and removes every other invisible character. */
const formatLine = (text: string): string => text.replaceAll('\t', ' → ').replace(/[\p{C}\p{Zl}\p{Zp}]/gu, '');

const description = 'Paste or type one word or phrase a line. A clue follows a tab.';
const maxEditorWidth = 120;

/** A long line scrolls horizontally with the caret. */
function formatCaretLine(buffer: TextBuffer, textWidth: number): string {
	const [before, after] = splitAtCaret(buffer);
	const characters = [...formatLine(before.slice(-2 * textWidth))];
	const start = characters.findIndex((_, index) => measureLine(characters.slice(index).join('')) <= textWidth - 8);
	return `${characters.slice(start).join('')}▏${formatLine(after.slice(0, textWidth))}`;
}

/** A small editor, since a terminal without bracketed paste sends a list as keys, with Tab and Enter among them. */
export function PasteScreen(): ReactNode {
	const {list, buffer, parsingBuffer, message, send, createBackBinding} = useLists();
	const display = useDisplay();
	const area = usePageArea(maxEditorWidth);
	const {width, gap} = area;
	const descriptionLines = wrapText(description, width);
	const height = area.height - descriptionLines.length - 2 * gap - 4;
	const {lines, row} = buffer;
	const backBinding = createBackBinding(!isBlank(buffer));
	const openPreview = (): void => send(parseBuffer(buffer));
	const buttons = useButtons([
		{label: 'Preview', onPress: openPreview},
		{label: 'Read as', onPress: () => send({type: 'chooseOptions', draft: createDraft(createPasteSource(buffer))})},
		{label: 'Back', onPress: () => backBinding.handler('')},
	]);
	const isEditorFocused = buttons.focusedIndex === undefined;

	useEffect(
		() =>
			parsingBuffer &&
			startTask(parseDraft(createPasteSource(parsingBuffer), {}), draft =>
				send(createDraftEvent(parsingBuffer, draft)),
			),
		[parsingBuffer, send],
	);

	function updateBuffer(newBuffer: TextBuffer): void {
		buttons.blur();
		// A parse error stays visible while its line is being corrected.
		send({type: 'update', buffer: newBuffer, message: parsingBuffer ? undefined : message});
	}

	/** Also inserts the queued input, because a paste sent as keys would otherwise cause one render per character. */
	const typeText = (text: string): void => updateBuffer(insertText(buffer, text + display.takeQueuedText()));

	function handlePaste(text: string): void {
		if (isBlank(buffer)) send(parseBuffer(insertText(emptyBuffer, text)));
		else updateBuffer(insertText(buffer, text));
	}

	const editorKeymap: Keymap = [
		{keys: ['enter'], hint: ['Enter', 'new line'], handler: () => typeText('\n')},
		{keys: ['tab'], hint: ['Tab', 'clue'], handler: () => typeText('\t')},
		row === lines.length - 1 && {keys: ['down'], hint: ['↓', 'buttons'], handler: buttons.focusFirst},
		{keys: ['shift+tab'], handler: buttons.focusFirst},
		{
			keys: ['up', 'down', 'pageup', 'pagedown'],
			handler: key => updateBuffer(moveToLine(buffer, getNextIndex(key, row, lines.length, height))),
		},
		{keys: ['left', 'right'], handler: key => updateBuffer(moveCaret(buffer, key === 'left' ? -1 : 1))},
		{
			keys: ['home', 'end'],
			handler: key => updateBuffer(key === 'home' ? {...buffer, column: 0} : moveToLine(buffer, row)),
		},
		{keys: ['backspace', 'delete'], handler: key => updateBuffer(deleteCharacter(buffer, key === 'delete' ? 1 : -1))},
	];
	const keymap: Keymap = [
		...(isEditorFocused ? editorKeymap : buttons.keymap),
		{keys: ['ctrl+d'], hint: ['Ctrl+D', 'preview'], handler: openPreview},
		backBinding,
		{keys: ['character'], handler: typeText},
		{keys: ['paste'], handler: handlePaste},
	];
	const numberWidth = Math.max(2, String(lines.length).length);
	const textWidth = width - numberWidth - 3;
	const firstRow = row - (row % height);
	const editorLines = Array.from({length: height}, (_, offset): Line => {
		const lineIndex = firstRow + offset;
		const line = lines[lineIndex];
		const hasCaret = lineIndex === row && isEditorFocused;
		const text = hasCaret ? formatCaretLine(buffer, textWidth) : formatLine(line?.slice(0, 2 * textWidth) ?? '');
		const lineNumber = line === undefined ? '' : String(lineIndex + 1);
		return [
			{text: `${lineNumber.padStart(numberWidth)} `, tone: hasCaret ? 'accent' : 'muted'},
			styleLine(fitLine([' ', text], textWidth + 2), {surface: 'empty'}),
		];
	});

	return (
		<Page area={area} title={formatTitle(list, 'Paste')} status={`Line ${row + 1} of ${lines.length}`} keymap={keymap}>
			<Lines lines={descriptionLines} width={width} />
			<Box marginY={gap}>
				<Lines
					lines={editorLines}
					width={width}
					onClick={cell => updateBuffer(moveToLine(buffer, firstRow + cell.row))}
				/>
			</Box>
			<Message message={message ?? hint} rows={3} />
			<Buttons {...buttons} width={width} />
		</Page>
	);
}
