import {scoreWord} from '../../../source/games/prolix/rack.ts';

/** Plays the best of 150 common words. */
export function chooseMove({rack}, {dictionary, random}) {
	const words = Array.from({length: 150}, () => random.pick(dictionary.getAnswers()));
	const points = words.map(word => scoreWord(word, rack, dictionary.language));
	return {type: 'word', word: words[points.indexOf(Math.max(...points))]};
}

export const invalidMoves = ['', ' ', 'qzx', 'ÉTÉ', '\x1b[2J', 'z'.repeat(500)].map(word => ({type: 'word', word}));
