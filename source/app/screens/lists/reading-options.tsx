import {Box} from 'ink';
import {type ReactNode, useEffect} from 'react';
import {Buttons, useButtons} from '../../../ui/components/buttons.tsx';
import {createErrorMessage, Message} from '../../../ui/components/message.tsx';
import {OptionSelectors, useOptionSelectors} from '../../../ui/components/option-selectors.tsx';
import type {Keymap} from '../../../ui/keymap.ts';
import {getAdjacentValue, type OptionSelector} from '../../../ui/option-selector.ts';
import {formatEntryCount} from '../../../utils/format.ts';
import {startTask} from '../../../utils/task.ts';
import {separatorsByName} from '../../../word-lists/readers/text.ts';
import type {ListOptions} from '../../../word-lists/word-list.ts';
import {createDraft, type DraftList, parseDraft} from './draft.ts';
import {EntryTable} from './entry-table.tsx';
import {formatTitle, requireValue, useLists} from './lists-context.ts';
import {maxProseWidth, Page, usePageArea} from './page.tsx';
import {parsingMessage} from './parse-paste.ts';

const maxSeparatorLength = 10;
const columnNumbers = Array.from({length: 20}, (_, index) => String(index + 1));

/** The choices of `--separator` or `--sheet`, of `--columns` and of `--header`. An empty value means detection. */
function createSelectors({options, sheetNames}: DraftList, onChange: (changes: ListOptions) => void): OptionSelector[] {
	const [entryColumn = '', clueColumn = ''] = options.columns?.split(',') ?? [];
	const joinColumns = (entry: string, clue: string): ListOptions => ({
		columns: entry ? [...new Set([entry, clue])].filter(Boolean).join(',') : undefined,
	});
	const createSelector = (
		label: string,
		hint: string,
		value: string,
		values: string[],
		getChanges: (value: string) => ListOptions,
		emptyText = 'automatic',
	): OptionSelector => ({
		label,
		hint,
		value: value || emptyText,
		cycleValue: step => onChange(getChanges(getAdjacentValue(['', ...values], value, step))),
	});
	return [
		sheetNames
			? createSelector('Sheet', 'The sheet to read.', options.sheet ?? '', sheetNames, value => ({
					sheet: value || undefined,
				}))
			: createSelector(
					'Separator',
					'What comes before a clue. Choose one, or type your own.',
					options.separator ?? '',
					[...separatorsByName.keys()],
					value => ({separator: value || undefined}),
				),
		createSelector('Entry column', 'The column with the words or phrases.', entryColumn, columnNumbers, value =>
			joinColumns(value, value === clueColumn ? entryColumn : clueColumn),
		),
		createSelector(
			'Clue column',
			'The column with the clues.',
			clueColumn,
			columnNumbers.filter(column => column !== (entryColumn || '1')),
			value => joinColumns(entryColumn || '1', value),
			entryColumn ? 'none' : 'automatic',
		),
		createSelector(
			'Header',
			'Whether the first row names the columns.',
			options.header ?? '',
			['yes', 'no'],
			value => ({header: value || undefined}),
		),
	];
}

/** Reads the paste or file again after each choice, and shows its first entries. */
export function ReadingOptionsScreen(): ReactNode {
	const {list, draft: optionalDraft, send} = useLists();
	const draft = requireValue(optionalDraft);
	const {entries, error, options, source, sheetNames, isPending} = draft;
	const area = usePageArea(maxProseWidth);
	const {width, gap} = area;
	const changeOptions = (changes: ListOptions): void =>
		send({type: 'update', draft: {sheetNames, ...createDraft(source, {...options, ...changes})}});
	const state = useOptionSelectors(createSelectors(draft, changeOptions));

	useEffect(
		() =>
			isPending ? startTask(parseDraft(source, options), parsed => send({type: 'update', draft: parsed})) : undefined,
		[isPending, source, options, send],
	);

	function closeScreen(): void {
		if (!isPending) send({type: error ? 'back' : 'parsed'});
	}

	const buttons = useButtons([{label: error ? 'Back' : 'Preview', onPress: closeScreen}], 0);
	const typedSeparator = separatorsByName.has(options.separator ?? '') ? '' : (options.separator ?? '');
	const setSeparator = (text: string): void =>
		changeOptions({separator: text.slice(0, maxSeparatorLength) || undefined});
	const canType = state.focusedIndex === 0 && !sheetNames;
	const keymap: Keymap = [
		state.focusBinding,
		state.cycleBinding,
		{keys: ['enter'], hint: ['Enter', error ? 'back' : 'preview'], handler: closeScreen},
		{keys: ['escape'], hint: ['Esc', 'back'], handler: closeScreen},
		canType && {keys: ['backspace'], handler: () => setSeparator(typedSeparator.slice(0, -1))},
		canType && {keys: ['character'], handler: text => setSeparator(typedSeparator + text)},
	];
	const height = area.height - state.selectors.length - 2 * gap - 3;
	return (
		<Page
			area={area}
			title={formatTitle(list, 'Read as')}
			status={isPending ? undefined : formatEntryCount(entries.length)}
			keymap={keymap}
		>
			<OptionSelectors state={state} width={width} />
			<Box marginY={gap} flexDirection="column">
				{error || isPending ? (
					<Message message={error ? createErrorMessage(error.message) : parsingMessage} rows={height} />
				) : (
					<EntryTable
						entries={entries}
						index={0}
						isFocused={false}
						width={width}
						height={height}
						onClick={closeScreen}
					/>
				)}
			</Box>
			<Message message={{text: state.selectors[state.focusedIndex]?.hint ?? '', tone: 'muted'}} rows={2} />
			<Buttons {...buttons} />
		</Page>
	);
}
