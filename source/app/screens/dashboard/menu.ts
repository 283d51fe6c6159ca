import type {GamePicture} from '../../../engine/game-definition.ts';
import {countDueWords} from '../../../engine/learning.ts';
import type {RoundConfig} from '../../../engine/round-config.ts';
import {games} from '../../../games/index.ts';
import {type AppEnvironment, getToday, type Page} from '../../environment.ts';
import {getLastConfig} from '../../last-choices.ts';
import type {Route} from '../../machine/events.ts';
import {createDailyPage} from '../../routing/daily-page.ts';
import {pages, togetherPage} from '../../routing/pages.ts';
import {playgroundPages} from '../../routing/playground.ts';
import {continuePage} from '../../routing/saved-round-pages.ts';
import {createReloadedRoute, listUnfinishedRounds, type SavedRound} from '../../saved-rounds.ts';

export type MenuEntry = {
	id: string;
	title: string;
	summary: string;
	picture: GamePicture;
	route: Route;
	/** For a game: what Enter plays, without the entries of a saved list. */
	config?: RoundConfig;
	/** For a game that schedules words: those that are due in all lists, and in the list of `config`. */
	dueCounts?: {total: number; inList: number};
	/** The entry's unfinished rounds. */
	savedRounds: SavedRound[];
};

export type MenuGroup = {heading?: string; entries: MenuEntry[]};

/** An entry, or a heading, which may be blank. */
export type MenuRow = MenuEntry | string;

function createPageEntry(page: Page): MenuEntry {
	const {id, title, summary, logoText = title.slice(0, 1)} = page;
	return {id, title, summary, picture: createTextPicture(logoText), route: {type: 'openPage', page}, savedRounds: []};
}

/** Opens the only saved round directly, and otherwise the list of them. */
function createContinueEntries(savedRounds: SavedRound[]): MenuEntry[] {
	const [latest, ...others] = savedRounds;
	if (!latest) return [];
	const entry = {...createPageEntry(continuePage), picture: latest.config.game.picture, savedRounds};
	if (others.length === 0) return [{...entry, summary: latest.description, route: latest.route}];
	return [{...entry, summary: `${latest.description}, and ${others.length} more.`}];
}

function getDueCounts({game, list}: RoundConfig, environment: AppEnvironment): MenuEntry['dueCounts'] {
	if (!game.schedulesWords) return undefined;
	const [{learning}, today] = [environment.profile, getToday(environment)];
	return {total: countDueWords(learning, today), inList: countDueWords(learning, today, list)};
}

export function createMenuGroups(environment: AppEnvironment): MenuGroup[] {
	const savedRounds = listUnfinishedRounds(environment);
	const gameEntries = games.map((game): MenuEntry => {
		const config = getLastConfig(game, environment);
		const gameRounds = savedRounds.filter(round => round.config.game === game);
		return {
			...game,
			config,
			// A getter, so that a saved list is read only when it is played.
			get route() {
				return createReloadedRoute(environment, 'startRound', config);
			},
			savedRounds: gameRounds,
			dueCounts: getDueCounts(config, environment),
		};
	});
	return [
		{heading: 'PLAY', entries: [...createContinueEntries(savedRounds), ...gameEntries]},
		{heading: 'PLAYGROUND', entries: playgroundPages.map(createPageEntry)},
		{entries: [createDailyPage(), togetherPage, ...(environment.pages ?? []), ...pages].map(createPageEntry)},
	];
}

/** The most spacious arrangement of `groups` that fits `height`, or else their entries alone. */
export function arrangeMenu(groups: MenuGroup[], height: number): MenuRow[] {
	const getRows = ({heading, entries}: MenuGroup): MenuRow[] => (heading ? [heading, ...entries] : entries);
	const spacedRows = groups.flatMap(group => ['', ...getRows(group)]).slice(1);
	const arrangements = [
		spacedRows.flatMap(row => (row ? ['', row] : [''])).slice(1),
		spacedRows,
		groups.flatMap(group => (group.heading ? getRows(group) : ['', ...group.entries])),
		groups.flatMap(getRows),
	];
	return arrangements.find(rows => rows.length <= height) ?? groups.flatMap(({entries}) => entries);
}

/** `text` as one row of tiles, of which the first is accented. */
const createTextPicture = (text: string): GamePicture => ({
	tiles: [text],
	states: ['s'.padEnd(text.length, 'n')],
});
