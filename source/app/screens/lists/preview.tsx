import {Box} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {Buttons, useButtons} from '../../../ui/components/buttons.tsx';
import {Lines} from '../../../ui/components/lines.tsx';
import {Message, type StatusMessage} from '../../../ui/components/message.tsx';
import {useSelection} from '../../../ui/hooks/use-selection.ts';
import type {Keymap} from '../../../ui/keymap.ts';
import {wrapText} from '../../../ui/text-layout.ts';
import {formatEntryCount} from '../../../utils/format.ts';
import {ScreenShell} from '../screen-shell.tsx';
import {addEntries} from './edits.ts';
import {EntryTable} from './entry-table.tsx';
import {formatTitle, requireValue, useLists} from './lists-context.ts';
import {Page, usePageArea} from './page.tsx';

const maxWarningRows = 4;
const maxHelpWarnings = 200;
const hint: StatusMessage = {
	text: 'Not right? Read as chooses the separator, the columns and the header.',
	tone: 'muted',
};
const description = 'This is the list as it was understood. Nothing is saved until you say so.';

function wrapWarnings(warnings: string[], width: number): string[] {
	const rows = warnings.slice(0, maxWarningRows + 1).flatMap(warning => wrapText(warning, width));
	return rows.length > maxWarningRows ? [...rows.slice(0, maxWarningRows - 1), 'Press ? for all the remarks.'] : rows;
}

/** The parsed entries and warnings of a paste or an import, before they are saved. */
export function PreviewScreen(): ReactNode {
	const {environment, list, draft, message, send, reportEdit, createBackBinding} = useLists();
	const {entries, warnings} = requireValue(draft);
	const area = usePageArea();
	const {width, gap} = area;
	const rows = useMemo(() => wrapWarnings(warnings, width), [warnings, width]);
	const height = area.height - rows.length - gap - 3;
	const {index, select, binding} = useSelection(entries.length, {hintText: 'entries', pageSize: height - 1});

	function removeSelectedEntry(): void {
		if (entries.length > 1)
			send({type: 'update', draft: {...requireValue(draft), entries: entries.toSpliced(index, 1)}});
		else send({type: 'back'});
	}

	const isWide = width >= 70;
	const openOptions = (): void => send({type: 'chooseOptions'});
	const submitButton = list
		? {
				label: isWide ? 'Add to the list' : 'Add',
				onPress: () => reportEdit(addEntries(environment.profile.lists, list, entries)),
			}
		: {label: isWide ? 'Save as a list' : 'Save', onPress: () => send({type: 'name'})};
	const buttons = useButtons(
		[
			submitButton,
			{label: isWide ? 'Leave this one out' : 'Leave out', onPress: removeSelectedEntry},
			{label: 'Read as', onPress: openOptions},
			{label: 'Back', onPress: () => send({type: 'back'})},
		],
		0,
	);
	const keymap: Keymap = [
		binding,
		...buttons.keymap,
		createBackBinding(),
		{keys: ['r'], hint: ['r', 'read as'], handler: openOptions},
		{keys: ['delete'], hint: ['Del', 'leave out'], handler: removeSelectedEntry},
		{
			keys: ['paste'],
			handler: () => send({type: 'update', message: {text: 'To paste more, go back first.', tone: 'muted'}}),
		},
	];
	return (
		<ScreenShell title={formatTitle(list, 'Preview')} help={[description, ...warnings.slice(0, maxHelpWarnings)]}>
			<Page area={area} status={formatEntryCount(entries.length)} keymap={keymap}>
				<Box marginBottom={gap}>
					<EntryTable entries={entries} index={index} isFocused width={width} height={height} onClick={select} />
				</Box>
				<Lines lines={rows.map(text => ({text, tone: 'close'}))} width={width} />
				<Message message={message ?? hint} rows={2} />
				<Buttons {...buttons} />
			</Page>
		</ScreenShell>
	);
}
