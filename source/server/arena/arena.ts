import type {ArenaOccupant, ArenaSnapshot} from '../../engine/arena.ts';
import {type Countdown, createGuardedClock, startCountdown} from '../../engine/clock.ts';
import {getLanguage} from '../../engine/language-option.ts';
import {createMatch, type Match} from '../../engine/match.ts';
import type {MatchClient} from '../../engine/match-client.ts';
import type {MatchResult} from '../../engine/match-result.ts';
import {serverBots} from '../../engine/room.ts';
import {createRound, type GameServices} from '../../engine/round.ts';
import type {RoundConfig} from '../../engine/round-config.ts';
import {createRoundResult} from '../../engine/round-result.ts';
import type {Rules} from '../../engine/rules.ts';
import type {Profile} from '../../storage/profile.ts';
import {createStore, type ExternalStore, type WritableStore} from '../../utils/events.ts';
import {startTask, type Task} from '../../utils/task.ts';
import type {DayBest} from './day-best.ts';

const reviewMs = 20_000;
const minPlayerCount = 3;

export type ArenaPlayer = ArenaOccupant & {hasKey: boolean; isPiped?: boolean; profile: Profile};

type Member = {player: ArenaPlayer; isAway: boolean; store: WritableStore<ArenaSnapshot>};

/** `wasPiped` stays true if the player returns in another view, because the seat keeps the script's words. */
type Seat = {index: number; player: ArenaPlayer; client: MatchClient; wasPiped: boolean};

/** `seats` is keyed by player id and outlasts a membership, so a player who returns keeps their words. */
type Round = {match: Match; seats: Map<string, Seat>; nextRoundCountdown?: Countdown};

export type MemberHandle = ExternalStore<ArenaSnapshot> & {setAway(isAway: boolean): void; leave(): void};

export type Arena = {
	addMember(player: ArenaPlayer): MemberHandle;
	/** Whether the player with `id` has a seat in the running round. */
	hasSeat(id: string): boolean;
	isFull(): boolean;
	getConnectedPlayers(): ArenaPlayer[];
};

type ArenaOptions = {
	config: RoundConfig;
	rules: Rules;
	gameServices: GameServices;
	dayBest: DayBest;
	maxMemberCount: number;
	onMembersChange(): void;
	/** Called when the last member has left. The arena has no timers by then, and must not be used again. */
	onEmpty(): void;
	/** Called with an exception from the game, which closes only this arena. */
	onError(error: unknown): void;
};

function assignSeat({match, seats}: Round, player: ArenaPlayer, index: number): void {
	const wasPiped = Boolean(player.isPiped || seats.get(player.id)?.wasPiped);
	seats.set(player.id, {index, player, wasPiped, client: match.createClient([index])});
}

/** Runs round after round while a member is connected. */
export function createArena(options: ArenaOptions): Arena {
	const {config, rules, gameServices, dayBest, maxMemberCount} = options;
	const clock = createGuardedClock(gameServices.clock, handleError);
	const services = {...gameServices, clock};
	const members = new Set<Member>();
	let round: Round | undefined;
	let cancelNextRound: (() => void) | undefined;

	const getConnectedPlayers = (): ArenaPlayer[] => [...members].filter(({isAway}) => !isAway).map(({player}) => player);

	/** Runs `task` in slices, because it has a step for each of up to `maxMemberCount` players. */
	function startGuardedTask(task: Task<void>): void {
		function* runTask(): Task<void> {
			try {
				yield* task;
			} catch (error) {
				handleError(error);
			}
		}
		startTask(runTask(), () => {});
	}

	function createSnapshot({match, seats, nextRoundCountdown}: Round, id: string): ArenaSnapshot {
		const client = seats.get(id)?.client ?? match.createClient([]);
		return {client, nextRoundCountdown, phase: nextRoundCountdown ? 'review' : 'play'};
	}

	function* publishSnapshots(): Task<void> {
		for (const member of members) {
			if (round) member.store.setSnapshot(createSnapshot(round, member.player.id));
			yield;
		}
	}

	function* storeResults({seats}: Round, matchResult: MatchResult): Task<void> {
		const endedAt = gameServices.getDate();
		const {isOfferable} = gameServices.getDictionary(getLanguage(config.options).code);
		for (const {index, player, wasPiped} of seats.values()) {
			const result = createRoundResult(config, matchResult, matchResult.outcomes[index], endedAt);
			if (!result) continue;
			player.profile.results.add(result);
			const {score = 0, bestWords} = result;
			// An offensive word scores, but strangers would see it all day.
			const word = bestWords?.find(entry => isOfferable(entry.word))?.word ?? '';
			if (!wasPiped) dayBest.submitScore({id: player.id, isGuest: !player.hasKey, score, word});
			yield;
		}
		yield* publishSnapshots();
	}

	function startReview(endedRound: Round, result: MatchResult): void {
		if (result.cause === 'stop') return;
		endedRound.nextRoundCountdown = startCountdown(clock, reviewMs);
		cancelNextRound = clock.schedule(reviewMs, () => {
			const players = getConnectedPlayers();
			round = players.length > 0 ? startRound(players) : undefined;
			startGuardedTask(publishSnapshots());
		});
		startGuardedTask(storeResults(endedRound, result));
	}

	function startRound(players: ArenaPlayer[]): Round {
		const matchPlayers = [
			...players.map(({name}) => ({name})),
			...serverBots.slice(0, Math.max(0, minPlayerCount - players.length)),
		];
		const record = createRound(rules, config, matchPlayers, services);
		const match = createMatch({rules, record, services, onEnd: result => startReview(newRound, result)});
		const newRound: Round = {match, seats: new Map()};
		for (const [index, player] of players.entries()) assignSeat(newRound, player, index);
		match.setRunning(true);
		return newRound;
	}

	/** Starts a round for `player` if there is none, or else seats them in the running one. */
	function joinRound(player: ArenaPlayer): ArenaSnapshot {
		round ??= startRound([player]);
		const {match, seats} = round;
		const index = seats.get(player.id)?.index ?? match.addPlayer({name: player.name});
		if (index !== undefined) assignSeat(round, player, index);
		return createSnapshot(round, player.id);
	}

	function removeMember(member: Member): void {
		if (!members.delete(member)) return;
		options.onMembersChange();
		if (members.size > 0) return;
		cancelNextRound?.();
		options.onEmpty();
		round?.match.stop();
	}

	function handleError(error: unknown): void {
		options.onError(error);
		round = undefined;
		for (const member of members) {
			removeMember(member);
			member.store.setSnapshot({...member.store.getSnapshot(), phase: 'closed'});
		}
	}

	return {
		getConnectedPlayers,
		hasSeat: id => round !== undefined && !round.nextRoundCountdown && round.seats.has(id),
		// Players who leave keep their seats until the next round, so the seats need a limit of their own.
		isFull: () => members.size >= maxMemberCount || (round?.seats.size ?? 0) >= 2 * maxMemberCount,
		addMember(player) {
			const member: Member = {player, isAway: false, store: createStore(joinRound(player))};
			members.add(member);
			options.onMembersChange();
			return {
				getSnapshot: member.store.getSnapshot,
				subscribe: member.store.subscribe,
				setAway(isAway) {
					if (!members.has(member)) return;
					member.isAway = isAway;
					if (!isAway) member.store.setSnapshot(joinRound(player));
					options.onMembersChange();
				},
				leave: () => removeMember(member),
			};
		},
	};
}
