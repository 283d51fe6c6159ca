import type {GameDefinition} from '../../engine/game-definition.ts';
import {languageOption} from '../../engine/language-option.ts';
import {capitalize} from '../../utils/format.ts';
import {describeScriptProblem, foldSingleWord} from '../shared/alphabets/create-alphabet.ts';
import {isValidSecret, maxGuesses, wordLengths} from './constants.ts';

export const bulls: GameDefinition = {
	id: 'bulls',
	title: 'Bulls and Cows',
	summary: 'Work out a word from counts alone. You learn how many letters are right, but never which.',
	picture: {tiles: ['MILK 11', 'LAMP 13', 'PALM 40'], states: ['nnnn cp', 'nnnn cp', 'cccc ca']},
	instructions: [
		'Find a word that has no repeated letter. Each guess is told its bulls (right letter, right place) and its cows (right letter, wrong place), but not which letters they are. Against WORD, the guess DOOR is 1 bull and 2 cows. A guess that is not a word costs no try.',
		'On Easy, a hint gives a letter, twice at most; the round then stays off the leaderboards.',
		"A list supplies words of the level's length. Its clue shows at once on Easy, after seven guesses on Medium, and at the end on Hard.",
		"In a room, up to 30 players have the same word and eight minutes, and see each other's counts but not the letters. The fewest guesses win; of those who tie, the first to finish.",
	],
	controls:
		'On Easy, ! gives a hint. To keep notes, press / or choose Mark, then type or pick letters: once for out, twice for in, and again to clear. The letters of a guess that scores nothing are marked out for you.',
	describeLevels: () => ({
		easy: `An everyday word of four letters, in ${maxGuesses.easy} tries, with hints.`,
		medium: `An everyday word of five letters, in ${maxGuesses.medium} tries.`,
		hard: `Any familiar word of six letters, in ${maxGuesses.hard} tries.`,
	}),
	options: [languageOption],
	score: {unit: 'guesses', singularUnit: 'guess', best: 'lowest', hasDistribution: true},
	dailyOptions: {},
	lists: {
		describeRequirement: level => `${wordLengths[level]} different letters on ${capitalize(level)}`,
		acceptsEntry: (text, level, language) => isValidSecret(foldSingleWord(text, language) ?? '', level),
		describeProblem: describeScriptProblem,
	},
	getMaxPlayers: () => 30,
};
