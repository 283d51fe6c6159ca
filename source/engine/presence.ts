import type {RoomListing} from './room.ts';

/** `names` has only the latest arrivals, and nobody who hides their name. */
export type PlayerGroup = {count: number; names: string[]};

/** `language` is undefined for the default language. */
export type DailyLeader = {game: string; language: string | undefined; name: string};

/** What is happening on a server. Every player gets the same value. */
export type Presence = {online: PlayerGroup; arena: PlayerGroup; rooms: RoomListing[]; dailyLeaders: DailyLeader[]};
