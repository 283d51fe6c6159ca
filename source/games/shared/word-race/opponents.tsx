import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import {getPlayerName, type Player, type ViewerSeat} from '../../../engine/rules.ts';
import {Lines} from '../../../ui/components/lines.tsx';
import {Roster} from '../../../ui/components/roster.tsx';
import type {Area} from '../../../ui/hooks/use-layout.ts';
import {type Line, spreadLine} from '../../../ui/line.ts';
import {rankScores} from '../ranking.ts';
import {Board, formatMarkSymbols, markSurfaces, padTiles} from './board.tsx';
import {fitBoard, selectCheapest} from './layout.ts';
import {countMarks, isSolved} from './marks.ts';
import type {RaceView} from './view.ts';

type OpponentListProps = {view: RaceView; seat: ViewerSeat; players: readonly Player[]; width: number; height: number};

/** The width of the pointer, a typical name and the guess count. */
const reservedWidth = 21;
const cardGap = 4;

function formatGuessCount({progress, maxGuesses}: RaceView, seat: number): Line {
	const guesses = progress[seat] ?? [];
	const count = String(guesses.length).padStart(String(maxGuesses).length);
	if (isSolved(guesses)) return {text: `✓${count}`, tone: 'good', bold: true};
	return guesses.length === maxGuesses ? {text: `✗${count}`, tone: 'bad'} : ` ${count}`;
}

/** Lists the other seats, closest to the secret first, each with as many recent guesses as fit in `width`. */
export const OpponentList = memo(function OpponentList(props: OpponentListProps): ReactNode {
	const {view, seat, players, width, height} = props;
	const {progress, wordLength, maxGuesses} = view;
	const visibleGuessCount = Math.min(maxGuesses, Math.max(1, Math.floor((width - reservedWidth) / (wordLength + 1))));
	const progressScores = progress.map(guesses => {
		const scores = guesses.map(({marks}) => 2 * countMarks(marks, 'right') + countMarks(marks, 'close'));
		return Math.max(0, ...scores) - guesses.length / (maxGuesses + 1);
	});
	const rows = rankScores(progressScores)
		.filter(opponent => opponent.seat !== seat)
		.map(opponent => {
			const guesses = progress[opponent.seat]?.slice(-visibleGuessCount) ?? [];
			const padding = ' '.repeat((visibleGuessCount - guesses.length) * (wordLength + 1));
			const markLines = guesses.map(({marks}) => [formatMarkSymbols(marks), ' ']);
			return {
				name: getPlayerName(players, opponent.seat),
				detail: [markLines, padding, formatGuessCount(view, opponent.seat)],
			};
		});
	return <Roster rows={rows} width={width} height={height} />;
});

type SpectatorBoardsProps = {view: RaceView; players: readonly Player[]; area: Area};

/** Every player's board without its letters, or an `OpponentList` if the boards do not fit `area`. */
export function SpectatorBoards({view, players, area}: SpectatorBoardsProps): ReactNode {
	const {progress, wordLength, maxGuesses} = view;
	const shape = {wordLength, countLength: 0, rowCount: maxGuesses};
	const layouts = players.map((_, index) => {
		const columnCount = index + 1;
		const width = Math.floor((area.width + cardGap) / columnCount) - cardGap;
		// Each board has a row for the name, and a blank row below it.
		const height = Math.floor((area.height + 1) / Math.ceil(players.length / columnCount)) - 2;
		return {...fitBoard({...area, width, height}, shape), columnCount};
	});
	const layout = selectCheapest(layouts);
	if (!layout.isComplete) {
		const width = Math.min(area.width, reservedWidth + 8 + maxGuesses * (wordLength + 1));
		const height = Math.min(area.height, players.length);
		return <OpponentList view={view} seat={undefined} players={players} width={width} height={height} />;
	}

	function renderCard({name}: Player, seat: number): ReactNode {
		const rows = Array.from({length: maxGuesses}, (_, row) =>
			padTiles(progress[seat]?.[row]?.marks.map(mark => ({text: ' ', state: markSurfaces[mark]})) ?? [], wordLength),
		);
		return (
			<Box key={seat} flexDirection="column">
				<Lines lines={[spreadLine({text: name, bold: true}, formatGuessCount(view, seat), layout.width)]} />
				<Board rows={rows} wordLength={wordLength} layout={layout} />
			</Box>
		);
	}

	const width = layout.columnCount * (layout.width + cardGap) - cardGap;
	return (
		<Box width={width} flexWrap="wrap" justifyContent="center" columnGap={cardGap} rowGap={1}>
			{players.map(renderCard)}
		</Box>
	);
}
