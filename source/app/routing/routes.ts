import type {Flag, FlagValues} from '../../arguments/parser.ts';
import type {GameDefinition} from '../../engine/game-definition.ts';
import {filterList} from '../../engine/list-filter.ts';
import {type GameOption, validateOptions} from '../../engine/options.ts';
import {createDailyConfig, getConfigKey, type RoundConfig} from '../../engine/round-config.ts';
import {levels} from '../../engine/rules.ts';
import {games} from '../../games/index.ts';
import {isCalendarDate} from '../../utils/dates.ts';
import {err, ok} from '../../utils/result.ts';
import {quoteText} from '../../utils/text.ts';
import {firstDailyDate} from '../daily.ts';
import {type AppEnvironment, getToday} from '../environment.ts';
import {getDefaultConfig} from '../last-choices.ts';
import type {Route} from '../machine/events.ts';
import {findRoundByCommand, findRoundByConfig} from '../saved-rounds.ts';
import type {AppCommand, RouteResult} from './app-command.ts';
import {getListOptions, listFlags, loadWordsFlag, wordsFlag} from './list-flags.ts';
import {playgroundCommands} from './playground.ts';

type GameRoute = Extract<Route, {config: RoundConfig}>;

export const difficultyFlag: Flag = {name: 'difficulty', argument: levels, help: 'Start at once, on this level'};
export const seedFlag: Flag = {name: 'seed', argument: 'TEXT', help: 'The same seed and level give the same puzzle'};
const dailyFlag: Flag = {name: 'daily', help: "Play today's puzzle"};
const dateFlag: Flag = {
	name: 'date',
	argument: 'YYYY-MM-DD',
	help: 'With --daily: a past puzzle, which adds no streak',
};

export function getOptionFlag(option: GameOption): Flag {
	const {name, help} = option;
	if (option.kind === 'text') return {name, help, argument: option.placeholder};
	return {name, help, argument: option.kind === 'choice' ? option.choices.map(({value}) => value) : undefined};
}

/** `subject` begins an error message. */
export function parseDailyDate(text: string, today: string, subject = '--date'): RouteResult<string> {
	if (!isCalendarDate(text))
		return err('invalid-argument', `${subject} must be a date such as ${today}, not ${quoteText(text)}.`);
	if (text > today) return err('invalid-argument', `${subject} ${text} is in the future. Today is ${today}.`);
	return text < firstDailyDate ? err('invalid-argument', `${subject} must be ${firstDailyDate} or later.`) : ok(text);
}

function parseDailyFlags(
	{game, options: {language}}: RoundConfig,
	{date: dateText, ...values}: FlagValues,
	environment: AppEnvironment,
): RouteResult<GameRoute> {
	const today = getToday(environment);
	const date = parseDailyDate(dateText ?? today, today);
	if (!date.ok) return date;
	const config = createDailyConfig(game, date.value, {language, ...values});
	const fixedValues: FlagValues = {...config.options, daily: 'on', difficulty: config.level};
	const conflictingFlag = Object.keys(values).find(name => values[name] !== fixedValues[name]);
	if (!conflictingFlag) return ok({type: 'startRound', config});
	return err(
		'invalid-argument',
		`--daily is the same for everyone, on medium with the default rules, so it cannot go with --${conflictingFlag}.`,
	);
}

/** Applies a game's flags to `defaults`. With `--difficulty` or `--daily`, the route skips the difficulty screen. */
export function createGameRoute(
	defaults: RoundConfig,
	values: FlagValues,
	environment: AppEnvironment,
): RouteResult<GameRoute> {
	const {game} = defaults;
	if (values.daily) return parseDailyFlags(defaults, values, environment);
	if (values.date !== undefined) return err('invalid-argument', '--date chooses a daily puzzle, so it needs --daily.');
	const overrides = game.options.flatMap(({name}) => (values[name] === undefined ? [] : [[name, values[name]]]));
	const options = {...defaults.options, ...Object.fromEntries(overrides)};
	const validated = validateOptions(game.options, options);
	if (!validated.ok) return validated;

	const loaded = loadWordsFlag(values, environment);
	if (!loaded.ok) return loaded;
	const level = levels.find(candidate => candidate === values.difficulty);
	const config = {...defaults, level: level ?? defaults.level, options, list: loaded.value?.list, seed: values.seed};
	const filtered = filterList({...config, level: level ?? levels[0]});
	if (!filtered.ok && (level || levels.every(candidate => !filterList({...config, level: candidate}).ok)))
		return err('unusable-file', filtered.error.message);
	return ok({type: level ? 'startRound' : 'openDifficulty', config, notice: loaded.value?.warnings[0]});
}

const getCommandKey = (config: RoundConfig): string => getConfigKey({...config, level: undefined});

/** The saved round that the command which gave `route` had started. */
function findSavedRoute({type, config}: GameRoute, environment: AppEnvironment): Route | undefined {
	if (type === 'startRound') return findRoundByConfig(environment, config)?.route;
	return findRoundByCommand(environment, getCommandKey(config))?.route;
}

/** Like `createGameRoute`, but a repeated command resumes its round, even if its list can no longer be played. */
function createCommandRoute(game: GameDefinition, values: FlagValues, environment: AppEnvironment): RouteResult {
	const defaults = getDefaultConfig(game, environment);
	const created = createGameRoute(defaults, values, environment);
	if (created.ok) {
		const route = created.value;
		// `startRound` finds its own saved round.
		if (route.type === 'startRound') return created;
		const config = {...route.config, commandKey: getCommandKey(route.config)};
		return ok(findSavedRoute(route, environment) ?? {...route, config});
	}
	const name = values.words;
	const otherValues = {...values, ...Object.fromEntries([wordsFlag, ...listFlags].map(flag => [flag.name, undefined]))};
	const withoutList = createGameRoute(defaults, otherValues, environment);
	if (name === undefined || !withoutList.ok) return created;
	for (const path of [environment.files?.resolvePath(name), undefined]) {
		const config = {...withoutList.value.config, list: {name, path, options: getListOptions(values), entries: []}};
		const savedRoute = findSavedRoute({...withoutList.value, config}, environment);
		if (savedRoute) return ok(savedRoute);
	}
	return created;
}

function createGameCommand(game: GameDefinition): AppCommand {
	const options = game.options.filter(option => option.kind === 'text' || option.only !== 'in a room');
	return {
		name: game.id,
		summary: game.summary,
		isGame: true,
		description: game.controls ? [...game.instructions, game.controls] : game.instructions,
		flags: [
			difficultyFlag,
			seedFlag,
			...(game.dailyOptions ? [dailyFlag, dateFlag] : []),
			...(game.lists ? [wordsFlag, ...listFlags] : []),
			...options.map(getOptionFlag),
		],
		createRoute: ({values}, environment) => createCommandRoute(game, values, environment),
	};
}

export const appCommands: AppCommand[] = [...games.map(createGameCommand), ...playgroundCommands];
