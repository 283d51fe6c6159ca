import {Box} from 'ink';
import {type ReactNode, useMemo, useState} from 'react';
import {BigText} from '../../../ui/components/big-text.tsx';
import {Frame} from '../../../ui/components/frame.tsx';
import {Lines} from '../../../ui/components/lines.tsx';
import {fitSideMenu, SideMenu} from '../../../ui/components/side-menu.tsx';
import {createTiles, TilePhrase} from '../../../ui/components/tile-grid.tsx';
import {type Area, useLayout} from '../../../ui/hooks/use-layout.ts';
import {useSelection} from '../../../ui/hooks/use-selection.ts';
import type {Keymap} from '../../../ui/keymap.ts';
import {fitLine, wrapLines} from '../../../ui/line.ts';
import {formatCount} from '../../../utils/format.ts';
import type {AppEnvironment} from '../../environment.ts';
import {useCopy} from '../daily/share-screen.tsx';
import {useToday} from '../use-today.ts';
import {createStatisticsPanels, dailyPanelId, type Figure, type Panel} from './panels.ts';
import {createStatisticsReport} from './report.ts';
import {formatSectionPages} from './section-layout.ts';

const maxContentSize = {width: 160, height: 50};
/** The heights of `BigText`, largest first, with the columns that a digit takes and the pane height that each needs. */
const figureSizes = [
	{height: 6, digitWidth: 12, minPaneHeight: 44},
	{height: 3, digitWidth: 6, minPaneHeight: 26},
	{height: 1, digitWidth: 1, minPaneHeight: 0},
];

type FigureLayout = {height: number; widths: number[]};

/** The largest digits at which `figures` fit one row of `pane`, with the spare columns shared equally. */
function fitFigures(figures: Figure[], pane: Area): FigureLayout {
	const layouts = figureSizes.map(({height, digitWidth, minPaneHeight}) => {
		const minWidths = figures.map(({label, value}) => Math.max(label.length, String(value).length * digitWidth));
		const padding = Math.floor(minWidths.reduce((spare, width) => spare - width, pane.width) / figures.length);
		const fits = height === 1 || (pane.hasBlockText && pane.height >= minPaneHeight && padding >= 4);
		return fits ? {height, widths: minWidths.map(width => width + padding)} : undefined;
	});
	return layouts.find(Boolean) as FigureLayout;
}

function Figures({figures, layout: {height, widths}}: {figures: Figure[]; layout: FigureLayout}): ReactNode {
	const labels = figures.map(({label}, index) => fitLine({text: label, tone: 'muted'}, widths[index] ?? 0));
	return (
		<Box flexDirection="column">
			<Box>
				{figures.map(({label, value}, index) => (
					<BigText key={label} text={String(value)} width={widths[index] ?? 0} height={height} tone="accent" />
				))}
			</Box>
			<Lines lines={[labels]} />
		</Box>
	);
}

function UnplayedGame({title, area}: {title: string; area: Area}): ReactNode {
	const text = `No rounds of ${title} yet. Play one, and your trend and personal bests start here.`;
	const lines = wrapLines({text, tone: 'muted'}, Math.min(area.width, 50));
	return (
		<Box height={area.height} flexDirection="column" justifyContent="center" rowGap={1}>
			<TilePhrase tiles={createTiles('PLAY')} area={{...area, height: Math.min(10, Math.floor(area.height / 4))}} />
			<Lines lines={lines} width={area.width} align="center" />
		</Box>
	);
}

/** A menu of the games, and the selected one's figures above its charts and tables, in as many pages as they need. */
export function Statistics({environment}: {environment: AppEnvironment}): ReactNode {
	const {profile} = environment;
	const today = useToday(environment);
	const report = useMemo(() => createStatisticsReport(profile.results, today), [profile, today]);
	const panels = useMemo(() => createStatisticsPanels(report), [report]);
	const selection = useSelection(panels.length, {
		hintText: 'choose',
		initialIndex: panels.findIndex(({id}) => id === profile.getSettings().lastGame),
	});
	const {id, title, figures, sections} = panels[selection.index] as Panel;
	const layout = fitSideMenu(useLayout(), panels.length, maxContentSize);
	const {pane} = layout;
	const figureLayout = fitFigures(figures, pane);
	const pageHeight = pane.height - figureLayout.height - 2;
	const pages = useMemo(() => formatSectionPages(sections, pane.width, pageHeight), [sections, pane.width, pageHeight]);
	const [paging, setPaging] = useState({id, pageIndex: 0});
	const pageIndex = paging.id === id ? Math.min(paging.pageIndex, pages.length - 1) : 0;
	const changePage = (step: number): void =>
		setPaging({id, pageIndex: (pageIndex + step + pages.length) % pages.length});
	const copyState = useCopy(id === dailyPanelId ? report.daily.shares.join('\n') : '');
	const isCopyable = copyState.text !== '';
	const keymap: Keymap = [
		selection.binding,
		{...copyState.binding, hint: ['c', copyState.isCopied ? 'copied' : 'copy']},
		pages.length > 1 && {
			keys: ['right', 'left', 'space'],
			hint: ['←→', `page ${pageIndex + 1}/${pages.length}`],
			handler: key => changePage(key === 'left' ? -1 : 1),
		},
	];
	// `lost` is shown because rounds that are only scored would otherwise be read as losses.
	const status = `${formatCount(report.played, 'round')}, ${report.won} won, ${report.lost} lost`;

	return (
		<Frame status={pane.width >= 44 ? status : undefined} keymap={keymap} isCopyable={isCopyable}>
			<SideMenu layout={layout} items={panels} selection={selection}>
				{pages[pageIndex] ? (
					<Box flexDirection="column" rowGap={1}>
						<Figures figures={figures} layout={figureLayout} />
						<Lines lines={pages[pageIndex]} width={pane.width} height={pageHeight} onClick={() => changePage(1)} />
					</Box>
				) : (
					<UnplayedGame title={title} area={pane} />
				)}
			</SideMenu>
		</Frame>
	);
}
