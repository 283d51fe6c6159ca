import type {Level} from '../../engine/rules.ts';

export const wordLengths: Record<Level, number> = {easy: 4, medium: 5, hard: 6};
export const maxGuesses: Record<Level, number> = {easy: 16, medium: 14, hard: 12};

export const isValidSecret = (word: string, level: Level): boolean =>
	word.length === wordLengths[level] && new Set(word).size === word.length;
