import {getCatalog} from '../../../source/games/last-letter/catalog.ts';
import {filterUnused} from '../../../source/games/last-letter/chain.ts';

/** Considers each well-known answer with probability 1/3 per turn. */
export function chooseMove({category, letter, chain}, context) {
	const known = filterUnused(getCatalog(category, context).getOfferableAnswers(letter), chain).filter(
		({wellKnown}) => wellKnown,
	);
	const recalled = known.filter(() => context.random.nextBoolean(1 / 3));
	return recalled.length > 0 ? {type: 'answer', text: context.random.pick(recalled).text} : {type: 'pass'};
}

export const invalidMoves = ['', ' ', '12', '猫', 'qqqqqq', '\x1b[2J', 'z'.repeat(500)].map(text => ({
	type: 'answer',
	text,
}));
