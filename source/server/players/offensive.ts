import type {Dictionary} from '../../dictionary/dictionary.ts';
import {foldLetters} from '../../utils/text.ts';

/** Offensive even as part of another word. */
const blockedSubstringPattern = /fuck|nigg[ae]|faggot|hitler|kkk/;
/** Real given names that the dictionary blocks because of a second meaning. */
const allowedNames = new Set(['butch', 'dong', 'guido', 'ho', 'hun', 'mick', 'nance', 'nancy', 'randy', 'willy']);
const letterByDigit: Record<string, string> = {0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's', 7: 't', 8: 'b', 9: 'g'};

/** The words in `name`, separate and concatenated, with digits as letters and with repeated letters collapsed. */
function getCandidateWords(name: string): string[] {
	const splitAtCapitals = foldLetters(name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'));
	const withoutDigits = splitAtCapitals.replace(/\d/g, digit => letterByDigit[digit] ?? digit);
	return [foldLetters(name), splitAtCapitals, withoutDigits]
		.map((text): string[] => text.match(/[a-z]+/g) ?? [])
		.flatMap(words => [...words, words.join('')])
		.flatMap(word => [word, word.replace(/(.)\1{2,}/g, '$1'), word.replace(/(.)\1{2,}/g, '$1$1')]);
}

/** A blocked word counts only alone or in a compound, so that names such as Hancock and Cassandra are accepted. */
export function isOffensive(name: string, dictionary: Dictionary): boolean {
	const isBlocked = (word: string): boolean => word !== '' && !allowedNames.has(word) && !dictionary.isOfferable(word);
	/** A blocked `part` of four or five letters counts only if `rest` is a common word. */
	const isBlockedPart = (part: string, rest: string): boolean =>
		part.length > 3 && isBlocked(part) && (part.length > 5 || (rest.length > 2 && dictionary.isCommon(rest)));
	const isBlockedCompound = (word: string): boolean =>
		!dictionary.has(word) &&
		[...word].some((_, index) => {
			const [prefix, suffix] = [word.slice(0, index), word.slice(index)];
			return isBlockedPart(prefix, suffix) || isBlockedPart(suffix, prefix);
		});
	return getCandidateWords(name).some(
		word => blockedSubstringPattern.test(word) || isBlocked(word) || isBlockedCompound(word),
	);
}
