import type {ReactNode} from 'react';
import type {ReviewScreenProps} from '../../ui/game-module.ts';
import {useLayout} from '../../ui/hooks/use-layout.ts';
import {markGuess} from '../shared/word-race/marks.ts';
import {RaceReviewScreen, reviewWidths} from '../shared/word-race/review-screen.tsx';
import type {RaceView} from '../shared/word-race/view.ts';
import {Board, type GetMark, getBoardLayout} from './board.tsx';

/** Reveals which letters of each guess were the bulls and the cows. */
export function ReviewScreen(props: ReviewScreenProps<RaceView>): ReactNode {
	const {view} = props;
	const {gap, width, height} = getBoardLayout(view, useLayout().height);
	const getMark: GetMark = (word, index) => markGuess(word, view.review?.secret ?? '')[index];
	return (
		<RaceReviewScreen
			{...props}
			board={{
				width: width + reviewWidths.note + 2,
				height,
				render: (guesses, notes) => <Board view={view} gap={gap} guesses={guesses} getMark={getMark} notes={notes} />,
			}}
		/>
	);
}
