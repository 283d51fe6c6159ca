import {defineLetterGuessingGame} from '../shared/letter-guessing/module.tsx';
import {rules} from './rules.ts';
import {getScarecrowSprites} from './scarecrow.ts';

export const gameModule = defineLetterGuessingGame(rules, {
	getSprites: getScarecrowSprites,
	blankText: '_',
	hasPlainText: false,
});
