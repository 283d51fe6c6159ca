import type {ReactNode} from 'react';
import stringWidth from 'string-width';
import {Lines} from '../../../ui/components/lines.tsx';
import {Prompt, type PromptState} from '../../../ui/components/prompt.tsx';
import {Clickable} from '../../../ui/input-router.tsx';
import type {Line} from '../../../ui/line.ts';
import {fitText, wrapText} from '../../../ui/text-layout.ts';

export type Field = {label: string; prompt: PromptState; rows?: number};

/** Includes the row of the label. */
export const getFieldHeight = ({rows = 1}: Field): number => rows + 1;

type FieldBoxProps = {field: Field; width: number; hasFocus: boolean; onClick?(): void};

/** A labelled text input. Only the focused one renders a `Prompt`, because every mounted `Prompt` receives input. */
export function FieldBox({field: {label, prompt, rows = 1}, width, hasFocus, onClick}: FieldBoxProps): ReactNode {
	const textWidth = width - 1;
	// Text that overflows the box is shown as one row that scrolls with the caret.
	const isFullyVisible =
		stringWidth(prompt.text) < textWidth * rows && wrapText(prompt.text, textWidth - 1).length <= rows;
	const promptRows = !hasFocus ? 0 : isFullyVisible ? rows : 1;
	const textLines = hasFocus ? [] : wrapText(prompt.text, textWidth, rows);
	const inactiveLines = Array.from(
		{length: rows - promptRows},
		(_, row): Line => ({text: fitText(` ${textLines[row] ?? ''}`, width), surface: 'empty'}),
	);
	const labelLine: Line = hasFocus
		? {text: `▸ ${label}`, tone: 'accent', bold: true}
		: {text: `  ${label}`, tone: 'muted'};
	return (
		<Clickable flexDirection="column" flexShrink={0} onClick={onClick}>
			<Lines lines={[labelLine]} width={width} />
			{hasFocus && <Prompt prompt={prompt} label="" width={width} rows={promptRows} />}
			<Lines lines={inactiveLines} width={width} />
		</Clickable>
	);
}
