import type {ExternalStore} from '../utils/events.ts';
import type {Result} from '../utils/result.ts';
import type {Countdown} from './clock.ts';
import type {MatchClient} from './match-client.ts';
import type {RoundConfig} from './round-config.ts';
import type {Player} from './rules.ts';

export const roomCodeLength = 4;

/** With "approval" or "locked", only a former member joins directly. The values are stored. */
export const accessModes = ['private', 'listed', 'approval', 'locked'] as const;

/** All that members can say to each other. */
export const reactionTexts = ['Hi', 'Ready', 'Wow', 'Haha', 'Good game'];

/** A player's name cannot contain parentheses, so nobody can pass for a bot. */
export const serverBots: Player[] = ['Ada', 'Max', 'Ivy', 'Leo', 'Zoe'].map(name => ({
	name: `${name} (computer)`,
	isComputer: true,
}));

export const getMaxPlayers = ({game, options}: RoundConfig): number => game.getMaxPlayers?.(options) ?? 0;

/** 0 for a game that has no bot. */
export function getMaxBotCount(config: RoundConfig, humanCount: number): number {
	const hasBot = config.game.getPlayers?.({opponent: 'computer'}).some(({isComputer}) => isComputer);
	return hasBot ? Math.max(0, Math.min(serverBots.length, getMaxPlayers(config) - humanCount)) : 0;
}

/** Creates a room with `config`, or joins the room with `code`. */
export type RoomRequest = {config: RoundConfig} | {code: string};

/** What the host chooses. A round has fewer than `botCount` bots if `getMaxBotCount` is lower. */
export type RoomSettings = {config: RoundConfig; access: (typeof accessModes)[number]; botCount: number};

export type MemberInfo = {
	id: string;
	name: string;
	wins: number;
	isHost?: boolean;
	isAway?: boolean;
	isYou?: boolean;
	isComputer?: boolean;
};

export type Reaction = {senderId: string; name: string; text: string};

/** What one member sees of a room. */
export type RoomSnapshot = RoomSettings & {
	code: string;
	/** The ssh command that joins this room. */
	joinCommand: string;
	isHost: boolean;
	/** The bots of the next round come last. An applicant sees only the host. */
	members: MemberInfo[];
	/** Those who wait for approval, oldest first. The host sees all, and an applicant only themselves. */
	applicants: {id: string; name: string}[];
	/** Tells this member who keeps a report of the rounds. */
	reportNotice: string;
	/** An applicant's is "waiting". */
	phase: 'waiting' | 'lobby' | 'countdown' | 'play' | 'closed';
	/** Why this member is no longer in the room. Defined when `phase` is "closed". */
	closeReason?: string;
	countdown?: Countdown;
	/** The current round, or the previous one in the lobby. */
	round?: {config: RoundConfig; client: MatchClient};
};

/** One member's handle on a room. Only the host may update the settings, start or stop a round, or decide who is a member. */
export type RoomMembership = ExternalStore<RoomSnapshot> & {
	/** The recent reactions, newest first. They are a separate store, so that a reaction changes nothing else on screen. */
	reactions: ExternalStore<Reaction[]>;
	/** `index` is into `reactionTexts`. */
	sendReaction(index: number): Result;
	updateSettings(changes: Partial<RoomSettings>): void;
	startRound(): Result;
	answerApplicant(id: string, isApproved: boolean): Result;
	removeMember(id: string): Result;
	stopRound(): void;
	/** Notifies the other members that this member's name may have changed. */
	notifyNameChange(): void;
	leave(): void;
};

export type RoomListing = {code: string; game: string; host: string; playerCount: number};

/** One player's access to a server's rooms. */
export type RoomService = {
	enterRoom(request: RoomRequest): Result<RoomMembership>;
	listings: ExternalStore<RoomListing[]>;
};
