import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import type {Button} from '../../../ui/components/buttons.tsx';
import {List} from '../../../ui/components/list.tsx';
import {createErrorMessage, Message, type StatusMessage} from '../../../ui/components/message.tsx';
import {useSelection} from '../../../ui/hooks/use-selection.ts';
import type {Keymap} from '../../../ui/keymap.ts';
import {formatEntryCount} from '../../../utils/format.ts';
import {formatListStatus} from './edits.ts';
import {useRemoveEntry} from './entry-form.tsx';
import {EntryTable} from './entry-table.tsx';
import {formatTitle, requireValue, useLists} from './lists-context.ts';
import type {ListAction, OpenList} from './machine.ts';
import {Banner, Page, usePageArea} from './page.tsx';
import {createPasteBinding} from './parse-paste.ts';

const menuWidth = 16;
const readOnlyText = 'This list cannot be changed. Make a copy, and change that.';

function useActions(list: OpenList, focusEntries: () => void): Button[] {
	const {environment, send} = useLists();
	const {listSharing} = environment;
	const {name, entries, isBuiltIn} = list;
	const createButton = (label: string, type: ListAction): Button => ({
		label,
		onPress: () => send({type, entryIndex: undefined}),
	});

	function deleteList(): void {
		const removed = environment.profile.lists.remove(name);
		if (!removed.ok) send({type: 'update', message: createErrorMessage(removed.error.message)});
		else send({type: 'deleted', message: {text: `Deleted "${name}".`, tone: 'good'}});
	}

	function shareList(): void {
		const shared = requireValue(listSharing).shareList(name);
		send(shared.ok ? {type: 'share'} : {type: 'update', message: createErrorMessage(shared.error.message)});
	}

	const text = `Delete the list "${name}", with its ${formatEntryCount(entries.length)}?`;
	const [hasEntries, isEditable] = [entries.length > 0, !isBuiltIn];
	return [
		hasEntries && createButton('Play', 'play'),
		isEditable && createButton('Add entries', 'add'),
		isEditable && createButton('Paste a list', 'paste'),
		isEditable && environment.files !== undefined && createButton('Import a file', 'import'),
		hasEntries && {label: isEditable ? 'Edit entries' : 'Browse', onPress: focusEntries},
		hasEntries && createButton('Find', 'find'),
		isEditable && createButton('Rename', 'rename'),
		hasEntries && createButton('Make a copy', 'copy'),
		isEditable &&
			listSharing !== undefined && {label: listSharing.getCode(name) ? 'Shared: code' : 'Share', onPress: shareList},
		isEditable && {
			label: 'Delete list',
			onPress: () =>
				send({
					type: 'openDialog',
					confirmation: {text, confirmLabel: 'Delete', cancelLabel: 'Keep it', onConfirm: deleteList},
				}),
		},
	].filter(action => action !== false);
}

/** The open list's action menu, next to its entries. */
export function ListDetailScreen(): ReactNode {
	const {environment, list: openList, entryIndex, message, send, createBackBinding} = useLists();
	const list = requireValue(openList);
	const {entries, isBuiltIn} = list;
	const area = usePageArea();
	const height = area.height - area.bannerHeight - area.gap - 2;
	const columnGap = area.width >= 60 ? 2 : 0;
	const [prefersEntryFocus, setPrefersEntryFocus] = useState(entryIndex !== undefined);
	const areEntriesFocused = prefersEntryFocus && entries.length > 0;
	const actions = useActions(list, () => setPrefersEntryFocus(true));
	const menu = useSelection(actions.length, {hintText: 'choose'});
	const {index, select, binding} = useSelection(entries.length, {
		hintText: 'entries',
		pageSize: height - 1,
		initialIndex: entryIndex,
	});
	const confirmRemoval = useRemoveEntry(index);
	const showReadOnlyError = (): void => send({type: 'update', message: createErrorMessage(readOnlyText)});
	const editEntry = isBuiltIn ? showReadOnlyError : (): void => send({type: 'edit', entryIndex: index});

	function moveSelection(key: string): void {
		if (message) send({type: 'update'});
		(areEntriesFocused ? binding : menu.binding).handler(key);
	}

	function clickEntry(row: number): void {
		if (areEntriesFocused && row === index) editEntry();
		setPrefersEntryFocus(true);
		select(row);
	}

	const keymap: Keymap = [
		{...menu.binding, handler: moveSelection},
		areEntriesFocused && {
			keys: ['enter', 'space'],
			hint: isBuiltIn ? undefined : ['Enter', 'edit'],
			handler: editEntry,
		},
		areEntriesFocused &&
			!isBuiltIn && {keys: ['delete', 'backspace'], hint: ['Del', 'remove'], handler: confirmRemoval},
		{
			keys: ['enter', 'space'],
			hint: ['Enter', 'do it'],
			isHelpOnly: areEntriesFocused,
			handler: () => actions[menu.index]?.onPress(),
		},
		entries.length > 0 && {
			keys: [areEntriesFocused ? 'left' : 'right', 'tab', 'shift+tab'],
			hint: areEntriesFocused ? ['←', 'menu'] : ['→', 'entries'],
			handler: () => setPrefersEntryFocus(!areEntriesFocused),
		},
		createBackBinding(),
		entries.length > 0 && {
			keys: ['/'],
			hint: ['/', 'find'],
			handler: () => send({type: 'find', entryIndex: areEntriesFocused ? index : undefined}),
		},
		isBuiltIn ? {keys: ['paste'], handler: showReadOnlyError} : createPasteBinding(send),
	];
	const entry = areEntriesFocused ? entries[index] : undefined;
	const entryDetails: StatusMessage = {text: [entry?.text, entry?.clue].filter(Boolean).join(': '), tone: 'muted'};

	return (
		<Page
			area={area}
			title={formatTitle(list)}
			status={`${areEntriesFocused ? `${index + 1} of ` : ''}${formatListStatus(list, environment.profile.learning)}`}
			keymap={keymap}
		>
			<Banner text={list.name} area={area} />
			<Box columnGap={columnGap} marginBottom={area.gap}>
				<List
					items={actions}
					index={menu.index}
					width={menuWidth}
					height={height}
					isFocused={!areEntriesFocused}
					onClick={row => actions[row]?.onPress()}
					formatItem={({label}) => label}
				/>
				<EntryTable
					entries={entries}
					index={index}
					isFocused={areEntriesFocused}
					width={area.width - menuWidth - columnGap}
					height={height}
					emptyText="No entries yet."
					onClick={clickEntry}
				/>
			</Box>
			<Message message={message ?? entryDetails} rows={2} />
		</Page>
	);
}
