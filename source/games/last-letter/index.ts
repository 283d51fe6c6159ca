import type {GameDefinition} from '../../engine/game-definition.ts';
import {getPlayersWithOpponent, opponentOption} from '../shared/opponents.ts';
import {categoryOption} from './categories.ts';
import {maxLives, turnSeconds} from './constants.ts';

const {easy, medium, hard} = turnSeconds;

export const lastLetter: GameDefinition = {
	id: 'last-letter',
	title: 'Last Letter',
	summary: 'Tiger, rabbit, toad: each answer starts where the last one ended. No repeats.',
	picture: {tiles: ['TIGER', 'ROBIN', 'N____'], states: ['nnnns', 'snnns', 'seeee']},
	instructions: [
		`Take turns to name something that begins with the last letter of the answer before, with no repeats. Passing or running out of time costs one of your ${maxLives} lives, and the last player left wins. A wrong answer costs nothing.`,
		'Case, accents, spacing, plurals and "the" do not matter. Other names count (USA, aubergine, fried cod for cod), but only once between them, and the chain goes on from the spelling that was played. After a near miss, Enter plays the suggestion.',
		'If nothing is left that begins with the last letter, the letter before it is used, and so on. A letter is drawn at the start, after a lost life, and when no letter of the answer will do.',
		`A turn lasts ${easy} seconds on Easy, ${medium} on Medium and ${hard} on Hard. The computer runs out of answers for a letter, and sooner in a small category, so keep sending it the same one. Your score is how many answers you gave.`,
	],
	describeLevels({opponent}) {
		const appendBotText = (text: string): string => (opponent === 'computer' ? `; ${text}.` : ' a turn.');
		return {
			easy: `${easy} seconds${appendBotText('the computer often leaves you easy letters')}`,
			medium: `${medium} seconds${appendBotText('the computer knows rarer answers too')}`,
			hard: `${hard} seconds${appendBotText('the computer may leave you scarce letters')}`,
		};
	},
	options: [categoryOption, opponentOption],
	score: {unit: 'answers', singularUnit: 'answer', best: 'highest'},
	getPlayers: getPlayersWithOpponent,
	getMaxPlayers: () => 8,
};
