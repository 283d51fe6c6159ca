import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {createGameContext} from '../../../source/engine/round.ts';
import {getCatalog} from '../../../source/games/last-letter/catalog.ts';
import {normalizeLetters} from '../../../source/games/last-letter/spelling.ts';
import {variantsByCategory} from '../../../source/games/last-letter/variants.ts';
import {createTestEnvironment} from '../../support/environment.ts';

const context = createGameContext(createTestEnvironment(), {});
const findAnswer = (category, typed) => getCatalog(category, context).findAnswer(typed);
const findNearestText = (category, typed) => getCatalog(category, context).findNearMatches(typed)[0]?.text;

test.for([
	['countries', 'U.S.A.', 'United States'],
	['countries', 'cote d’ivoire', 'Ivory Coast'],
	['countries', ' The  NETHERLANDS ', 'Netherlands'],
	['countries', 'Trinidad & Tobago', 'Trinidad and Tobago'],
	['countries', 'st. lucia', 'Saint Lucia'],
	['states', 'newyork', 'New York'],
	['foods', 'cherries', 'cherry'],
	['foods', 'tomatoes', 'tomato'],
	['foods', 'fish n chips', 'fish and chips'],
	['foods', 'mushy pea', 'mushy peas'],
	['foods', 'grilled sardines', 'sardine'],
	['foods', 'leek soup', 'leek'],
	['foods', 'peach smoothies', 'peach'],
	['animals', 'lion cubs', 'lion'],
	['animals', 'spotted hyenas', 'spotted hyena'],
	['animals', 'field mice', 'field mouse'],
	['animals', 'red wolves', 'red wolf'],
	['animals', 'a baby elephant', 'elephant'],
])('in %s, "%s" is %s', ([category, typed, name]) => {
	expect(findAnswer(category, typed)?.name).toBe(name);
});

test.for([
	['countries', 'chads'],
	['foods', 'hummu'],
	['foods', 'table soup'],
	['animals', 'fried cat'],
	['animals', 'pink cow'],
	['animals', 'shark chick'],
	['foods', 'fried water'],
	['foods', 'cake soup'],
	['foods', 'tuna milkshake'],
])('in %s, "%s" is not an answer', ([category, typed]) => {
	expect(findAnswer(category, typed)).toBeUndefined();
});

test.for(['countries', 'states', 'foods', 'animals'])('every spelling of the %s finds its own answer', category => {
	const mismatches = context.builtInLists
		.getCategory(category)
		.flatMap(({name, aliases}) => [name, ...aliases].filter(text => findAnswer(category, text)?.name !== name));
	expect(mismatches).toEqual([]);
});

test.for(['countries', 'states', 'foods', 'animals'])(
	'the %s are offered under their first letter, with every well-known one',
	category => {
		for (const letter of 'abcdefghijklmnopqrstuvwxyz') {
			const catalog = getCatalog(category, context);
			const answers = catalog.getOfferableAnswers(letter);
			expect(answers.filter(({wellKnown}) => wellKnown)).toHaveLength(catalog.getWellKnownMembers(letter).length);
			expect(answers.filter(({letters}) => !letters.startsWith(letter))).toEqual([]);
		}
	},
);

test('case, spacing and punctuation never change what is found', () => {
	const names = fc.constantFrom(...context.builtInLists.getCategory('foods').map(({name}) => name));
	const addNoise = (name, noise) => name.toUpperCase().replaceAll(' ', noise) + noise;
	fc.assert(
		fc.property(
			names,
			fc.stringMatching(/^[ .,!-]{1,3}$/),
			(name, noise) => findAnswer('foods', addNoise(name, noise))?.name === name,
		),
		{seed: 1},
	);
});

test('a typo or an extra word matches approximately, but a short or a distant word does not', () => {
	expect(findNearestText('countries', 'Phillipines')).toBe('Philippines');
	expect(findNearestText('animals', 'lama')).toBe('llama');
	expect(findNearestText('animals', 'tigre')).toBe('tiger');
	expect(findNearestText('animals', 'cobra snake')).toBe('cobra');
	expect(findNearestText('animals', 'pink cow')).toBe('cow');
	expect(findNearestText('animals', 'cax')).toBeUndefined();
	expect(findNearestText('animals', 'typewriter')).toBeUndefined();
});

test('a partial name is completed only if it is unambiguous', () => {
	expect(findNearestText('countries', 'saudi')).toBe('Saudi Arabia');
	expect(findNearestText('states', 'north')).toBeUndefined();
});

test.for(['foods', 'animals'])('the variants of %s are all of listed answers', category => {
	const names = new Set(context.builtInLists.getCategory(category).map(({name}) => normalizeLetters(name)));
	expect(variantsByCategory[category].flatMap(({bases}) => bases).filter(name => !names.has(name))).toEqual([]);
});

test('an answer that is not offerable is accepted, but never offered or suggested', () => {
	const builtInLists = {getCategory: () => [{name: 'bitch', aliases: [], wellKnown: true}]};
	const catalog = getCatalog('animals', {...context, builtInLists});
	expect(catalog.findAnswer('bitch')).toBeDefined();
	expect([...catalog.getOfferableAnswers('b'), ...catalog.findNearMatches('bitck')]).toEqual([]);
});
