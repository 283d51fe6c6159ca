import type {GameDefinition} from '../../engine/game-definition.ts';
import {createSwitchOption} from '../../engine/options.ts';
import type {Level} from '../../engine/rules.ts';
import {createListRequirement, listLanguageOption} from '../shared/hidden-phrase/secret.ts';
import {createModeOption, formatRoomInstructions, getMaxPlayers} from '../shared/letter-guessing/room-options.ts';
import {twoHumanPlayers} from '../shared/opponents.ts';

export const livesByLevel: Record<Level, number> = {easy: Infinity, medium: 7, hard: 4};
export const maxLength = 120;
export const raceSecretCount = 3;

const soloOption = createSwitchOption(
	{name: 'solo', label: 'Solo', help: 'The computer picks a saying', hasOwnRecords: true, only: 'outside a room'},
	{
		off: 'One of you types a phrase and the other guesses it, unless you choose a list.',
		on: 'The computer picks a well-known saying, and tells you its category.',
	},
);

export const phrase: GameDefinition = {
	id: 'phrase',
	title: 'Phrase',
	summary: 'Uncover the secret phrase of a friend, letter by letter. Or play solo.',
	picture: {tiles: ['_IE_E', 'O_', '_A_E'], states: ['ennen', 'ne', 'enen']},
	instructions: [
		'One player types a phrase, hidden as it is typed. The other sees a ? for each letter, and guesses single letters until all is exposed. Then you swap. Anything else, or a repeat, costs nothing. In Solo, the computer picks a saying.',
		`A phrase has up to ${maxLength} characters. Digits and punctuation are shown from the start, a question mark only at the end, and a letter also exposes its accented forms. A solved phrase scores 10 points, less 1 for each miss, and at least 1.`,
		formatRoomInstructions('phrase', raceSecretCount),
	],
	controls: 'Ctrl+P peeks at the phrase that you are setting.',
	describeLevels: () => ({
		easy: 'Guess as often as you like.',
		medium: `${livesByLevel.medium} lives: each wrong letter costs one.`,
		hard: `Only ${livesByLevel.hard} lives.`,
	}),
	options: [soloOption, createModeOption('phrase'), listLanguageOption],
	score: {unit: 'points', singularUnit: 'point', best: 'highest'},
	getPlayers: ({solo}) => (solo === 'on' ? [{name: 'You'}] : twoHumanPlayers),
	dailyOptions: {solo: 'on'},
	lists: createListRequirement(maxLength),
	getMaxPlayers,
};
