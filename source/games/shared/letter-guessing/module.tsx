import {defineGame, type GameModule} from '../../../ui/game-module.ts';
import type {LetterGuessingUi} from './drawing.tsx';
import {GuessScreen} from './guess-screen.tsx';
import {RaceReviewScreen} from './race-review-screen.tsx';
import {ReviewScreen} from './review-screen.tsx';
import type {createRules} from './rules.ts';
import {SetterScreen} from './setter-screen.tsx';
import {RaceProgressScreen, WaitingScreen} from './waiting-screen.tsx';

export function defineLetterGuessingGame(rules: ReturnType<typeof createRules>, ui: LetterGuessingUi): GameModule {
	return defineGame({
		rules,
		PlayScreen(props) {
			const {board, setterSeat, isRace} = props.view;
			if (board) return <GuessScreen {...props} ui={ui} board={board} />;
			if (isRace) return <RaceProgressScreen {...props} />;
			const isSetter = setterSeat !== undefined && setterSeat === props.seat;
			return isSetter ? <SetterScreen {...props} /> : <WaitingScreen {...props} ui={ui} />;
		},
		ReviewScreen: props => (props.view.isRace ? <RaceReviewScreen {...props} /> : <ReviewScreen {...props} ui={ui} />),
	});
}
