import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import {getPlayerName} from '../../../engine/rules.ts';
import {Frame} from '../../../ui/components/frame.tsx';
import {useKeyboard} from '../../../ui/components/keyboard.tsx';
import {Lines} from '../../../ui/components/lines.tsx';
import {createErrorMessage, Message, type StatusMessage} from '../../../ui/components/message.tsx';
import {Roster, type RosterRow} from '../../../ui/components/roster.tsx';
import {Timer} from '../../../ui/components/timer.tsx';
import type {PlayScreenProps} from '../../../ui/game-module.ts';
import {getHeaderGap, useLayout} from '../../../ui/hooks/use-layout.ts';
import {usePagedText} from '../../../ui/hooks/use-paged-text.ts';
import type {Keymap} from '../../../ui/keymap.ts';
import {getErrorMessage} from '../../../utils/result.ts';
import {createLetterBinding, formatLetterCount} from '../hidden-phrase/letter-input.ts';
import {countLetter} from '../hidden-phrase/masking.ts';
import {type Dimensions, getPlayLayout, PlayLayout} from '../hidden-phrase/play-layout.tsx';
import {formatHints, formatMisses} from './board-text.ts';
import {Drawing, fitDrawing, type LetterGuessingUi} from './drawing.tsx';
import {formatProgress, getInstruction} from './messages.ts';
import type {Move} from './rules.ts';
import type {Board, View} from './view.ts';

const missesSize = {width: 26, height: 2};
const minRosterWidth = 20;
/** Longer phrases are not repeated as plain text, which would take rows from the tiles and the clue. */
const maxPlainTextLength = 60;

function describeLastGuess(
	{guessedLetters, maskedText, alphabet, status}: Board,
	noun: string,
): StatusMessage | undefined {
	if (status === 'solved') return {text: `You solved the ${noun}!`, tone: 'good'};
	if (status === 'failed') return createErrorMessage('Out of lives. Answers come later.');
	const letter = guessedLetters.at(-1);
	if (!letter) return undefined;
	const count = countLetter(letter, maskedText, alphabet);
	return {text: `${formatLetterCount(letter, count)}.`, tone: count > 0 ? 'good' : 'bad'};
}

/** Moves the active row up to the last visible index, because `Roster` truncates the rows of a large room. */
function keepActiveRowVisible(rows: RosterRow[], rosterHeight: number): RosterRow[] {
	const activeIndex = rows.findIndex(({isActive}) => isActive);
	const lastVisibleIndex = rosterHeight - 2;
	const activeRow = rows[activeIndex];
	if (!activeRow || rows.length <= rosterHeight || activeIndex <= lastVisibleIndex) return rows;
	return rows.toSpliced(activeIndex, 1).toSpliced(lastVisibleIndex, 0, activeRow);
}

type StatusProps = Dimensions & {board: Board; isEvil: boolean; rosterRows: RosterRow[]};

/** The roster is beside the misses if `width` allows, and else below them if `height` does. */
function Status({board, isEvil, rosterRows, width, height}: StatusProps): ReactNode {
	const isWide = rosterRows.length > 0 && width >= missesSize.width + minRosterWidth;
	const missesWidth = isWide ? missesSize.width : width;
	const lines = formatMisses(board, missesWidth);
	if (isEvil) lines.push({text: 'Evil: the word may change', tone: 'bad'});
	const rosterWidth = isWide ? Math.min(32, width - missesWidth - 1) : Math.min(32, width);
	const rosterHeight = isWide ? height : height - lines.length;
	return (
		<Box width={width} height={height} flexDirection={isWide ? 'row' : 'column'} justifyContent="space-between">
			<Lines lines={lines.slice(0, height)} width={missesWidth} />
			{rosterRows.length > 0 && rosterHeight >= Math.min(2, rosterRows.length) && (
				<Roster rows={keepActiveRowVisible(rosterRows, rosterHeight)} width={rosterWidth} height={rosterHeight} />
			)}
		</Box>
	);
}

export function GuessScreen({
	ui,
	board,
	sendMove,
	...snapshot
}: PlayScreenProps<View, Move> & {ui: LetterGuessingUi; board: Board}): ReactNode {
	const {view, seat, players, activeSeats, countdown} = snapshot;
	const {noun, secretNumber, secretCount, isRace, standings} = view;
	const area = useLayout();
	// An error is shown until the board or the active seat changes.
	const turnKey = `${secretNumber} ${board.guessedLetters} ${isRace || activeSeats}`;
	const [lastError, setLastError] = useState<{message: string | undefined; turnKey: string}>();
	const guessLetter = (letter: string): void =>
		setLastError({message: getErrorMessage(sendMove({type: 'guess', letter})), turnKey});
	const keyboard = useKeyboard({onPress: guessLetter, selectKey: 'enter', rows: board.alphabet.keyboardRows});
	const isUnfinished = board.status === 'unfinished';
	const hasNext = !isUnfinished && secretNumber < secretCount;
	const startNextSecret = (): void => void sendMove({type: 'next'});
	// The setter and spectators have no standing.
	const ownStanding = standings.find(standing => standing.seat === seat);
	const keymap: Keymap =
		ownStanding && isUnfinished
			? [
					createLetterBinding('a letter', guessLetter),
					...keyboard.keymap,
					{keys: ['enter'], handler: () => guessLetter('')},
				]
			: [hasNext && {keys: ['enter', 'space'], hint: ['Enter', `next ${noun}`], handler: startNextSecret}];

	const errorMessage = lastError?.turnKey === turnKey ? lastError.message : undefined;
	const rosterRows = (view.inRoom ? standings : []).map(({seat: guesserSeat, score}) => ({
		name: getPlayerName(players, guesserSeat),
		detail: String(score),
		isActive: guesserSeat === (isRace ? seat : activeSeats[0]),
	}));

	const isSolved = board.status === 'solved';
	const hasPlainText = ui.hasPlainText && area.height >= 20 && board.maskedText.length <= maxPlainTextLength;
	const timerHeight = Number(view.inRoom);
	const layout = getPlayLayout(
		{...area, height: area.height - timerHeight - getHeaderGap(area)},
		{
			phrase: {
				text: board.maskedText,
				alphabet: board.alphabet,
				blankText: isSolved ? undefined : ui.blankText,
				highlightedLetters: isSolved ? board.guessedLetters : board.guessedLetters.at(-1),
				highlight: 'correct',
			},
			caption: [hasPlainText && board.maskedText, formatHints(board)].filter(Boolean).join('\n'),
			reservedCaptionHeight: board.category ? 2 : 0,
			keyboardRows: keyboard.rows,
			fitPicture: fitDrawing,
			minStatusHeight: missesSize.height,
			preferredStatusHeight: view.inRoom
				? Math.max(missesSize.height, Math.min(missesSize.height + standings.length, Math.round(area.height / 4)))
				: missesSize.height + Number(view.isEvil),
			messageHeight: 2,
		},
	);
	const caption = usePagedText(layout.caption.text, layout.caption.width, layout.caption.height);

	return (
		<Frame
			status={isRace ? formatProgress(view) + (area.width < 60 ? '' : ` · Score ${ownStanding?.score}`) : undefined}
			keymap={[...keymap, caption.binding]}
		>
			{countdown && <Timer countdown={countdown} width={area.width} />}
			<PlayLayout
				layout={layout}
				captionLines={caption.lines}
				picture={layout.picture && <Drawing {...layout.picture} ui={ui} board={board} />}
				status={<Status {...layout.status} board={board} isEvil={view.isEvil} rosterRows={rosterRows} />}
				keyboard={keyboard}
				maskedPhrase={board}
			>
				<Message message={errorMessage ? createErrorMessage(errorMessage) : describeLastGuess(board, noun)} />
				<Lines
					lines={[getInstruction(snapshot, board)]}
					width={layout.panelWidth}
					onClick={hasNext ? startNextSecret : undefined}
				/>
			</PlayLayout>
		</Frame>
	);
}
