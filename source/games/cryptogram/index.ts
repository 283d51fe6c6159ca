import type {GameDefinition} from '../../engine/game-definition.ts';
import {maxTextLength, parseText} from './text.ts';

const ownPuzzleDescription = 'Your own cryptogram, whatever the level.';

export const cryptogram: GameDefinition = {
	id: 'cryptogram',
	title: 'Cryptogram',
	summary: 'Crack a quotation in which every letter stands for another.',
	picture: {tiles: ['XQZZM', 'HELL_', 'KMBZT', '___L_'], states: ['ddddd', 'nnsse', 'ddddd', 'eeese']},
	instructions: [
		'Each letter of a quotation has been swapped for another, and none stands for itself. Filling a letter fills all its places. Start with short words and frequent letters: in English those are E, T, A, O, I and N.',
		'A letter used for two others is a clash. Any letter that is not given can be changed or undone at no cost, and there is no time limit. Once all are filled, you are told how many are wrong. Your record is your fastest solve. A hint gives one letter, and keeps the round off the leaderboards.',
		'Easy has 70 characters or more, Medium 55 or more, and Hard fewer than 70. At most a third of the different letters are given. The author, or the clue from a list, shows from the start except on Hard, where only a text of under 30 characters has it.',
		`To work on a cryptogram from a newspaper, set Puzzle to Your own, and paste or type up to ${maxTextLength} characters. Its answer is not known, so it has no hints and sets no record: your words are checked against the dictionary, and you say when it is finished.`,
	],
	controls:
		'Move with the arrows and type a letter to fill all its places. A hint fills the letter under the cursor. A clash is marked with !. Letters that are given are green, or without colour in brackets or underlined.',
	describeLevels: ({puzzle}) =>
		puzzle === 'paste'
			? {easy: ownPuzzleDescription, medium: ownPuzzleDescription, hard: ownPuzzleDescription}
			: {
					easy: 'A long quotation, with 5 letters given and 5 hints.',
					medium: 'Its author and 2 letters are given, with 3 hints.',
					hard: 'A short quotation, with nothing given and 1 hint.',
				},
	options: [
		{
			kind: 'choice',
			name: 'puzzle',
			label: 'Puzzle',
			help: 'Solve a quotation (the default), or paste or type a cryptogram of your own',
			choices: [
				{value: 'quotation', label: 'Quotation', hint: 'A quotation or a proverb, or an entry from a list.'},
				{value: 'paste', label: 'Your own', hint: 'Paste or type one from a newspaper. It sets no record.'},
			],
			hasOwnRecords: true,
		},
	],
	score: {unit: 'seconds', singularUnit: 'second', best: 'lowest'},
	dailyOptions: {},
	lists: {
		describeRequirement: () => `text in the letters A to Z, of up to ${maxTextLength} characters`,
		acceptsEntry: text => parseText(text).ok,
	},
};
