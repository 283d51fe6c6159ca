import {defineLetterGuessingGame} from '../shared/letter-guessing/module.tsx';
import {getBalloonSprites} from './balloon.ts';
import {rules} from './rules.ts';

export const gameModule = defineLetterGuessingGame(rules, {
	getSprites: getBalloonSprites,
	blankText: '?',
	hasPlainText: true,
});
