import {formatUpperCase} from '../../utils/text.ts';
import {defineRaceLines} from '../shared/word-race/lines.ts';
import type {Mark} from '../shared/word-race/marks.ts';
import {rules, variant} from './rules.ts';

const markNames: Record<Mark, string> = {right: 'correct', close: 'elsewhere', wrong: 'absent'};

export const lineGame = defineRaceLines(rules, {
	variant,
	usage: 'Type a word. Each letter is correct (in the right place), elsewhere in the word, or absent.',
	describeGuess: ({word, marks}) =>
		`${marks.map((mark, index) => `${formatUpperCase(word.charAt(index))} ${markNames[mark]}`).join(', ')}.`,
});
