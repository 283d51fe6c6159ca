import type {GameDefinition} from '../../engine/game-definition.ts';
import {createListRequirement, listLanguageOption} from '../shared/hidden-phrase/secret.ts';
import {getPlayersWithOpponent, opponentOption} from '../shared/opponents.ts';
import {formatDollars, fullVowelPrice, maxPhraseCount, maxPhraseLength, minPrize, timeoutSeconds} from './constants.ts';

export const wheel: GameDefinition = {
	id: 'wheel',
	title: 'Wheel of Fortune',
	summary: 'Spin, call consonants, buy vowels, and solve the phrase. Beat your opponent to the money.',
	picture: {
		art: [
			'...ppss...',
			'.wpppsssc.',
			'.wwppsscc.',
			'wwwwpscccc',
			'wwwwnncccc',
			'ccccnnwwww',
			'ccccspwwww',
			'.ccssppww.',
			'.cssspppw.',
			'...sspp...',
		],
		tiles: ['SP_N'],
		states: ['nnen'],
	},
	instructions: [
		`Spin the wheel and call a consonant, to be paid for each place that it fills. Or buy a vowel for ${formatDollars(fullVowelPrice)}, or solve the phrase. Your turn goes on until you miss. Only the solver banks a round's money, and the most money after ${maxPhraseCount} rounds wins.`,
		`Of the 24 wedges, 21 pay $300 to $2,500, one is Lose a turn, and two are Bankrupt, which also takes your money for this round. A solver banks at least ${formatDollars(minPrize)}, and uncovering the last letter solves the phrase. Once no consonants are left, the wheel stops and anyone can afford a vowel. Y is a consonant.`,
		'The computer sees only the board. It knows the dictionary and common sayings, but not your lists.',
		'Only the letters of a solution matter, and the missing ones are enough. One that fits the board but is wrong loses the turn; one that does not fit costs nothing, and nor does calling a letter twice.',
		`A list's entries can have up to ${maxPhraseLength} characters, and a list of one or two makes a shorter game. In a room, each move has ${timeoutSeconds.move} seconds.`,
	],
	describeLevels: () => ({
		easy: 'The computer picks letters poorly, and solves late.',
		medium: 'It calls common letters, and solves when nearly sure.',
		hard: 'It works out which words fit, and solves early.',
	}),
	options: [opponentOption, listLanguageOption],
	score: {unit: 'dollars', singularUnit: 'dollar', best: 'highest', formatValue: formatDollars},
	getPlayers: getPlayersWithOpponent,
	lists: createListRequirement(maxPhraseLength),
	getMaxPlayers: () => 4,
};
