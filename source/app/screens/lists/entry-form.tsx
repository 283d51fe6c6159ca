import type {ReactNode} from 'react';
import {usePrompt} from '../../../ui/components/prompt.tsx';
import {ok} from '../../../utils/result.ts';
import {maxCellLength} from '../../../word-lists/parse-list.ts';
import type {ListEntry} from '../../../word-lists/word-list.ts';
import {type EditResult, removeEntry, upsertEntry} from './edits.ts';
import type {Field} from './field.tsx';
import {Form} from './form.tsx';
import {requireValue, useLists} from './lists-context.ts';
import {createPasteBinding} from './parse-paste.ts';

/** Returns a callback that removes the open list's entry at `index`, after confirmation. */
export function useRemoveEntry(index: number): () => void {
	const {environment, list, send, reportEdit} = useLists();
	return () => {
		const entry = requireValue(list?.entries[index]);
		const onConfirm = (): boolean =>
			reportEdit(removeEntry(environment.profile.lists, requireValue(list), entry, index));
		send({
			type: 'openDialog',
			confirmation: {text: `Remove "${entry.text}"?`, confirmLabel: 'Remove', cancelLabel: 'Keep it', onConfirm},
		});
	};
}

function useEntryFields(oldEntry?: ListEntry): {fields: [Field, Field]; isDirty: boolean; saveEntry(): EditResult} {
	const {environment, list} = useLists();
	const promptOptions = {maxLength: maxCellLength, movesCaret: true};
	const text = usePrompt({...promptOptions, hintText: 'a word or phrase', initialText: oldEntry?.text});
	const clue = usePrompt({...promptOptions, hintText: 'a clue', initialText: oldEntry?.clue});
	return {
		fields: [
			{label: 'Word or phrase', prompt: text, rows: 2},
			{label: 'Clue (optional)', prompt: clue, rows: 3},
		],
		isDirty: text.text !== (oldEntry?.text ?? '') || clue.text !== (oldEntry?.clue ?? ''),
		saveEntry: () =>
			upsertEntry(environment.profile.lists, requireValue(list), {text: text.text, clue: clue.text}, oldEntry),
	};
}

/** The form stays open and is cleared after each entry. */
export function AddEntriesScreen(): ReactNode {
	const {send, reportEdit} = useLists();
	const {fields, isDirty, saveEntry} = useEntryFields();

	function addEntry(): boolean {
		const result = saveEntry();
		// Without `entryIndex`, the list screen focuses its action menu, which starts with Play.
		const isAdded = reportEdit(result.ok ? ok({...result.value, entryIndex: undefined}) : result);
		if (isAdded) for (const {prompt} of fields) prompt.setText('');
		return isAdded;
	}

	function pasteList(text: string): boolean {
		const isList = !isDirty && /[\n\t]/.test(text.trim());
		if (isList) createPasteBinding(send).handler(text);
		return isList;
	}

	return (
		<Form
			subtitle="Add entries"
			description="Enter adds each entry, and Esc leads back when you have finished."
			fields={fields}
			submit={{label: 'Add', onPress: addEntry}}
			isDirty={isDirty}
			onPaste={pasteList}
		/>
	);
}

export function EditEntryScreen(): ReactNode {
	const {list, entryIndex = 0, reportEdit} = useLists();
	const {fields, isDirty, saveEntry} = useEntryFields(list?.entries[entryIndex]);
	const confirmRemoval = useRemoveEntry(entryIndex);
	return (
		<Form
			subtitle="Edit"
			description="Change the entry or its clue."
			fields={fields}
			submit={{label: 'Save', onPress: () => reportEdit(saveEntry())}}
			extraButtons={[{label: 'Remove', onPress: confirmRemoval}]}
			isDirty={isDirty}
		/>
	);
}
