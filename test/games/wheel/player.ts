import {isVowel, validateVowelPurchase} from '../../../source/games/wheel/state.ts';
import {findWordCandidates} from '../../../source/games/wheel/word-candidates.ts';

/** The player recognizes a word once at most this many common words match it. */
const maxRecognizedCount = 3;

/**
 * Knows only common words, and no sayings. Calls the letters of words that it recognizes, and else calls by frequency.
 * Solves once at most two readings of the board are left.
 */
export function chooseMove(view, {dictionary, random}) {
	const {phase, alphabet, guessedLetters, hasConsonants, wrongSolutions} = view;
	if (phase === 'solved') return {type: 'next'};
	const candidatesByWord = findWordCandidates(view, dictionary);
	const recognizedWords = candidatesByWord.filter(words => words.length <= maxRecognizedCount);
	const getConfidence = letter =>
		Math.max(
			0,
			...recognizedWords.map(words => words.filter(word => word.includes(letter)).length / (words.length || 1)),
		);
	const letters = [...alphabet.letters]
		.filter(letter => !guessedLetters.includes(letter))
		.sort((a, b) => getConfidence(b) - getConfidence(a));
	if (phase === 'calling') return {type: 'consonant', letter: letters.find(letter => !isVowel(letter, alphabet))};
	const readingCount = candidatesByWord.reduce((product, words) => product * words.length, 1);
	if (readingCount === 1 || readingCount === 2) {
		const text = candidatesByWord.map(words => random.pick(words)).join('');
		if (!wrongSolutions.includes(text)) return {type: 'solve', text};
	}
	const shouldBuyVowel = !hasConsonants || (validateVowelPurchase(view).ok && isVowel(letters[0], alphabet));
	return shouldBuyVowel ? {type: 'vowel', letter: letters.find(letter => isVowel(letter, alphabet))} : {type: 'spin'};
}

export const invalidMoves = [
	...['', '7', 'e', 'st', '\x1b[2J'].map(letter => ({type: 'consonant', letter})),
	...['', 't', '?'].map(letter => ({type: 'vowel', letter})),
	...['', 'z'.repeat(500)].map(text => ({type: 'solve', text})),
];
