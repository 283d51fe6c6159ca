import {getLanguage, languageOption} from '../../engine/language-option.ts';
import type {ChoiceOption, GameOption, OptionValues} from '../../engine/options.ts';
import {capitalize} from '../../utils/format.ts';
import {err, ok, type Result} from '../../utils/result.ts';
import {parseBoard} from './grid.ts';
import {getTimerRule, timerRules} from './timers.ts';
import {parseVariantName, variants} from './variants.ts';

const maxSeconds = 3600;

export const rulesOption: ChoiceOption = {
	kind: 'choice',
	name: 'rules',
	label: 'Rules',
	help: 'Sprint (the default), the 4x4 dice game, or the 5x5 one',
	choices: [
		{value: 'sprint', label: 'Sprint', hint: '16 different letters and 60 seconds.'},
		{value: 'classic', label: 'Classic', hint: '4×4 dice with a Qu tile, three minutes and the official scores.'},
		{value: 'big', label: 'Big', hint: '5×5 dice, three minutes, and words of four letters or more.'},
	],
	hasOwnRecords: true,
};

export const minLengthOption: ChoiceOption = {
	kind: 'choice',
	name: 'min-length',
	label: 'Shortest',
	help: 'The letters in the shortest word; auto is 3, or 4 under big',
	choices: [
		{value: 'auto', label: 'Auto', hint: 'Words of three letters or more, or of four under Big.'},
		...['3', '4', '5', '6'].map(value => ({
			value,
			label: `${value} letters`,
			hint: `Words of ${value} letters or more, on a board that is dealt for them.`,
		})),
	],
	hasOwnRecords: true,
	formatVariant: (value, {rules}) =>
		Number(value) === variants[parseVariantName(rules)].minWordLength ? undefined : `${value}+ letters`,
};

const timerChoices = Object.entries(timerRules).map(([value, {description}]) => ({
	value,
	label: capitalize(value),
	hint: description,
}));

function validateTime(text: string, {timer = 'countdown'}: OptionValues): Result {
	if (!/^\d+$/.test(text) || Number(text) > maxSeconds)
		return err('invalid-time', `It must be a whole number of seconds from 0 to ${maxSeconds}.`);
	if (!getTimerRule(timer).hasClock) return err('invalid-time', `--timer ${timer} has no clock to set.`);
	if (Number(text) === 0 && timer !== 'countdown')
		return err('invalid-time', `--timer ${timer} needs a clock of at least 1 second.`);
	return ok();
}

export const options: GameOption[] = [
	rulesOption,
	{
		kind: 'choice',
		name: 'timer',
		label: 'Timer',
		help: 'What ends the round; each has its own records',
		choices: timerChoices as ChoiceOption['choices'],
		hasOwnRecords: true,
		formatVariant: value => (getTimerRule(value).hasClock ? `${value} timer` : value),
		only: 'outside a room',
	},
	minLengthOption,
	{
		kind: 'choice',
		name: 'opponent',
		label: 'Opponent',
		help: 'Whom to play against',
		choices: [
			{value: 'none', label: 'None', hint: 'You play alone.'},
			{value: 'computer', label: 'Computer', hint: 'A rival searches the same board. The higher score wins.'},
		],
		hasOwnRecords: true,
		formatVariant: value => `vs ${value}`,
		only: 'outside a room',
	},
	{
		kind: 'choice',
		name: 'shared',
		label: 'Shared words',
		help: 'What becomes of a word that several players found',
		choices: [
			{value: 'strike', label: 'Struck out', hint: 'A word that several players found scores for nobody.'},
			{value: 'keep', label: 'Kept', hint: 'A word scores for everyone who found it.'},
		],
		only: 'in a room',
	},
	languageOption,
	{
		kind: 'text',
		name: 'time',
		placeholder: 'SECONDS',
		help: "The clock's starting time, or 0 for no countdown; sets no record",
		validate: validateTime,
	},
	{
		kind: 'text',
		name: 'board',
		placeholder: 'LETTERS',
		help: 'Play this board, row by row; sets no record',
		isSingleRound: true,
		validate(text, values) {
			const parsed = parseBoard(text, variants[parseVariantName(values.rules)].hasQu, getLanguage(values));
			return parsed.ok ? ok() : err(parsed.error.code, `${parsed.error.message}.`);
		},
	},
];
