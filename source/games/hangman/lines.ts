import {defineLetterGuessingLines} from '../shared/letter-guessing/lines.ts';
import {rules} from './rules.ts';

export const lineGame = defineLetterGuessingLines(rules, {hasPlainText: false});
