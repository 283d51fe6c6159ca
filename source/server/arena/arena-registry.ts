import type {ArenaOccupant, ArenaService} from '../../engine/arena.ts';
import type {GameDefinition} from '../../engine/game-definition.ts';
import type {GameServices} from '../../engine/round.ts';
import {createRoundConfig, type RoundConfig} from '../../engine/round-config.ts';
import {findGame, getLoadedGameModule} from '../../games/index.ts';
import type {Profile} from '../../storage/profile.ts';
import {createStore} from '../../utils/events.ts';
import {describeErrorOrigin, type Log} from '../log.ts';
import {type Arena, createArena, type MemberHandle} from './arena.ts';
import type {DayBest} from './day-best.ts';

const roomConfig = createRoundConfig(findGame('boggle') as GameDefinition, 'easy', true);
/** Easy has the richest boards, which leave words that only one player finds. */
const config: RoundConfig = {
	...roomConfig,
	inArena: true,
	options: {...roomConfig.options, shared: 'keep', time: '120'},
};

/** A session's `ArenaService`. `setAway` and `leave` apply to the arena that it entered last. */
type ArenaClient = ArenaService & Pick<MemberHandle, 'setAway' | 'leave'>;

export type ArenaRegistry = Pick<ArenaService, 'occupants'> & {
	createClient(
		user: {id: string; hasKey: boolean; isPiped?(): boolean; getName(): string},
		profile: Profile,
	): ArenaClient;
};

type ArenaRegistryOptions = {gameServices: GameServices; dayBest: DayBest; log: Log; maxMemberCount?: number};

export function createArenaRegistry(options: ArenaRegistryOptions): ArenaRegistry {
	const {gameServices, dayBest, log, maxMemberCount = 100} = options;
	const arenas = new Set<Arena>();
	const occupants = createStore<ArenaOccupant[]>([]);

	function updateOccupants(): void {
		occupants.setSnapshot([...arenas].flatMap(arena => arena.getConnectedPlayers()).map(({id, name}) => ({id, name})));
	}

	function addArena(): Arena {
		const arena = createArena({
			config,
			rules: getLoadedGameModule(config.game).rules,
			gameServices,
			dayBest,
			maxMemberCount,
			onMembersChange: updateOccupants,
			onEmpty: () => arenas.delete(arena),
			onError: error => log(`an arena met ${describeErrorOrigin(error)}`),
		});
		arenas.add(arena);
		return arena;
	}

	/** A player with a seat returns to it even if that arena has filled up. */
	const findArena = (id: string): Arena | undefined =>
		arenas.values().find(arena => arena.hasSeat(id)) ?? arenas.values().find(arena => !arena.isFull());

	return {
		occupants,
		createClient({id, hasKey, isPiped, getName}, profile) {
			let handle: MemberHandle | undefined;
			let isAway = false;
			return {
				config,
				occupants,
				enterArena() {
					handle = (findArena(id) ?? addArena()).addMember({
						id,
						hasKey,
						isPiped: isPiped?.(),
						profile,
						name: getName(),
					});
					// The connection can close while the game's module loads.
					if (isAway) handle.setAway(true);
					const {getSnapshot, subscribe, leave} = handle;
					return {config, getSnapshot, subscribe, leave, getDayBest: () => dayBest.getRows(id)};
				},
				setAway(nextIsAway) {
					isAway = nextIsAway;
					handle?.setAway(isAway);
				},
				leave: () => handle?.leave(),
			};
		},
	};
}
