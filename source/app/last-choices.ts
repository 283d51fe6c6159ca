import {isDeepStrictEqual} from 'node:util';
import type {GameDefinition} from '../engine/game-definition.ts';
import {filterList} from '../engine/list-filter.ts';
import {getChoiceOptions} from '../engine/options.ts';
import {applyLanguage, createRoundConfig, type RoundConfig} from '../engine/round-config.ts';
import {type AppEnvironment, getList} from './environment.ts';

/** The default options and language, on the level that the player last chose in any game. */
export function getDefaultConfig(game: GameDefinition, environment: AppEnvironment, inRoom = false): RoundConfig {
	const {lastLevel = 'easy', language} = environment.profile.getSettings();
	return applyLanguage(createRoundConfig(game, lastLevel, inRoom), language);
}

/** Stores what the difficulty screen offers. A daily puzzle's level and options are not the player's, and a file may move. */
export function storeLastChoices(environment: AppEnvironment, config: RoundConfig): void {
	// A script must not replace the player's own choices.
	if (environment.lineMode === 'pipe') return;
	const {profile} = environment;
	const {game, level, list, dailyDate} = config;
	const options = Object.entries(getDefaultConfig(game, environment).options).flatMap(([name, defaultValue]) => {
		const value = config.options[name] ?? defaultValue;
		return value === defaultValue ? [] : [[name, value]];
	});
	const choices = {level, options: Object.fromEntries(options), ...(list && !list.path && {list: list.name})};
	const isChanged = !dailyDate && !isDeepStrictEqual(choices, profile.getSettings().lastChoices?.[game.id]);
	profile.updateSettings({
		lastGame: game.id,
		...(!dailyDate && {lastLevel: level}),
		lastChoices: isChanged ? {[game.id]: choices} : undefined,
	});
}

/** The choices with which `game` was last started and that still exist. A saved list has no entries until it is played. */
export function getLastConfig(game: GameDefinition, environment: AppEnvironment): RoundConfig {
	const defaults = getDefaultConfig(game, environment);
	const stored = environment.profile.getSettings().lastChoices?.[game.id];
	if (!stored) return defaults;
	const options = getChoiceOptions(game.options, false).map(({name, choices}) => [
		name,
		choices.find(({value}) => value === stored.options[name])?.value ?? defaults.options[name],
	]);
	const config = {...defaults, level: stored.level, options: Object.fromEntries(options)};
	if (stored.list === undefined) return config;
	if (environment.profile.lists.has(stored.list)) return {...config, list: {name: stored.list, entries: []}};
	const list = getList(environment, stored.list);
	return filterList({...config, list}).ok ? {...config, list} : config;
}
