import {markGuess} from '../../../source/games/shared/word-race/marks.ts';
import {getVocabulary} from '../shared/word-race/player.ts';

export {invalidMoves} from '../shared/word-race/player.ts';

/** Guesses a word that is consistent with every mark, preferring everyday words. */
export function chooseMove({guesses, wordLength}, {dictionary, random}) {
	const {everyday, familiar} = getVocabulary(dictionary, wordLength);
	const isConsistent = answer =>
		guesses.every(({word, marks}) => markGuess(word, answer).every((mark, index) => mark === marks[index]));
	const everydayCandidates = everyday.filter(isConsistent);
	return {
		type: 'guess',
		word: random.pick(everydayCandidates.length > 0 ? everydayCandidates : familiar.filter(isConsistent)),
	};
}
