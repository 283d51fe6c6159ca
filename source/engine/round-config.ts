import type {WordList} from '../word-lists/word-list.ts';
import type {GameDefinition} from './game-definition.ts';
import {getLanguage, getLanguageKey, languageOption} from './language-option.ts';
import {getChoiceOptions, getDefaultOptions, type OptionValues} from './options.ts';
import type {Level, MatchConfig, Player} from './rules.ts';

/** The choices made before a round, and what carries over from the earlier rounds of its series. */
export type RoundConfig = Omit<MatchConfig, 'players'> & {
	game: GameDefinition;
	list?: WordList;
	seed?: string;
	/** YYYY-MM-DD, for a daily puzzle. */
	dailyDate?: string;
	/** Identifies the command that opened this round's difficulty screen, so that repeating it resumes the round. */
	commandKey?: string;
	/** The secrets of this series, including those of rounds that stored no result. */
	usedSecrets: readonly string[];
};

export function createRoundConfig(game: GameDefinition, level: Level, inRoom = false): RoundConfig {
	return {game, level, options: getDefaultOptions(game.options, inRoom), inRoom, roundIndex: 0, usedSecrets: []};
}

/** Returns `config` itself if its game has no `languageOption`. */
export function applyLanguage(config: RoundConfig, language: string | undefined): RoundConfig {
	if (!config.game.options.includes(languageOption)) return config;
	return {...config, options: {...config.options, language: getLanguage({language}).code}};
}

/** Takes from `chosenOptions` only the language and those that `game` allows in its daily puzzle. */
export function createDailyConfig(
	game: GameDefinition,
	dailyDate: string,
	chosenOptions: OptionValues = {},
): RoundConfig {
	const config = applyLanguage(createRoundConfig(game, 'medium'), chosenOptions.language);
	const allowedOptions = getChoiceOptions(game.options, false)
		.filter(({name, isAllowedInDaily}) => isAllowedInDaily && name in chosenOptions)
		.map(({name}) => [name, chosenOptions[name]]);
	return {
		...config,
		options: {...config.options, ...game.dailyOptions, ...Object.fromEntries(allowedOptions)},
		dailyDate,
	};
}

const getSortedEntries = (options: OptionValues): string[][] =>
	Object.keys(options)
		.sort()
		.flatMap(name => (options[name] === undefined ? [] : [[name, options[name]]]));

/** Equal for two configs that differ only in what carries over from earlier rounds, or in their list's entries. */
export function getConfigKey({
	game,
	level,
	options,
	seed,
	dailyDate,
	list,
}: Omit<RoundConfig, 'level'> & {level?: Level}): string {
	// There is one round for each game, date and language, whichever other options it was started with.
	if (dailyDate) return JSON.stringify([game.id, dailyDate, getLanguageKey(options)]);
	const listOptions = Object.entries(list?.options ?? {}).flat();
	const listKey = list && [list.path ?? list.name.toLowerCase(), ...listOptions].join('\n');
	return JSON.stringify([game.id, level, getSortedEntries(options), seed, dailyDate, listKey]);
}

/** Adds the `defaults` that a stored `key` from `getConfigKey` lacks, because a later release added their options. */
export function addDefaultsToKey(key: string, defaults: OptionValues): string {
	const parts = JSON.parse(key) as [game: string, level: unknown, options: [string, string][], ...unknown[]];
	return JSON.stringify(parts.with(2, getSortedEntries({...defaults, ...Object.fromEntries(parts[2])})));
}

/** Drops `seed`, `dailyDate` and single-round options, because each identifies one puzzle. */
export function getNextRoundConfig(
	{seed, dailyDate: _dailyDate, ...config}: RoundConfig,
	{secrets}: {secrets: readonly string[]},
): RoundConfig {
	const singleRoundOptions = config.game.options.filter(option => option.kind === 'text' && option.isSingleRound);
	const hadFixedPuzzle = seed !== undefined || singleRoundOptions.some(({name}) => config.options[name] !== undefined);
	return {
		...config,
		commandKey: hadFixedPuzzle ? undefined : config.commandKey,
		options: {...config.options, ...Object.fromEntries(singleRoundOptions.map(({name}) => [name, undefined]))},
		roundIndex: config.roundIndex + 1,
		usedSecrets: [...config.usedSecrets.filter(text => !secrets.includes(text)), ...secrets],
	};
}

export function getLocalPlayers({game, options}: RoundConfig): Player[] {
	return game.getPlayers?.(options) ?? [{name: 'You'}];
}
