import type {Dictionary} from '../../dictionary/dictionary.ts';
import type {GameContext, Level} from '../../engine/rules.ts';
import type {Secret} from '../shared/hidden-phrase/secret.ts';
import {themeLanguageCode} from './index.ts';

const maxGlossedLength = 9;

/** The misses of a player who guesses by letter frequency until two thirds of `word` are exposed, and then reads it. */
function estimateMisses(word: string, {language: {lettersByFrequency}}: Dictionary): number {
	let missCount = 0;
	let exposedCount = 0;
	for (let rank = 0; exposedCount * 3 < word.length * 2; rank++) {
		const letter = lettersByFrequency.charAt(rank);
		let index = word.indexOf(letter);
		if (index < 0) missCount++;
		for (; index >= 0; index = word.indexOf(letter, index + 1)) exposedCount++;
	}
	return missCount;
}

/** For example, "music" reveals "musician", and "ball" reveals half of "football". */
function revealsWord(hint: string, word: string): boolean {
	const hintWords = hint.toLowerCase().match(/[a-z]{4,}/g) ?? [];
	return hintWords.some(hintWord => word.includes(hintWord.slice(0, 5)) || hintWord.includes(word));
}

const isEasyWord = (word: string, dictionary: Dictionary): boolean =>
	word.length >= 5 && estimateMisses(word, dictionary) <= 4;

function createThemedPool({builtInLists, dictionary}: GameContext): Secret[] {
	const answers = new Set(dictionary.getAnswers());
	// The dictionary defines "turkey" and "china", but not as countries.
	const categories = builtInLists.getThemeNames().filter(name => name !== 'Countries');
	return categories.flatMap(category =>
		(builtInLists.getTheme(category)?.entries ?? [])
			.filter(({text}) => answers.has(text) && isEasyWord(text, dictionary))
			.filter(({text, clue}) => !revealsWord(`${category} ${clue}`, text))
			.map(({text, clue}) => ({text, category, lateClue: clue})),
	);
}

/** Everyday words, with their gloss as the late clue. */
function createGlossedPool({dictionary}: GameContext): Secret[] {
	return dictionary
		.getEverydayAnswers()
		.filter(text => text.length <= maxGlossedLength && isEasyWord(text, dictionary))
		.flatMap(text => {
			const lateClue = dictionary.getDefinitions(text)[0]?.text;
			return lateClue && !revealsWord(lateClue, text) ? {text, lateClue} : [];
		});
}

function isMediumWord(word: string, dictionary: Dictionary): boolean {
	if (word.length < 5 || word.length > 9) return false;
	const missCount = estimateMisses(word, dictionary);
	return missCount >= 5 && missCount <= 7;
}

const isHardWord = (word: string, dictionary: Dictionary): boolean =>
	word.length <= 8 && estimateMisses(word, dictionary) >= 9;

const createSecret = (text: string): Secret => ({text});

const poolFactories: Record<Level, (context: GameContext) => Secret[]> = {
	easy: context =>
		(context.dictionary.language.code === themeLanguageCode ? createThemedPool : createGlossedPool)(context),
	medium: ({dictionary}) =>
		dictionary
			.getEverydayAnswers()
			.filter(word => isMediumWord(word, dictionary))
			.map(createSecret),
	hard: ({dictionary}) =>
		dictionary
			.getAnswers()
			.filter(word => isHardWord(word, dictionary))
			.map(createSecret),
};

const poolCache = new WeakMap<Dictionary, Map<Level, Secret[]>>();

export function getWordPool(level: Level, context: GameContext): Secret[] {
	return poolCache
		.getOrInsertComputed(context.dictionary, () => new Map())
		.getOrInsertComputed(level, () => poolFactories[level](context));
}
