import type {MatchConfig, MoveContext} from '../../engine/rules.ts';
import {getCatalog} from './catalog.ts';
import {countWellKnownAnswers, findNextLetter, getLikelyAnswers, minEasyAnswerCount} from './chain.ts';
import {botConfigs} from './constants.ts';
import type {Move, View} from './types.ts';

/** The bot compares only a random sample of its answers, so that its play varies. */
const sampleSize = 8;

export function chooseBotMove(
	{category, letter, chain, turns}: View,
	{level}: MatchConfig,
	context: MoveContext,
): Move {
	const {random} = context;
	const {recallProbability, letterLimitRatio, easyLetterProbability, attackProbability} = botConfigs[level];
	const catalog = getCatalog(category, context);
	const knownAnswers = getLikelyAnswers(catalog, letter, chain).filter(({wellKnown}) => wellKnown || level !== 'easy');
	const maxLetterTurnCount = letterLimitRatio * catalog.wellKnownCount;
	const letterTurnCount = chain.filter(entry => entry.seat === turns.seat && entry.letter === letter).length;
	const candidates = random
		.shuffle(knownAnswers)
		.filter(() => random.nextBoolean(recallProbability))
		.slice(0, sampleSize)
		.map(answer => ({
			text: answer.text,
			replyCount: countWellKnownAnswers(catalog, findNextLetter(catalog, answer, chain) ?? '', chain),
		}));
	const [fallback] = candidates;
	if (!fallback || random.nextBoolean(letterTurnCount / maxLetterTurnCount)) return {type: 'pass'};
	const replyCounts = candidates.map(({replyCount}) => replyCount);
	const minReplyCount = random.nextBoolean(easyLetterProbability)
		? Math.min(minEasyAnswerCount, Math.max(...replyCounts))
		: 1;
	const isAttacking = random.nextBoolean(attackProbability);
	const isPreferred = (replyCount: number): boolean =>
		isAttacking ? replyCount === Math.min(...replyCounts) : replyCount >= minReplyCount;
	return {type: 'answer', text: (candidates.find(({replyCount}) => isPreferred(replyCount)) ?? fallback).text};
}
