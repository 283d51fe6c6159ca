import {foldLetters} from '../../utils/text.ts';

const articles = ['the', 'a', 'an'];

const pluralRules: [plural: RegExp, singular: string][] = [
	[/s$/, ''],
	[/(?<=[sxzho])es$/, ''],
	[/ies$/, 'y'],
	[/ves$/, 'f'],
	[/ves$/, 'fe'],
	[/(?<=[ml])ice$/, 'ouse'],
	[/geese$/, 'goose'],
	[/oxen$/, 'ox'],
	[/(?<=p|tam)i$/, 'us'],
];

/** The words of `text`, without case, accents, punctuation or a leading article. */
export function splitWords(text: string): string[] {
	const words =
		foldLetters(text)
			.replaceAll('&', ' and ')
			.replace(/['’]/g, '')
			.match(/[a-z]+/g) ?? [];
	return words
		.slice(Number(articles.includes(words[0] ?? '') && words.length > 1))
		.map(word => (word === 'n' ? 'and' : word));
}

/** The form in which answers are compared and chained. */
export const normalizeLetters = (text: string): string => splitWords(text).join('');

/** The possible singulars of `letters`, and its plural, because some answers are listed only as "chips" is. */
export function getInflections(letters: string): string[] {
	const singulars = pluralRules
		.filter(([plural]) => plural.test(letters))
		.map(([plural, suffix]) => letters.replace(plural, suffix));
	// Hummus and bass are not the plural forms of hummu and bas.
	return /[su]$/.test(letters) ? singulars : [...singulars, `${letters}s`];
}
