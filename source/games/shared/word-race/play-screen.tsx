import {Box} from 'ink';
import {type ReactNode, useMemo, useState} from 'react';
import {type Button, Buttons, useButtons} from '../../../ui/components/buttons.tsx';
import {Frame} from '../../../ui/components/frame.tsx';
import {useKeyboard} from '../../../ui/components/keyboard.tsx';
import {createErrorMessage, Message, type StatusMessage} from '../../../ui/components/message.tsx';
import {createTiles, type TileSpec, turnTiles} from '../../../ui/components/tile-grid.tsx';
import {Timer} from '../../../ui/components/timer.tsx';
import type {PlayScreenProps} from '../../../ui/game-module.ts';
import {useAnimationFrame} from '../../../ui/hooks/use-animation-frame.ts';
import {getHeaderGap, useLayout} from '../../../ui/hooks/use-layout.ts';
import {usePagedText} from '../../../ui/hooks/use-paged-text.ts';
import {useWordsPasteBinding} from '../../../ui/input-router.tsx';
import {clampIndex, type Keymap} from '../../../ui/keymap.ts';
import type {Line} from '../../../ui/line.ts';
import type {TileSize} from '../../../ui/tile-layout.ts';
import {getErrorMessage} from '../../../utils/result.ts';
import {formatUpperCase} from '../../../utils/text.ts';
import {foldText, hasOnlyLetters} from '../alphabets/alphabet.ts';
import {isOwnTurn} from '../turns/messages.ts';
import {Board, padTiles} from './board.tsx';
import {getPlayLayout, type PlayLayout} from './layout.ts';
import type {Mark} from './marks.ts';
import {getWaitingMessage} from './messages.ts';
import {SpectatorBoards} from './opponents.tsx';
import {fitPanelBlocks, getPanelRows, PlayPanel} from './play-panel.tsx';
import type {RaceMove} from './rules.ts';
import type {RaceView} from './view.ts';
import {describeLetterRule} from './vocabulary.ts';

export type RacePlayProps = PlayScreenProps<RaceView, RaceMove>;

type RacePlayScreenProps = RacePlayProps & {
	/** The tiles of each guess: its letters, then `countLength` counts. */
	guessRows: readonly TileSpec[][];
	countLength: number;
	legend: readonly Line[];
	marks: Readonly<Record<string, Mark | undefined>>;
	/** Shown while there is no error. */
	defaultMessage: StatusMessage;
	/** A game-specific button and its keys. While `onLetter` is set, it receives letters instead of the guess. */
	extraControl?: {button: Button; keymap: Keymap; onLetter?: ((letter: string) => void) | undefined};
};

/** One row per allowed guess: the guesses, of which the last is at `frame` of turning over, then `inputText`, then blanks. */
function createRows(
	guessRows: readonly TileSpec[][],
	{wordLength, maxGuesses}: RaceView,
	inputText: string,
	frame: number | undefined,
	{rowGap, isInset}: TileSize,
): TileSpec[][] {
	return Array.from({length: maxGuesses}, (_, row) => {
		const tiles = guessRows[row];
		if (tiles) return row === guessRows.length - 1 ? turnTiles(tiles, frame) : tiles;
		// Blank rows that touch would merge into one block.
		if (row > guessRows.length && rowGap === 0 && !isInset) return createTiles('·'.repeat(wordLength), 'dimmed');
		return padTiles(row === guessRows.length ? createTiles(formatUpperCase(inputText)) : [], wordLength);
	});
}

export function RacePlayScreen(props: RacePlayScreenProps): ReactNode {
	const {view, seat, players, countdown, sendMove, exitButtons} = props;
	const {guessRows, countLength, defaultMessage, extraControl} = props;
	const {alphabet, wordLength, maxGuesses} = view;
	const area = useLayout();
	const [inputText, setInputText] = useState('');
	const [errorMessage, setErrorMessage] = useState<string>();
	// Undefined while a board that scrolls follows the input.
	const [scrollRow, setScrollRow] = useState<number>();
	const frame = useAnimationFrame(guessRows.length, {frameCount: wordLength + countLength});
	const isPlaying = isOwnTurn(props);

	function updateInput(text: string): void {
		setInputText(text);
		setErrorMessage(undefined);
		setScrollRow(undefined);
	}

	function typeLetter(character: string): void {
		keyboard.hideCursor();
		handleLetter(character);
	}

	function handleLetter(character: string): void {
		buttons.blur();
		const letters = foldText(character, alphabet);
		if (!hasOnlyLetters(letters, alphabet)) setErrorMessage(describeLetterRule(alphabet));
		else if (extraControl?.onLetter) extraControl.onLetter(letters);
		else if (inputText.length + letters.length <= wordLength) updateInput(inputText + letters);
		else setErrorMessage(`The word has only ${wordLength} letters`);
	}

	function submitGuess(): void {
		const result = sendMove({type: 'guess', word: inputText});
		if (result.ok) updateInput('');
		else setErrorMessage(result.error.message);
	}

	const deleteLetter = (): void => updateInput(inputText.slice(0, -1));
	const requestHint = (): void => setErrorMessage(getErrorMessage(sendMove({type: 'hint'})));
	const allowsHints = view.remainingHints > 0 || view.hint !== undefined;
	const keyboard = useKeyboard({onPress: handleLetter, selectKey: 'space', rows: alphabet.keyboardRows});
	const moveButtons = [
		{label: 'Guess', onPress: submitGuess},
		{label: 'Delete', onPress: deleteLetter},
		...(extraControl ? [extraControl.button] : []),
		...(allowsHints ? [{label: 'Hint', onPress: requestHint}] : []),
	];
	const buttons = useButtons([...(isPlaying ? moveButtons : []), ...exitButtons]);
	const pasteBinding = useWordsPasteBinding(inputText, wordLength);
	const playKeymap: Keymap = [
		{keys: ['letter'], hint: ['type', extraControl?.onLetter ? 'letters' : 'a word'], handler: typeLetter},
		pasteBinding,
		(inputText.length < wordLength || extraControl?.onLetter) && keyboard.enterBinding,
		...(extraControl?.keymap ?? []),
		{keys: ['enter'], hint: ['Enter', 'guess'], handler: submitGuess},
		keyboard.createLeaveBinding(buttons.focusFirst),
		...keyboard.keymap,
		{keys: ['backspace', 'delete'], hint: ['Backspace', 'take back'], isHelpOnly: true, handler: deleteLetter},
		{keys: ['ctrl+u'], hint: ['Ctrl+U', 'clear'], isHelpOnly: true, handler: () => updateInput('')},
		inputText !== '' && {keys: ['escape'], hint: ['Esc', 'clear'], handler: () => updateInput('')},
		allowsHints && {keys: ['!'], hint: ['!', 'hint'], isHelpOnly: true, handler: requestHint},
	];

	const {width, height, hasBlockText} = area;
	const gap = Number(height > 21);
	const bodyHeight = height - 2 - gap;
	const headerGap = getHeaderGap(area);
	const {minRowCount, maxRowCount} = getPanelRows(props);
	const layout = useMemo(() => {
		const shape = {wordLength, countLength, rowCount: maxGuesses};
		const fitBody = (height: number): PlayLayout =>
			getPlayLayout({width, height, hasBlockText}, shape, keyboard.rows, {minRowCount, maxRowCount});
		const fullLayout = fitBody(bodyHeight);
		// The blank half row of an inset tile already separates it from the header.
		if (fullLayout.board.size.isInset) return fullLayout;
		const spacedLayout = fitBody(bodyHeight - headerGap);
		return spacedLayout.board.size.rowGap < fullLayout.board.size.rowGap ? fullLayout : spacedLayout;
	}, [
		width,
		bodyHeight,
		headerGap,
		hasBlockText,
		wordLength,
		countLength,
		maxGuesses,
		keyboard.rows,
		minRowCount,
		maxRowCount,
	]);
	const visibleRowCount = layout.board.groupCount * layout.board.groupRowCount;
	const lastStartRow = Math.max(0, Math.min(maxGuesses, guessRows.length + 1) - visibleRowCount);
	const startRow = clampIndex(scrollRow ?? lastStartRow, lastStartRow + 1);
	const rows = useMemo(
		() => createRows(guessRows, view, inputText, frame, layout.board.size).slice(startRow),
		[guessRows, view, inputText, frame, layout, startRow],
	);
	const clue = usePagedText(
		view.clue ? `Clue: ${view.clue}` : '',
		layout.panel.width,
		fitPanelBlocks(props, layout).clueHeight,
	);
	const keymap: Keymap = [
		...buttons.focusedKeymap,
		// Once the guesses are scrolled up, PgDn returns to the input first.
		startRow === lastStartRow && clue.binding,
		lastStartRow > 0 && {
			keys: ['pageup', 'pagedown'],
			hint: ['PgUp PgDn', 'guesses'],
			handler: key => setScrollRow(startRow + (key === 'pageup' ? -visibleRowCount : visibleRowCount)),
		},
		...(isPlaying ? playKeymap : []),
		buttons.tabBinding,
	];
	const message = errorMessage && !extraControl?.onLetter ? createErrorMessage(errorMessage) : defaultMessage;

	return (
		<Frame status={view.hint && `Hint: ${[...formatUpperCase(view.hint)].join(' ')}`} keymap={keymap}>
			<Box flexDirection="column" alignItems="center">
				{seat === undefined ? (
					<Box flexDirection="column" alignItems="center" rowGap={gap}>
						<Timer countdown={countdown} width={Math.min(width, 76)} />
						<SpectatorBoards view={view} players={players} area={{...area, height: bodyHeight - 1 - gap}} />
					</Box>
				) : (
					<Box
						width={layout.width}
						height={layout.height}
						flexDirection={layout.isStacked ? 'column' : 'row'}
						justifyContent="space-between"
						alignItems="center"
					>
						<Board rows={rows} wordLength={wordLength} layout={layout.board} />
						<PlayPanel {...props} keyboard={keyboard} clueLines={clue.lines} layout={layout} />
					</Box>
				)}
				<Box marginTop={gap}>
					<Message message={isPlaying ? message : getWaitingMessage(props)} />
				</Box>
				<Buttons {...buttons} />
			</Box>
		</Frame>
	);
}
