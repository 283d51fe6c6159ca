import type {ReactNode} from 'react';
import type {TileSpec} from '../../../ui/components/tile-grid.tsx';
import type {Keymap} from '../../../ui/keymap.ts';
import {useApp} from '../../app-context.ts';
import {type DailyPuzzle, getDailyPuzzles, joinShareTexts} from '../../daily.ts';
import {formatStreak} from '../game-text.ts';
import {useTimeUntilTomorrow, useToday} from '../use-today.ts';
import {ShareScreen, useCopy} from './share-screen.tsx';

function createPuzzleTile({game, result}: DailyPuzzle): TileSpec {
	return {text: game.title.charAt(0), state: !result ? 'empty' : result.won === false ? 'wrong' : 'correct'};
}

/** A day's results as one text to copy, and for today the time until the next puzzles. */
export function DaySummary({date, keymap}: {date: string; keymap: Keymap}): ReactNode {
	const {environment} = useApp();
	const today = useToday(environment);
	const timeText = useTimeUntilTomorrow(environment);
	const puzzles = getDailyPuzzles(environment, date);
	const copyState = useCopy(joinShareTexts(puzzles));
	const finishedCount = puzzles.filter(({result}) => result).length;
	const countText = `${finishedCount} of ${puzzles.length}`;
	const streak = environment.profile.results.getDailyStreak(today);
	const todayText = `${streak > 0 ? ` ${formatStreak(streak)}.` : ''} New puzzles in ${timeText}.`;
	return (
		<ShareScreen
			status={date}
			headline={finishedCount === puzzles.length ? 'All done' : countText}
			detail={`Finished ${countText}.${date === today ? todayText : ''}`}
			tiles={puzzles.map(createPuzzleTile)}
			copyState={copyState}
			keymap={keymap}
		/>
	);
}
