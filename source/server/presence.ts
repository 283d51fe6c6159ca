import {getToday} from '../app/environment.ts';
import type {ArenaService} from '../engine/arena.ts';
import {createMatchNotifier} from '../engine/match-notifier.ts';
import type {DailyLeader, PlayerGroup, Presence} from '../engine/presence.ts';
import type {RoomService} from '../engine/room.ts';
import type {GameServices} from '../engine/round.ts';
import {games} from '../games/index.ts';
import type {ExternalStore} from '../utils/events.ts';
import type {Leaderboards} from './players/leaderboards.ts';
import type {NameService} from './players/names.ts';

type OnlinePlayer = {getName(): string; isNameHidden(): boolean};

export type PresenceStore = ExternalStore<Presence> & {
	addPlayer(id: string, player: OnlinePlayer): void;
	removePlayer(id: string): void;
	/** Call when a name, a setting or a leaderboard has changed. */
	invalidate(): void;
};

type PresenceOptions = {
	gameServices: Pick<GameServices, 'clock' | 'getDate'>;
	occupants: ArenaService['occupants'];
	listings: RoomService['listings'];
	leaderboards: Leaderboards;
	names: NameService;
};

/** More than the widest dashboard shows. */
const maxNameCount = 20;

/** The snapshot is computed when a dashboard reads it, and dashboards are notified in throttled batches. */
export function createPresenceStore(options: PresenceOptions): PresenceStore {
	const {gameServices, occupants, listings, leaderboards, names} = options;
	const players = new Map<string, OnlinePlayer>();
	const notifier = createMatchNotifier(gameServices.clock);
	let cache: {date: string; presence: Presence} | undefined;

	function invalidate(): void {
		cache = undefined;
		notifier.notifyInBatches();
	}

	function createGroup(ids: string[]): PlayerGroup {
		const visibleNames = Iterator.from(ids.toReversed()).flatMap(id => {
			const player = players.get(id);
			return player && !player.isNameHidden() ? [player.getName()] : [];
		});
		return {count: ids.length, names: visibleNames.take(maxNameCount).toArray()};
	}

	function getDailyLeaders(date: string): DailyLeader[] {
		const entriesByGame = Map.groupBy(leaderboards.getDailyLeaders(date), ({game}) => game);
		return games.flatMap(({id, title}) =>
			(entriesByGame.get(id) ?? []).map(({key, language}) => ({
				game: title,
				language,
				name: names.getDisplayName(key),
			})),
		);
	}

	function createSnapshot(date: string): Presence {
		return {
			online: createGroup([...players.keys()]),
			arena: createGroup(occupants.getSnapshot().map(({id}) => id)),
			rooms: listings.getSnapshot(),
			dailyLeaders: getDailyLeaders(date),
		};
	}

	occupants.subscribe(invalidate);
	listings.subscribe(invalidate);
	return {
		invalidate,
		subscribe: listener => notifier.subscribe({seats: [], listener}),
		getSnapshot() {
			const date = getToday(gameServices);
			if (cache?.date !== date) cache = {date, presence: createSnapshot(date)};
			return cache.presence;
		},
		addPlayer(id, player) {
			players.set(id, player);
			invalidate();
		},
		removePlayer(id) {
			if (players.delete(id)) invalidate();
		},
	};
}
