import {Box} from 'ink';
import {type ReactNode, useMemo, useState} from 'react';
import {getPlayerName} from '../../engine/rules.ts';
import {Buttons} from '../../ui/components/buttons.tsx';
import {Frame} from '../../ui/components/frame.tsx';
import {Lines} from '../../ui/components/lines.tsx';
import {createErrorMessage, Message} from '../../ui/components/message.tsx';
import {Prompt} from '../../ui/components/prompt.tsx';
import {Timer} from '../../ui/components/timer.tsx';
import type {PlayScreenProps} from '../../ui/game-module.ts';
import {useAnimationFrame} from '../../ui/hooks/use-animation-frame.ts';
import {type Area, getHeaderGap, useLayout} from '../../ui/hooks/use-layout.ts';
import {usePagedText} from '../../ui/hooks/use-paged-text.ts';
import {wrapText} from '../../ui/text-layout.ts';
import type {Phrase} from '../shared/hidden-phrase/phrase-tiles.tsx';
import {type Dimensions, getPlayLayout, PlayLayout} from '../shared/hidden-phrase/play-layout.tsx';
import {describeLastEvent, getInstruction} from './messages.ts';
import {ScoreTable} from './score-table.tsx';
import {extractUnguessedLetters, fillBlanks} from './solution.ts';
import type {Move, View} from './state.ts';
import {useTurnInput} from './use-turn-input.ts';
import {fitWheel, getSpinPosition, Wheel, WheelStrip} from './wheel.tsx';

/** A spin ends before the computer's next move. */
const spinAnimation = {frameCount: 13, frameMs: 45};
/** Shared by the last event and the instruction. */
const messageHeight = 3;
/** The buttons beside the prompt, without their padding. */
const solveButtonsWidth = 22;
const maxPromptWidth = 46;

/** Shows `input` in the blanks, so that a typo is visible before it costs the turn. */
function getPhrase(view: View, input: string): Phrase {
	const {maskedText, alphabet, phase, lastEvent} = view;
	if (phase === 'solved')
		return {text: maskedText, alphabet, highlightedLetters: alphabet.letters, highlight: 'correct'};
	const typedLetters = extractUnguessedLetters(input, view).join('');
	const phrase = {text: fillBlanks(view, input), alphabet, blankText: '_'};
	if (typedLetters) return {...phrase, highlightedLetters: typedLetters, highlight: 'selected'};
	return {...phrase, highlightedLetters: lastEvent?.type === 'letter' ? lastEvent.letter : '', highlight: 'correct'};
}

const getButtonGap = (height: number): number => Number(height >= 26);

function getLayout(view: View, input: string, area: Area): ReturnType<typeof getPlayLayout<Dimensions>> {
	const playerCount = view.balances.length;
	return getPlayLayout(
		{...area, height: area.height - Number(view.inRoom) - 1 - getButtonGap(area.height) - getHeaderGap(area)},
		{
			phrase: getPhrase(view, input),
			caption: view.clue ? `Clue: ${view.clue}` : `Category: ${view.category}`,
			keyboardRows: view.alphabet.keyboardRows,
			// Beside the keyboard, a wheel of more than 0.57 of the height would leave the phrase only small tiles.
			fitPicture: space => fitWheel({...space, height: Math.min(space.height, Math.floor(area.height * 0.57))}),
			minStatusHeight: 1 + Math.ceil(playerCount / 2),
			preferredStatusHeight: 1 + playerCount,
			messageHeight,
		},
	);
}

type Spin = {isSpinning: boolean; position: number; visibleView: View};

/** While the wheel turns, `visibleView` is the view from before the spin. Keys already act on `view`, and stop it. */
function useSpin(view: View, hasInput: boolean): Spin {
	const frame = useAnimationFrame(view.lastEvent?.type === 'spin' ? view.spinCount : undefined, spinAnimation);
	const [storedViews, setViews] = useState({view, previousView: view});
	const views = storedViews.view === view ? storedViews : {view, previousView: storedViews.view};
	if (views !== storedViews) setViews(views);
	const {previousView} = views;
	if (frame === undefined || hasInput || previousView.spinCount === view.spinCount) {
		return {isSpinning: false, position: view.wedgeIndex, visibleView: view};
	}
	const position = getSpinPosition(
		previousView.wedgeIndex,
		view.wedgeIndex,
		(frame + 1) / (spinAnimation.frameCount + 2),
	);
	return {isSpinning: true, position, visibleView: previousView};
}

export function PlayScreen(props: PlayScreenProps<View, Move>): ReactNode {
	const {view, players, countdown} = props;
	const {width, height, hasBlockText} = useLayout();
	const {inputMode, errorMessage, keymap: turnKeymap, keyboard, prompt, buttons} = useTurnInput(props);
	const {isSpinning, position, visibleView} = useSpin(view, Boolean(inputMode ?? errorMessage));
	const input = inputMode === 'solving' ? prompt.text : '';
	const layout = useMemo(
		() => getLayout(view, input, {width, height, hasBlockText}),
		[view, input, width, height, hasBlockText],
	);
	const promptWidth = Math.min(maxPromptWidth, width - solveButtonsWidth - 1);
	const {picture, status, panelWidth, gaps} = layout;
	const caption = usePagedText(layout.caption.text, layout.caption.width, layout.caption.height);
	const keymap = [...turnKeymap, caption.binding];
	// The previous event stays during a spin, because the computer spins soon after a player's Bankrupt is shown.
	const message = errorMessage ? createErrorMessage(errorMessage) : describeLastEvent({...props, view: visibleView});
	// The prefix stands for the mark that `Message` adds.
	const eventHeight = wrapText(`✓ ${message?.text ?? ''}`, panelWidth, messageHeight - 1).length;
	const instruction = isSpinning
		? `${getPlayerName(players, visibleView.currentSeat)} gave the wheel a spin…`
		: getInstruction(props, inputMode);
	const instructionLines = wrapText(instruction, panelWidth, messageHeight - eventHeight);

	return (
		<Frame
			status={`Round ${view.phraseIndex + 1} of ${view.phraseCount}`}
			// The hints would reveal whose turn follows the spin.
			keymap={isSpinning ? keymap.map(binding => binding && {...binding, hint: undefined}) : keymap}
		>
			{countdown && <Timer countdown={countdown} width={width} />}
			<PlayLayout
				layout={layout}
				// The first row of the wheel and of the scores is nearly blank, so a single gap goes above the caption.
				captionLines={gaps.caption > gaps.phrase ? ['', ...caption.lines] : caption.lines}
				picture={picture && <Wheel position={position} width={picture.width} />}
				status={
					<Box flexDirection="column" {...status}>
						<ScoreTable {...status} height={status.height - Number(!picture)} view={visibleView} players={players} />
						{!picture && <WheelStrip position={position} width={status.width} />}
					</Box>
				}
				keyboard={keyboard}
				maskedPhrase={view}
			>
				<Message message={message} rows={eventHeight} />
				<Lines
					lines={instructionLines.map(text => ({text, bold: true}))}
					width={panelWidth}
					height={messageHeight - eventHeight}
				/>
			</PlayLayout>
			<Box height={1} marginTop={getButtonGap(height)} flexShrink={0} columnGap={1} justifyContent="center">
				{inputMode === 'solving' && <Prompt prompt={prompt} label="Phrase" width={promptWidth} />}
				{buttons && !isSpinning && (
					<Buttons {...buttons} width={inputMode === 'solving' ? width - promptWidth - 1 : width} />
				)}
			</Box>
		</Frame>
	);
}
