import {defineGame} from '../../ui/game-module.ts';
import {PlayScreen} from './play-screen.tsx';
import {ReviewScreen} from './review-screen.tsx';
import {rules} from './rules.ts';

export const gameModule = defineGame({rules, PlayScreen, ReviewScreen});
