import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import type {MoveResult} from '../../engine/rules.ts';
import {type Button, Buttons, useButtons} from '../../ui/components/buttons.tsx';
import {Frame} from '../../ui/components/frame.tsx';
import {Lines} from '../../ui/components/lines.tsx';
import {createErrorMessage, Message} from '../../ui/components/message.tsx';
import {Prompt, usePrompt} from '../../ui/components/prompt.tsx';
import {useLayout} from '../../ui/hooks/use-layout.ts';
import type {Keymap} from '../../ui/keymap.ts';
import {wrapLines} from '../../ui/line.ts';
import {wrapText} from '../../ui/text-layout.ts';
import {getErrorMessage} from '../../utils/result.ts';
import {sanitizeText} from '../../utils/text.ts';
import {maxTextLength, tooLongMessage} from './text.ts';

const maxFieldSize = {width: 100, height: 14};

type TextEntryScreenProps = {
	initialText: string;
	exitButtons: Button[];
	onSubmit(text: string): MoveResult;
	/** Discards the edit. Undefined until a cryptogram has been entered. */
	onCancel?(): void;
};

/** Some terminals paste a line break as Enter, so one Enter only ends a line and it takes a second to start. */
export function TextEntryScreen({initialText, exitButtons, onSubmit, onCancel}: TextEntryScreenProps): ReactNode {
	const area = useLayout();
	const [isLineEnded, setLineEnded] = useState(true);
	const [errorMessage, setErrorMessage] = useState<string>();
	const prompt = usePrompt({
		hintText: 'or paste',
		// One more than the limit, so that a longer text is rejected instead of silently truncated.
		maxLength: maxTextLength + 1,
		movesCaret: true,
		initialText,
		onType(text) {
			setLineEnded(false);
			setErrorMessage(text.length > maxTextLength ? tooLongMessage : undefined);
			buttons.blur();
		},
	});

	function addLines(lines: string): void {
		const text = sanitizeText(`${prompt.text} ${lines}`);
		const fits = text.length <= maxTextLength;
		if (fits) prompt.setText(text && `${text} `);
		setLineEnded(true);
		setErrorMessage(fits ? undefined : tooLongMessage);
	}

	const submitText = (): void => setErrorMessage(getErrorMessage(onSubmit(prompt.text)));
	const buttons = useButtons([{label: 'Start', onPress: submitText}, ...exitButtons]);
	const keymap: Keymap = [
		...buttons.focusedKeymap,
		{keys: ['paste'], handler: addLines},
		onCancel && {keys: ['escape'], hint: ['Esc', 'back'], handler: onCancel},
		...prompt.keymap,
		isLineEnded
			? {keys: ['enter'], hint: ['Enter', 'start'], handler: submitText}
			: {keys: ['enter'], hint: ['Enter', 'end the line'], handler: () => addLines('')},
		buttons.tabBinding,
	];
	const instruction =
		isLineEnded && prompt.text ? 'Press Enter to start, or add more.' : 'Enter ends a line, and a second Enter starts.';

	const width = Math.min(area.width, maxFieldSize.width);
	const heading = wrapLines({text: 'Paste or type the cryptogram as it is printed.', bold: true}, width);
	const gap = Number(area.height >= 20);
	const messageHeight = width < 76 ? 2 : 1;
	const fieldHeight = Math.min(maxFieldSize.height, area.height - heading.length - messageHeight - 1 - 3 * gap);
	// The field has one column of padding. The appended character stands for the caret.
	const rowCount = Math.max(fieldHeight, wrapText(`${prompt.text}_`, width - 1).length);

	return (
		<Frame status="Your own" keymap={keymap}>
			<Box width={width} alignSelf="center" flexDirection="column" rowGap={gap}>
				<Lines lines={heading} />
				<Box
					height={fieldHeight}
					flexDirection="column"
					flexShrink={0}
					overflowY="hidden"
					contentOffsetY={rowCount - fieldHeight}
				>
					<Prompt prompt={prompt} label="" width={width} rows={rowCount} />
				</Box>
				<Message
					message={errorMessage ? createErrorMessage(errorMessage) : {text: instruction, tone: 'muted'}}
					rows={messageHeight}
				/>
				<Buttons {...buttons} width={width} />
			</Box>
		</Frame>
	);
}
