import type {MemberInfo, RoomSnapshot} from '../../engine/room.ts';
import type {Player} from '../../engine/rules.ts';
import type {Profile} from '../../storage/profile.ts';
import {createStore, type ExternalStore} from '../../utils/events.ts';
import {err, ok, type Result} from '../../utils/result.ts';

/** A player with a key has the same `id` in every session. */
export type RoomPlayer = {id: string; hasKey: boolean; getName(): string; profile: Profile};

export type Member = RoomPlayer & {
	isAway: boolean;
	/** Restored after a restart of the server, and not yet back. */
	isReserved?: boolean;
	/** Defined once the member has been removed from the list. */
	closeReason?: string;
};

/** The part of a member list that survives a restart. It has no guests, because their ids do not recur. */
export type Roster = {
	members: string[];
	/** The current and the former members. */
	joined: string[];
	removed: string[];
	/** By key, or by a bot's name. */
	wins: Record<string, number>;
};

/** The members of one room, in the order in which they joined, and the applicants who wait for approval. */
export type MemberList = {
	getAll(): Member[];
	getConnected(): Member[];
	getApplicants(): Member[];
	/** The first connected member, so a disconnected host blocks nobody, and is the host again after reconnecting. */
	getHost(): Member | undefined;
	/** Makes `member` a member, in the position of their reservation if they have one. */
	add(member: Member): void;
	addApplicant(applicant: Member): void;
	/** Returns false if the member or applicant was already removed. */
	remove(member: Member, closeReason: string): boolean;
	/** Returns false if no member or applicant has `id`. */
	setAway(id: string, isAway: boolean): boolean;
	/** Keeps the member with `id` from joining again. Only a member who joined after the host can be banned. */
	ban(id: string): Result<Member>;
	isBanned(id: string): boolean;
	/** True for a current or a former member. */
	hasJoined(id: string): boolean;
	/** A bot's id is its name. */
	recordWins(winnerIds: string[]): void;
	getMemberInfos(viewer: Member, bots: Player[]): MemberInfo[];
	getRoster(): Roster;
	/** Caches the result of `createSnapshot` until the next `notifyAll`. */
	createSnapshotStore(createSnapshot: () => RoomSnapshot): ExternalStore<RoomSnapshot>;
	notifyAll(): void;
};

/** Each of `roster.members` gets a reservation. */
export function createMemberList(roster: Roster | undefined, restorePlayer: (key: string) => RoomPlayer): MemberList {
	let members = (roster?.members ?? []).map((key): Member => ({...restorePlayer(key), isAway: true, isReserved: true}));
	let applicants: Member[] = [];
	const revisions = createStore(0);
	const bannedIds = new Set(roster?.removed);
	const joinedIds = new Set(roster?.joined);
	const guestIds = new Set<string>();
	// Keyed by id, so that a count survives leaving and joining again.
	const winCounts = new Map(Object.entries(roster?.wins ?? {}));
	const getWinCount = (id: string): number => winCounts.get(id) ?? 0;
	const getConnected = (): Member[] => members.filter(({isAway}) => !isAway);
	const getHost = (): Member | undefined => getConnected()[0] ?? members[0];
	const findMemberIndex = (id: string | undefined): number => members.findIndex(member => member.id === id);

	return {
		getConnected,
		getHost,
		getAll: () => members,
		getApplicants: () => applicants,
		isBanned: id => bannedIds.has(id),
		hasJoined: id => joinedIds.has(id),
		add(member) {
			joinedIds.add(member.id);
			if (!member.hasKey) guestIds.add(member.id);
			const index = findMemberIndex(member.id);
			members = index === -1 ? [...members, member] : members.with(index, member);
			applicants = applicants.filter(applicant => applicant !== member);
		},
		addApplicant(applicant) {
			applicants = [...applicants, applicant];
		},
		remove(member, closeReason) {
			if (member.closeReason !== undefined) return false;
			members = members.filter(other => other !== member);
			applicants = applicants.filter(other => other !== member);
			member.closeReason = closeReason;
			return true;
		},
		setAway(id, isAway) {
			const member = [...members, ...applicants].find(other => other.id === id);
			if (member) member.isAway = isAway;
			return member !== undefined;
		},
		ban(id) {
			const index = findMemberIndex(id);
			const member = members[index];
			if (!member || index <= findMemberIndex(getHost()?.id))
				return err('not-removable', 'Only someone who came after you can be removed.');
			bannedIds.add(id);
			return ok(member);
		},
		recordWins(winnerIds) {
			for (const id of winnerIds) winCounts.set(id, getWinCount(id) + 1);
		},
		getMemberInfos(viewer, bots) {
			const hostId = getHost()?.id;
			const humans = members.map(({id, getName, isAway}) => ({
				id,
				name: getName(),
				isAway,
				wins: getWinCount(id),
				isHost: id === hostId,
				isYou: id === viewer.id,
			}));
			return [...humans, ...bots.map(bot => ({...bot, id: bot.name, wins: getWinCount(bot.name)}))];
		},
		getRoster() {
			const omitGuests = (ids: Iterable<string>): string[] => [...ids].filter(id => !guestIds.has(id));
			return {
				members: omitGuests(members.map(({id}) => id)),
				joined: omitGuests(joinedIds),
				removed: omitGuests(bannedIds),
				wins: Object.fromEntries(omitGuests(winCounts.keys()).map(id => [id, getWinCount(id)])),
			};
		},
		createSnapshotStore(createSnapshot) {
			let cache: {revision: number; snapshot: RoomSnapshot} | undefined;
			return {
				subscribe: revisions.subscribe,
				getSnapshot() {
					const revision = revisions.getSnapshot();
					if (cache?.revision !== revision) cache = {revision, snapshot: createSnapshot()};
					return cache.snapshot;
				},
			};
		},
		notifyAll: () => revisions.setSnapshot(revisions.getSnapshot() + 1),
	};
}
