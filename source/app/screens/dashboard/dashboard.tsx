import {Box} from 'ink';
import {type ReactNode, useMemo, useState} from 'react';
import {getLanguage, getLanguageKey} from '../../../engine/language-option.ts';
import {type Button, useButtons} from '../../../ui/components/buttons.tsx';
import {Frame} from '../../../ui/components/frame.tsx';
import {List} from '../../../ui/components/list.tsx';
import {useLayout} from '../../../ui/hooks/use-layout.ts';
import {getNextIndex, listKeys} from '../../../ui/hooks/use-selection.ts';
import type {Keymap} from '../../../ui/keymap.ts';
import {type Line, spreadLine} from '../../../ui/line.ts';
import {fitText} from '../../../ui/text-layout.ts';
import {useApp} from '../../app-context.ts';
import {createDailyRoute} from '../../daily.ts';
import {getToday} from '../../environment.ts';
import {createReloadedRoute} from '../../saved-rounds.ts';
import {formatChoices} from '../game-text.ts';
import {ScreenShell} from '../screen-shell.tsx';
import {useToday} from '../use-today.ts';
import {Banner} from './banner.tsx';
import {getDashboardLayout, paneGap} from './layout.ts';
import {arrangeMenu, createMenuGroups, type MenuEntry, type MenuRow} from './menu.ts';
import {Preview} from './preview.tsx';

const instructions = [
	'Choose a game, and press Enter to play it as you did last time. Options has its levels and other rules. Each game explains itself, and ? shows its rules and keys at any time.',
	'A daily puzzle is the same for everyone on the same date. It counts once, and playing one every day builds a streak. Today shows the puzzles in your default language, which is in Settings.',
];

/** The columns that the other buttons and the padding leave for the label of the first. */
const getPlayLabelWidth = (width: number): number => width - 21;

function formatRow(row: MenuRow, width: number): Line {
	if (typeof row === 'string') return {text: row, tone: 'muted', bold: true};
	if (row.dueCounts?.total) return spreadLine(row.title, {text: `${row.dueCounts.total} due`, tone: 'accent'}, width);
	const savedCount = row.config ? 0 : row.savedRounds.length;
	return spreadLine(row.title, savedCount > 0 && {text: String(savedCount), tone: 'accent'}, width);
}

export function Dashboard({initialEntryId}: {initialEntryId: string | undefined}): ReactNode {
	const {environment, send} = useApp();
	const {width, height, hasBlockText} = useLayout();
	const today = useToday(environment);
	const [groups] = useState(() => createMenuGroups(environment));
	const entries = groups.flatMap(group => group.entries);
	const layout = useMemo(
		() => getDashboardLayout({width, height, hasBlockText}, entries.length, Boolean(environment.presence)),
		[width, height, hasBlockText, entries.length, environment],
	);
	const {menu, arrangement} = layout;
	const rows = arrangeMenu(groups, menu.columnCount === 1 ? menu.height : 0);
	const [entry, setEntry] = useState((entries.find(({id}) => id === initialEntryId) ?? entries[0]) as MenuEntry);
	const {config} = entry;

	const openOptions = (): void => config && send(createReloadedRoute(environment, 'openDifficulty', config));
	const startDaily = (): void => config && send(createDailyRoute(config.game, getToday(environment), environment));
	const playLabel = config && fitText(`Play ${formatChoices(config)}`, getPlayLabelWidth(layout.preview.width));
	const buttons: Button[] = [{label: playLabel?.trimEnd() ?? 'Open', onPress: () => send(entry.route)}];
	if (config) buttons.push({label: 'Options', onPress: openOptions});
	if (config?.game.dailyOptions) buttons.push({label: 'Daily', onPress: startDaily});
	const buttonRow = useButtons(buttons, 0);

	function selectEntry(nextEntry: MenuEntry | undefined): void {
		setEntry(nextEntry ?? entry);
		buttonRow.focusFirst();
	}

	function moveSelection(key: string): void {
		selectEntry(entries[getNextIndex(key, entries.indexOf(entry), entries.length, menu.height)]);
	}

	/** The first click on a game only shows its buttons, because playing may start a clock. */
	function handleClick(rowIndex: number): void {
		const row = rows[rowIndex];
		if (typeof row !== 'object') return;
		if (row === entry || !row.config) send(row.route);
		selectEntry(row);
	}

	const keymap: Keymap = [
		{keys: listKeys, hint: ['↑↓', 'choose'], handler: moveSelection},
		menu.columnCount > 1 && {
			keys: ['left', 'right'],
			handler: key => moveSelection(key === 'left' ? 'pageup' : 'pagedown'),
		},
		{
			keys: ['enter', 'space'],
			hint: ['Enter', config && buttonRow.focusedIndex === 0 ? 'play' : 'open'],
			handler: () => buttons[buttonRow.focusedIndex ?? 0]?.onPress(),
		},
		config && {keys: ['o'], hint: ['o', 'options'], handler: openOptions},
		config?.game.dailyOptions && {keys: ['d'], hint: ['d', 'daily'], handler: startDaily},
		...buttonRow.keymap.map(binding => binding && {...binding, isHelpOnly: true}),
		{keys: ['q', 'escape'], hint: ['q', 'quit'], handler: () => send({type: 'quit'})},
	];
	const banner = <Banner environment={environment} today={today} layout={layout.banner} />;
	const {language} = environment.profile.getSettings();
	const languageStatus = getLanguageKey({language}) && `Default language: ${getLanguage({language}).name}`;
	const isStacked = arrangement === 'stacked';

	return (
		<ScreenShell title="Dashboard" help={instructions}>
			<Frame title="" status={languageStatus} hasLogo keymap={keymap}>
				<Box width={layout.width} height={height} alignSelf="center" flexDirection="column" justifyContent="flex-end">
					{arrangement !== 'beside' && banner}
					<Box
						flexDirection={isStacked ? 'column' : 'row'}
						flexGrow={Number(isStacked)}
						justifyContent="space-between"
						columnGap={paneGap}
					>
						<List items={rows} index={rows.indexOf(entry)} {...menu} formatItem={formatRow} onClick={handleClick} />
						<Box flexDirection="column">
							{arrangement === 'beside' && banner}
							<Preview entry={entry} today={today} area={layout.preview} buttonRow={buttonRow} />
						</Box>
					</Box>
				</Box>
			</Frame>
		</ScreenShell>
	);
}
