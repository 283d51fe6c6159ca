import type {Dictionary} from '../../../dictionary/dictionary.ts';
import {formatCount, formatList, formatNumber} from '../../../utils/format.ts';
import {filterItems, forEachItem, type Task} from '../../../utils/task.ts';
import {formatUpperCase} from '../../../utils/text.ts';
import {createGuess, formatMarks, type Guess} from './marks.ts';
import {
	costTolerance,
	estimateGuessCount,
	getFirstPosition,
	getNextPosition,
	type Opening,
	type Position,
	playBot,
} from './solver.ts';
import type {RaceVariant} from './variant.ts';
import type {RaceReview} from './view.ts';

type GuessAnalysis = {
	word: string;
	/** The number of answers that are still possible after `word`. */
	remaining: number;
	best: string;
	skill: number;
	luck: number;
	comment: string;
};

export type RoundAnalysis = {
	answerCount: number;
	guesses: GuessAnalysis[];
	/** The candidates other than the secret after the last incorrect guess. Empty if there are many. */
	otherCandidates: string[];
	botGuesses: string[];
};

const maxOtherCandidates = 6;
const goodSkill = 90;
const fairSkill = 60;

/** The expected guesses that `word` saves over a guess that reveals nothing, as a percentage of the best guess's. */
function getSkill({variant, candidates, bestWord, getCost}: Position, word: string): number {
	const [cost, bestCost] = [getCost(word), getCost(bestWord)];
	if (cost < bestCost + costTolerance) return 100;
	const worstCost = 1 + estimateGuessCount(variant, candidates.length);
	return Math.max(0, Math.min(99, Math.round((100 * (worstCost - cost)) / (worstCost - bestCost))));
}

/** The percentage of candidates that would have left more answers than `secret` did. A tie counts half. */
function* getLuck({variant: {getPattern}, candidates}: Position, word: string, secret: string): Task<number> {
	const sizes = new Map<number, number>();
	yield* forEachItem(candidates, candidate => {
		const pattern = getPattern(word, candidate);
		sizes.set(pattern, (sizes.get(pattern) ?? 0) + 1);
	});
	const getRemaining = (pattern: number): number =>
		pattern === getPattern(word, word) ? 0 : (sizes.get(pattern) ?? 0);
	const remaining = getRemaining(getPattern(word, secret));
	const worseCount = sizes
		.entries()
		.reduce((sum, [pattern, size]) => sum + (size * (Math.sign(getRemaining(pattern) - remaining) + 1)) / 2, 0);
	return Math.round((100 * worseCount) / candidates.length);
}

function describeGuess(position: Position, word: string, skill: number, earlierGuesses: Guess[]): string {
	const {variant, candidates, bestWord} = position;
	const [conflict, ...otherConflicts] = earlierGuesses.filter(
		guess => formatMarks(createGuess(variant.getPattern, guess.word, word).marks) !== formatMarks(guess.marks),
	);
	if (conflict) {
		const text = variant.describeConflict(word, [conflict, ...otherConflicts]);
		return skill >= goodSkill ? `${text} It was still a good test.` : text;
	}
	if (candidates.length === 1) return `Only ${formatUpperCase(bestWord)} was left.`;
	if (skill === 100) return 'No guess was better.';
	if (skill >= goodSkill) return 'Nearly as good as the best guess.';
	return `${skill >= fairSkill ? 'Fair' : 'Weak'}: ${formatUpperCase(bestWord)} was likely to tell more.`;
}

function describeSolution({candidates: {length}}: Position): string {
	return length === 1 ? 'You found the only answer left.' : `You picked the right one of ${formatNumber(length)}.`;
}

/** Rates each of `words` as a guess at `secret`, which counts as an answer even if `opening.answers` lacks it. */
export function* analyzeRound(opening: Opening, secret: string, words: readonly string[]): Task<RoundAnalysis> {
	const {getPattern} = opening.variant;
	const matches = yield* filterItems(opening.answers, answer => answer === secret);
	const answers = matches.length > 0 ? opening.answers : opening.answers.concat(secret);
	const firstPosition = yield* getFirstPosition({...opening, answers});
	const guesses: GuessAnalysis[] = [];
	let position = firstPosition;
	for (const word of words) {
		const skill = getSkill(position, word);
		const rating = {
			best: skill === 100 ? word : position.bestWord,
			skill,
			luck: yield* getLuck(position, word, secret),
		};
		if (word === secret) {
			guesses.push({word, remaining: 1, ...rating, comment: describeSolution(position)});
			break;
		}
		const earlierGuesses = guesses.map(guess => createGuess(getPattern, guess.word, secret));
		const comment = describeGuess(position, word, skill, earlierGuesses);
		position = yield* getNextPosition(position, word, getPattern(word, secret));
		guesses.push({word, remaining: position.candidates.length, ...rating, comment});
	}
	const {candidates} = position;
	return {
		answerCount: firstPosition.candidates.length,
		guesses,
		otherCandidates: candidates.length <= maxOtherCandidates + 1 ? candidates.filter(word => word !== secret) : [],
		botGuesses: yield* playBot(firstPosition, word => getPattern(word, secret)),
	};
}

export const formatBotHeading = ({botGuesses}: RoundAnalysis): string => `The bot needed ${botGuesses.length}:`;

export function formatCandidateSummary({answerCount, otherCandidates}: RoundAnalysis): string {
	const otherWords = otherCandidates.map(formatUpperCase);
	const countText = `The round began with ${formatCount(answerCount, 'possible answer')}.`;
	return otherWords.length > 0 ? `${countText} ${formatList(otherWords, 'and')} still fitted too.` : countText;
}

/** Rates `guesses`, which are one seat's in the round of `review`. */
export function analyzeGuesses(
	variant: RaceVariant,
	{answers, isStrict, acceptsAnyGuess, secret}: RaceReview,
	guesses: readonly Guess[],
	dictionary: Dictionary,
): Task<RoundAnalysis> {
	const words = guesses.map(({word}) => word);
	return analyzeRound(
		{variant, answers, isStrict, dictionary: acceptsAnyGuess ? undefined : dictionary},
		secret,
		words,
	);
}
