const wordCache = new Map<string, string[]>();

/** The common words, including inflections, that begin with `letters` and are long enough to count. */
function getWordsByPrefix(letters: string, dictionary) {
	return wordCache.getOrInsertComputed(`${dictionary.language.code} ${letters}`, () =>
		letters === ''
			? Array.from(dictionary.getCommonWords().wordIndexes, index => dictionary.graph.getWord(index)).filter(
					word => word.length >= 4,
				)
			: getWordsByPrefix(letters.slice(0, -1), dictionary).filter(word => word.startsWith(letters)),
	);
}

/** Extends towards a common word that the opponent would complete, avoiding `warningLetters`, or challenges. */
export function chooseMove({phase, letters, warningLetters}, {dictionary, random}) {
	if (phase === 'result') return {type: 'continue'};
	const words = getWordsByPrefix(letters, dictionary);
	if (phase === 'naming') return words.length > 0 ? {type: 'word', word: words[0]} : {type: 'concede'};
	if (words.length === 0) return letters.length < 2 ? {type: 'letter', letter: 'e'} : {type: 'challenge'};
	const sample = Array.from({length: 8}, () => random.pick(words));
	const isSafe = word =>
		letters.length < 3 ||
		!(warningLetters.includes(word[letters.length]) || dictionary.isCommon(word.slice(0, letters.length + 1)));
	const word = sample.find(word => isSafe(word) && (word.length - letters.length) % 2 === 0) ?? sample.find(isSafe);
	return {type: 'letter', letter: (word ?? sample[0])[letters.length]};
}

export const invalidMoves = ['', ' ', 'ab', 'ж', '7', '\x1b[2J', 'z'.repeat(500)].flatMap(text => [
	{type: 'letter', letter: text},
	{type: 'word', word: text},
]);
