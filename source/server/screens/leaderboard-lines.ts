import type {LinePage} from '../../app/environment.ts';
import type {GameDefinition} from '../../engine/game-definition.ts';
import {games} from '../../games/index.ts';
import {
	createTabs,
	formatEntryScore,
	getStandings,
	type LeaderboardServices,
	noStandingsText,
} from './leaderboard-tabs.ts';

const spokenLeaderCount = 5;

export function createLeaderboardsLinePage(
	userId: string,
	{leaderboards, names}: LeaderboardServices,
	today: string,
): LinePage {
	function describeStandings(): string[] {
		const lines = getStandings(leaderboards, userId, today).map(
			({game, label, entry, rank, entryCount}) =>
				`${game.title}, ${label}: ${rank} of ${entryCount}, ${formatEntryScore(game, entry)}.`,
		);
		return lines.length > 0 ? lines : [noStandingsText];
	}

	/** A line for each table that has entries, with its leaders and the user. */
	function describeRankings(game: GameDefinition): string[] {
		const lines = createTabs(game, leaderboards, today).flatMap(({label, leaderboardKey}) => {
			const texts = leaderboards.getRanking(leaderboardKey).flatMap((entry, index) => {
				if (index >= spokenLeaderCount && entry.key !== userId) return [];
				return `${index + 1}, ${names.getDisplayName(entry.key)}, ${formatEntryScore(game, entry)}.`;
			});
			return texts.length > 0 ? `${label}: ${texts.join(' ')}` : [];
		});
		return lines.length > 0 ? lines : ['Nobody is here yet.'];
	}

	return {
		lines: ['Leaderboards.'],
		items: [
			...games.map(game => ({label: game.title, open: () => describeRankings(game)})),
			{label: 'Where you stand', open: describeStandings},
		],
	};
}
