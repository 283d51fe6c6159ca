import type {Flag, FlagValues} from '../../arguments/parser.ts';
import type {GameDefinition} from '../../engine/game-definition.ts';
import {roomCodeLength} from '../../engine/room.ts';
import type {RoundConfig} from '../../engine/round-config.ts';
import {games} from '../../games/index.ts';
import {formatList} from '../../utils/format.ts';
import {err, ok} from '../../utils/result.ts';
import {quoteText} from '../../utils/text.ts';
import type {AppEnvironment} from '../environment.ts';
import {getDefaultConfig} from '../last-choices.ts';
import type {AppCommand} from './app-command.ts';
import {wordsFlag} from './list-flags.ts';
import {createGameRoute, difficultyFlag, getOptionFlag, seedFlag} from './routes.ts';

export const roomGames = games.filter(game => game.getMaxPlayers);

/** Falls back to the first of `roomGames` if `gameId` cannot be played in a room. */
export function getDefaultRoomConfig(
	environment: AppEnvironment,
	gameId = environment.profile.getSettings().lastGame,
): RoundConfig {
	const game = roomGames.find(({id}) => id === gameId) ?? (roomGames[0] as GameDefinition);
	return getDefaultConfig(game, environment, true);
}

const noServerFailure = err(
	'invalid-argument',
	'Rooms live on a server. Start one with wordcade serve, and connect to it with ssh.',
);

function getRoomOptionFlags({options}: GameDefinition): Flag[] {
	return options.filter(option => option.kind === 'text' || option.only !== 'outside a room').map(getOptionFlag);
}

/** One flag for each option name, with the choices of every game that has that option. */
function mergeOptionFlags(): Flag[] {
	const flags = roomGames.flatMap(getRoomOptionFlags);
	return flags
		.filter(({name}, index) => flags.findIndex(flag => flag.name === name) === index)
		.map(flag => {
			const choices = flags.flatMap(({name, argument}) =>
				name === flag.name && Array.isArray(argument) ? argument : [],
			);
			return choices.length > 0 ? {...flag, argument: [...new Set(choices)]} : flag;
		});
}

/** The parser accepts the merged flags, so a flag or a choice in `values` may belong to another game. */
function findUnsupportedFlag(game: GameDefinition, values: FlagValues): string | undefined {
	const flags = [difficultyFlag, seedFlag, ...(game.lists ? [wordsFlag] : []), ...getRoomOptionFlags(game)];
	const isSupported = (flagName: string): boolean =>
		flags.some(
			({name, argument}) => name === flagName && (!Array.isArray(argument) || argument.includes(values[name])),
		);
	return Object.keys(values).find(name => !isSupported(name));
}

const roomCommand: AppCommand = {
	name: 'room',
	summary: 'On a server: open a room for friends to join.',
	operands: '[GAME]',
	flags: [{...difficultyFlag, help: 'The level'}, seedFlag, wordsFlag, ...mergeOptionFlags()],
	createRoute({operands, values}, environment) {
		const {roomService} = environment;
		if (!roomService) return noServerFailure;
		const gameId = operands.join(' ').toLowerCase() || undefined;
		const defaults = getDefaultRoomConfig(environment, gameId);
		const {game} = defaults;
		if (gameId && gameId !== game.id) {
			const gameIds = roomGames.map(({id}) => id);
			return err('invalid-argument', `A room plays ${formatList(gameIds, 'or')}, not ${quoteText(gameId)}.`);
		}
		const flag = findUnsupportedFlag(game, values);
		if (flag)
			return err('invalid-argument', `A room for ${game.id} does not take --${flag} ${quoteText(values[flag] ?? '')}.`);
		const route = createGameRoute(defaults, values, environment);
		return route.ok ? ok({type: 'enterRoom', roomService, request: {config: route.value.config}}) : route;
	},
};

const joinCommand: AppCommand = {
	name: 'join',
	summary: "On a server: join a friend's room.",
	operands: 'CODE',
	flags: [],
	createRoute({operands}, {roomService}) {
		if (!roomService) return noServerFailure;
		const code = operands.join('').toUpperCase();
		if (code.length === roomCodeLength && /^[A-Z]+$/.test(code))
			return ok({type: 'enterRoom', roomService, request: {code}});
		const suffix = code && `, not ${quoteText(operands.join(' '))}`;
		return err('invalid-argument', `join takes a room's code of ${roomCodeLength} letters${suffix}.`);
	},
};

const arenaCommand: AppCommand = {
	name: 'arena',
	summary: 'On a server: join the public Boggle that is always running.',
	flags: [],
	createRoute: (_, {arenaService}) =>
		arenaService
			? ok({type: 'enterArena', arenaService})
			: err(
					'invalid-argument',
					'The arena lives on a server. Start one with wordcade serve, and connect to it with ssh.',
				),
};

export const roomCommands = [arenaCommand, roomCommand, joinCommand];
