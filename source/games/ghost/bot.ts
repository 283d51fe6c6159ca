import {type Dictionary, traitFlags} from '../../dictionary/dictionary.ts';
import type {Level, MatchConfig, MoveContext} from '../../engine/rules.ts';
import {botConfigs, minWordLength, searchProbability} from './constants.ts';
import {canBotPlay, type Fragment, findFragment, getExtensions, isCompleteWord, isWinningMove} from './fragments.ts';
import type {Move, View} from './types.ts';

/** Vocabulary tiers, from the most familiar words to all of them. */
const tierFlags = [traitFlags.everyday, traitFlags.common, traitFlags.known, traitFlags.offerable];
const familiarTierCount = 2;
const sampleSize = 10;

type Candidate = {fragment: Fragment; targetWord: string; tierIndex: number};

/** Up to `sampleSize` offerable words that have `tierFlag` and begin with the fragment. */
function sampleWords({startIndex, endIndex}: Fragment, tierFlag: number, {dictionary, random}: MoveContext): string[] {
	const {graph, traits} = dictionary;
	const requiredFlags = tierFlag | traitFlags.offerable;
	const indexes: number[] = [];
	for (let index = startIndex; index < endIndex; index++)
		if (((traits[index] ?? 0) & requiredFlags) === requiredFlags) indexes.push(index);
	const sample = indexes.length > sampleSize ? Array.from({length: sampleSize}, () => random.pick(indexes)) : indexes;
	// A player can check a word of the `known` tier only by its definition.
	const canName = (word: string): boolean =>
		tierFlag !== traitFlags.known || dictionary.getDefinitions(word).length > 0;
	return sample.map(graph.getWord).filter(word => word.length >= minWordLength && canName(word));
}

function createCandidate(fragment: Fragment, tierCount: number, context: MoveContext): Candidate | undefined {
	const {graph} = context.dictionary;
	/** The length of the shortest prefix of `word` that loses when it is completed. */
	const getLosingLength = (word: string): number =>
		[...word].findIndex((_, index) => index + 1 >= minWordLength && graph.has(word.slice(0, index + 1))) + 1;
	const isOpponentLoss = (word: string): boolean => (getLosingLength(word) - fragment.text.length) % 2 === 1;
	const scoreWord = (word: string): number =>
		2 * Number(getLosingLength(word) === word.length) + Number(isOpponentLoss(word));
	for (const [tierIndex, tierFlag] of tierFlags.slice(0, tierCount).entries()) {
		const [targetWord] = sampleWords(fragment, tierFlag, context).sort((a, b) => scoreWord(b) - scoreWord(a));
		if (targetWord) return {fragment, targetWord, tierIndex};
	}
	return undefined;
}

/** The `candidates` that satisfy `predicate`, or all of them if none does. */
function preferCandidates(candidates: Candidate[], predicate: (candidate: Candidate) => boolean): Candidate[] {
	const matches = candidates.filter(predicate);
	return matches.length > 0 ? matches : candidates;
}

const isFamiliar = ({tierIndex}: Candidate): boolean => tierIndex < familiarTierCount;
const isSafe = ({fragment}: Candidate, {graph}: Dictionary): boolean => !isCompleteWord(graph, fragment);

function selectCandidates(candidates: Candidate[], level: Level, {dictionary, random}: MoveContext): Candidate[] {
	const mistakes = candidates.filter(
		candidate => !isSafe(candidate, dictionary) && dictionary.isCommon(candidate.fragment.text),
	);
	if (mistakes.length > 0 && random.nextBoolean(botConfigs[level].mistakeProbability)) return mistakes;
	const safe = preferCandidates(candidates, candidate => isSafe(candidate, dictionary));
	// A safe familiar word takes precedence over a forced win with an unfamiliar one.
	const familiar = preferCandidates(safe, isFamiliar);
	return random.nextBoolean(searchProbability)
		? preferCandidates(familiar, ({fragment}) => isWinningMove(dictionary, fragment))
		: familiar;
}

export function chooseBotMove({letters, phase, targetWord}: View, {level}: MatchConfig, context: MoveContext): Move {
	if (phase === 'result') return {type: 'continue'};
	if (phase === 'naming') return targetWord ? {type: 'word', word: targetWord} : {type: 'concede'};
	const {dictionary, random} = context;
	const current = findFragment(dictionary.graph, letters);
	const fragments = current
		? getExtensions(dictionary.graph, current).filter(next => canBotPlay(dictionary, next))
		: [];
	const createCandidates = (tierCount: number): Candidate[] =>
		fragments.flatMap(fragment => createCandidate(fragment, tierCount, context) ?? []);
	const known = createCandidates(botConfigs[level].tierCount);
	// The bot cannot challenge one letter or a prefix of its own `targetWord`, so it then falls back to every tier.
	const mustAddLetter = letters.length < 2 || targetWord?.startsWith(letters);
	const candidates = known.length === 0 && mustAddLetter ? createCandidates(tierFlags.length) : known;
	if (candidates.length === 0) return {type: 'challenge'};
	const chosen = random.pick(selectCandidates(candidates, level, context));
	// Completing an unfamiliar word loses for certain, but a challenge wins if the opponent does not know that word.
	if (!isSafe(chosen, dictionary) && !isFamiliar(chosen)) return {type: 'challenge'};
	return {type: 'letter', letter: chosen.fragment.text.slice(-1), targetWord: chosen.targetWord};
}
