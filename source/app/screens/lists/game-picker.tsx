import {Box} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {filterList} from '../../../engine/list-filter.ts';
import type {RoundConfig} from '../../../engine/round-config.ts';
import {levels} from '../../../engine/rules.ts';
import {games} from '../../../games/index.ts';
import {formatProgressBar} from '../../../ui/charts.ts';
import {Lines} from '../../../ui/components/lines.tsx';
import {List} from '../../../ui/components/list.tsx';
import {createErrorMessage, Message, type StatusMessage} from '../../../ui/components/message.tsx';
import {useSelection} from '../../../ui/hooks/use-selection.ts';
import type {Keymap} from '../../../ui/keymap.ts';
import type {Line} from '../../../ui/line.ts';
import {capitalize, formatEntryCount} from '../../../utils/format.ts';
import type {WordList} from '../../../word-lists/word-list.ts';
import {useApp} from '../../app-context.ts';
import type {AppEnvironment} from '../../environment.ts';
import {getDefaultConfig} from '../../last-choices.ts';
import {formatTitle, requireValue, useLists} from './lists-context.ts';
import {Banner, maxProseWidth, Page, usePageArea} from './page.tsx';

type GameChoice = {config: RoundConfig; usableCount: number; message: StatusMessage};

function createChoice(config: RoundConfig): GameChoice {
	const filtered = filterList(config);
	if (!filtered.ok) return {config, usableCount: 0, message: createErrorMessage(filtered.error.message)};
	return {
		config,
		usableCount: filtered.value.list?.entries.length ?? 0,
		message: {text: filtered.value.notice ?? config.game.summary, tone: 'muted'},
	};
}

/** One choice per game that supports lists, at the default level or else the first level with a usable entry. */
function createChoices({name, entries}: WordList, environment: AppEnvironment): GameChoice[] {
	return games
		.filter(game => game.lists)
		.map(game => {
			const config = {...getDefaultConfig(game, environment), list: {name, entries}};
			const defaultChoice = createChoice(config);
			if (defaultChoice.usableCount > 0) return defaultChoice;
			return (
				levels.map(level => createChoice({...config, level})).find(({usableCount}) => usableCount > 0) ?? defaultChoice
			);
		});
}

/** Empty unless the game's levels accept different entries. */
function formatLevelSuffix({game, level}: RoundConfig): string {
	return new Set(levels.map(otherLevel => game.lists?.describeRequirement(otherLevel, {}))).size > 1
		? ` on ${capitalize(level)}`
		: '';
}

/** The bar, and then the words "can use", are omitted if they do not fit `width`. */
function formatChoice({config, usableCount}: GameChoice, entryCount: number, width: number): Line {
	const usage = `${usableCount || 'none'} of ${entryCount}${formatLevelSuffix(config)}`;
	return [
		{text: config.game.title.padEnd(18), tone: usableCount > 0 ? undefined : 'muted'},
		{text: width >= 50 ? `can use ${usage}`.padEnd(32) : usage, tone: 'muted'},
		width >= 66 && formatProgressBar(usableCount / entryCount, 14, 'good'),
	];
}

export function GamePickerScreen(): ReactNode {
	const app = useApp();
	const {environment, list: openList, createBackBinding} = useLists();
	const list = requireValue(openList);
	const area = usePageArea(maxProseWidth);
	const choices = useMemo(() => createChoices(list, environment), [list, environment]);
	const {index, select, binding} = useSelection(choices.length, {
		hintText: 'choose',
		initialIndex: choices.findIndex(({usableCount}) => usableCount > 0),
	});
	const entryCount = list.entries.length;

	function startGame(row: number): void {
		const choice = choices[row];
		select(row);
		if (choice?.usableCount) app.send({type: 'openDifficulty', config: choice.config});
	}

	const keymap: Keymap = [
		binding,
		{keys: ['enter', 'space'], hint: ['Enter', 'play'], handler: () => startGame(index)},
		createBackBinding(),
	];
	const {width, height, gap, bannerHeight} = area;
	return (
		<Page area={area} title={formatTitle(list, 'Play')} status={formatEntryCount(entryCount)} keymap={keymap}>
			<Banner text={list.name} area={area} />
			<Box flexDirection="column" rowGap={gap}>
				<Lines lines={[{text: '  Which game?', bold: true}]} width={width} />
				<List
					items={choices}
					index={index}
					width={width}
					height={Math.min(choices.length, height - bannerHeight - 2 * gap - 5)}
					onClick={startGame}
					formatItem={(choice, rowWidth) => formatChoice(choice, entryCount, rowWidth)}
				/>
				<Message message={choices[index]?.message} rows={4} />
			</Box>
		</Page>
	);
}
