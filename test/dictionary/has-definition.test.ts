import {expect, test} from 'vitest';
import {languages} from '../../source/dictionary/languages.ts';
import {openDictionary} from '../../source/dictionary/open-dictionary.ts';
import {createRandom} from '../../source/engine/random.ts';
import {wordsDirectory} from '../support/dictionary.ts';

test.for(Object.keys(languages))('hasDefinition agrees with getDefinitions in %s', code => {
	const {graph, getAnswers, hasDefinition, getDefinitions} = openDictionary(wordsDirectory, code);
	const random = createRandom(code);
	const words = Array.from({length: 100}, () => [
		graph.getWord(random.nextInt(graph.wordCount)),
		random.pick(getAnswers()),
	]).flat();
	expect(words.filter(word => hasDefinition(word) !== getDefinitions(word).length > 0)).toEqual([]);
	expect(new Set(words.map(hasDefinition))).toEqual(new Set([true, false]));
});
