import type {GameDefinition} from '../../engine/game-definition.ts';
import {getLanguage} from '../../engine/language-option.ts';
import type {Level} from '../../engine/rules.ts';
import {getPlayersWithOpponent} from '../shared/opponents.ts';
import {describeListRequirement, isPlayableEntry} from './list-words.ts';
import {options} from './options.ts';
import {rankNames} from './ranks.ts';
import {getVariant, getWordCountRange} from './settings.ts';

export const boggle: GameDefinition = {
	id: 'boggle',
	title: 'Boggle',
	summary: 'Chain neighbouring letters into words against the clock. Long words score most.',
	picture: {tiles: ['PLNT', 'IEAO', 'DSRC', 'MGUH'], states: ['nn4n', 'n53n', 'nn21', 'nnnn']},
	instructions: [
		'Find as many words as you can before the clock runs out. A word runs through neighbouring tiles, diagonals too, uses no tile twice and scores once. Under most timers a wrong word costs nothing.',
		'Sprint: 16 different letters and 60 seconds. 3 letters score 1, 4 score 2, 5 score 4, and longer words 3 plus half their length.',
		'Classic: 4x4 dice and three minutes. Big: 5x5 dice, and words of four letters or more. In both, Qu counts as two letters, and words score 1 up to four letters, 2 for five, 3 for six, 5 for seven and 11 for more.',
		"Your rank is your share of the points of the board's common words, scaled to the timer. Finding every word ends the round.",
		'Timers: Bonus starts at 30 seconds, and a word adds its points plus 8. Penalty also takes that away for a wrong word. Refill fills 30 seconds again at each word. Freeze has 45 seconds, and a word stops the clock for 5. Strikes ends at the third wrong word, and Guesses after 30 words, right or wrong. Untimed gives hints. A wrong word is long enough and can be traced, but is not in the dictionary; it counts once.',
	],
	controls: 'Type a word, or pick its tiles with the arrows and Space or Enter, or click them; then press Enter.',
	describeLevels(values, hasList) {
		if (hasList)
			return {
				easy: "Each list word's clue, length and first letter, and hints.",
				medium: "Each list word's clue and length.",
				hard: "Each list word's clue alone.",
			};
		const formatRange = (level: Level): string =>
			`${getWordCountRange(getVariant(values), level, getLanguage(values)).join('–')} common words`;
		return {
			easy: `A rich board of ${formatRange('easy')}, with hints.`,
			medium: `A fair board of ${formatRange('medium')}.`,
			hard: `A lean board of ${formatRange('hard')}.`,
		};
	},
	options,
	score: {unit: 'points', singularUnit: 'point', best: 'highest', ranks: rankNames},
	isTimeTrial: true,
	getPlayers: values => (values.opponent === 'computer' ? getPlayersWithOpponent(values) : [{name: 'You'}]),
	dailyOptions: {},
	lists: {
		describeRequirement: (_level, values) => describeListRequirement(getVariant(values)),
		acceptsEntry: (text, _level, language, values) => isPlayableEntry(text, getVariant(values), language),
	},
	getMaxPlayers: () => 30,
};
