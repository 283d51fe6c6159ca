import type {ExternalStore} from '../utils/events.ts';
import type {Countdown} from './clock.ts';
import type {MatchClient} from './match-client.ts';
import type {RoundConfig} from './round-config.ts';

/** What one member sees of an arena. */
export type ArenaSnapshot = {
	/** A member who arrived after the round ended has a spectator's client. */
	client: MatchClient;
	phase: 'play' | 'review' | 'closed';
	/** Defined while `phase` is "review". */
	nextRoundCountdown?: Countdown;
};

/** A player's highest score of the day. */
export type DayBestRow = {rank: number; name: string; score: number; word: string; isYou: boolean};

/** One member's handle on an arena, which has no host and so no commands. */
export type ArenaMembership = ExternalStore<ArenaSnapshot> & {
	config: RoundConfig;
	/** Best first. */
	getDayBest(): DayBestRow[];
	leave(): void;
};

export type ArenaOccupant = {id: string; name: string};

/** One player's access to a server's arenas. */
export type ArenaService = {
	config: RoundConfig;
	/** The module of `config.game` must be loaded. */
	enterArena(): ArenaMembership;
	/** The connected human players of all arenas. */
	occupants: ExternalStore<ArenaOccupant[]>;
};
