import type {GameDefinition} from '../engine/game-definition.ts';
import type {GameModule} from '../ui/game-module.ts';
import {boggle} from './boggle/index.ts';
import {bulls} from './bulls/index.ts';
import {cryptogram} from './cryptogram/index.ts';
import {ghost} from './ghost/index.ts';
import {hangman} from './hangman/index.ts';
import {lastLetter} from './last-letter/index.ts';
import {phrase} from './phrase/index.ts';
import {prolix} from './prolix/index.ts';
import type {LineGame} from './shared/line-game.ts';
import {spelling} from './spelling/index.ts';
import {wheel} from './wheel/index.ts';
import {wordle} from './wordle/index.ts';

type ModuleLoaders = {screens(): Promise<{gameModule: GameModule}>; lines(): Promise<{lineGame: LineGame}>};

/** In the dashboard's order. */
const moduleLoaders = new Map<GameDefinition, ModuleLoaders>([
	[boggle, {screens: () => import('./boggle/module.ts'), lines: () => import('./boggle/lines.ts')}],
	[hangman, {screens: () => import('./hangman/module.ts'), lines: () => import('./hangman/lines.ts')}],
	[phrase, {screens: () => import('./phrase/module.ts'), lines: () => import('./phrase/lines.ts')}],
	[wordle, {screens: () => import('./wordle/module.ts'), lines: () => import('./wordle/lines.ts')}],
	[bulls, {screens: () => import('./bulls/module.ts'), lines: () => import('./bulls/lines.ts')}],
	[ghost, {screens: () => import('./ghost/module.ts'), lines: () => import('./ghost/lines.ts')}],
	[wheel, {screens: () => import('./wheel/module.ts'), lines: () => import('./wheel/lines.ts')}],
	[cryptogram, {screens: () => import('./cryptogram/module.ts'), lines: () => import('./cryptogram/lines.ts')}],
	[lastLetter, {screens: () => import('./last-letter/module.ts'), lines: () => import('./last-letter/lines.ts')}],
	[prolix, {screens: () => import('./prolix/module.ts'), lines: () => import('./prolix/lines.ts')}],
	[spelling, {screens: () => import('./spelling/module.ts'), lines: () => import('./spelling/lines.ts')}],
]);

export const games: GameDefinition[] = [...moduleLoaders.keys()];

/** Undefined for a stored `id` of a game that this release lacks. */
export const findGame = (id: string): GameDefinition | undefined => games.find(game => game.id === id);

const loadedModules = new Map<GameDefinition, GameModule>();

function getLoaders(game: GameDefinition): ModuleLoaders {
	const loaders = moduleLoaders.get(game);
	if (!loaders) throw new RangeError(`game "${game.id}" is not registered`);
	return loaders;
}

export async function loadGameModule(game: GameDefinition): Promise<GameModule> {
	return loadedModules.getOrInsert(game, (await getLoaders(game).screens()).gameModule);
}

/** Loads neither React nor Ink. */
export async function loadLineGame(game: GameDefinition): Promise<LineGame> {
	return (await getLoaders(game).lines()).lineGame;
}

/** For the screens of a round. The machine or the room awaits `loadGameModule` before it starts a round. */
export function getLoadedGameModule(game: GameDefinition): GameModule {
	const gameModule = loadedModules.get(game);
	if (!gameModule) throw new RangeError(`game "${game.id}" is not loaded`);
	return gameModule;
}
