import type {GameDefinition} from '../../engine/game-definition.ts';
import {languageOption} from '../../engine/language-option.ts';
import {getPlayersWithOpponent, opponentOption} from '../shared/opponents.ts';
import {minWordLength, resultSeconds, turnSeconds} from './constants.ts';

const {easy, medium, hard} = turnSeconds;

export const ghost: GameDefinition = {
	id: 'ghost',
	title: 'Ghost',
	summary: 'Add a letter in turn, but never finish a word. Bluff if you dare.',
	picture: {
		art: [
			'..nnnnn..',
			'.nnnnnnn.',
			'nnxnnnxnn',
			'nnxnnnxnn',
			'nnnnnnnnn',
			'nnnnxnnnn',
			'nnnnnnnnn',
			'nnnnnnnnn',
			'nn.nnn.nn',
			'n...n...n',
		],
		tiles: ['GHOS_'],
		states: ['nnnse'],
	},
	instructions: [
		`Take turns to add a letter. Whoever completes a word of ${minWordLength} letters or more loses the round and earns a letter of GHOST; with all five you are out. If you think that no word begins with the letters, challenge.`,
		'Whoever is challenged must name a word that begins with the letters. If they can, the challenger loses the round; if they give in, they lose it. A word that is not in the dictionary costs nothing: try another.',
		'Every dictionary word counts, rare ones too. You are warned before you complete a rare one, except on Hard and in a room. The computer never bluffs, and shows the word that it had in mind after each round.',
		`Between people a turn lasts ${medium} seconds on Medium and ${hard} on Hard, and in a room ${easy} on Easy. Running out of time loses the round. In a room the next begins within ${resultSeconds} seconds. Your score is how many letters of GHOST you escaped.`,
	],
	describeLevels: ({opponent}) =>
		opponent === 'computer'
			? {
					easy: 'The computer knows only everyday words, and may slip.',
					medium: 'The computer knows the common words, and may slip.',
					hard: 'The computer knows less usual words too, and never slips.',
				}
			: {
					easy: opponent ? 'No clock, and a warning before a rare word.' : `${easy} seconds a turn.`,
					medium: `${medium} seconds a turn${opponent ? ', and a warning before a rare word' : ''}.`,
					hard: `${hard} seconds a turn.`,
				},
	options: [opponentOption, languageOption],
	score: {unit: 'letters to spare', singularUnit: 'letter to spare', best: 'highest'},
	getPlayers: getPlayersWithOpponent,
	getMaxPlayers: () => 6,
};
