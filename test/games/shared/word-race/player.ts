import {levels} from '../../../../source/engine/rules.ts';
import {startRound} from '../../../support/round.ts';

const vocabularies = new Map();

/** The familiar words of one length, and the everyday ones among them. */
export function getVocabulary(dictionary, length: number) {
	const key = `${dictionary.language.code} ${length}`;
	if (!vocabularies.has(key)) {
		const familiar = dictionary.getAnswers().filter(word => word.length === length);
		vocabularies.set(key, {
			familiar,
			everyday: familiar.filter(word => dictionary.getFamiliarity(word) === 'everyday'),
		});
	}
	return vocabularies.get(key);
}

export const createGuess = (word: string) => ({type: 'guess', word});

export const invalidMoves = ['', ' ', 'a', 'ÉTÉÉÉ', 'zzzzz', '\x1b[2J', 'z'.repeat(500)].map(createGuess);

/** For each level, the win rate and the mean guess count of `chooseMove` over seeded rounds. */
export function simulateLevels(game, gameModule, chooseMove, roundCount: number) {
	return levels.map(level => {
		const results = Array.from({length: roundCount}, (_, seed) => {
			const round = startRound(game, gameModule, {level, seed: `round ${seed}`});
			return {won: round.playToEnd(chooseMove)[0].won, guesses: round.getView().guesses.length};
		});
		const getMean = name => results.reduce((sum, round) => sum + Number(round[name]), 0) / roundCount;
		return {won: getMean('won'), guesses: getMean('guesses')};
	});
}
