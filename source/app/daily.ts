import type {GameDefinition} from '../engine/game-definition.ts';
import {createDailyConfig} from '../engine/round-config.ts';
import {findDailyResult} from '../engine/round-result.ts';
import {games} from '../games/index.ts';
import type {RoundResult} from '../storage/profile.ts';
import type {DayState} from '../ui/calendar.ts';
import type {AppEnvironment} from './environment.ts';
import {getLastConfig} from './last-choices.ts';
import type {Route} from './machine/events.ts';

/** Day 0 of the order in which daily puzzles are dealt. */
export const firstDailyDate = '1970-01-01';

export const dailyGames = games.filter(game => game.dailyOptions);

/** The calendar's state for a day on which `finishedCount` daily puzzles are finished. */
export function getCompletionState(finishedCount: number): DayState {
	return finishedCount === 0 ? 'missed' : finishedCount < dailyGames.length ? 'partial' : 'complete';
}

/** One game's puzzle on one date. `result` is undefined until it is finished. */
export type DailyPuzzle = {game: GameDefinition; result: RoundResult | undefined};

/** The puzzles in the player's default language. */
export function getDailyPuzzles({profile}: AppEnvironment, date: string): DailyPuzzle[] {
	const {language} = profile.getSettings();
	return dailyGames.map(game => ({
		game,
		result: findDailyResult(profile.results, createDailyConfig(game, date, {language})),
	}));
}

/** The first game after `game`, wrapping at the end, whose puzzle for `date` is not finished. */
export function findWaitingGame(
	environment: AppEnvironment,
	date: string,
	game: GameDefinition,
): GameDefinition | undefined {
	const puzzles = getDailyPuzzles(environment, date);
	return [...puzzles.slice(dailyGames.indexOf(game) + 1), ...puzzles].find(({result}) => !result)?.game;
}

/** The results of the finished `puzzles`, as one text to copy. */
export const joinShareTexts = (puzzles: DailyPuzzle[]): string =>
	puzzles.flatMap(({result}) => result?.share ?? []).join('\n');

/** Opens the puzzle for `date` in the default language, with the player's last value for each option that it allows. */
export function createDailyRoute(game: GameDefinition, date: string, environment: AppEnvironment): Route {
	const {language} = environment.profile.getSettings();
	const options = {...getLastConfig(game, environment).options, language};
	return {type: 'startRound', config: createDailyConfig(game, date, options)};
}
