import {createMemoryProfile, type Profile} from '../../storage/profile.ts';
import type {AppEnvironment, LineMode} from '../environment.ts';

/**
 * So that a script repeats, a piped round is neither saved nor resumed, and the menus open on their defaults. Its result
 * stays off the leaderboards.
 */
function createPipedProfile(profile: Profile): Profile {
	const add: Profile['results']['add'] = result =>
		profile.results.add(result.standing === 'ranked' ? {...result, standing: 'personal'} : result);
	return {
		...profile,
		results: {...profile.results, add},
		savedRounds: createMemoryProfile().savedRounds,
		getSettings: () => ({...profile.getSettings(), lastChoices: undefined}),
	};
}

/** The members of an environment that depend on `lineMode`. */
export function getLineModeServices(
	profile: Profile,
	lineMode: LineMode | undefined,
): Pick<AppEnvironment, 'profile' | 'lineMode' | 'botDelayMs'> {
	return lineMode === 'pipe'
		? {lineMode, profile: createPipedProfile(profile), botDelayMs: 0}
		: {lineMode, profile, botDelayMs: undefined};
}
