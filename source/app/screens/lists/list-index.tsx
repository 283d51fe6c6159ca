import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import {Lines} from '../../../ui/components/lines.tsx';
import {List} from '../../../ui/components/list.tsx';
import {Message} from '../../../ui/components/message.tsx';
import {useSelection} from '../../../ui/hooks/use-selection.ts';
import type {Keymap} from '../../../ui/keymap.ts';
import type {Line} from '../../../ui/line.ts';
import {wrapText} from '../../../ui/text-layout.ts';
import type {AppEnvironment} from '../../environment.ts';
import {formatListStatus} from './edits.ts';
import {EntryTable} from './entry-table.tsx';
import {useLists} from './lists-context.ts';
import type {ListAction, OpenList} from './machine.ts';
import {Banner, maxProseWidth, Page, usePageArea} from './page.tsx';
import {createPasteBinding} from './parse-paste.ts';

type ActionRow = {label: string; action: ListAction; description: string; example: string[]};
type ListRow = {label: string; isBuiltIn: boolean};

/** A string is a heading, which may be blank. */
type Row = ActionRow | ListRow | string;

const actionRows: ActionRow[] = [
	{
		label: 'New list',
		action: 'create',
		description: 'Name a list, then type its words one by one, with clues if you like.',
		example: ['otter', 'sea lion   Barks, and balances a ball'],
	},
	{
		label: 'Paste a list',
		action: 'paste',
		description:
			'Paste lines from a document, or cells from a spreadsheet: words in one column, and clues in the next.',
		example: ['otter      Holds hands asleep', 'sea lion   Barks, and balances a ball'],
	},
	{
		label: 'Import a file',
		action: 'import',
		description: 'Read a text, CSV or .xlsx file, or an export from Anki or Quizlet. You see it before it is saved.',
		example: ['Word,Clue', 'otter,Holds hands asleep', 'sea lion,"Barks, and balances a ball"'],
	},
];

const enterCodeRow: ActionRow = {
	label: 'Enter a code',
	action: 'enterCode',
	description: 'Open a list that someone on this server has shared, to play it or copy it.',
	example: ['BCDFG-HJKLM'],
};

function createRows({profile, builtInLists, files, listSharing}: AppEnvironment): Row[] {
	const createSection = (heading: string, names: string[], isBuiltIn: boolean): Row[] =>
		names.length > 0 ? ['', heading, ...names.map(label => ({label, isBuiltIn}))] : [];
	return [
		...actionRows.filter(({action}) => files || action !== 'import'),
		...(listSharing ? [enterCodeRow] : []),
		...createSection('YOUR LISTS', profile.lists.getNames(), false),
		...createSection('BUILT IN', builtInLists.getThemeNames(), true),
	];
}

const isListRow = (row: Row | undefined): row is ListRow => typeof row === 'object' && 'isBuiltIn' in row;

/** A list that another process has just deleted is loaded with no entries. */
function loadList({label, isBuiltIn}: ListRow, {profile, builtInLists}: AppEnvironment): OpenList {
	return {
		name: label,
		entries: [],
		...(isBuiltIn ? builtInLists.getTheme(label) : profile.lists.read(label)),
		isBuiltIn,
	};
}

function formatActionDetails({description, example}: ActionRow, width: number): Line[] {
	const fitsExample = example.every(line => line.length + 2 <= width);
	const exampleLines = ['', ...example, ''].map((line): Line => ({text: ` ${line}`.padEnd(width), surface: 'empty'}));
	return [
		...wrapText(description, width),
		...(fitsExample ? ['', {text: 'For example', tone: 'muted'} as const, ...exampleLines] : []),
	];
}

export function ListIndexScreen(): ReactNode {
	const {environment, previousList, message, send} = useLists();
	const area = usePageArea();
	const height = area.height - 1;
	const [rows] = useState(() => createRows(environment));
	const menuWidth = Math.min(32, Math.max(18, area.width >> 2));
	const columnGap = area.width >= 60 ? 2 : 0;
	const paneArea = {...area, width: area.width - menuWidth - columnGap};
	const {index, binding} = useSelection(rows.length, {
		hintText: 'choose',
		pageSize: height,
		initialIndex: rows.findIndex(
			row => isListRow(row) && row.label === previousList?.name && row.isBuiltIn === Boolean(previousList.isBuiltIn),
		),
		canSelect: row => typeof rows[row] !== 'string',
	});
	const selected = rows[index];
	const list = isListRow(selected) ? loadList(selected, environment) : undefined;

	function openRow(row: Row | undefined): void {
		if (typeof row === 'object')
			send(isListRow(row) ? {type: 'open', list: loadList(row, environment)} : {type: row.action});
	}

	const keymap: Keymap = [
		binding,
		{keys: ['enter', 'space', 'right'], hint: ['Enter', 'open'], handler: () => openRow(selected)},
		createPasteBinding(send),
	];
	return (
		<Page area={area} keymap={keymap} status={list && formatListStatus(list, environment.profile.learning)}>
			<Box columnGap={columnGap}>
				<List
					items={rows}
					index={index}
					width={menuWidth}
					height={height}
					onClick={row => openRow(rows[row])}
					formatItem={row => (typeof row === 'string' ? {text: row, tone: 'muted'} : row.label)}
				/>
				{typeof selected === 'object' && (
					<Box flexDirection="column" width={paneArea.width}>
						<Banner text={selected.label} area={paneArea} />
						{isListRow(selected) ? (
							<EntryTable
								entries={list?.entries ?? []}
								index={0}
								isFocused={false}
								width={paneArea.width}
								height={height - area.bannerHeight}
								emptyText="This list is empty."
								onClick={() => openRow(selected)}
							/>
						) : (
							<Box marginLeft={2}>
								<Lines lines={formatActionDetails(selected, Math.min(maxProseWidth, paneArea.width - 2))} />
							</Box>
						)}
					</Box>
				)}
			</Box>
			<Message message={message} />
		</Page>
	);
}
