import {games} from '../../source/games/index.ts';
import {keys} from '../support/terminal-emulator.ts';

export type Scenario = {
	args: string[];
	/** A word of the first frame, with no style change inside it. */
	expectedText: string;
	/** Pressed in a cycle. Each key must change the screen. */
	keyCycle: string[];
};

export const horizontalKeys = [keys.right, keys.left];

/** Flags that skip a game's setup screen. */
const extraArgsByGame = {phrase: ['--solo']};

function createGameScenario({id, title}): Scenario {
	const args = [id, ...(extraArgsByGame[id] ?? []), '--difficulty', 'medium', '--seed', 'bench'];
	return {args, expectedText: title, keyCycle: horizontalKeys};
}

export const scenarios: Record<string, Scenario> = {
	dashboard: {args: [], expectedText: 'Boggle', keyCycle: [keys.down, keys.up]},
	...Object.fromEntries(games.map(game => [game.id, createGameScenario(game)])),
	buggles: {args: ['buggles'], expectedText: 'knight', keyCycle: horizontalKeys},
	circle: {args: ['circle'], expectedText: 'radius', keyCycle: horizontalKeys},
};
