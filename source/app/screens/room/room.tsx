import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {RoomMembership, RoomSnapshot} from '../../../engine/room.ts';
import {Frame} from '../../../ui/components/frame.tsx';
import {Lines} from '../../../ui/components/lines.tsx';
import {TileGrid, type TileSpec} from '../../../ui/components/tile-grid.tsx';
import {useSecondsLeft} from '../../../ui/components/timer.tsx';
import {useExternalStore} from '../../../ui/hooks/use-external-store.ts';
import {useLayout} from '../../../ui/hooks/use-layout.ts';
import {type Line, wrapLines} from '../../../ui/line.ts';
import {wrapText} from '../../../ui/text-layout.ts';
import {fitTiles} from '../../../ui/tile-layout.ts';
import {formatList} from '../../../utils/format.ts';
import type {RoomPhase} from '../../machine/events.ts';
import {formatTitle, getHelpParagraphs} from '../game-text.ts';
import {ScreenShell} from '../screen-shell.tsx';
import {WaitingScreen} from './approval.tsx';
import {LiveRound} from './live-round.tsx';
import {Lobby} from './lobby.tsx';
import {appendApplicantCount} from './messages.ts';
import {RoomReview} from './room-review.tsx';

/** One tile for each second of `secondCount`, counting down. The tile of `secondsLeft` is highlighted. */
function createCountdownTiles(secondCount: number, secondsLeft: number): TileSpec[] {
	return Array.from({length: secondCount}, (_, index) => {
		const second = secondCount - index;
		if (second < secondsLeft) return {text: '', state: 'empty'};
		return {text: String(second), state: second === secondsLeft ? 'head' : 'absent'};
	});
}

function Countdown({room: {config, code, countdown, members, reportNotice}}: {room: RoomSnapshot}): ReactNode {
	const area = useLayout();
	const secondsLeft = Math.max(1, useSecondsLeft(countdown));
	const tiles = createCountdownTiles(Math.ceil((countdown?.durationMs ?? 0) / 1000), secondsLeft);
	const width = Math.min(area.width, 60);
	const names = members.filter(({isAway}) => !isAway).map(({name}) => name);
	const lines: Line[] = [
		...wrapText(formatList(names, 'and'), width, 2),
		// A spectator reaches a rematch without seeing the lobby.
		...wrapLines({text: reportNotice, tone: 'muted'}, width, 2),
		'',
		...wrapLines({text: config.game.summary, tone: 'muted'}, width, 3),
	];
	const {size} = fitTiles({...area, height: area.height - lines.length - 3}, tiles.length, 1);
	return (
		<ScreenShell title={formatTitle(config)} status={`Room ${code}`} help={getHelpParagraphs(config)}>
			<Frame keymap={[]}>
				<Box flexDirection="column" alignItems="center" rowGap={1}>
					<Lines lines={[{text: 'Get ready!', bold: true}]} />
					<TileGrid tiles={[tiles]} size={size} />
					<Lines lines={lines} width={width} align="center" />
				</Box>
			</Frame>
		</ScreenShell>
	);
}

export function Room({membership, phase}: {membership: RoomMembership; phase: RoomPhase}): ReactNode {
	const room = useExternalStore(membership);
	const {round} = room;
	if (phase === 'waiting') return <WaitingScreen room={room} />;
	if (phase === 'countdown') return <Countdown room={room} />;
	if (phase === 'lobby' || !round) return <Lobby key={String(room.isHost)} membership={membership} room={room} />;
	if (phase === 'review') return <RoomReview membership={membership} room={room} round={round} />;
	const {config, client} = round;
	const isSpectator = client.getSnapshot().seat === undefined;
	const title = isSpectator ? `Watching: you play next · ${config.game.title}` : formatTitle(config);
	return (
		<LiveRound
			{...round}
			title={appendApplicantCount(title, room)}
			status={`Room ${room.code}`}
			isMenuOpen={phase === 'menu'}
			onStop={room.isHost ? membership.stopRound : undefined}
		/>
	);
}
