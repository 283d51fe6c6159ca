import {fromPromise} from 'xstate';
import type {ArenaService} from '../../engine/arena.ts';
import {loadGameModule, loadLineGame} from '../../games/index.ts';
import type {AppEnvironment, Page} from '../environment.ts';
import type {Route, Screen} from './events.ts';
import {type RoundOptions, replayLongRound} from './local-round.ts';

type GameRequest = {route: Extract<Route, {type: 'startRound'}>; environment: AppEnvironment};
type LoadedGame = {options: RoundOptions; savedRoundId: string | undefined};

export const loadPage = fromPromise<Screen, {page: Page; isLineMode?: boolean}>(
	async ({input: {page, isLineMode}}) => ({
		type: 'page',
		page,
		Component: isLineMode ? undefined : await page.load(),
	}),
);

export const loadArena = fromPromise<ArenaService, ArenaService>(async ({input: arenaService}) => {
	await loadGameModule(arenaService.config.game);
	return arenaService;
});

export const loadGame = fromPromise<LoadedGame, GameRequest>(async ({input: {route, environment}}) => {
	const {config, savedRoundId} = route;
	const {rules} = await (environment.lineMode ? loadLineGame : loadGameModule)(config.game);
	const replay = await replayLongRound({environment, config, rules}, savedRoundId);
	return {options: {environment, config, rules, replay}, savedRoundId};
});
