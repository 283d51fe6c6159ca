import {formatCount} from '../../utils/format.ts';
import {formatUpperCase} from '../../utils/text.ts';
import {countMarks, getMarkPattern, type Mark, sortPattern} from '../shared/word-race/marks.ts';
import {createRaceRules} from '../shared/word-race/rules.ts';
import type {RaceVariant} from '../shared/word-race/variant.ts';
import {isValidSecret, maxGuesses} from './constants.ts';

/** Formats `marks` as in "1 bull and 2 cows". */
export const formatBullsAndCows = (marks: readonly Mark[]): string =>
	`${formatCount(countMarks(marks, 'right'), 'bull')} and ${formatCount(countMarks(marks, 'close'), 'cow')}`;

export const variant: RaceVariant = {
	getAnswers: (level, dictionary) =>
		(level === 'hard' ? dictionary.getAnswers() : dictionary.getEverydayAnswers()).filter(word =>
			isValidSecret(word, level),
		),
	maxGuesses,
	roomSeconds: 480,
	// Sorted marks do not reveal which letters matched.
	getPattern: (word, secret) => sortPattern(getMarkPattern(word, secret)),
	formatShareMarks: guesses => ` ${guesses.map(({marks}) => countMarks(marks, 'right')).join('-')}`,
	describeConflict: (_, [{word, marks}]) => `This ignored ${formatUpperCase(word)}'s ${formatBullsAndCows(marks)}.`,
	guessGrowth: 0.05,
};

export const rules = createRaceRules(variant);
