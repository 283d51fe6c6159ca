import {traitFlags} from '../../dictionary/dictionary.ts';
import type {Level, MatchConfig, MoveContext} from '../../engine/rules.ts';
import {findBestWord} from './rack.ts';
import type {Move, View} from './types.ts';

/** Tuned with the benchmark's `opponents` section. */
const botConfigs: Record<Level, {vocabulary: 'everyday' | 'common'; sampleSize: number}> = {
	easy: {vocabulary: 'everyday', sampleSize: 80},
	medium: {vocabulary: 'everyday', sampleSize: 142},
	hard: {vocabulary: 'common', sampleSize: 200},
};

/** Plays the best of `sampleSize` random words from the level's `vocabulary`. */
export function chooseBotMove({rack, plays}: View, {level}: MatchConfig, {dictionary, random}: MoveContext): Move {
	const {vocabulary, sampleSize} = botConfigs[level];
	const {wordIndexes} = dictionary.getCommonWords();
	const {traits} = dictionary;
	const vocabularySize = 1 + wordIndexes.findLastIndex(wordIndex => (traits[wordIndex] ?? 0) & traitFlags[vocabulary]);
	const playedWordIndexes = new Set(plays.map(({word}) => dictionary.graph.getWordIndex(word)));
	const sample = Array.from({length: sampleSize}, () => random.nextInt(vocabularySize)).filter(
		index => !playedWordIndexes.has(wordIndexes[index] ?? -1),
	);
	return sample.length > 0 ? {type: 'word', word: findBestWord(rack, dictionary, sample)} : {type: 'pass'};
}
