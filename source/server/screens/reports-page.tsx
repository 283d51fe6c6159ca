import {Box} from 'ink';
import {type ReactNode, useMemo, useState} from 'react';
import type {Page} from '../../app/environment.ts';
import {findGame} from '../../games/index.ts';
import {formatProgressBar} from '../../ui/charts.ts';
import {Frame} from '../../ui/components/frame.tsx';
import {Lines} from '../../ui/components/lines.tsx';
import {ScrollBox, useScroll} from '../../ui/components/list.tsx';
import {createErrorMessage, Message, type StatusMessage} from '../../ui/components/message.tsx';
import {fitSideMenu, SideMenu} from '../../ui/components/side-menu.tsx';
import {createTiles, TilePhrase} from '../../ui/components/tile-grid.tsx';
import {useLayout} from '../../ui/hooks/use-layout.ts';
import {useSelection} from '../../ui/hooks/use-selection.ts';
import type {Keymap} from '../../ui/keymap.ts';
import {formatTable, type Line, measureLine, type TableColumn, wrapLines} from '../../ui/line.ts';
import {wrapText} from '../../ui/text-layout.ts';
import {getLocalDate} from '../../utils/dates.ts';
import {capitalize, formatCount} from '../../utils/format.ts';
import {getErrorMessage} from '../../utils/result.ts';
import {getMissedWords, noKeyFailure, type Report, type ReportStore} from '../players/reports.ts';
import type {ServerContext} from '../server-context.ts';
import type {SessionUser} from '../sessions/session-user.ts';

export type ReportServices = Pick<ServerContext, 'reports' | 'sshCommand'>;

const maxContentSize = {width: 120, height: 48};
const maxProseWidth = 64;
const minBarWidth = 8;
const emptyText = 'No reports yet. Open a room with Play together, and each of its rounds appears here.';

const getGameTitle = ({game}: Report): string => findGame(game)?.title ?? game;

/** "2027-01-05 09:30", in the server's time zone. */
function formatTime({at}: Report): string {
	const time = new Date(at);
	return `${getLocalDate(time)} ${time.toTimeString().slice(0, 5)}`;
}

/** Spare columns hold a bar for each player's share of correct words. */
function formatPlayers({players, game}: Report, width: number): Line[] {
	const hasWords = players.some(({correct, missed}) => correct.length + missed.length > 0);
	const unit = findGame(game)?.score.unit ?? 'score';
	const columns: TableColumn[] = [
		{title: 'Player'},
		{title: capitalize(unit), align: 'right'},
		...(hasWords ? [{title: 'Missed', align: 'right'} as const] : []),
		{},
	];
	const sortedPlayers = players.toSorted((a, b) => a.name.localeCompare(b.name, 'en', {numeric: true}));
	const rows = sortedPlayers.map(({name, score, won, correct, missed}): Line[] => [
		name,
		{text: String(score ?? '-'), bold: true},
		...(hasWords ? [`${missed.length} of ${correct.length + missed.length}`] : []),
		won === true && {text: 'won', tone: 'good'},
	]);
	const [titles, ...lines] = formatTable(columns, rows, width);
	const barWidth = width - measureLine(titles) - 2;
	const bars = sortedPlayers.map(({correct, missed}): Line => {
		const wordCount = correct.length + missed.length;
		return (
			wordCount > 0 &&
			barWidth >= minBarWidth && ['  ', formatProgressBar(correct.length / wordCount, barWidth, 'good')]
		);
	});
	return [titles ?? '', ...lines.map((line, index) => [line, bars[index]])];
}

function formatReport(report: Report, width: number): Line[] {
	const title = [getGameTitle(report), capitalize(report.level), report.list].filter(Boolean).join(' · ');
	const missedLines = getMissedWords(report).flatMap(({word, names}): Line[] => [
		...wrapLines({text: word, tone: 'bad', bold: true}, width),
		...wrapText(names.join(', '), width - 2).map(text => `  ${text}`),
	]);
	return [
		{text: title, bold: true},
		{text: `${formatTime(report)} · Room ${report.room}`, tone: 'muted'},
		...(report.endedEarly ? [{text: 'Ended early', tone: 'close'} as const] : []),
		'',
		...formatPlayers(report, width),
		...(missedLines.length > 0 ? ['', {text: 'Who missed which word', tone: 'muted'} as const, ...missedLines] : []),
	];
}

function EmptyReports({text}: {text: string}): ReactNode {
	const area = useLayout();
	return (
		<Frame keymap={[]}>
			<Box flexDirection="column" alignItems="center" rowGap={1}>
				<TilePhrase tiles={createTiles('REPORTS')} area={{...area, height: Math.min(10, area.height >> 2)}} />
				<Lines lines={wrapText(text, Math.min(area.width, maxProseWidth))} align="center" />
			</Box>
		</Frame>
	);
}

function ReportsScreen({store, csvCommand}: {store: ReportStore; csvCommand: string}): ReactNode {
	const area = useLayout();
	const [loaded, setLoaded] = useState(store.read);
	const reports = useMemo(() => (loaded.ok ? loaded.value.reports.toReversed() : []), [loaded]);
	const items = useMemo(() => reports.map(each => ({title: formatTime(each), detail: each.room})), [reports]);
	const [isReportFocused, setReportFocused] = useState(false);
	/** The reports that the next `y` deletes. */
	const [pendingRemoval, setPendingRemoval] = useState<Report[]>();
	const [removalError, setRemovalError] = useState<string>();
	const gap = Number(area.height >= 18);
	const layout = fitSideMenu({...area, height: area.height - gap - 2}, reports.length, maxContentSize);
	const {pane} = layout;
	const selection = useSelection(reports.length, {hintText: 'round', pageSize: layout.menu.height});
	const report = reports[selection.index];
	const lines = useMemo(() => (report ? formatReport(report, pane.width - 2) : []), [report, pane.width]);
	const bannerHeight = pane.height >= 36 ? 9 : pane.height >= 24 ? 6 : 0;
	const scroll = useScroll(lines.length, pane.height - bannerHeight);
	const warning = removalError ?? (loaded.ok ? loaded.value.warning : loaded.error.message);
	if (!report) return <EmptyReports text={warning ?? emptyText} />;

	function removeReports(removedReports: Report[]): void {
		setRemovalError(getErrorMessage(store.remove(removedReports.map(({id}) => id))));
		setPendingRemoval(undefined);
		setLoaded(store.read());
	}

	function selectReport(index: number): void {
		selection.select(index);
		setPendingRemoval(undefined);
	}

	function getMessage(): StatusMessage {
		if (!pendingRemoval) return warning ? createErrorMessage(warning) : {text: `As CSV: ${csvCommand}`, tone: 'muted'};
		const subject = pendingRemoval.length > 1 ? `all ${pendingRemoval.length} reports` : 'this report';
		return {text: `Delete ${subject}? Press y to delete, or n to keep.`, tone: 'close'};
	}

	const scrollBinding = isReportFocused && scroll.binding;
	const keymap: Keymap = pendingRemoval
		? [
				{keys: ['y'], hint: ['y', 'delete'], handler: () => removeReports(pendingRemoval)},
				{keys: ['n', 'escape'], hint: ['n', 'keep'], handler: () => setPendingRemoval(undefined)},
			]
		: [
				scrollBinding || selection.binding,
				scroll.binding && {
					keys: ['tab', 'shift+tab', 'left', 'right', 'enter'],
					hint: ['Tab', isReportFocused ? 'rounds' : 'scroll'],
					handler: () => setReportFocused(!isReportFocused),
				},
				{keys: ['d', 'delete'], hint: ['d', 'delete'], handler: () => setPendingRemoval([report])},
				{keys: ['a'], hint: ['a', 'delete all'], handler: () => setPendingRemoval(reports)},
			];
	const width = layout.isStacked ? pane.width : layout.menu.width + layout.gap + pane.width;
	return (
		<Frame keymap={keymap} status={formatCount(reports.length, 'report')}>
			<Box height={gap} />
			<SideMenu layout={layout} items={items} selection={{...selection, select: selectReport}}>
				{bannerHeight > 0 && (
					<Box marginBottom={1}>
						<TilePhrase
							tiles={createTiles(getGameTitle(report).toUpperCase())}
							area={{...pane, height: bannerHeight - 1}}
							align="left"
						/>
					</Box>
				)}
				<ScrollBox scroll={scroll} width={pane.width}>
					<Lines lines={lines} width={pane.width - 2} />
				</ScrollBox>
			</SideMenu>
			<Box width={width} alignSelf="center">
				<Message message={getMessage()} rows={2} />
			</Box>
		</Frame>
	);
}

export function createReportsPage({id, hasKey}: SessionUser, {reports, sshCommand}: ReportServices): Page {
	// A pty would add carriage returns to the output.
	const csvCommand = `${sshCommand.replace(' -t', '')} reports`;
	return {
		id: 'reports',
		title: 'Reports',
		logoText: 'CLASS',
		summary: 'The rounds of the rooms that you opened: who played, their scores, and who missed which word.',
		instructions: [
			'Each round of a room that you opened is reported here, whoever was its host. Only your SSH key can read or delete these reports, and they count towards its storage limit.',
			`To get them for a spreadsheet, run: ${csvCommand} > reports.csv`,
		],
		load: async () => () =>
			hasKey ? (
				<ReportsScreen store={reports.openStore(id)} csvCommand={csvCommand} />
			) : (
				<EmptyReports text={noKeyFailure.error.message} />
			),
	};
}
