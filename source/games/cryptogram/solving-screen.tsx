import {Box} from 'ink';
import {type ReactNode, useMemo, useState} from 'react';
import {alphabet} from '../../dictionary/word-graph.ts';
import {Buttons, useButtons} from '../../ui/components/buttons.tsx';
import {Frame} from '../../ui/components/frame.tsx';
import {Keyboard, useKeyboard} from '../../ui/components/keyboard.tsx';
import {Lines} from '../../ui/components/lines.tsx';
import {createErrorMessage, Message, type StatusMessage} from '../../ui/components/message.tsx';
import type {PlayScreenProps} from '../../ui/game-module.ts';
import {useLayout} from '../../ui/hooks/use-layout.ts';
import {arrowKeys, type KeyBinding, type Keymap} from '../../ui/keymap.ts';
import {getErrorMessage} from '../../utils/result.ts';
import {Board} from './board.tsx';
import {findLineIndex, getNextCursorIndex} from './board-layout.ts';
import {FrequencyTable} from './frequency-table.tsx';
import {getSolvingLayout} from './layout.ts';
import {getProgressMessage} from './messages.ts';
import type {Move, View} from './rules.ts';
import {getLetters} from './text.ts';

const pickerMessage: StatusMessage = {text: 'Pick a letter from the alphabet, and press Enter.', tone: 'accent'};

/** The result of the last key: the letter index that it filled, or the error of its rejected move. */
type LastInput = {typedIndex?: number; errorMessage?: string};

export function SolvingScreen({
	view,
	sendMove,
	exitButtons,
	onEdit,
}: PlayScreenProps<View, Move> & {onEdit(): void}): ReactNode {
	const {width, height, hasBlockText} = useLayout();
	const {cipher, key, hints, isOwn} = view;
	const letters = useMemo(() => getLetters(cipher), [cipher]);
	const {
		board: layout,
		creditLines,
		keyboard,
		tableHeight,
		messageHeight,
		gap,
	} = useMemo(
		() => getSolvingLayout(cipher, view.credit, {width, height, hasBlockText}),
		[cipher, view.credit, width, height, hasBlockText],
	);
	const findNextBlank = (letterIndex: number): number => {
		const nextIndex = letters.findIndex((letter, index) => index > letterIndex && !key[letter]);
		return nextIndex < 0 ? letters.findIndex(letter => !key[letter]) : nextIndex;
	};
	const [cursorIndex, setCursorIndex] = useState(() => Math.max(0, findNextBlank(-1)));
	const [{typedIndex, errorMessage}, setLastInput] = useState<LastInput>({});
	const selectedLetter = letters[cursorIndex] ?? '';
	const cursorLineIndex = findLineIndex(layout, cursorIndex);
	const picker = useKeyboard({onPress: fillLetter, selectKey: 'enter', rows: [alphabet]});
	const isPicking = picker.cursorLetter !== undefined;

	function submitMove(move: Move): void {
		setLastInput({errorMessage: getErrorMessage(sendMove(move))});
		picker.hideCursor();
	}

	function selectLetter(letterIndex: number): void {
		if (letterIndex >= 0) setCursorIndex(letterIndex);
		setLastInput({});
		picker.hideCursor();
		buttons.blur();
	}

	function fillLetter(typed: string): void {
		const result = sendMove({type: 'fill', cipherLetter: selectedLetter, plainLetter: typed.toLowerCase()});
		if (result.ok) moveCursor('right');
		else picker.hideCursor();
		setLastInput(result.ok ? {typedIndex: cursorIndex} : {errorMessage: result.error.message});
	}

	function eraseLetter(letterIndex: number): void {
		setCursorIndex(letterIndex);
		submitMove({type: 'fill', cipherLetter: letters[letterIndex] ?? ''});
	}

	function openPicker(): void {
		setLastInput({});
		picker.showCursor();
	}

	const requestHint = (): void => submitMove({type: 'hint', cipherLetter: selectedLetter});
	const finishRound = (): void => submitMove({type: 'finish'});
	const undoMove = (): void => submitMove({type: 'undo'});
	const buttons = useButtons([
		{label: 'Undo', onPress: undoMove},
		{label: 'Erase', onPress: () => eraseLetter(cursorIndex)},
		...(isOwn
			? [
					{label: 'Edit', onPress: onEdit},
					{label: 'Finish', onPress: finishRound},
				]
			: [
					{label: 'Clear all', onPress: () => submitMove({type: 'clear'})},
					{label: 'Hint', onPress: requestHint},
				]),
		...exitButtons,
	]);
	const moveCursor = (keyName: string): void => selectLetter(getNextCursorIndex(layout, cursorIndex, keyName));
	const closePickerBinding: KeyBinding = {
		keys: ['escape', 'up', 'down'],
		hint: ['Esc', 'back'],
		handler: picker.hideCursor,
	};
	const keymap: Keymap = [
		...buttons.focusedKeymap,
		{keys: ['letter'], hint: ['type', 'a letter'], handler: fillLetter},
		...(isPicking ? [...picker.keymap, closePickerBinding] : []),
		cursorLineIndex === layout.lines.length - 1 && {keys: ['down'], handler: buttons.focusFirst},
		{keys: arrowKeys, hint: ['←↑↓→', 'move'], handler: moveCursor},
		// A separate binding, or these keys would keep "move" in the footer while the buttons capture the arrows.
		{keys: ['home', 'end', 'pageup', 'pagedown'], handler: moveCursor},
		view.canFinish && {keys: ['enter'], hint: ['Enter', 'finish'], handler: finishRound},
		{keys: ['enter'], hint: ['Enter', 'pick'], handler: openPicker},
		// Directly after a letter, Space is a word separator and does not move.
		{
			keys: ['space'],
			hint: ['Space', 'go to the next blank'],
			isHelpOnly: true,
			handler: () => selectLetter(typedIndex === undefined ? findNextBlank(cursorIndex) : cursorIndex),
		},
		{
			keys: ['backspace', 'delete'],
			hint: ['Backspace', 'erase'],
			isHelpOnly: true,
			handler: keyName => eraseLetter((keyName === 'backspace' ? typedIndex : undefined) ?? cursorIndex),
		},
		{keys: ['ctrl+u'], hint: ['Ctrl+U', 'undo'], handler: undoMove},
		{keys: ['ctrl+x'], hint: ['Ctrl+X', 'clear all'], isHelpOnly: true, handler: () => submitMove({type: 'clear'})},
		!isOwn && {keys: ['!'], hint: ['!', 'hint'], handler: requestHint},
		buttons.tabBinding,
	];

	const usedLetterMarks = Object.fromEntries(Object.values(key).map(plainLetter => [plainLetter, 'wrong' as const]));
	const pageCount = Math.ceil(layout.lines.length / layout.linesPerPage);
	const pageStatus =
		pageCount > 1 ? `Page ${1 + Math.floor(cursorLineIndex / layout.linesPerPage)} of ${pageCount}` : '';
	const hintStatus = isOwn ? 'Your own' : `Hints left: ${hints.remaining}`;

	return (
		<Frame status={pageStatus || hintStatus} keymap={keymap}>
			<Box flexDirection="column" alignItems="center">
				<Board
					layout={layout}
					view={view}
					cursorIndex={cursorIndex}
					selectedLetter={selectedLetter}
					onClick={selectLetter}
				/>
				<Lines lines={creditLines} height={creditLines.length + gap} align="center" />
				{tableHeight > 0 && (
					<FrequencyTable
						view={view}
						selectedLetter={selectedLetter}
						width={width}
						height={tableHeight}
						onClick={letter => selectLetter(letters.indexOf(letter))}
					/>
				)}
				<Box marginY={gap}>
					<Keyboard keyboard={picker} marks={usedLetterMarks} layout={keyboard} />
				</Box>
				<Message
					rows={messageHeight}
					message={
						errorMessage
							? createErrorMessage(errorMessage)
							: isPicking
								? pickerMessage
								: getProgressMessage(view, selectedLetter)
					}
				/>
				<Buttons {...buttons} />
			</Box>
		</Frame>
	);
}
