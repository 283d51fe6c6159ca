import {foldLetters, isPrintableAscii} from '../../utils/text.ts';

export const placeholder = '…';
/** A shorter answer is a prefix of many unrelated words. */
const minPrefixLength = 4;
const minSingularLength = 3;

/** Pairs of a singular ending and its plural. */
const pluralEndings = [
	['', 's'],
	['s', 'ses'],
	['x', 'xes'],
	['z', 'zes'],
	['z', 'zzes'],
	['h', 'hes'],
	['o', 'oes'],
	['y', 'ies'],
	['f', 'ves'],
	['fe', 'ves'],
] as const;

type Word = {folded: string; start: number; end: number};

function splitWords(text: string): Word[] {
	// The Unicode pattern takes several milliseconds to compile.
	const wordPattern = isPrintableAscii(text) ? /[a-z]+|\d+/gi : /[\p{L}\p{M}]+|\p{N}+/gu;
	return [...text.matchAll(wordPattern)].map(({0: word, index}) => ({
		folded: foldLetters(word).replaceAll('ß', 'ss').replaceAll('æ', 'ae').replaceAll('œ', 'oe'),
		start: index,
		end: index + word.length,
	}));
}

function isPluralForm(word: string, singular: string): boolean {
	return pluralEndings.some(
		([ending, pluralEnding]) =>
			singular.endsWith(ending) && word === singular.slice(0, singular.length - ending.length) + pluralEnding,
	);
}

/** The text to show after the placeholder if `word` is a form of `answerWord`, and otherwise undefined. */
function matchWord(word: string, answerWord: string): string | undefined {
	if (word === answerWord || (word.length >= minSingularLength && isPluralForm(answerWord, word))) return '';
	// The real ending would reveal the answer's last letter.
	if (answerWord.length > 1 && isPluralForm(word, answerWord)) return 's';
	const isPrefix = answerWord.length >= minPrefixLength && word.startsWith(answerWord);
	return isPrefix ? word.slice(answerWord.length) : undefined;
}

function redactWords(clue: string, answerWords: string[], trailingPunctuation: string): string {
	const words = splitWords(clue);
	let redacted = '';
	let offset = 0;
	for (const [index, {start}] of words.entries()) {
		const lastWord = words[index + answerWords.length - 1];
		if (start < offset || !lastWord) continue;
		const suffixes = answerWords.map((answerWord, step) => matchWord(words[index + step]?.folded ?? '', answerWord));
		if (suffixes.includes(undefined)) continue;
		redacted += clue.slice(offset, start) + placeholder + suffixes.at(-1);
		offset = lastWord.end + (clue.startsWith(trailingPunctuation, lastWord.end) ? trailingPunctuation.length : 0);
	}
	return redacted + clue.slice(offset);
}

/**
 * Replaces `answer` in a clue or a category, because a teacher's clue is often a sentence that uses the word. Letter
 * case, accents, regular plurals and the punctuation between words make no difference.
 */
export function redactClue(clue: string | undefined, answer: string): string | undefined {
	if (!clue) return clue;
	const words = splitWords(answer);
	const answerWords = words.map(({folded}) => folded);
	const trailingPunctuation = answer.slice(words.at(-1)?.end);
	const redacted = redactWords(clue, answerWords, trailingPunctuation);
	// "ice cream" is also written "icecream".
	return words.length > 1 ? redactWords(redacted, [answerWords.join('')], trailingPunctuation) : redacted;
}
