import {formatNumber} from '../../utils/format.ts';

type Wedge = number | 'Bankrupt' | 'Lose a turn';

/** In their order around the wheel. Logged spins index this array, so its order is a stored format. */
export const wedges: readonly Wedge[] = [
	...([2500, 'Bankrupt', 600, 300, 700, 450, 900, 350, 'Lose a turn', 800, 500, 400] as const),
	...([1000, 'Bankrupt', 550, 300, 650, 500, 750, 400, 600, 350, 850, 500] as const),
];

/** The screen calls each phrase a round. In the code, a round is the whole game, as it is in the engine. */
export const maxPhraseCount = 3;
export const maxPhraseLength = 80;
export const fullVowelPrice = 250;
export const minPrize = 500;
export const timeoutSeconds = {move: 40, nextPhrase: 8};

export const formatDollars = (amount: number): string => `$${formatNumber(amount)}`;
