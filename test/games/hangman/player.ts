/** Guesses by letter frequency, and chooses "Pick for me" as the setter. */
export function chooseMove({board}) {
	if (!board) return {type: 'pick'};
	if (board.status !== 'unfinished') return {type: 'next'};
	return {type: 'guess', letter: [...board.alphabet.letters].find(letter => !board.guessedLetters.includes(letter))};
}

export const invalidMoves = [
	...['', ' ', '7', '?', 'ab', 'ж', '\x1b[2J'].map(letter => ({type: 'guess', letter})),
	...['', '123 !', '\x1b[2J', 'z'.repeat(500)].map(text => ({type: 'set', text})),
];
