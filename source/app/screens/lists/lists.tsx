import {type ReactNode, use, useMemo} from 'react';
import {createActor} from 'xstate';
import {type FrameOptions, FrameOptionsContext} from '../../../ui/frame-options.ts';
import {useActorSnapshot} from '../../app-context.ts';
import type {AppEnvironment} from '../../environment.ts';
import {ConfirmDialog} from './confirm-dialog.tsx';
import {AddEntriesScreen, EditEntryScreen} from './entry-form.tsx';
import {GamePickerScreen} from './game-picker.tsx';
import {ImportScreen} from './import.tsx';
import {ListDetailScreen} from './list-detail.tsx';
import {ListIndexScreen} from './list-index.tsx';
import {ListsContext} from './lists-context.ts';
import {listsMachine} from './machine.ts';
import {CopyListScreen, CreateListScreen, NameDraftScreen, RenameListScreen} from './name-form.tsx';
import {PasteScreen} from './paste.tsx';
import {PreviewScreen} from './preview.tsx';
import {ReadingOptionsScreen} from './reading-options.tsx';
import {SearchScreen} from './search.tsx';
import {EnterCodeScreen, ShareScreen} from './share.tsx';

const screensByState = {
	index: ListIndexScreen,
	create: CreateListScreen,
	list: ListDetailScreen,
	play: GamePickerScreen,
	add: AddEntriesScreen,
	edit: EditEntryScreen,
	find: SearchScreen,
	rename: RenameListScreen,
	copy: CopyListScreen,
	share: ShareScreen,
	enterCode: EnterCodeScreen,
	paste: PasteScreen,
	import: ImportScreen,
	preview: PreviewScreen,
	options: ReadingOptionsScreen,
	name: NameDraftScreen,
};

export function Lists({environment}: {environment: AppEnvironment}): ReactNode {
	const frameOptions = use(FrameOptionsContext);
	const actor = useMemo(() => createActor(listsMachine).start(), []);
	const {value, context} = useActorSnapshot(actor);
	const Screen = screensByState[typeof value.screen === 'string' ? value.screen : value.screen.importing];
	const {confirmation} = context;
	const renderOverlay: FrameOptions['renderOverlay'] =
		frameOptions.renderOverlay ?? (confirmation && (() => <ConfirmDialog confirmation={confirmation} />));
	return (
		<ListsContext value={{...context, environment, send: actor.send}}>
			<FrameOptionsContext value={{...frameOptions, renderOverlay}}>
				<Screen />
			</FrameOptionsContext>
		</ListsContext>
	);
}
