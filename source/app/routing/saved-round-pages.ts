import type {RoundConfig} from '../../engine/round-config.ts';
import {findDailyResult} from '../../engine/round-result.ts';
import type {Page} from '../environment.ts';

export const continuePage: Page = {
	id: 'continue',
	title: 'Continue',
	summary: 'Pick up a round where you left it.',
	logoText: 'RESUME',
	instructions: [
		"A round is saved as you play. The latest 20 are kept, and the last week's daily puzzles besides. An older one is dropped with no result.",
	],
	load: async () => (await import('../screens/round/saved-rounds.tsx')).SavedRounds,
};

/** For a finished daily puzzle that has no saved round to review. */
export function createDailyResultPage(config: RoundConfig): Page {
	const {game} = config;
	return {
		id: game.id,
		title: `${game.title} · Daily`,
		summary: game.summary,
		instructions: game.instructions,
		load: async () => (await import('../screens/daily/stored-result.tsx')).createStoredResultScreen(config),
		createLinePage: ({profile}) => ({
			lines: ['You have played this puzzle.', findDailyResult(profile.results, config)?.share?.split('\n')[0] ?? ''],
		}),
	};
}
