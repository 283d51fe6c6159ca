import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import {Buttons, useButtons} from '../../../ui/components/buttons.tsx';
import {Frame} from '../../../ui/components/frame.tsx';
import {fitKeyboard, Keyboard, useKeyboard} from '../../../ui/components/keyboard.tsx';
import {Lines} from '../../../ui/components/lines.tsx';
import {createErrorMessage, Message} from '../../../ui/components/message.tsx';
import {Prompt, usePrompt} from '../../../ui/components/prompt.tsx';
import {Timer} from '../../../ui/components/timer.tsx';
import type {PlayScreenProps} from '../../../ui/game-module.ts';
import {useLayout} from '../../../ui/hooks/use-layout.ts';
import type {Keymap} from '../../../ui/keymap.ts';
import {wrapText} from '../../../ui/text-layout.ts';
import {getErrorMessage} from '../../../utils/result.ts';
import {blank} from '../hidden-phrase/masking.ts';
import {PhraseTiles} from '../hidden-phrase/phrase-tiles.tsx';
import type {Move} from './rules.ts';
import type {View} from './view.ts';

/** Far above `maxLength`, so that a long phrase is rejected with a message instead of being truncated. */
const maxInputLength = 1000;

export function SetterScreen({
	view: {noun, maxLength, setterKeyboardRows},
	seat,
	players,
	countdown,
	sendMove,
}: PlayScreenProps<View, Move>): ReactNode {
	const area = useLayout();
	const gap = Number(area.height >= 20);
	const [isPeeking, setIsPeeking] = useState(false);
	const [errorMessage, setErrorMessage] = useState<string>();
	const prompt = usePrompt({
		hintText: `a ${noun}`,
		maxLength: maxInputLength,
		onType() {
			setErrorMessage(undefined);
			keyboard.hideCursor();
			buttons.blur();
		},
	});

	function appendText(text: string): void {
		setErrorMessage(undefined);
		prompt.setText(prompt.text + text);
	}

	const keyboard = useKeyboard({onPress: appendText, selectKey: 'space', rows: setterKeyboardRows});
	const submitSecret = (): void => setErrorMessage(getErrorMessage(sendMove({type: 'set', text: prompt.text})));
	const togglePeek = (): void => setIsPeeking(!isPeeking);
	const buttons = useButtons([
		{label: 'Space', onPress: () => appendText(' ')},
		{label: isPeeking ? 'Hide' : 'Peek', onPress: togglePeek},
		{label: 'Pick for me', onPress: () => sendMove({type: 'pick'})},
		{label: 'Done', onPress: submitSecret},
	]);
	const keymap: Keymap = [
		...buttons.focusedKeymap,
		keyboard.enterBinding,
		{keys: ['enter'], hint: ['Enter', 'done'], handler: submitSecret},
		{keys: ['ctrl+p'], hint: ['Ctrl+P', isPeeking ? 'hide' : 'peek'], handler: togglePeek},
		buttons.tabBinding,
		keyboard.createLeaveBinding(buttons.focusFirst),
		...keyboard.keymap,
		...prompt.keymap,
	];
	const guesserName = players.length === 2 ? players[1 - (seat ?? 0)]?.name : 'the others';
	const lengthText = `${prompt.text.length} of ${maxLength} characters, ${isPeeking ? 'showing' : 'hidden'}.`;

	const keyboardLayout = fitKeyboard({width: area.width, height: Math.floor(area.height / 3)}, keyboard.rows);
	const width = Math.min(area.width, Math.max(60, keyboardLayout.width));
	const headingLines = wrapText(`${players[seat ?? 0]?.name}, type a ${noun} for ${guesserName} to guess.`, width, 2);
	// The field, two rows of message and the buttons take four rows.
	const usedHeight = Number(Boolean(countdown)) + headingLines.length + 4 + keyboardLayout.height + 4 * gap;
	const previewArea = {...area, height: Math.min(22, area.height - usedHeight)};
	// While hidden, spaces are masked too, because the guessers may be watching.
	const previewText = prompt.text.slice(0, maxLength);
	const preview = isPeeking ? {text: previewText} : {text: blank.repeat(previewText.length), blankText: '•'};

	return (
		<Frame keymap={keymap}>
			{countdown && <Timer countdown={countdown} width={area.width} />}
			<Box flexDirection="column" alignItems="center" rowGap={gap}>
				<Lines lines={headingLines.map(text => ({text, bold: true}))} width={width} align="center" />
				<PhraseTiles {...previewArea} {...(previewText ? preview : {text: blank, blankText: '_'})} />
				<Box width={width} flexDirection="column">
					<Prompt prompt={prompt} label="" width={width} mask={isPeeking ? undefined : '•'} />
					<Message
						rows={2}
						message={errorMessage ? createErrorMessage(errorMessage) : {text: lengthText, tone: 'muted'}}
					/>
				</Box>
				<Keyboard keyboard={keyboard} layout={keyboardLayout} />
				<Buttons {...buttons} />
			</Box>
		</Frame>
	);
}
