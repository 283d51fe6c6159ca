import type {ChoiceOption} from '../../engine/options.ts';
import type {CategoryName} from '../../word-lists/built-in-lists.ts';

type Category = {singular: string; plural: string; hasPlurals: boolean};

export const categories: Record<CategoryName, Category> = {
	animals: {singular: 'an animal', plural: 'animals', hasPlurals: true},
	foods: {singular: 'a food', plural: 'foods', hasPlurals: true},
	countries: {singular: 'a country', plural: 'countries', hasPlurals: false},
	states: {singular: 'a US state', plural: 'US states', hasPlurals: false},
};

export const parseCategory = (name: string | undefined): CategoryName =>
	name === 'foods' || name === 'countries' || name === 'states' ? name : 'animals';

export const categoryOption: ChoiceOption = {
	kind: 'choice',
	name: 'category',
	label: 'Category',
	help: 'What to name',
	choices: [
		{value: 'animals', label: 'Animals', hint: 'Beasts, birds, fish and insects, and breeds too.'},
		{value: 'foods', label: 'Foods', hint: 'Ingredients, dishes, snacks and sweets.'},
		{value: 'countries', label: 'Countries', hint: 'Countries and territories, by any usual name.'},
		{value: 'states', label: 'US states', hint: 'Only fifty, so letters soon run out.'},
	],
	hasOwnRecords: true,
};
