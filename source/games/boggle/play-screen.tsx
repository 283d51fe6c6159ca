import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import {Buttons, useButtons} from '../../ui/components/buttons.tsx';
import {Frame} from '../../ui/components/frame.tsx';
import {createErrorMessage, Message, type StatusMessage} from '../../ui/components/message.tsx';
import {Prompt} from '../../ui/components/prompt.tsx';
import {getTimerHeight, Timer} from '../../ui/components/timer.tsx';
import type {PlayScreenProps} from '../../ui/game-module.ts';
import {useLayout} from '../../ui/hooks/use-layout.ts';
import {arrowKeys, type Keymap, moveCell} from '../../ui/keymap.ts';
import {formatCount} from '../../utils/format.ts';
import type {Result} from '../../utils/result.ts';
import {Board, getTileCell, getTileIndex} from './board.tsx';
import {getBoardSize} from './grid.ts';
import {getPlayLayout} from './layout.ts';
import {Progress} from './progress.tsx';
import type {Move} from './state.ts';
import {useDragInput} from './use-drag-input.ts';
import {useWordInput} from './use-word-input.ts';
import type {View} from './view.ts';

/** The effect of the last key: a typed letter (after which Space submits), a logged word, or a message. */
type Feedback = 'typed' | {word: string} | StatusMessage | undefined;

function getWordMessage(word: string, {foundWords, hasAllCommonWords, missingCount}: View): StatusMessage {
	const entry = foundWords.find(found => found.word === word);
	if (!entry) return createErrorMessage(`${word.toUpperCase()}: Not in the dictionary`);
	const suffix = hasAllCommonWords ? `  Every common word found! ${formatCount(missingCount, 'rarer one')} left.` : '';
	return {text: `${word.toUpperCase()}  +${entry.points}${suffix}`, tone: 'good'};
}

function getMessage(feedback: Feedback, view: View): StatusMessage | undefined {
	const {hint} = view;
	if (typeof feedback === 'object') return 'word' in feedback ? getWordMessage(feedback.word, view) : feedback;
	return hint ? {text: `Hint: ${hint.toUpperCase()} (${hint.length} letters)`, tone: 'close'} : undefined;
}

export function PlayScreen({
	view,
	seat,
	players,
	language,
	countdown,
	sendMove,
	exitButtons,
}: PlayScreenProps<View, Move>): ReactNode {
	const area = useLayout();
	const {grid} = view;
	const layout = getPlayLayout(area, grid);
	const boardSize = getBoardSize(grid.board);
	const [turnCount, setTurnCount] = useState(0);
	const [cluePageIndex, setCluePageIndex] = useState(0);
	// An arrow key or Space shows the cursor, and typing or a click hides it. It resumes from the last picked tile.
	const [cursor, setCursor] = useState(0);
	const [isCursorShown, setIsCursorShown] = useState(false);
	// From an arrow key until a tile is picked, Enter picks instead of submitting.
	const [hasCursorMoved, setHasCursorMoved] = useState(false);
	const [feedback, setFeedback] = useState<Feedback>();
	const input = useWordInput(grid, language, text => {
		if (text.length > input.text.length) setIsCursorShown(false);
		setHasCursorMoved(false);
		setFeedback(text ? 'typed' : undefined);
		buttons.blur();
	});
	const drag = useDragInput(boardSize, input);
	const showResult = (result: Result): void =>
		setFeedback(result.ok ? undefined : createErrorMessage(result.error.message));

	function submitWord(): void {
		if (input.text === '') {
			setFeedback({text: 'Type a word, or pick its tiles first', tone: 'muted'});
			return;
		}
		const errorPrefix = layout.panelMessageHeight > 0 ? '' : `${input.text.toUpperCase()}: `;
		const result = sendMove({type: 'word', word: input.text});
		setFeedback(result.ok ? {word: input.text} : createErrorMessage(errorPrefix + result.error.message));
		input.clear();
	}

	function pickTile(tile: number): void {
		setCursor(tile);
		setIsCursorShown(true);
		setHasCursorMoved(false);
		showResult(input.pickTile(tile));
		buttons.blur();
	}

	function moveCursor(arrow: string): void {
		const cell = getTileCell(boardSize, turnCount, cursor);
		if (isCursorShown && arrow === 'down' && cell.row === boardSize - 1) buttons.focusFirst();
		setCursor(getTileIndex(boardSize, turnCount, moveCell(cell, arrow, boardSize, boardSize)));
		setIsCursorShown(true);
		setHasCursorMoved(true);
		if (feedback === 'typed') setFeedback(undefined);
	}

	const requestHint = (): void => showResult(sendMove({type: 'hint'}));
	const buttons = useButtons([
		{label: 'Submit', onPress: submitWord},
		{label: 'Clear', onPress: input.clear},
		...(view.allowsHints ? [{label: 'Hint', onPress: requestHint}] : []),
		...exitButtons,
	]);
	const keymap: Keymap = [
		...buttons.focusedKeymap,
		{keys: ['backspace'], hint: ['Backspace', 'take a tile back'], isHelpOnly: true, handler: input.removeLastTile},
		...input.prompt.keymap,
		{
			keys: ['enter'],
			hint: ['Enter', isCursorShown ? 'pick or submit' : 'submit'],
			handler: isCursorShown && (hasCursorMoved || input.text === '') ? () => pickTile(cursor) : submitWord,
		},
		{keys: arrowKeys, hint: ['←↑↓→ Space', 'pick'], handler: moveCursor},
		{
			keys: ['space'],
			hint: ['Space', 'submit, after a typed letter'],
			isHelpOnly: true,
			handler: () => (feedback === 'typed' && input.text ? submitWord() : pickTile(cursor)),
		},
		{
			keys: ['ctrl+t'],
			hint: ['Ctrl+T', 'turn the board'],
			isHelpOnly: true,
			handler: () => setTurnCount(turnCount + 1),
		},
		view.allowsHints && {keys: ['!'], hint: ['!', 'hint'], isHelpOnly: true, handler: requestHint},
		view.clues.length > 0 && {
			keys: ['pagedown'],
			hint: ['PgDn', 'more clues'],
			isHelpOnly: true,
			handler: () => setCluePageIndex(cluePageIndex + 1),
		},
		buttons.tabBinding,
	];

	const message = getMessage(feedback, view);
	const {board, panel, isStacked, gap, promptHeight, contentWidth} = layout;
	const timerHeight = getTimerHeight(panel);

	return (
		<Frame status={timerHeight > 2 ? `Score ${view.score}` : ''} keymap={keymap}>
			<Box width={contentWidth} alignSelf="center" flexDirection="column" paddingTop={gap}>
				<Box
					flexDirection={isStacked ? 'column' : 'row'}
					justifyContent="space-between"
					alignItems="center"
					rowGap={gap}
				>
					<Board
						grid={grid}
						size={board.size}
						turnCount={turnCount}
						path={input.path}
						cursor={isCursorShown && buttons.focusedIndex === undefined ? cursor : undefined}
						onClick={tile => {
							drag.start(tile);
							pickTile(tile);
							setIsCursorShown(false);
						}}
						onDrag={tile => drag.extend(tile) && setFeedback(undefined)}
						onRelease={() => drag.end() && submitWord()}
					/>
					<Box flexDirection="column" width={panel.width} height={panel.height}>
						<Timer
							countdown={countdown}
							counter={view.counter}
							width={panel.width}
							height={timerHeight}
							score={view.score}
						/>
						<Progress
							view={view}
							seat={seat}
							players={players}
							cluePageIndex={cluePageIndex}
							width={panel.width}
							height={panel.height - timerHeight - layout.panelMessageHeight}
						/>
						{layout.panelMessageHeight > 0 && <Message message={message} rows={layout.panelMessageHeight} />}
					</Box>
				</Box>
				<Box marginTop={gap} flexDirection="column">
					<Prompt
						prompt={input.prompt}
						label="Word"
						width={isStacked || board.width < 30 ? contentWidth : board.width}
						tileArea={promptHeight > 1 ? {...area, width: contentWidth, height: promptHeight} : undefined}
					/>
					{layout.panelMessageHeight === 0 && <Message message={message} />}
					<Box marginTop={layout.buttonGap}>
						<Buttons {...buttons} width={contentWidth} />
					</Box>
				</Box>
			</Box>
		</Frame>
	);
}
