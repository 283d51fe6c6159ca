import {expect, test} from 'vitest';
import {levels} from '../../../source/engine/rules.ts';
import {cryptogram} from '../../../source/games/cryptogram/index.ts';
import {gameModule} from '../../../source/games/cryptogram/module.ts';
import {splitWords} from '../../../source/games/cryptogram/text.ts';
import {dictionary} from '../../support/dictionary.ts';
import {builtInLists} from '../../support/environment.ts';
import {startRound} from '../../support/round.ts';
import {getPattern} from './player.ts';

const roundCount = 40;
const vocabulary = new Set([
	...builtInLists.getSayings().flatMap(({text}) => splitWords(text)),
	...dictionary.getAnswers(),
]);
const wordsByPattern = Map.groupBy(vocabulary, getPattern);

function findCandidates(cipherWord: string, key) {
	const usedLetters = Object.values(key);
	const isConsistent = word =>
		[...cipherWord].every((letter, index) =>
			key[letter] ? key[letter] === word[index] : letter !== word[index] && !usedLetters.includes(word[index]),
		);
	return (wordsByPattern.get(getPattern(cipherWord)) ?? []).filter(isConsistent);
}

/** The fraction of correct letters after greedily filling the word with the fewest candidates, without hints. */
function measureAccuracy(level, seed): number {
	const round = startRound(cryptogram, gameModule, {level, seed});
	const {cipher} = round.getView();
	for (;;) {
		const {key} = round.getView();
		const [mostConstrained] = splitWords(cipher)
			.filter(cipherWord => /^[a-z]+$/.test(cipherWord) && [...cipherWord].some(letter => !key[letter]))
			.map(cipherWord => ({cipherWord, words: findCandidates(cipherWord, key)}))
			.filter(({words}) => words.length > 0)
			.sort((a, b) => a.words.length - b.words.length);
		if (!mostConstrained) break;
		for (const [index, letter] of [...mostConstrained.cipherWord].entries())
			round.sendMove({type: 'fill', cipherLetter: letter, plainLetter: mostConstrained.words[0][index]});
	}
	round.match.stop();
	const {key, reveal} = round.getView();
	const letters = cipher.match(/[a-z]/g);
	return letters.filter(letter => key[letter] === reveal.answer.solution[letter]).length / letters.length;
}

test('a fixed solver is less accurate on each harder level', () => {
	const [easy, medium, hard] = levels.map(
		level =>
			Array.from({length: roundCount}, (_, seed) => measureAccuracy(level, `round ${seed}`)).reduce((a, b) => a + b) /
			roundCount,
	);
	expect(easy).toBeGreaterThan(medium);
	expect(medium).toBeGreaterThan(hard);
});
