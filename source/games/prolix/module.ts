import {defineLegacyGame} from '../shared/legacy.tsx';
import {Review} from './review.tsx';
import {type Move, rules, type State, type View} from './rules.ts';
import {Screen} from './screen.tsx';

export const gameModule = defineLegacyGame<State, Move, View>({rules, PlayScreen: Screen, ReviewScreen: Review});
