import {defineLegacyGame} from '../shared/legacy.tsx';
import type {RaceMove, RaceState} from '../shared/word-race/rules.ts';
import type {RaceView} from '../shared/word-race/view.ts';
import {Review} from './review.tsx';
import {rules} from './rules.ts';
import {Screen} from './screen.tsx';

export const gameModule = defineLegacyGame<RaceState, RaceMove, RaceView>({
	rules,
	PlayScreen: Screen,
	ReviewScreen: Review,
});
