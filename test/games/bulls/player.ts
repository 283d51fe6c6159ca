import {countMarks, markGuess} from '../../../source/games/shared/word-race/marks.ts';
import {getVocabulary} from '../shared/word-race/player.ts';

export {invalidMoves} from '../shared/word-race/player.ts';

const sampleSize = 300;

/** Uses every hint. To model a person, it guesses the most consistent of `sampleSize` random words. */
export function chooseMove({guesses, wordLength, hint = '', remainingHints}, {dictionary, random}) {
	if (remainingHints > 0) return {type: 'hint'};
	const hintPrefix = hint.replaceAll('·', '');
	const [everyday, familiar] = ['everyday', 'familiar'].map(kind =>
		getVocabulary(dictionary, wordLength)[kind].filter(word => word.startsWith(hintPrefix)),
	);
	const getError = answer =>
		guesses.reduce((sum, {word, marks}) => {
			const expected = markGuess(word, answer);
			const getCountDifference = mark => Math.abs(countMarks(expected, mark) - countMarks(marks, mark));
			return sum + getCountDifference('right') + getCountDifference('wrong');
		}, 0);
	const candidates = Array.from({length: sampleSize}, (_, index) => random.pick(index % 2 ? everyday : familiar))
		.filter(candidate => new Set(candidate).size === wordLength && !guesses.some(({word}) => word === candidate))
		.map(word => ({word, error: getError(word)}));
	return {
		type: 'guess',
		word: candidates.reduce((best, candidate) => (candidate.error < best.error ? candidate : best)).word,
	};
}
