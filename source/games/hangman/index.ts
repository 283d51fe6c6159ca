import type {GameDefinition} from '../../engine/game-definition.ts';
import {languageOption} from '../../engine/language-option.ts';
import {createSwitchOption} from '../../engine/options.ts';
import {createListRequirement} from '../shared/hidden-phrase/secret.ts';
import {createModeOption, formatRoomInstructions, getMaxPlayers} from '../shared/letter-guessing/room-options.ts';

export const lives = 7;
export const maxLength = 60;
export const raceSecretCount = 5;
/** The language of the built-in themes, which give Easy its categories. */
export const themeLanguageCode = 'en';

const evilOption = createSwitchOption(
	{
		name: 'evil',
		label: 'Evil',
		help: 'The computer keeps changing its word, but never lies',
		hasOwnRecords: true,
		only: 'outside a room',
	},
	{
		off: 'The computer picks a word and sticks to it.',
		on: 'The computer keeps changing its word, true to every answer it gave.',
	},
);

export const hangman: GameDefinition = {
	id: 'hangman',
	title: 'Hangman',
	summary: 'Guess the word one letter at a time. You have seven lives.',
	picture: {
		art: [
			'....ppppp....',
			'..ppppppppp..',
			'....nxnxn....',
			'....nnnnn....',
			'.....nnn.....',
			'psssssssssssp',
			'p...sssss...p',
			'....ssass....',
			'....p.a.p....',
			'..ccccccccc..',
		],
		tiles: ['W_RD_'],
		states: ['nenne'],
	},
	instructions: [
		`Guess the word one letter at a time. A right letter fills all its places, and a wrong one costs one of your ${lives} lives. A repeat, a digit or a symbol costs nothing.`,
		`A solved word scores 10 points, less 1 for each miss. A list's entries can have up to ${maxLength} characters, and its clues are shown on every level.`,
		'Evil: the computer changes its word after each guess to dodge you, but stays true to every answer and clue it has given.',
		formatRoomInstructions('word', raceSecretCount),
	],
	controls: 'Type a letter, pick it with the arrows and Enter, or click it.',
	describeLevels: ({language = themeLanguageCode}) => ({
		easy: `Common letters, ${language === themeLanguageCode ? 'a category, and a clue' : 'and the meaning'} at 3 lives.`,
		medium: 'Everyday words with a mix of letters, and no clue.',
		hard: 'Words that dodge the letters you would try first.',
	}),
	options: [evilOption, createModeOption('word'), languageOption],
	score: {unit: 'points', singularUnit: 'point', best: 'highest'},
	dailyOptions: {},
	lists: createListRequirement(maxLength),
	getMaxPlayers,
};
