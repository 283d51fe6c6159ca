import type {ReactNode} from 'react';
import {maxListNameLength} from '../../../storage/lists.ts';
import {usePrompt} from '../../../ui/components/prompt.tsx';
import {formatEntryCount} from '../../../utils/format.ts';
import {removeListCode} from '../../../word-lists/list-code.ts';
import {createList, type EditResult, renameList} from './edits.ts';
import {Form} from './form.tsx';
import {requireValue, useLists} from './lists-context.ts';

type NameFormProps = {subtitle: string; description: string; initialName?: string; onSave(name: string): EditResult};

function NameForm({subtitle, description, initialName = '', onSave}: NameFormProps): ReactNode {
	const {reportEdit} = useLists();
	const prompt = usePrompt({
		hintText: 'a name',
		maxLength: maxListNameLength,
		movesCaret: true,
		initialText: initialName,
	});
	return (
		<Form
			subtitle={subtitle}
			description={description}
			fields={[{label: 'Name', prompt}]}
			submit={{label: 'Save', onPress: () => reportEdit(onSave(prompt.text))}}
			isDirty={prompt.text !== initialName && prompt.text !== ''}
		/>
	);
}

export function CreateListScreen(): ReactNode {
	const {lists} = useLists().environment.profile;
	const description = 'What is the list called? "Week 3 spellings", perhaps.';
	return <NameForm subtitle="New list" description={description} onSave={name => createList(lists, name, [])} />;
}

export function NameDraftScreen(): ReactNode {
	const {environment, draft} = useLists();
	const {name: initialName, entries} = requireValue(draft);
	const description = `Name the new list of ${formatEntryCount(entries.length)}.`;
	const onSave = (name: string): EditResult => createList(environment.profile.lists, name, entries);
	return <NameForm subtitle="New list" description={description} initialName={initialName} onSave={onSave} />;
}

export function CopyListScreen(): ReactNode {
	const {environment, list} = useLists();
	const {name: originalName, entries, isBuiltIn} = requireValue(list);
	const initialName = isBuiltIn ? `My ${removeListCode(originalName).toLowerCase()}` : `${originalName} copy`;
	const onSave = (name: string): EditResult => createList(environment.profile.lists, name, entries);
	return (
		<NameForm
			subtitle="Copy"
			description="Name the copy, which is yours to change."
			initialName={initialName}
			onSave={onSave}
		/>
	);
}

export function RenameListScreen(): ReactNode {
	const {environment, list} = useLists();
	const onSave = (name: string): EditResult =>
		renameList(environment.profile.lists, requireValue(list), name, environment.listSharing);
	return (
		<NameForm
			subtitle="Rename"
			description="Give the list a new name."
			initialName={requireValue(list).name}
			onSave={onSave}
		/>
	);
}
