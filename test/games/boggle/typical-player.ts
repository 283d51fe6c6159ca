import {createRandom} from '../../../source/engine/random.ts';
import {getVariant} from '../../../source/games/boggle/settings.ts';
import {solveBoard} from '../../../source/games/boggle/solver.ts';
import {dictionary} from '../../support/dictionary.ts';

/** The mean time to notice one given word of the minimum length. It doubles with each further letter. */
const meanNoticeMs = 200_000;
const typingMsPerLetter = 300;

/**
 * Plays a timed `round` from `startRound` to its end, as a player who knows only common words and finds about a dozen a
 * minute on Medium. Returns the outcomes.
 */
export function playAtHumanPace(round) {
	const {seed, config} = round.match.getRecord();
	const random = createRandom(`player ${seed}`);
	const drawExponential = () => -Math.log((1 + random.nextInt(1e6)) / 1e6);
	const variant = getVariant(config.options);
	const finds = solveBoard(round.getView().grid.board, variant, dictionary)
		.filter(({common}) => common)
		.map(({word}) => ({word, searchMs: drawExponential() * meanNoticeMs * 2 ** (word.length - variant.minWordLength)}))
		.sort((a, b) => a.searchMs - b.searchMs);
	let searchedMs = 0;
	for (const {word, searchMs} of finds) {
		round.clock.advance(Math.round(searchMs - searchedMs) + typingMsPerLetter * word.length);
		if (round.getOutcomes()) break;
		round.sendMove({type: 'word', word});
		searchedMs = searchMs;
	}
	return round.playToEnd(() => undefined);
}
