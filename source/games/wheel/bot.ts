import type {Level, MatchConfig, MoveContext} from '../../engine/rules.ts';
import {countBlanks, extractLetters, matchesMask} from '../shared/hidden-phrase/masking.ts';
import {isVowel, type Move, type View, validateVowelPurchase} from './state.ts';
import {findWordCandidates} from './word-candidates.ts';

type BotSkill = {
	/** The bot picks at random among this many top-ranked letters. */
	letterPoolSize: number;
	/** Whether letters are ranked by the words that match the board as well as by frequency. */
	ranksByCandidates: boolean;
	/** The fraction of letters that must be exposed before the bot solves from the dictionary. */
	solveThreshold: number;
	/** The fraction of letters that must be exposed before the bot matches the built-in sayings. */
	sayingThreshold: number;
	/** The bot solves from the dictionary only if at most this many combinations of words match. */
	maxCombinations: number;
	vowelProbability: number;
};

const skills: Record<Level, BotSkill> = {
	easy: {
		letterPoolSize: 10,
		ranksByCandidates: false,
		solveThreshold: 0.85,
		sayingThreshold: 0.9,
		maxCombinations: 1,
		vowelProbability: 0.2,
	},
	medium: {
		letterPoolSize: 5,
		ranksByCandidates: false,
		solveThreshold: 0.77,
		sayingThreshold: 0.82,
		maxCombinations: 2,
		vowelProbability: 0.4,
	},
	hard: {
		letterPoolSize: 1,
		ranksByCandidates: true,
		solveThreshold: 0.5,
		sayingThreshold: 0.6,
		maxCombinations: 2,
		vowelProbability: 0.7,
	},
};

/** The probability that at least one word of the phrase contains `letter`. */
function getLetterProbability(letter: string, candidatesByWord: string[][]): number {
	let absentProbability = 1;
	for (const candidates of candidatesByWord)
		absentProbability *= 1 - candidates.filter(word => word.includes(letter)).length / (candidates.length || 1);
	return 1 - absentProbability;
}

/** The letters of each solution that the bot would submit, in order of preference. */
function findSolutions(
	view: View,
	candidatesByWord: string[][],
	skill: BotSkill,
	{builtInLists, random}: MoveContext,
): string[] {
	const {maskedText, alphabet} = view;
	const exposedCount = extractLetters(maskedText, alphabet).length;
	const exposedFraction = exposedCount / (exposedCount + countBlanks(maskedText));
	const sayings = exposedFraction >= skill.sayingThreshold ? builtInLists.getSayings() : [];
	const solutions = sayings
		.filter(({text}) => text.length === maskedText.length && matchesMask(text, view))
		.map(({text}) => extractLetters(text, alphabet));
	const combinationCount = candidatesByWord.reduce((product, candidates) => product * candidates.length, 1);
	if (exposedFraction >= skill.solveThreshold && combinationCount > 0 && combinationCount <= skill.maxCombinations)
		solutions.push(candidatesByWord.map(candidates => random.pick(candidates)).join(''));
	return solutions;
}

/** The bot uses the dictionary and the built-in sayings, which a person could know too, but never the player's list. */
export function chooseBotMove(view: View, {level}: MatchConfig, context: MoveContext): Move {
	const {dictionary, random} = context;
	const {alphabet} = view;
	const skill = skills[level];
	const candidatesByWord = findWordCandidates(view, dictionary);

	function scoreLetter(letter: string): number {
		const probability = skill.ranksByCandidates ? getLetterProbability(letter, candidatesByWord) : 0;
		return probability - alphabet.letters.indexOf(letter) / 50;
	}

	function chooseLetter(type: 'consonant' | 'vowel'): Move {
		const rankedLetters = [...alphabet.letters]
			.filter(letter => isVowel(letter, alphabet) === (type === 'vowel') && !view.guessedLetters.includes(letter))
			.map(letter => ({letter, score: scoreLetter(letter)}))
			.sort((a, b) => b.score - a.score);
		return {type, letter: random.pick(rankedLetters.slice(0, skill.letterPoolSize)).letter};
	}

	if (view.phase === 'calling') return chooseLetter('consonant');
	const text = findSolutions(view, candidatesByWord, skill, context).find(
		letters => !view.wrongSolutions.includes(letters),
	);
	if (text) return {type: 'solve', text};
	const shouldBuyVowel =
		!view.hasConsonants || (validateVowelPurchase(view).ok && random.nextBoolean(skill.vowelProbability));
	return shouldBuyVowel ? chooseLetter('vowel') : {type: 'spin'};
}
