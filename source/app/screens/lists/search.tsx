import {Box} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {usePrompt} from '../../../ui/components/prompt.tsx';
import {useSelection} from '../../../ui/hooks/use-selection.ts';
import type {Keymap} from '../../../ui/keymap.ts';
import type {ListEntry} from '../../../word-lists/word-list.ts';
import {EntryTable} from './entry-table.tsx';
import {FieldBox} from './field.tsx';
import {formatTitle, requireValue, useLists} from './lists-context.ts';
import {maxProseWidth, Page, usePageArea} from './page.tsx';

/** An exact match comes first, then the entries whose text or clue contains `input`. */
function searchEntries(entries: readonly ListEntry[], input: string): ListEntry[] {
	const query = input.trim().toLowerCase();
	const matches = entries.filter(({text, clue}) => text.includes(query) || clue?.toLowerCase().includes(query));
	const exactMatch = matches.find(({text}) => text === query);
	return exactMatch ? [exactMatch].concat(matches.filter(entry => entry !== exactMatch)) : matches;
}

export function SearchScreen(): ReactNode {
	const {list, send, createBackBinding} = useLists();
	const {entries} = requireValue(list);
	const area = usePageArea();
	const {width, gap} = area;
	const height = area.height - gap - 2;
	const prompt = usePrompt({hintText: 'to find', maxLength: 60, onType: () => select(0)});
	const matches = useMemo(() => searchEntries(entries, prompt.text), [entries, prompt.text]);
	const {index, select, binding} = useSelection(matches.length, {hintText: 'choose', pageSize: height - 1});

	function selectEntry(entry: ListEntry | undefined): void {
		if (entry) send({type: 'found', entryIndex: entries.indexOf(entry)});
	}

	const keymap: Keymap = [
		binding,
		{keys: ['enter'], hint: ['Enter', 'go to it'], handler: () => selectEntry(matches[index])},
		createBackBinding(),
		...prompt.keymap,
	];
	return (
		<Page area={area} title={formatTitle(list, 'Find')} status={`${matches.length} found`} keymap={keymap}>
			<Box marginBottom={gap}>
				<FieldBox
					field={{label: 'Part of a word or of a clue', prompt}}
					width={Math.min(width, maxProseWidth)}
					hasFocus
				/>
			</Box>
			<EntryTable
				entries={matches}
				index={index}
				isFocused
				width={width}
				height={height}
				emptyText="Nothing matches."
				onClick={row => selectEntry(matches[row])}
			/>
		</Page>
	);
}
