import type {Dictionary} from '../../dictionary/dictionary.ts';
import type {Language} from '../../dictionary/language.ts';
import type {Random} from '../../engine/random.ts';
import type {Level} from '../../engine/rules.ts';
import {getBoardSize} from './grid.ts';
import {getWordCountRange} from './settings.ts';
import {countCommonWords} from './solver.ts';
import type {Variant} from './variants.ts';

/** The search is bounded by steps and not by time, so that a seed gives the same board on any machine. */
const maxSteps = 2000;
/** Every board has a common word of at least this length. */
const minLongestWordLength = 6;
const minVowelCount = 3;

/** Rolls the language's dice for `variant` or, if it has none, draws distinct letters. */
export function drawBoard({name, boardSize}: Variant, {boards, weightedLetters}: Language, random: Random): string {
	const {dice} = boards[name];
	const letters = dice
		? random.shuffle(dice.split(' ')).map(die => random.pick(die))
		: [...new Set(random.shuffle(weightedLetters))].slice(0, boardSize * boardSize);
	return letters.join('');
}

/** Replaces the letter of one tile. If `board` already has the new letter, the two are swapped. */
function changeTile(board: string, {weightedLetters}: Language, random: Random): string {
	const oldLetter = random.pick(board);
	const newLetter = random.pick(weightedLetters);
	return Array.from(board, letter =>
		letter === oldLetter ? newLetter : letter === newLetter ? oldLetter : letter,
	).join('');
}

/** Whether consecutive tiles of a row or a column spell a word that is not offerable. */
export function showsOffensiveWord(board: string, dictionary: Dictionary): boolean {
	const boardSize = getBoardSize(board);
	for (let line = 0; line < boardSize; line++) {
		const row = board.slice(line * boardSize, (line + 1) * boardSize);
		const column = [...board].filter((_, tile) => tile % boardSize === line).join('');
		for (let start = 0; start <= boardSize - 3; start++) {
			for (let end = start + 3; end <= boardSize; end++) {
				if (!dictionary.isOfferable(row.slice(start, end)) || !dictionary.isOfferable(column.slice(start, end)))
					return true;
			}
		}
	}
	return false;
}

/** Rerolls the dice, or without dice changes one tile at a time, until the board meets the constraints of `level`. */
export function generateBoard(variant: Variant, level: Level, dictionary: Dictionary, random: Random): string {
	const {language} = dictionary;
	const {dice} = language.boards[variant.name];
	const vowelPattern = new RegExp(`[${language.vowels}]`, 'g');
	const [minCount, maxCount] = getWordCountRange(variant, level, language);
	// Hill climbing stops at the nearest bound of its target, so the target is a random third of the level's range.
	const targetWidth = dice ? maxCount - minCount : Math.floor((maxCount - minCount) / 3);
	const targetMin = minCount + random.nextInt(maxCount - minCount - targetWidth + 1);

	function getPenalty(board: string): number {
		const {wordCount, maxLength} = countCommonWords(board, variant, dictionary);
		const vowelCount = board.match(vowelPattern)?.length ?? 0;
		const shortfall = Math.max(0, minLongestWordLength - maxLength) + Math.max(0, minVowelCount - vowelCount);
		const penalty = Math.max(0, targetMin - wordCount, wordCount - targetMin - targetWidth) + 5 * shortfall;
		return penalty || Number(showsOffensiveWord(board, dictionary));
	}

	let bestBoard = drawBoard(variant, language, random);
	let bestPenalty = getPenalty(bestBoard);
	for (let step = 0; step < maxSteps && bestPenalty > 0; step++) {
		const board = dice ? drawBoard(variant, language, random) : changeTile(bestBoard, language, random);
		const penalty = getPenalty(board);
		if (penalty <= bestPenalty) [bestBoard, bestPenalty] = [board, penalty];
	}
	return bestBoard;
}
