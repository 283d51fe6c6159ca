import {setup} from 'xstate';
import type {StatusMessage} from '../../../ui/components/message.tsx';
import type {WordList} from '../../../word-lists/word-list.ts';
import type {DraftList} from './draft.ts';
import {emptyBuffer, type TextBuffer} from './text-buffer.ts';

export type OpenList = WordList & {isBuiltIn?: boolean};

/** A dialog shown before a destructive action. */
export type Confirmation = {text: string; confirmLabel: string; cancelLabel: string; onConfirm(): void};

export type ListsState = {
	list?: OpenList;
	/** The last list that was open, which the index screen selects. */
	previousList?: OpenList;
	/** The selected entry of `list`. Undefined while the action menu has the focus. */
	entryIndex?: number;
	/** The paste editor's text and the import path, kept for going back from the preview. */
	buffer: TextBuffer;
	path: string;
	/** The text that the paste screen is parsing in slices. Any other event resets it. */
	parsingBuffer?: TextBuffer;
	draft?: DraftList;
	confirmation?: Confirmation;
	message?: StatusMessage;
};

/** The menu items that open a screen. */
export type ListAction = 'create' | 'rename' | 'copy' | 'add' | 'find' | 'import' | 'paste' | 'play' | 'enterCode';

/** An event's other properties are assigned to the context. `update` only does that, with no transition. */
export type ListsEvent = Partial<ListsState> & {
	type:
		| ListAction
		| 'open'
		| 'share'
		| 'edit'
		| 'found'
		| 'parsed'
		| 'chooseOptions'
		| 'name'
		| 'saved'
		| 'deleted'
		| 'back'
		| 'openDialog'
		| 'closeDialog'
		| 'update';
};

const {createMachine, assign} = setup({types: {} as {context: ListsState; events: ListsEvent}});

const assignPayload = assign(({event: {type: _type, ...payload}}) => ({
	message: undefined,
	parsingBuffer: undefined,
	...payload,
}));
const goTo = <const Target extends string>(target: Target): {target: Target; actions: typeof assignPayload} => ({
	target,
	actions: assignPayload,
});

const cancelImport = [
	{guard: ({context}: {context: ListsState}) => context.list !== undefined, ...goTo('#list')},
	goTo('#index'),
];
const returnToSource = [
	{guard: ({context}: {context: ListsState}) => context.path !== '', ...goTo('import')},
	goTo('paste'),
];
const formTransitions = {saved: goTo('#list'), back: goTo('#list')};
const importTransitions = {paste: goTo('#importing.paste'), import: goTo('#importing.import')};

/** The screens of the Word lists page. `dialog` is a parallel region, so the screen under it keeps its input. */
export const listsMachine = createMachine({
	context: {buffer: emptyBuffer, path: ''},
	type: 'parallel',
	on: {update: {actions: assignPayload}},
	states: {
		screen: {
			initial: 'index',
			states: {
				index: {
					id: 'index',
					entry: assign(({context}) => ({list: undefined, entryIndex: undefined, previousList: context.list})),
					on: {open: goTo('list'), create: goTo('create'), enterCode: goTo('enterCode'), ...importTransitions},
				},
				create: {on: {saved: goTo('list'), back: goTo('index')}},
				enterCode: {on: {open: goTo('list'), back: goTo('index')}},
				list: {
					id: 'list',
					on: {
						play: goTo('play'),
						add: goTo('add'),
						edit: goTo('edit'),
						find: goTo('find'),
						rename: goTo('rename'),
						copy: goTo('copy'),
						share: goTo('share'),
						...importTransitions,
						saved: {actions: assignPayload},
						deleted: goTo('index'),
						back: goTo('index'),
					},
				},
				play: {on: {back: goTo('list')}},
				add: {on: {saved: {actions: assignPayload}, paste: importTransitions.paste, back: goTo('list')}},
				edit: {on: formTransitions},
				find: {on: {found: goTo('list'), back: goTo('list')}},
				rename: {on: formTransitions},
				copy: {on: formTransitions},
				share: {on: {back: goTo('list')}},
				importing: {
					id: 'importing',
					initial: 'paste',
					exit: assign({buffer: emptyBuffer, path: '', draft: undefined}),
					on: {saved: goTo('list')},
					states: {
						paste: {on: {parsed: goTo('preview'), chooseOptions: goTo('options'), back: cancelImport}},
						import: {on: {parsed: goTo('preview'), chooseOptions: goTo('options'), back: cancelImport}},
						preview: {on: {name: goTo('name'), chooseOptions: goTo('options'), back: returnToSource}},
						options: {on: {parsed: goTo('preview'), back: returnToSource}},
						name: {on: {back: goTo('preview')}},
					},
				},
			},
		},
		dialog: {
			initial: 'closed',
			states: {
				closed: {on: {openDialog: goTo('open')}},
				open: {exit: assign({confirmation: undefined}), on: {closeDialog: 'closed'}},
			},
		},
	},
});
