import {createContext, use} from 'react';
import {createErrorMessage} from '../../../ui/components/message.tsx';
import type {KeyBinding} from '../../../ui/keymap.ts';
import {fitText} from '../../../ui/text-layout.ts';
import type {WordList} from '../../../word-lists/word-list.ts';
import type {AppEnvironment} from '../../environment.ts';
import type {EditResult} from './edits.ts';
import type {ListsEvent, ListsState} from './machine.ts';

type ListsContextValue = ListsState & {environment: AppEnvironment; send(event: ListsEvent): void};

type ListsApi = ListsContextValue & {
	/** Sends `result` to the machine, and returns `result.ok`. */
	reportEdit(result: EditResult): boolean;
	/** The Esc binding. With `isDirty` it asks for confirmation first. */
	createBackBinding(isDirty?: boolean): KeyBinding;
};

const maxTitleNameWidth = 32;

export const ListsContext = createContext<ListsContextValue | undefined>(undefined);

/** Narrows an optional member of `ListsState` that the current screen's state guarantees. */
export function requireValue<Value>(value: Value | undefined): Value {
	if (value === undefined) throw new Error('value is undefined, but the current state of listsMachine requires it');
	return value;
}

export function useLists(): ListsApi {
	const context = requireValue(use(ListsContext));
	const {send} = context;
	const goBack = (): void => send({type: 'back'});
	const confirmation = {
		text: 'Throw away what you have entered?',
		confirmLabel: 'Throw it away',
		cancelLabel: 'Keep editing',
		onConfirm: goBack,
	};
	return {
		...context,
		reportEdit(result) {
			if (result.ok) send({type: 'saved', ...result.value});
			else send({type: 'update', message: createErrorMessage(result.error.message)});
			return result.ok;
		},
		createBackBinding: isDirty => ({
			keys: ['escape'],
			hint: ['Esc', 'back'],
			handler: isDirty ? () => send({type: 'openDialog', confirmation}) : goBack,
		}),
	};
}

/** The last two of the page title, the truncated name of `list`, and `subtitle`. */
export function formatTitle(list: WordList | undefined, subtitle?: string): string {
	const name = list && fitText(list.name, maxTitleNameWidth).trimEnd();
	return ['Word lists', name, subtitle].filter(Boolean).slice(-2).join(' · ');
}
