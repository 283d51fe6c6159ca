import {createGuardedClock} from '../../engine/clock.ts';
import {
	getMaxPlayers,
	type RoomListing,
	type RoomMembership,
	type RoomSettings,
	type RoomSnapshot,
} from '../../engine/room.ts';
import type {GameServices} from '../../engine/round.ts';
import {getNextRoundConfig} from '../../engine/round-config.ts';
import {err, ok, type Result} from '../../utils/result.ts';
import {createMemberList, type Member, type RoomPlayer, type Roster} from './members.ts';
import {createReactionFeed} from './reactions.ts';
import {createRoomReporter, type ReportOwner} from './room-reporter.ts';
import {getBots, redactConfig} from './room-round.ts';
import type {SavedRoom} from './room-store.ts';
import {createRoundCycle, type Phase} from './round-cycle.ts';

const wrongPhaseFailure = err('wrong-phase', 'That cannot be done just now.');

export type Room = {
	/** The id of the player who created the room. Undefined for a guest's room after a restart. */
	creatorId: string | undefined;
	addMember(player: RoomPlayer): Result<RoomMembership>;
	setAway(id: string, isAway: boolean): void;
	hasReservation(id: string): boolean;
	/** Removes the reservation of `id`, or else all of them. A room with no member left closes. */
	releaseReservations(id?: string): void;
	/** Undefined unless the room is listed. */
	getListing(): RoomListing | undefined;
	getSavedRoom(): SavedRoom;
};

type RoomOptions = {
	code: string;
	creatorId: string | undefined;
	reportOwner: ReportOwner | undefined;
	joinCommand: string;
	settings: RoomSettings;
	/** Defined for a room that is restored after a restart. */
	roster: Roster | undefined;
	gameServices: GameServices;
	restorePlayer(key: string): RoomPlayer;
	onChange(): void;
	onEmpty(): void;
	/** Called with an exception from the game, which closes only this room. */
	onError(error: unknown): void;
};

export function createRoom(options: RoomOptions): Room {
	const {code, reportOwner, joinCommand, gameServices} = options;
	const clock = createGuardedClock(gameServices.clock, handleError);
	const members = createMemberList(options.roster, options.restorePlayer);
	const reporter = createRoomReporter(code, reportOwner, gameServices.getDate);
	const reactions = createReactionFeed(clock);
	const cycle = createRoundCycle({
		settings: options.settings,
		members,
		reporter,
		reportOwnerKey: reportOwner?.key,
		services: {...gameServices, clock},
		onChange: notifyChange,
		onError: handleError,
	});
	const {getState} = cycle;
	const getReservations = (): Member[] => members.getAll().filter(({isReserved}) => isReserved);
	const hasReservation = (id: string): boolean => getReservations().some(member => member.id === id);

	function notifyChange(): void {
		members.notifyAll();
		if (getState().phase !== 'closed') options.onChange();
	}

	function createSnapshot(member: Member): RoomSnapshot {
		const {phase, settings, countdown, round} = getState();
		const {closeReason, id} = member;
		const isHost = member === members.getHost();
		const isApplicant = members.getApplicants().includes(member);
		const memberInfos = members.getMemberInfos(member, getBots(settings, members.getConnected().length));
		const applicants = members.getApplicants().filter(applicant => isHost || applicant === member);
		return {
			...settings,
			code,
			joinCommand,
			isHost,
			countdown,
			closeReason,
			config: isHost ? settings.config : redactConfig(settings.config),
			members: memberInfos.filter(info => !isApplicant || info.isHost),
			applicants: applicants.map(applicant => ({id: applicant.id, name: applicant.getName()})),
			reportNotice: reporter.getNotice(id),
			phase: closeReason === undefined ? (isApplicant ? 'waiting' : phase) : 'closed',
			round: isApplicant ? undefined : round?.getMemberRound(id),
		};
	}

	function closeIfEmpty(): void {
		if (getState().phase === 'closed' || members.getAll().length > 0) return;
		for (const applicant of members.getApplicants()) members.remove(applicant, `Room ${code} has closed.`);
		reactions.clear();
		options.onEmpty();
		cycle.close();
		members.notifyAll();
	}

	function removeMember(member: Member, closeReason: string): void {
		if (!members.remove(member, closeReason)) return;
		getState().round?.setAway(member.id, true);
		closeIfEmpty();
		notifyChange();
	}

	function handleError(error: unknown): void {
		options.onError(error);
		cycle.discardRound();
		for (const member of members.getAll())
			removeMember(member, `Room ${code} was closed by a fault in the game. Sorry!`);
	}

	/** Adds `member` as an applicant if `needsApproval`. Bots take no seat from a human player. */
	function admitMember(member: Member, needsApproval: boolean): Result {
		const {config} = getState().settings;
		const maxPlayers = getMaxPlayers(config);
		if (members.getAll().length >= maxPlayers && !hasReservation(member.id))
			return err('room-full', `Room ${code} is full: ${config.game.title} takes ${maxPlayers}.`);
		if (needsApproval && members.getApplicants().length >= maxPlayers)
			return err('too-many-applicants', `Too many are waiting to join room ${code}. Try again later.`);
		if (needsApproval) members.addApplicant(member);
		else members.add(member);
		getState().round?.setAway(member.id, member.isAway);
		notifyChange();
		return ok();
	}

	function createMembership(member: Member): RoomMembership {
		/** Runs `action` if `member` is the host, and the room is in `requiredPhase`. */
		function runHostAction(requiredPhase: Phase, action: () => Result): Result {
			if (member !== members.getHost()) return err('not-host', 'Only the host can do that.');
			return getState().phase === requiredPhase ? action() : wrongPhaseFailure;
		}

		return {
			...members.createSnapshotStore(() => createSnapshot(member)),
			reactions,
			sendReaction: index =>
				getState().phase === 'lobby' && members.getAll().includes(member)
					? reactions.add(member, index)
					: wrongPhaseFailure,
			updateSettings: changes =>
				runHostAction('lobby', () => {
					cycle.updateSettings(changes);
					return ok();
				}),
			startRound: () => runHostAction('lobby', cycle.startRound),
			answerApplicant: (id, isApproved) =>
				runHostAction(getState().phase, () => {
					const applicant = members.getApplicants().find(other => other.id === id);
					if (!applicant) return err('unknown-applicant', 'Nobody of that name is waiting.');
					if (isApproved) return admitMember(applicant, false);
					removeMember(applicant, `The host did not let you into room ${code}.`);
					return ok();
				}),
			removeMember: id =>
				runHostAction('lobby', () => {
					const banned = members.ban(id);
					if (!banned.ok) return banned;
					removeMember(banned.value, `The host removed you from room ${code}.`);
					return ok();
				}),
			stopRound() {
				if (member === members.getHost()) getState().round?.stop();
			},
			notifyNameChange: notifyChange,
			leave: () => removeMember(member, `You left room ${code}.`),
		};
	}

	return {
		creatorId: options.creatorId,
		hasReservation,
		addMember(player) {
			if (members.isBanned(player.id)) return err('banned', `Room ${code} is closed to you: its host removed you.`);
			// A restored room of guests has no host who could unlock it, so the first to return takes over.
			const isNewcomer = !members.hasJoined(player.id) && members.getHost() !== undefined;
			const {access} = getState().settings;
			if (isNewcomer && access === 'locked')
				return err('room-locked', `Room ${code} is locked. Ask its host to unlock it.`);
			const member = {...player, isAway: false};
			const admitted = admitMember(member, isNewcomer && access === 'approval');
			return admitted.ok ? ok(createMembership(member)) : admitted;
		},
		setAway(id, isAway) {
			if (!members.setAway(id, isAway)) return;
			getState().round?.setAway(id, isAway);
			notifyChange();
		},
		releaseReservations(id) {
			for (const member of getReservations()) if ((id ?? member.id) === member.id) removeMember(member, '');
			if (id === undefined) closeIfEmpty();
		},
		getListing() {
			const {settings} = getState();
			const host = members.getHost()?.getName();
			if (settings.access !== 'listed' || !host) return undefined;
			return {code, game: settings.config.game.title, host, playerCount: members.getAll().length};
		},
		getSavedRoom() {
			const {phase, settings} = getState();
			// The players have seen a running round's puzzle, so its seed or board is not saved.
			const config = phase === 'play' ? getNextRoundConfig(settings.config, {secrets: []}) : settings.config;
			return {code, creatorKey: reportOwner?.key, settings: {...settings, config}, roster: members.getRoster()};
		},
	};
}
