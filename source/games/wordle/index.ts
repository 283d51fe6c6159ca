import type {GameDefinition} from '../../engine/game-definition.ts';
import {languageOption} from '../../engine/language-option.ts';
import {createSwitchOption} from '../../engine/options.ts';
import {describeScriptProblem, foldSingleWord} from '../shared/alphabets/create-alphabet.ts';

const strictOption = createSwitchOption(
	{
		name: 'strict',
		label: 'Strict',
		help: 'Each guess must reuse what was revealed, as on Hard',
		isAllowedInDaily: true,
	},
	{off: 'Any word is a guess, except on Hard.', on: 'Each guess must reuse what was revealed.'},
);

export const wordle: GameDefinition = {
	id: 'wordle',
	title: 'Wordle',
	summary: 'Find a five-letter word in six tries. Each guess shows which letters are right.',
	picture: {tiles: ['STARE', 'CRONY', 'WORDS', '_____'], states: ['paapa', 'appaa', 'ccccc', 'eeeee']},
	instructions: [
		'Find the five-letter word in six tries. Type any word and press Enter. Each letter is marked as in the right place, elsewhere in the word, or absent. A guess that is not a word costs no try.',
		'A repeated letter is marked only as often as the word has it. On Hard, or with Strict, each guess must keep every letter that is in its place, and use every one that belongs elsewhere. On Easy, a hint gives a letter, twice at most; the round then stays off the leaderboards.',
		'A list supplies words of four to eight letters. Its clue shows at once on Easy, after three guesses on Medium, and at the end on Hard.',
		'The review rates each guess. Left is how many answers were still possible after it. Skill compares it with the best guess, and luck compares its marks with those that the other answers would have given.',
		"In a room, up to 30 players have the same word and four minutes, and see each other's marks but not the letters. The fewest guesses win; of those who tie, the first to finish.",
	],
	controls:
		'[A] in green is in the right place, (A) in yellow belongs elsewhere, and a grey letter is not in the word. On Easy, ! gives a hint.',
	describeLevels: () => ({
		easy: 'Everyday words, with two hints.',
		medium: 'Any familiar word, and no hints.',
		hard: 'Less usual words, and you must reuse what was revealed.',
	}),
	options: [strictOption, languageOption],
	score: {unit: 'guesses', singularUnit: 'guess', best: 'lowest', hasDistribution: true},
	dailyOptions: {},
	lists: {
		describeRequirement: () => 'single words of four to eight letters',
		acceptsEntry: (text, _level, language) => /^.{4,8}$/.test(foldSingleWord(text, language) ?? ''),
		describeProblem: describeScriptProblem,
	},
	getMaxPlayers: () => 30,
};
