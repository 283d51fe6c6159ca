import {createMatch} from '../../source/engine/match.ts';
import {createRandom} from '../../source/engine/random.ts';
import {serverBots} from '../../source/engine/room.ts';
import {createGameContext, createRound} from '../../source/engine/round.ts';
import {createRoundConfig, getLocalPlayers} from '../../source/engine/round-config.ts';
import {getErrorMessage} from '../../source/utils/result.ts';
import {createTestEnvironment} from './environment.ts';

const maxSteps = 5000;

/**
 * Starts a match with no screen. `words` is the player's list, `room` and `botCount` count a room's people and bots, `round` is
 * the round's index in its series, and `puzzle` replaces the generated one.
 */
export function startRound(game, {rules}, settings = {}) {
	const {level = 'medium', options = {}, seed = 'seed', words, room, round: roundIndex = 0, puzzle} = settings;
	const environment = createTestEnvironment();
	const defaults = createRoundConfig(game, level, Boolean(room));
	const list = words && {name: 'test', entries: words.map(word => (typeof word === 'string' ? {text: word} : word))};
	const config = {...defaults, options: {...defaults.options, ...options}, seed, list, roundIndex};
	const players = room
		? [
				...Array.from({length: room}, (_, seat) => ({name: `Friend ${seat + 1}`})),
				...serverBots.slice(0, settings.botCount ?? 0),
			]
		: getLocalPlayers(config);
	const record = {...createRound(rules, config, players, environment), ...(puzzle && {puzzle})};
	const match = createMatch({rules, record, services: environment, onEnd() {}});
	const clients = players.map((_, seat) => match.createClient([seat]));
	const spectator = match.createClient([]);
	const {clock} = environment;
	const {dictionary, builtInLists} = createGameContext(environment, config.options);
	match.setRunning(true);

	return {
		match,
		clock,
		players,
		clients,
		spectator,
		getView: (seat = 0) => clients[seat].getSnapshot().view,
		/** Returns the error message if the move is rejected. */
		sendMove: (move, seat = 0) => getErrorMessage(clients[seat].sendMove(move)),
		getActiveSeats: () => spectator.getSnapshot().activeSeats,
		getOutcomes: () => match.getResult()?.outcomes,
		/** Plays every human seat with `chooseMove(view, context)` until the round ends. `onStep` runs before each step. */
		playToEnd(chooseMove, onStep = () => {}) {
			const random = createRandom(`player ${seed}`);
			for (let step = 0; !match.getResult(); step++) {
				if (step > maxSteps) throw new Error(`${game.id} did not end within ${maxSteps} steps`);
				onStep(step);
				const humanSeats = spectator.getSnapshot().activeSeats.filter(seat => !players[seat].isComputer);
				const seat = humanSeats[step % humanSeats.length];
				const context = {seat, level, options: config.options, dictionary, builtInLists, random};
				const move = seat === undefined ? undefined : chooseMove(clients[seat].getSnapshot().view, context);
				if (move !== undefined) clients[seat].sendMove(move);
				else if (!clock.runNextTimer()) throw new Error(`${game.id} has no move and no pending timer`);
			}
			return match.getResult().outcomes;
		},
	};
}
