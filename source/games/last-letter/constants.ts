import type {Level} from '../../engine/rules.ts';

export const maxLives = 3;
export const maxAnswerLength = 50;
export const turnSeconds: Record<Level, number> = {easy: 45, medium: 30, hard: 15};

type BotConfig = {
	/** The probability that the bot considers any one answer, so that it fails on scarce letters as people do. */
	recallProbability: number;
	/**
	 * The probability that the bot passes on a letter grows with each turn on it. It is 1 after as many turns as this
	 * fraction of the category's well-known answers, because a fixed count would never be reached in a small category.
	 */
	letterLimitRatio: number;
	/** The probability of choosing an answer that leaves an easy letter. */
	easyLetterProbability: number;
	/** The probability of choosing the answer that leaves the fewest replies. */
	attackProbability: number;
};

/** Tuned with the benchmark's `opponents` section. */
export const botConfigs: Record<Level, BotConfig> = {
	easy: {recallProbability: 0.29, letterLimitRatio: 0.08, easyLetterProbability: 0.4, attackProbability: 0},
	medium: {recallProbability: 0.4, letterLimitRatio: 0.068, easyLetterProbability: 0, attackProbability: 0},
	hard: {recallProbability: 0.53, letterLimitRatio: 0.115, easyLetterProbability: 0, attackProbability: 0.13},
};
