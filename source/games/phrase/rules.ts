import {defaultAlphabet} from '../shared/alphabets/alphabet.ts';
import {createRules} from '../shared/letter-guessing/rules.ts';
import {livesByLevel, maxLength, raceSecretCount} from './index.ts';

export const rules = createRules({
	noun: 'phrase',
	maxLength,
	raceSecretCount,
	getLives: level => livesByLevel[level],
	getPool: (_level, {builtInLists}) =>
		builtInLists.getSayings().map(saying => ({...saying, alphabet: defaultAlphabet})),
});
