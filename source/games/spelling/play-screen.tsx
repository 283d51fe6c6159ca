import {Box} from 'ink';
import {type ReactNode, use, useEffect, useEffectEvent, useState} from 'react';
import {Buttons, useButtons} from '../../ui/components/buttons.tsx';
import {Frame} from '../../ui/components/frame.tsx';
import {Keyboard, useKeyboard} from '../../ui/components/keyboard.tsx';
import {Lines} from '../../ui/components/lines.tsx';
import {Message, type StatusMessage} from '../../ui/components/message.tsx';
import {Prompt, usePrompt} from '../../ui/components/prompt.tsx';
import {TilePhrase} from '../../ui/components/tile-grid.tsx';
import {Timer} from '../../ui/components/timer.tsx';
import {FrameOptionsContext} from '../../ui/frame-options.ts';
import type {PlayScreenProps} from '../../ui/game-module.ts';
import {useLayout} from '../../ui/hooks/use-layout.ts';
import {usePagedText} from '../../ui/hooks/use-paged-text.ts';
import type {Keymap} from '../../ui/keymap.ts';
import {type Line, styleLine} from '../../ui/line.ts';
import {createQuestionTiles, describeFeedback, formatCaption, formatStatuses} from './display.ts';
import {getLayout, standingsGap} from './layout.ts';
import {type Move, maxAnswerLength} from './rules.ts';
import {StandingsPanel, StandingsScreen} from './standings.tsx';
import type {Question, View} from './view.ts';

/** The most columns per tile of a word whose length is hidden. */
const maxTilePitch = 13;

const getPreviewMs = (spelling: string): number => 2500 + 100 * spelling.length;

/** Not an animation, so reduced motion does not skip it. It starts again after the pause menu or help has hidden it. */
function usePreviewTimeout({isTimed, spelling = ''}: Question, onTimeout: () => void): void {
	const isRunning = isTimed && !use(FrameOptionsContext).renderOverlay;
	const handleTimeout = useEffectEvent(onTimeout);
	useEffect(() => {
		if (!isRunning) return;
		const timer = setTimeout(handleTimeout, getPreviewMs(spelling));
		return () => clearTimeout(timer);
	}, [isRunning, spelling]);
}

function QuestionScreen({
	question,
	sendMove,
	...snapshot
}: PlayScreenProps<View, Move> & {question: Question}): ReactNode {
	const {view, countdown} = snapshot;
	const {stage, clue, isRetry, wordIndex} = question;
	const area = useLayout();
	const layout = getLayout(area, view);
	const {width, gap, textWidth, clueHeight, standingsWidth} = layout;
	const [errorMessage, setErrorMessage] = useState<StatusMessage>();
	const [hasTyped, setHasTyped] = useState(false);

	function handleLetter(isTyped: boolean): void {
		setErrorMessage(undefined);
		buttons.blur();
		setHasTyped(hasTyped || isTyped);
		// For a player who types, Space then separates words again.
		if (hasTyped || isTyped) keyboard.hideCursor();
		if (stage === 'preview') sendMove({type: 'hide'});
	}

	const prompt = usePrompt({
		hintText: 'the word',
		maxLength: maxAnswerLength,
		onType: () => handleLetter(true),
	});
	const keyboard = useKeyboard({
		rows: layout.keyRows,
		selectKey: 'space',
		onPress(letter) {
			handleLetter(false);
			prompt.setText(prompt.text + letter);
		},
	});
	usePreviewTimeout(question, () => sendMove({type: 'hide'}));

	function submitMove(move: Move): void {
		const result = sendMove(move);
		setErrorMessage(result.ok ? undefined : {text: result.error.message, tone: 'close'});
		keyboard.hideCursor();
		if (result.ok) prompt.setText('');
	}

	const submitAnswer = (): void => submitMove({type: 'answer', text: prompt.text});
	const revealWord = (): void => submitMove({type: 'reveal'});
	const buttons = useButtons([
		{label: 'Check', onPress: submitAnswer},
		{label: 'Erase', onPress: prompt.eraseLast},
		...(stage === 'answer' ? [{label: 'Show me', onPress: revealWord}] : []),
	]);
	const cluePage = usePagedText(clue ?? '', textWidth, clueHeight);
	const keymap: Keymap = [
		...buttons.focusedKeymap,
		keyboard.enterBinding,
		{keys: ['enter'], hint: ['Enter', 'check'], handler: submitAnswer},
		stage === 'answer' && {keys: ['tab'], hint: ['Tab', 'show me'], handler: revealWord},
		cluePage.binding,
		keyboard.createLeaveBinding(buttons.focusFirst),
		...keyboard.keymap,
		...prompt.keymap,
	];
	const clueLines: Line[] = clue
		? cluePage.lines.map(line => styleLine(line, {bold: true}))
		: [{text: stage === 'answer' ? 'Spell the word that you saw.' : 'Remember this word.', bold: true}];
	const tiles = createQuestionTiles(question, view, prompt.text);
	// With no length to fit, the first tiles would be huge and shrink at every key.
	const tileWidth = question.pattern || question.spelling ? width : Math.min(width, tiles.length * maxTilePitch);
	const cluePadding = new Array<Line>(clueHeight - clueLines.length).fill('');

	return (
		<Frame status={isRetry ? 'Once more' : `Word ${wordIndex + 1} of ${view.wordCount}`} keymap={keymap}>
			{countdown && <Timer countdown={countdown} width={area.width} />}
			<Box columnGap={standingsGap} height={layout.height} alignItems="center">
				<Box width={width} flexShrink={0} flexDirection="column" alignItems="center" rowGap={gap}>
					<Lines lines={[formatStatuses(view.statuses ?? [], width)]} width={width} align="center" />
					<Lines lines={[...cluePadding, ...clueLines]} width={textWidth} align="center" />
					<TilePhrase tiles={tiles} area={{...layout.tileArea, width: tileWidth}} focusIndex={prompt.text.length} />
					<Lines lines={[formatCaption(question, view)]} width={width} height={1} align="center" />
					<Box flexDirection="column" alignItems="center" flexShrink={0}>
						<Prompt
							prompt={prompt}
							label={stage === 'correction' ? 'Copy it' : 'Spell it'}
							width={layout.promptWidth}
						/>
						<Message message={errorMessage ?? describeFeedback(view)} />
					</Box>
					<Keyboard keyboard={keyboard} layout={layout.keyboard} />
					<Buttons {...buttons} width={width} />
				</Box>
				{standingsWidth > 0 && <StandingsPanel snapshot={snapshot} width={standingsWidth} height={layout.height - 2} />}
			</Box>
		</Frame>
	);
}

export function PlayScreen(props: PlayScreenProps<View, Move>): ReactNode {
	const {question} = props.view;
	return question ? <QuestionScreen {...props} question={question} /> : <StandingsScreen {...props} />;
}
