import type {Dictionary, Familiarity} from '../../dictionary/dictionary.ts';
import type {BotPlan, Level, MatchConfig, MoveContext} from '../../engine/rules.ts';
import {rankNames} from './ranks.ts';
import {getStartSeconds, getVariant} from './settings.ts';
import {type ScoredWord, solveBoard} from './solver.ts';
import type {Move} from './state.ts';
import type {View} from './view.ts';

/** `noticeMs` is the mean time to notice one given word of the minimum length. It doubles with each further letter. */
type Skill = {vocabulary: readonly Familiarity[]; noticeMs: number; finalRank: string};

/** Tuned with the benchmark's `opponents` section. A small vocabulary needs a shorter `noticeMs` for the same pace. */
const skills: Record<Level, Skill> = {
	easy: {vocabulary: ['everyday'], noticeMs: 130_000, finalRank: 'Fair'},
	medium: {vocabulary: ['everyday', 'common'], noticeMs: 195_000, finalRank: 'Good'},
	hard: {vocabulary: ['everyday', 'common', 'known'], noticeMs: 168_000, finalRank: 'Great'},
};

const typingMsPerLetter = 300;

/** The words in the level's vocabulary that the bot has not found. */
function findKnownWords({grid, foundWords}: View, {options, level}: MatchConfig, dictionary: Dictionary): ScoredWord[] {
	const found = new Set(foundWords.map(({word}) => word));
	return solveBoard(grid.board, getVariant(options), dictionary)
		.filter(({word}) => !found.has(word) && skills[level].vocabulary.includes(dictionary.getFamiliarity(word)))
		.filter(({word}) => dictionary.isOfferable(word));
}

/** Short words are likelier, and the search slows down as words run out. */
function planWord(view: View, config: MatchConfig, {dictionary, random}: MoveContext): BotPlan<Move> | undefined {
	const {noticeMs} = skills[config.level];
	const variant = getVariant(config.options);
	let [chosenWord, totalWeight] = ['', 0];
	for (const {word} of findKnownWords(view, config, dictionary)) {
		const weight = 0.5 ** (word.length - variant.minWordLength);
		totalWeight += weight;
		if (random.nextBoolean(weight / totalWeight)) chosenWord = word;
	}
	if (!chosenWord) return undefined;
	const jitter = (20 + random.nextInt(161)) / 100;
	const delayMs = (noticeMs * jitter) / totalWeight + typingMsPerLetter * chosenWord.length;
	return {move: {type: 'word', word: chosenWord}, delayMs: Math.round(delayMs)};
}

/**
 * With no clock, a bot that kept its own pace would act as one. So it answers each word of the player's with the word
 * that comes nearest to a lead of one point, until it has the level's `finalRank`.
 */
function planReply(view: View, config: MatchConfig, {dictionary, random}: MoveContext): BotPlan<Move> | undefined {
	const {foundWords, wordCounts, score, scores = [], rank} = view;
	const hasFinalRank = rankNames.indexOf(rank.name) >= rankNames.indexOf(skills[config.level].finalRank);
	if (hasFinalRank || foundWords.length >= Math.max(...wordCounts)) return undefined;
	const targetPoints = Math.max(...scores) + 1 - score;
	const getDistance = ({points}: ScoredWord): number => Math.abs(points - targetPoints);
	const [entry] = random
		.shuffle(findKnownWords(view, config, dictionary))
		.sort((a, b) => getDistance(a) - getDistance(b));
	return entry && {move: {type: 'word', word: entry.word}, delayMs: 0};
}

export function planBotMove(view: View, config: MatchConfig, context: MoveContext): BotPlan<Move> | undefined {
	return (getStartSeconds(config) === undefined ? planReply : planWord)(view, config, context);
}
