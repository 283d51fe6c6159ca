import {Box} from 'ink';
import {type ReactNode, useMemo, useState} from 'react';
import {type AppEnvironment, getToday, type Page} from '../../app/environment.ts';
import type {GameDefinition} from '../../engine/game-definition.ts';
import {levels} from '../../engine/rules.ts';
import {games} from '../../games/index.ts';
import {BigText} from '../../ui/components/big-text.tsx';
import {Frame} from '../../ui/components/frame.tsx';
import {Lines} from '../../ui/components/lines.tsx';
import {fitSideMenu, SideMenu} from '../../ui/components/side-menu.tsx';
import {createTiles, TilePhrase} from '../../ui/components/tile-grid.tsx';
import {type Area, useLayout} from '../../ui/hooks/use-layout.ts';
import {useSelection} from '../../ui/hooks/use-selection.ts';
import {clampIndex, type Keymap} from '../../ui/keymap.ts';
import {type Line, spreadLine, wrapLines} from '../../ui/line.ts';
import {wrapText} from '../../ui/text-layout.ts';
import type {LeaderboardEntry, LeaderboardKey} from '../players/leaderboards.ts';
import type {SessionUser} from '../sessions/session-user.ts';
import {createLeaderboardsLinePage} from './leaderboard-lines.ts';
import {formatRanking, formatStandings, getUnrankedGames, type RankingRow} from './leaderboard-tables.ts';
import {
	createTabs,
	getStandings,
	type LeaderboardServices,
	noStandingsText,
	type Standing,
} from './leaderboard-tabs.ts';

type ScreenProps = {user: SessionUser; services: LeaderboardServices; environment: AppEnvironment};

type RankingProps = Pick<ScreenProps, 'user' | 'services'> & {
	game: GameDefinition;
	leaderboardKey: LeaderboardKey;
	area: Area;
};

const maxContentSize = {width: 132, height: 48};
const menuItems = [{title: 'Overview'}, ...games];
const guestNote = 'Guests are not listed. Press ? to see why.';

const getHeadlineHeight = ({height}: Area): number => (height >= 36 ? 7 : height >= 22 ? 4 : 0);

/** The rows that fit below the headline and the titles. */
const getRowCount = (area: Area): number =>
	area.height - getHeadlineHeight(area) - Math.sign(getHeadlineHeight(area)) - 1;

function EmptyRanking({area, text}: {area: Area; text: string}): ReactNode {
	const lines = wrapText(text, area.width);
	const tileArea = {...area, height: Math.min(10, Math.floor(area.height / 3))};
	return (
		<Box height={area.height} flexDirection="column" justifyContent="center" rowGap={1}>
			<TilePhrase tiles={createTiles('YOU?')} area={tileArea} />
			<Lines lines={lines} width={area.width} align="center" />
		</Box>
	);
}

function Ranking({game, leaderboardKey, area, user, services}: RankingProps): ReactNode {
	const {names} = services;
	const entries = useMemo(() => services.leaderboards.getRanking(leaderboardKey), [services, leaderboardKey]);
	if (!entries[0]) return <EmptyRanking area={area} text="Nobody is here yet. The first place is free!" />;
	const rowCount = getRowCount(area);
	const userIndex = entries.findIndex(({key}) => key === user.id);
	const rows = entries.slice(0, rowCount).map((_, row): RankingRow => {
		// The last row shows the user's entry if it ranks below the visible rows.
		const index = row === rowCount - 1 ? Math.max(row, userIndex) : row;
		const entry = entries[index] as LeaderboardEntry;
		return {entry, index, name: names.getDisplayName(entry.key), isUser: index === userIndex};
	});
	return <Table headline={rows[0]?.name ?? ''} lines={formatRanking(game, rows, area.width)} area={area} />;
}

type TableProps = {headline: string; lines: Line[]; area: Area};

function Table({headline, lines, area}: TableProps): ReactNode {
	const headlineHeight = getHeadlineHeight(area);
	const hasGaps = 2 * (lines.length - 1) <= getRowCount(area);
	return (
		<Box height={area.height} flexDirection="column" rowGap={1}>
			{headlineHeight > 0 && (
				<BigText text={headline} width={area.width} height={headlineHeight} tone="close" align="center" />
			)}
			<Lines lines={hasGaps ? lines.flatMap(line => ['', line]).slice(1) : lines} width={area.width} />
		</Box>
	);
}

function Overview({standings, pageIndex, area}: {standings: Standing[]; pageIndex: number; area: Area}): ReactNode {
	const [best] = standings;
	if (!best) return <EmptyRanking area={area} text={noStandingsText} />;
	const [titles, ...lines] = formatStandings(standings, area.width);
	const pageLines = lines.slice(pageIndex * getRowCount(area)).slice(0, getRowCount(area));
	return <Table headline={`${best.rank} of ${best.entryCount}`} lines={[titles, ...pageLines]} area={area} />;
}

function getCaption(game: GameDefinition | undefined, leaderboardKey: LeaderboardKey | undefined): string {
	if (!game) return 'Your best places first.';
	const entryRule = leaderboardKey?.daily ? "Each player's first try." : "Each player's best round.";
	return `${entryRule} ${game.score.best === 'lowest' ? 'Fewest' : 'Most'} ${game.score.unit} first.`;
}

function LeaderboardsScreen({user, services, environment}: ScreenProps): ReactNode {
	const {leaderboards} = services;
	const layout = fitSideMenu(useLayout(), menuItems.length, maxContentSize);
	const {pane} = layout;
	const selection = useSelection(menuItems.length, {hintText: 'game'});
	/** Undefined on the overview, whose tabs are the pages of `standings`. */
	const game = games[selection.index - 1];
	const today = getToday(environment);
	const standings = useMemo(() => getStandings(leaderboards, user.id, today), [leaderboards, user, today]);
	const tabs = useMemo(() => (game ? createTabs(game, leaderboards, today) : []), [game, leaderboards, today]);
	const [gameTabIndex, setGameTabIndex] = useState(
		levels.indexOf(environment.profile.getSettings().lastLevel ?? 'easy'),
	);
	const [pageIndex, setPageIndex] = useState(0);
	const tab = tabs[clampIndex(gameTabIndex, tabs.length)];

	const notes = [getCaption(game, tab?.leaderboardKey), ...(user.hasKey ? [] : [guestNote])];
	const noteLines = notes.flatMap(text => wrapLines({text, tone: 'muted'}, pane.width));
	const gap = Number(pane.height >= 16);
	const bodyArea = {...pane, height: pane.height - 1 - noteLines.length - 2 * gap};
	const overviewRowCount = standings.length && standings.length + getUnrankedGames(standings).length;
	const tabCount = game ? tabs.length : Math.max(1, Math.ceil(overviewRowCount / getRowCount(bodyArea)));
	const tabIndex = clampIndex(game ? gameTabIndex : pageIndex, tabCount);
	const cycleTab = (step: number): void =>
		(game ? setGameTabIndex : setPageIndex)((tabIndex + step + tabCount) % tabCount);
	const keymap: Keymap = [
		selection.binding,
		tabCount > 1 && {
			keys: ['right', 'left', 'tab'],
			hint: ['←→', game ? 'level or daily' : 'page'],
			handler: key => cycleTab(key === 'left' ? -1 : 1),
		},
	];
	const label = tab?.label ?? 'Where you stand';
	const tabLine =
		tabCount === 1
			? {text: label, bold: true}
			: spreadLine(
					{text: `◂ ${label} ▸`, surface: 'control', bold: true},
					{text: `${tabIndex + 1}/${tabCount}`, tone: 'muted'},
					pane.width,
				);

	return (
		<Frame keymap={keymap} status={user.getName()}>
			<SideMenu layout={layout} items={menuItems} selection={selection}>
				<Box flexDirection="column" rowGap={gap}>
					<Lines lines={[tabLine]} onClick={({column}) => cycleTab(column < 2 ? -1 : 1)} />
					{game && tab ? (
						<Ranking user={user} services={services} game={game} leaderboardKey={tab.leaderboardKey} area={bodyArea} />
					) : (
						<Overview standings={standings} pageIndex={tabIndex} area={bodyArea} />
					)}
					<Lines lines={noteLines} />
				</Box>
			</SideMenu>
		</Frame>
	);
}

export function createLeaderboardsPage(user: SessionUser, services: LeaderboardServices): Page {
	return {
		id: 'leaderboards',
		title: 'Leaderboards',
		logoText: 'BEST',
		summary: 'The best rounds on this server, for each game and level and for the daily puzzle.',
		instructions: [
			"A level's table holds each player's best round, and a daily puzzle's their first try. A win comes before a loss, then the better score, then the quicker win, then whoever got there first.",
			'A round does not count if it had a hint, or a chosen seed, board, list or clock, or was played in a room.',
			'Only players with an SSH key are listed, and guests get a different daily puzzle. To make a key, run ssh-keygen and connect again.',
		],
		load: async () => props => <LeaderboardsScreen {...props} user={user} services={services} />,
		createLinePage: environment => createLeaderboardsLinePage(user.id, services, getToday(environment)),
	};
}
