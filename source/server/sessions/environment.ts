import type {AppEnvironment, LineMode} from '../../app/environment.ts';
import {getLineModeServices} from '../../app/line-mode/services.ts';
import {createGuardedClock} from '../../engine/clock.ts';
import {createMemoryProfile, type Profile} from '../../storage/profile.ts';
import {addSharingRules} from '../players/shared-lists.ts';
import type {LeaderboardServices} from '../screens/leaderboard-tabs.ts';
import {createLeaderboardsPage} from '../screens/leaderboards-page.tsx';
import {createNamePage} from '../screens/name-page.tsx';
import {createReportsPage, type ReportServices} from '../screens/reports-page.tsx';
import type {ServerContext} from '../server-context.ts';
import type {SessionUser} from './session-user.ts';

/** It has no `files`, so no input from a player can name a file on the server. */
export type SessionEnvironment = AppEnvironment &
	Required<Pick<AppEnvironment, 'roomService' | 'listSharing'>> & {
		/** Replaces the members that depend on `lineMode`, for a user who reconnects in another view. */
		setLineMode(lineMode: LineMode | undefined): void;
	};

type ProfileServices = Pick<ServerContext, 'limits' | 'profiles' | 'leaderboards' | 'presence'>;

export type EnvironmentServices = ProfileServices &
	LeaderboardServices &
	ReportServices &
	Pick<ServerContext, 'gameServices' | 'rooms' | 'arenas' | 'sharedLists'>;

/** Lower than the default `maxStorageKb`, because a guest's profile is held in memory. */
const maxGuestStorageKb = 512;

/** The profile of a user with a key also submits each result to the leaderboards. */
function openUserProfile(
	{id, hasKey}: SessionUser,
	{limits, profiles, leaderboards, presence}: ProfileServices,
): Profile {
	if (!hasKey) return createMemoryProfile({bytes: Math.min(limits.maxStorageKb, maxGuestStorageKb) * 1024});
	const profile = profiles.openProfile(id);
	const add: Profile['results']['add'] = result => {
		const isAdded = profile.results.add(result);
		if (isAdded) leaderboards.submitResult(id, result);
		if (isAdded && result.daily) presence.invalidate();
		return isAdded;
	};
	return {...profile, results: {...profile.results, add}};
}

/** Keeps `user` in `presence` while they are connected. Returns an `updateSettings` that also updates `presence`. */
function trackPresence(user: SessionUser, profile: Profile, {presence}: ProfileServices): Profile['updateSettings'] {
	const player = {getName: user.getName, isNameHidden: () => Boolean(profile.getSettings().hideName)};
	for (const event of ['start', 'reconnect'] as const) user.events.on(event, () => presence.addPlayer(user.id, player));
	for (const event of ['disconnect', 'end'] as const) user.events.on(event, () => presence.removePlayer(user.id));
	return changes => {
		profile.updateSettings(changes);
		if ('hideName' in changes) presence.invalidate();
	};
}

export function createSessionEnvironment(
	user: SessionUser,
	services: EnvironmentServices,
	lineMode?: LineMode,
): SessionEnvironment {
	const {gameServices, names, rooms} = services;
	const listSharing = services.sharedLists.createClient(user);
	const storedProfile = openUserProfile(user, services);
	const profile = {
		...storedProfile,
		updateSettings: trackPresence(user, storedProfile, services),
		lists: addSharingRules(storedProfile.lists, listSharing),
	};
	const namePage = createNamePage(user, names);
	const roomClient = rooms.createClient(user, profile);
	const arenaClient = services.arenas.createClient({...user, isPiped: () => environment.lineMode === 'pipe'}, profile);
	for (const client of [roomClient, arenaClient])
		user.events
			.on('disconnect', () => client.setAway(true))
			.on('reconnect', () => client.setAway(false))
			.on('end', client.leave);
	const environment: SessionEnvironment = {
		...gameServices,
		...getLineModeServices(profile, lineMode),
		setLineMode: nextLineMode => Object.assign(environment, getLineModeServices(profile, nextLineMode)),
		clock: createGuardedClock(gameServices.clock, error => user.events.emit('crash', error)),
		// Guests and pipes get a different daily puzzle, so that nobody can preview the ranked one.
		getDailySeed: date =>
			gameServices.getDailySeed(user.hasKey && environment.lineMode !== 'pipe' ? date : `${date} for guests`),
		listSharing,
		presence: services.presence,
		arenaService: arenaClient,
		roomService: {...roomClient, namePage},
		pages: [createLeaderboardsPage(user, services), createReportsPage(user, services), namePage],
	};
	return environment;
}
