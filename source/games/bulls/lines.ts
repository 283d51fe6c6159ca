import {defineRaceLines} from '../shared/word-race/lines.ts';
import {formatBullsAndCows, rules, variant} from './rules.ts';

export const lineGame = defineRaceLines(rules, {
	variant,
	usage: 'Type a word. A bull is a letter in the right place, and a cow is one elsewhere in the word.',
	describeGuess: ({marks}) => `${formatBullsAndCows(marks)}.`,
});
