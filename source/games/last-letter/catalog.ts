import {distance} from 'fastest-levenshtein';
import type {Dictionary} from '../../dictionary/dictionary.ts';
import type {GameContext} from '../../engine/rules.ts';
import {foldLetters} from '../../utils/text.ts';
import type {CategoryMember, CategoryName} from '../../word-lists/built-in-lists.ts';
import {categories} from './categories.ts';
import {getInflections, normalizeLetters, splitWords} from './spelling.ts';
import type {Answer} from './types.ts';
import {variantsByCategory} from './variants.ts';

/** A name or an alias of a category member. */
export type Spelling = Answer & {wellKnown: boolean};

/** An index of one category's answers. */
export type Catalog = {
	wellKnownCount: number;
	/** Those that begin with `letter`. Unlike `getOfferableAnswers`, it does not load the dictionary. */
	getWellKnownMembers(letter: string): CategoryMember[];
	findAnswer(typedText: string): Spelling | undefined;
	/** The offerable spellings that differ from `typedText` by a typo or a word, the closest first. */
	findNearMatches(typedText: string): Spelling[];
	/** The offerable names, without aliases, that begin with `letter`. */
	getOfferableAnswers(letter: string): Spelling[];
};

const catalogCache = new WeakMap<readonly CategoryMember[], Catalog>();

/** An extra or a missing word is less likely than one typo and more likely than two. */
const wordMismatchCost = 1.5;

/** One typo in four to six letters, and two in more. */
const getMaxTypoCost = (letters: string): number => Math.min(2, Math.floor((letters.length - 1) / 3));

const collapseDoubleLetters = (letters: string): string => letters.replace(/(.)\1/g, '$1');

/** The edit distance, except that wrongly doubled letters cost 0.5 and a transposition costs 1. */
function getTypoCost(typed: string, expected: string): number {
	const editCount = distance(typed, expected);
	if (editCount <= 2 && collapseDoubleLetters(typed) === collapseDoubleLetters(expected)) return 0.5;
	return editCount === 2 && [...typed].sort().join() === [...expected].sort().join() ? 1 : editCount;
}

const getInitial = ({name}: CategoryMember): string => foldLetters(name.charAt(0));

function createSpelling({name, wellKnown}: CategoryMember, text = name): Spelling {
	return {text, letters: normalizeLetters(text), name, wellKnown};
}

/** Every name and alias by its `letters`. Of spellings with the same letters, the first is kept. */
function indexSpellings(members: readonly CategoryMember[]): Map<string, Spelling> {
	const spellingsByLetters = new Map<string, Spelling>();
	for (const member of members) {
		for (const text of [member.name, ...member.aliases]) {
			const spelling = createSpelling(member, text);
			spellingsByLetters.getOrInsert(spelling.letters, spelling);
		}
	}
	return spellingsByLetters;
}

function createCatalog(members: readonly CategoryMember[], category: CategoryName, dictionary: Dictionary): Catalog {
	const {hasPlurals} = categories[category];
	// Built for the first answer, because the first frame does not need it.
	let spellingsByLetters: Map<string, Spelling> | undefined;
	const getSpellings = (): Map<string, Spelling> => (spellingsByLetters ??= indexSpellings(members));
	const wellKnownMembers = members.filter(({wellKnown}) => wellKnown);
	const wellKnownByInitial = Map.groupBy(wellKnownMembers, getInitial);
	const offerableByInitial = new Map<string, Spelling[]>();
	const isOfferable = ({text}: Spelling): boolean => splitWords(text).every(dictionary.isOfferable);
	const getForms = (letters: string): string[] => [letters, ...(hasPlurals ? getInflections(letters) : [])];
	const findListed = (forms: string[]): Spelling | undefined =>
		forms.map(form => getSpellings().get(form)).find(Boolean);

	function getOfferableAnswers(letter: string): Spelling[] {
		return offerableByInitial.getOrInsertComputed(letter, () =>
			members
				.filter(member => getInitial(member) === letter)
				.map(member => createSpelling(member))
				.filter(isOfferable),
		);
	}

	function findVariantBase(letters: string): Spelling | undefined {
		for (const {bases, prefixes, suffixes} of variantsByCategory[category] ?? []) {
			const base = findListed([
				...prefixes.filter(prefix => letters.startsWith(prefix)).map(prefix => letters.slice(prefix.length)),
				...suffixes.filter(suffix => letters.endsWith(suffix)).map(suffix => letters.slice(0, -suffix.length)),
			]);
			if (base && bases.includes(normalizeLetters(base.name))) return base;
		}
		return undefined;
	}

	function findAnswer(typedText: string): Spelling | undefined {
		const letters = normalizeLetters(typedText);
		const exactMatch = getSpellings().get(letters);
		if (exactMatch) return exactMatch;
		const forms = getForms(letters);
		const match = findListed(forms) ?? forms.map(findVariantBase).find(Boolean);
		return match && {...match, text: splitWords(typedText).join(' '), letters};
	}

	function findNearMatches(typedText: string): Spelling[] {
		const letters = normalizeLetters(typedText);
		const forms = getForms(letters).filter(form => form.length <= letters.length);
		const words = splitWords(typedText);
		const spellings = [...getSpellings().values()];
		const typoMatches = spellings
			.map(spelling => ({spelling, cost: Math.min(...forms.map(form => getTypoCost(form, spelling.letters)))}))
			.filter(({cost}) => cost <= getMaxTypoCost(letters));
		const shorterMatches = words
			.flatMap((_, index) => [words.slice(0, -1 - index), words.slice(index + 1)])
			.flatMap(part => findListed(getForms(part.join(''))) ?? []);
		const completions = spellings.filter(({text}) => text.toLowerCase().startsWith(`${words.join(' ')} `));
		// "Saudi" has one completion, but completing an ambiguous prefix such as "yellow" would be a hint.
		const longerMatches = completions.every(({name}) => name === completions[0]?.name) ? completions : [];
		return [
			...typoMatches,
			...[...shorterMatches, ...longerMatches].map(spelling => ({spelling, cost: wordMismatchCost})),
		]
			.sort((a, b) => a.cost - b.cost || Number(b.spelling.wellKnown) - Number(a.spelling.wellKnown))
			.map(({spelling}) => spelling)
			.filter(isOfferable);
	}

	return {
		wellKnownCount: wellKnownMembers.length,
		getWellKnownMembers: letter => wellKnownByInitial.get(letter) ?? [],
		findAnswer,
		findNearMatches,
		getOfferableAnswers,
	};
}

export function getCatalog(category: CategoryName, {builtInLists, dictionary}: GameContext): Catalog {
	const members = builtInLists.getCategory(category);
	return catalogCache.getOrInsertComputed(members, () => createCatalog(members, category, dictionary));
}
