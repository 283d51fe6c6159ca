import type {ReactNode} from 'react';
import type {Dictionary} from '../dictionary/dictionary.ts';
import type {MatchSnapshot} from '../engine/match-client.ts';
import type {Json, MoveResult, Rules} from '../engine/rules.ts';
import type {Button} from './components/buttons.tsx';

export type PlayScreenProps<View = unknown, Move = unknown> = MatchSnapshot<View> & {
	sendMove(move: Move): MoveResult;
	/** The buttons that leave the round. The pause menu has them too. */
	exitButtons: Button[];
};

export type ReviewScreenProps<View = unknown> = MatchSnapshot<View> & {dictionary: Dictionary};

/** A game's rules and screens, loaded when it is played. Its types are erased, so the app handles every game alike. */
export type GameModule = {
	rules: Rules;
	PlayScreen(props: PlayScreenProps): ReactNode;
	ReviewScreen(props: ReviewScreenProps): ReactNode;
};

/** Checks that the screens accept the rules' `View` and send the rules' `Move`, and then erases those types. */
export function defineGame<Puzzle extends Json, State, Move, Action extends Json, View>(gameModule: {
	rules: Rules<Puzzle, State, Move, Action, View>;
	PlayScreen: (props: PlayScreenProps<NoInfer<View>, NoInfer<Move>>) => ReactNode;
	ReviewScreen: (props: ReviewScreenProps<NoInfer<View>>) => ReactNode;
}): GameModule {
	return gameModule as GameModule;
}
