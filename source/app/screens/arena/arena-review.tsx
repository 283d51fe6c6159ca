import {Box} from 'ink';
import {type ReactNode, useMemo, useState} from 'react';
import type {ArenaMembership, ArenaSnapshot, DayBestRow} from '../../../engine/arena.ts';
import type {Countdown} from '../../../engine/clock.ts';
import {getLoadedGameModule} from '../../../games/index.ts';
import {Buttons, useButtons} from '../../../ui/components/buttons.tsx';
import {Frame} from '../../../ui/components/frame.tsx';
import {Lines} from '../../../ui/components/lines.tsx';
import {createTiles, TileGrid} from '../../../ui/components/tile-grid.tsx';
import {useSecondsLeft} from '../../../ui/components/timer.tsx';
import {useLayout} from '../../../ui/hooks/use-layout.ts';
import {formatTable, type Line, styleLine} from '../../../ui/line.ts';
import {fitTiles} from '../../../ui/tile-layout.ts';
import {useApp} from '../../app-context.ts';
import {formatTitle, getHelpParagraphs} from '../game-text.ts';
import {emptyDayBestText} from '../room/messages.ts';
import {createBackBinding, createCooldownBinding, ScreenShell} from '../screen-shell.tsx';

const logoTiles = createTiles('TODAY', 'selected');
const maxTableWidth = 50;

function formatDayBest(rows: DayBestRow[], width: number): Line[] {
	if (rows.length === 0) return [{text: emptyDayBestText, tone: 'muted'}];
	const cells = rows.map(({rank, name, word, score, isYou}) =>
		[`${rank}.`, isYou ? `${name} (you)` : name, word.toUpperCase(), String(score)].map(text =>
			isYou ? styleLine(text, {tone: 'accent', bold: true}) : text,
		),
	);
	return formatTable(
		[{align: 'right'}, {title: 'Player'}, {title: 'Best word'}, {title: 'Score', align: 'right'}],
		cells,
		width,
	);
}

function DayBest({rows}: {rows: DayBestRow[]}): ReactNode {
	const area = useLayout();
	const width = Math.min(area.width, maxTableWidth);
	const lines = formatDayBest(rows, width);
	const logoHeight = Math.min(10, area.height - lines.length - 4);
	const gap = Number(logoHeight > 0);
	const {size} = fitTiles({...area, height: logoHeight}, logoTiles.length, 1);
	return (
		<Frame keymap={[]}>
			<Box flexDirection="column" alignItems="center" rowGap={gap} paddingBottom={gap}>
				{logoHeight > 0 && <TileGrid tiles={[logoTiles]} size={size} />}
				<Lines lines={[{text: "Today's best rounds", bold: true}]} />
				<Lines lines={lines} width={width} align="center" />
			</Box>
		</Frame>
	);
}

/** A component of its own, so that a tick does not re-render the review. */
function NextRound({countdown, leader}: {countdown: Countdown | undefined; leader: DayBestRow | undefined}): ReactNode {
	const {width} = useLayout();
	const seconds = String(useSecondsLeft(countdown)).padStart(2);
	const line: Line = [
		{text: `Next round in ${seconds}`, tone: 'accent', bold: true},
		leader !== undefined && width >= 60 && {text: ` · Best today: ${leader.name}, ${leader.score}`, tone: 'muted'},
	];
	return <Lines lines={[line]} width={width} align="center" />;
}

export function ArenaReview({membership, snapshot}: {membership: ArenaMembership; snapshot: ArenaSnapshot}): ReactNode {
	const {environment, send, isInputCooldown} = useApp();
	const {config} = membership;
	const [isDayBestShown, setIsDayBestShown] = useState(false);
	const dayBestRows = useMemo(() => membership.getDayBest(), [membership]);
	const matchSnapshot = snapshot.client.getSnapshot();
	const {ReviewScreen} = getLoadedGameModule(config.game);
	function toggleDayBest(): void {
		if (!isInputCooldown) setIsDayBestShown(!isDayBestShown);
	}
	const buttonRow = useButtons(
		[
			{label: isDayBestShown ? 'Results' : "Today's best", onPress: toggleDayBest},
			{label: 'Leave', onPress: () => send({type: 'goBack'})},
		],
		0,
	);
	const node = (
		<>
			<NextRound countdown={snapshot.nextRoundCountdown} leader={dayBestRows[0]} />
			<Buttons {...buttonRow} />
		</>
	);
	return (
		<ScreenShell
			title={formatTitle(config)}
			help={getHelpParagraphs(config)}
			keymap={[
				...buttonRow.keymap,
				isDayBestShown
					? {keys: ['escape'], hint: ['Esc', 'results'], handler: toggleDayBest}
					: createBackBinding(send, 'leave'),
				createCooldownBinding(send),
			]}
			below={{node, rows: 2}}
		>
			{isDayBestShown ? (
				<DayBest rows={dayBestRows} />
			) : (
				<ReviewScreen {...matchSnapshot} dictionary={environment.getDictionary(matchSnapshot.language.code)} />
			)}
		</ScreenShell>
	);
}
