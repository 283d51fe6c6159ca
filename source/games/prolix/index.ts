import {languages} from '../../dictionary/languages.ts';
import type {GameDefinition} from '../../engine/game-definition.ts';
import {languageOption} from '../../engine/language-option.ts';
import {getPlayersWithOpponent, opponentOption} from '../shared/opponents.ts';
import {bestPointsRange, getLetterGroups, minLargeRoomSize, turnSeconds, turnsPerPlayer} from './constants.ts';

const {easy, medium, hard} = turnSeconds;
const valueDescriptions = getLetterGroups(languages.en).map(
	({letters, value}) => `${[...letters.toUpperCase()].join(' ')} score ${value}`,
);

export const prolix: GameDefinition = {
	id: 'prolix',
	title: 'Prolix',
	summary: 'Name the word that uses the most of eight letters. It can be as long as you like.',
	picture: {tiles: ['RTEBA', 'ZEBRA'], states: ['snsss', 'acccc']},
	instructions: [
		`Each turn brings a rack of eight letters. Name any word, as long as you like, using other letters too: it scores each rack letter that it holds, once. The higher total after ${turnsPerPlayer.standard} turns each wins. A wrong word costs nothing.`,
		`In English, ${valueDescriptions.join('; ')}. Other languages have their own values. Every rack is as good as the next: its best common word scores ${bestPointsRange.min} to ${bestPointsRange.max}. No word can be played twice in a game.`,
		`A turn lasts ${medium} seconds on Medium and ${hard} on Hard, and in a room ${easy} on Easy. When you pass or time runs out, the turn scores nothing. With ${minLargeRoomSize} players or more, each has ${turnsPerPlayer.largeRoom} turns.`,
	],
	describeLevels({opponent}) {
		const appendBotText = (text: string): string => (opponent === 'computer' ? `; ${text}.` : ' for a turn.');
		return {
			easy: `${opponent ? 'No clock' : `${easy} seconds`}${appendBotText('the computer settles for a fair word')}`,
			medium: `${medium} seconds${appendBotText('the computer looks for a good word')}`,
			hard: `${hard} seconds${appendBotText('the computer knows more and looks longer')}`,
		};
	},
	options: [opponentOption, languageOption],
	score: {unit: 'points', singularUnit: 'point', best: 'highest'},
	getPlayers: getPlayersWithOpponent,
	getMaxPlayers: () => 8,
};
