import {defineLegacyGame} from '../shared/legacy.tsx';
import {Review} from './review.tsx';
import {rules} from './rules.ts';
import {Screen} from './screen.tsx';
import type {Move, State, View} from './state.ts';

export const gameModule = defineLegacyGame<State, Move, View>({rules, PlayScreen: Screen, ReviewScreen: Review});
