import {getVariant} from '../../../source/games/boggle/settings.ts';
import {solveBoard} from '../../../source/games/boggle/solver.ts';
import {getTimerRule} from '../../../source/games/boggle/timers.ts';

/** The tiles of the board row by row, with every second row reversed, so that each prefix can be traced. */
function getTraceableText({board, hasQu}) {
	const size = Math.sqrt(board.length);
	const rows = Array.from({length: size}, (_, row) => [...board.slice(row * size, (row + 1) * size)]);
	const text = rows.flatMap((letters, row) => (row % 2 ? letters.reverse() : letters)).join('');
	return hasQu ? text.replaceAll('q', 'qu') : text;
}

/** Submits five words and the wrong words that count, and waits for the timeout. With no clock, it plays to the end. */
export function chooseMove({grid, foundWords, wrongWords, counter}, {options, dictionary, random}) {
	const {limit, getWrongWordChange} = getTimerRule(options.timer);
	if (foundWords.length >= 5 && (limit || getWrongWordChange) && wrongWords.length < 3)
		return {type: 'word', word: getTraceableText(grid).slice(0, 10 + wrongWords.length)};
	if (foundWords.length >= 5 && !counter) return undefined;
	const found = new Set(foundWords.map(({word}) => word));
	const words = solveBoard(grid.board, getVariant(options), dictionary).filter(({word}) => !found.has(word));
	return {type: 'word', word: random.pick(words).word};
}

export const invalidMoves = ['', ' ', 'a', 'ÉTÉ', '\x1b[2J', 'z'.repeat(500)].map(word => ({type: 'word', word}));

export const skippedChoices = {'min-length': ['3', '4', '5']};
