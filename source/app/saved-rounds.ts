import {formatLanguageSuffix} from '../engine/language-option.ts';
import {filterList} from '../engine/list-filter.ts';
import {getVariantName} from '../engine/options.ts';
import {getConfigKey, type RoundConfig} from '../engine/round-config.ts';
import {findDailyResult} from '../engine/round-result.ts';
import {restoreConfig} from '../engine/round-save.ts';
import {findGame} from '../games/index.ts';
import {capitalize, formatCount} from '../utils/format.ts';
import {type AppEnvironment, getList, getToday} from './environment.ts';
import type {Route} from './machine/events.ts';

export type SavedRound = {
	id: string;
	config: RoundConfig;
	/** Its level and rules, or its daily puzzle's date. */
	kind: string;
	/** One line without spoilers, such as "Wordle · Medium · 2 moves". */
	description: string;
	/** The event that reopens the round. */
	route: Route;
};

function describeKind({game, level, options, dailyDate, list}: RoundConfig): string {
	if (dailyDate) return `Daily ${dailyDate}${formatLanguageSuffix(options)}`;
	const variant = getVariantName(game.options, options);
	return [capitalize(level), variant && capitalize(variant), list?.name].filter(Boolean).join(' · ');
}

/** Most recently played first. It includes finished daily puzzles. */
function listSavedRounds(environment: AppEnvironment): SavedRound[] {
	return environment.profile.savedRounds.list(getToday(environment)).flatMap(({id, header, entries}) => {
		const game = findGame(header.game);
		if (!game) return [];
		const config = restoreConfig(game, header);
		const moves = entries.filter(entry => entry.type === 'move' && !header.players[entry.seat]?.isComputer);
		const route: Route = {type: 'startRound', config, savedRoundId: id};
		const kind = describeKind(config);
		return {id, config, kind, description: `${game.title} · ${kind} · ${formatCount(moves.length, 'move')}`, route};
	});
}

/** The rounds that the player can continue, most recently played first. */
export function listUnfinishedRounds(environment: AppEnvironment): SavedRound[] {
	const {results} = environment.profile;
	return listSavedRounds(environment).filter(({config}) => !findDailyResult(results, config));
}

export function findRoundByConfig(environment: AppEnvironment, config: RoundConfig): SavedRound | undefined {
	const key = getConfigKey(config);
	return listSavedRounds(environment).find(round => getConfigKey(round.config) === key);
}

/** The latest round that was started from the difficulty screen of the command with `commandKey`. */
export function findRoundByCommand(environment: AppEnvironment, commandKey: string): SavedRound | undefined {
	return listSavedRounds(environment).find(round => round.config.commandKey === commandKey);
}

/** Reads the list of a restored or remembered `config`. The result has no list if it can no longer be read. */
export function reloadList(environment: AppEnvironment, config: RoundConfig): RoundConfig {
	const {list} = config;
	if (!list || list.entries.length > 0) return config;
	if (list.path === undefined) return {...config, list: getList(environment, list.name)};
	const loaded = environment.files?.readList(list.path, list.options);
	return {...config, list: loaded?.ok ? {...list, ...loaded.value.list} : undefined};
}

/** Starts or opens `config` with its list read, or opens the difficulty screen if that list is gone or unplayable. */
export function createReloadedRoute(
	environment: AppEnvironment,
	type: 'startRound' | 'openDifficulty',
	unloadedConfig: RoundConfig,
): Route {
	const {list} = unloadedConfig;
	const config = reloadList(environment, unloadedConfig);
	if (list && !config.list)
		return {type: 'openDifficulty', config, notice: `The list "${list.name}" cannot be read any more.`};
	return {type: filterList(config).ok ? type : 'openDifficulty', config};
}
