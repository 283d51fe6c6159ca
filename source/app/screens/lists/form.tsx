import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import {type Button, Buttons} from '../../../ui/components/buttons.tsx';
import {Lines} from '../../../ui/components/lines.tsx';
import {Message} from '../../../ui/components/message.tsx';
import {clampIndex, getTabIndex, type Keymap} from '../../../ui/keymap.ts';
import {wrapText} from '../../../ui/text-layout.ts';
import {formatEntryCount} from '../../../utils/format.ts';
import {type Field, FieldBox, getFieldHeight} from './field.tsx';
import {formatTitle, useLists} from './lists-context.ts';
import {Banner, maxProseWidth, Page, usePageArea} from './page.tsx';

type FormProps = {
	subtitle: string;
	description: string;
	fields: Field[];
	/** The default button. `onPress` returns whether the input was accepted. */
	submit: {label: string; onPress(): boolean};
	extraButtons?: Button[];
	/** The fields have unsaved changes. */
	isDirty: boolean;
	/** Returns whether it handled the paste. If not, the text is appended to the focused field. */
	onPaste?(text: string): boolean;
};

/** Text fields above a row of buttons. Tab and the arrow keys move the focus through both. */
export function Form({
	subtitle,
	description,
	fields,
	submit,
	extraButtons = [],
	isDirty,
	onPaste,
}: FormProps): ReactNode {
	const {list, message, createBackBinding} = useLists();
	const area = usePageArea(maxProseWidth);
	const [focusIndex, setFocusIndex] = useState(0);
	const backBinding = createBackBinding(isDirty);
	const submitForm = (): void => (submit.onPress() ? setFocusIndex(0) : undefined);
	const buttons = [
		{label: submit.label, onPress: submitForm},
		...extraButtons,
		{label: 'Back', onPress: () => backBinding.handler('')},
	];
	const focusableCount = fields.length + buttons.length;
	const field = fields[focusIndex];
	const buttonIndex = field ? undefined : focusIndex - fields.length;

	function handlePaste(text: string): void {
		if (field && !onPaste?.(text)) field.prompt.pasteText(text);
	}

	const keymap: Keymap = [
		field && {keys: ['enter'], hint: ['Enter', submit.label.toLowerCase()], handler: submitForm},
		!field && {
			keys: ['enter', 'space'],
			hint: ['Enter', 'choose'],
			handler: () => buttons[buttonIndex ?? 0]?.onPress(),
		},
		{
			keys: ['tab', 'shift+tab'],
			hint: ['Tab', fields[focusIndex + 1]?.label.toLowerCase().replace(/ \(.*/, '') ?? 'next'],
			handler: key => setFocusIndex(getTabIndex(key, focusIndex, focusableCount)),
		},
		{keys: ['up'], handler: () => setFocusIndex(clampIndex(focusIndex - 1, fields.length))},
		{keys: ['down'], handler: () => setFocusIndex(field ? focusIndex + 1 : focusIndex)},
		!field && {
			keys: ['left', 'right'],
			handler: key =>
				setFocusIndex(fields.length + clampIndex((buttonIndex ?? 0) + (key === 'left' ? -1 : 1), buttons.length)),
		},
		backBinding,
		{keys: ['paste'], handler: handlePaste},
		...(field?.prompt.keymap ?? []),
	];
	const {width, gap} = area;
	const descriptionLines = wrapText(description, width, 2);
	const formHeight = fields.reduce((sum, each) => sum + getFieldHeight(each) + gap, descriptionLines.length + gap + 3);
	return (
		<Page
			area={area}
			title={formatTitle(list, subtitle)}
			status={list && formatEntryCount(list.entries.length)}
			keymap={keymap}
		>
			{formHeight + area.bannerHeight <= area.height && (
				<Banner text={fields[0]?.prompt.text.trim() || subtitle} area={area} />
			)}
			<Box flexDirection="column" rowGap={gap} marginBottom={gap}>
				<Lines lines={descriptionLines} width={width} />
				{fields.map((formField, index) => (
					<FieldBox
						key={formField.label}
						field={formField}
						width={width}
						hasFocus={index === focusIndex}
						onClick={() => setFocusIndex(index)}
					/>
				))}
			</Box>
			<Message message={message} rows={2} />
			<Buttons buttons={buttons} focusedIndex={buttonIndex} width={width} />
		</Page>
	);
}
