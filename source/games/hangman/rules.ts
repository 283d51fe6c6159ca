import {createRules} from '../shared/letter-guessing/rules.ts';
import {lives, maxLength, raceSecretCount} from './index.ts';
import {getWordPool} from './word-pools.ts';

export const rules = createRules({
	noun: 'word',
	maxLength,
	raceSecretCount,
	getLives: () => lives,
	getPool: getWordPool,
});
