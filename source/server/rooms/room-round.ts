import {storeWordOutcomes} from '../../engine/learning.ts';
import {filterList} from '../../engine/list-filter.ts';
import {createMatch} from '../../engine/match.ts';
import type {MatchResult} from '../../engine/match-result.ts';
import {validateOptions} from '../../engine/options.ts';
import {getMaxBotCount, getMaxPlayers, type RoomSettings, type RoomSnapshot, serverBots} from '../../engine/room.ts';
import {createRound, type GameServices} from '../../engine/round.ts';
import type {RoundConfig} from '../../engine/round-config.ts';
import {createRoundResult} from '../../engine/round-result.ts';
import type {Player, Rules} from '../../engine/rules.ts';
import {err, ok, type Result} from '../../utils/result.ts';
import type {RoomPlayer} from './members.ts';

type MemberRound = NonNullable<RoomSnapshot['round']>;

/** One round in a room. It maps member ids to the seats of a match. */
export type RoomRound = {
	/** A member who was not connected when the round started gets a spectator's client. */
	getMemberRound(id: string): MemberRound;
	setAway(id: string, isAway: boolean): void;
	stop(): void;
};

type RoomRoundOptions = {
	config: RoundConfig;
	rules: Rules;
	/** In seat order. */
	players: RoomPlayer[];
	/** They take the seats after `players`. */
	bots: Player[];
	reportOwnerKey: string | undefined;
	services: GameServices;
	/** A stopped round has no `winnerIds`. `names` has the names of `players` at the start. */
	onEnd(result: MatchResult, winnerIds: string[], names: string[]): void;
};

export const getBots = ({config, botCount}: RoomSettings, humanCount: number): Player[] =>
	serverBots.slice(0, Math.min(botCount, getMaxBotCount(config, humanCount)));

/** Removes the seed and all of the list but its name, which would reveal the secret to members other than the host. */
export function redactConfig({seed: _seed, list, ...config}: RoundConfig): RoundConfig {
	return {...config, list: list && {name: list.name, entries: []}};
}

export function validateRoundStart(settings: RoomSettings, humanCount: number): Result {
	const {config} = settings;
	const maxPlayers = getMaxPlayers(config);
	const playerCount = humanCount + getBots(settings, humanCount).length;
	const botAdvice = getMaxBotCount(config, humanCount) > 0 ? ', or add a computer player' : '';
	if (humanCount === 0 || playerCount < 2)
		return err('too-few-players', `It takes two. Wait for a friend to join${botAdvice}.`);
	if (playerCount > maxPlayers)
		return err(
			'too-many-players',
			`${config.game.title} takes up to ${maxPlayers} players, and ${playerCount} are here.`,
		);
	const validated = validateOptions(config.game.options, config.options);
	if (!validated.ok) return validated;
	const filtered = filterList(config);
	return filtered.ok ? ok() : filtered;
}

export function startRoomRound(options: RoomRoundOptions): RoomRound {
	const {config, rules, players, bots, reportOwnerKey, services, onEnd} = options;
	// Read now, because a guest's name is released when they leave.
	const humans = players.map(({id, getName}) => ({name: getName(), keepsReport: id === reportOwnerKey}));
	const seatIds = [...players.map(({id}) => id), ...bots.map(({name}) => name)];
	const match = createMatch({
		rules,
		record: createRound(rules, config, [...humans, ...bots], services),
		services,
		onEnd(matchResult) {
			const winnerIds: string[] = [];
			for (const [seat, id] of seatIds.entries()) {
				const outcome = matchResult.outcomes[seat];
				const roundResult = createRoundResult(config, matchResult, outcome, services.getDate());
				if (!roundResult) continue;
				const profile = players[seat]?.profile;
				if (profile?.results.add(roundResult))
					storeWordOutcomes(profile.learning, services, {rules, config, words: outcome?.words});
				if (roundResult.won) winnerIds.push(id);
			}
			const names = humans.map(({name}) => name);
			onEnd(matchResult, winnerIds, names);
		},
	});
	const createMemberRound = (seats: number[]): MemberRound => ({
		config: redactConfig(config),
		client: match.createClient(seats),
	});
	const roundsById = new Map(players.map(({id}, seat) => [id, createMemberRound([seat])]));
	const spectatorRound = createMemberRound([]);
	match.setRunning(true);

	return {
		getMemberRound: id => roundsById.get(id) ?? spectatorRound,
		stop: match.stop,
		setAway(id, isAway) {
			const seat = players.findIndex(player => player.id === id);
			if (seat >= 0) match.setAway(seat, isAway);
		},
	};
}
