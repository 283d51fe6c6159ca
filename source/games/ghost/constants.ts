import type {Level} from '../../engine/rules.ts';

/** Each loss earns one of its letters. */
export const penaltyWord = 'GHOST';
export const minWordLength = 4;

/** Applies only between human players. At a shared keyboard, Easy has no timer. */
export const turnSeconds: Record<Level, number> = {easy: 45, medium: 30, hard: 15};
/** The timeout of the `result` phase in a room. */
export const resultSeconds = 8;

type BotConfig = {
	/** How many vocabulary tiers the bot knows: everyday, common and known words. No level knows the rare ones. */
	tierCount: number;
	/** The probability of completing a word although a safe letter exists. */
	mistakeProbability: number;
};

/** Tuned with the benchmark's `opponents` section. Easy needs few mistakes, because its vocabulary loses enough. */
export const botConfigs: Record<Level, BotConfig> = {
	easy: {tierCount: 1, mistakeProbability: 0.06},
	medium: {tierCount: 2, mistakeProbability: 0.2},
	hard: {tierCount: 3, mistakeProbability: 0},
};
/** The probability, per move, that the bot searches for a forced win. A bot that always did would hardly ever lose. */
export const searchProbability = 0.15;
