import {FSRS6_DEFAULT_WEIGHTS, FSRS6Model} from 'ts-fsrs/models/fsrs-6';
import type {WordScheduler} from '../../engine/rules.ts';

const desiredRetention = 0.9;
/** The values of the library's `Rating`, whose entry point would load every other model at each launch. */
const ratings = {again: 1, hard: 2, good: 3} as const;

// FSRS-6 works in whole days. Without its short-term memory, repeating a word on one day does not make it learnt.
const model = FSRS6Model.create({
	config: {weights: [...FSRS6_DEFAULT_WEIGHTS], enableShortTerm: false, numRelearningSteps: 0},
});

/** A right answer on Easy gets a lower rating, because the player has just seen the word. */
export const scheduleWord: WordScheduler = (previous, {isMissed, elapsedDays, level}) => {
	const rating = isMissed ? ratings.again : level === 'easy' ? ratings.hard : ratings.good;
	const memory = model.step({memoryState: previous ?? null, rating, elapsedDays});
	return {memory, intervalDays: Math.max(1, Math.round(model.nextInterval(memory, desiredRetention)))};
};
