import {boggle} from '../../../source/games/boggle/index.ts';
import {gameModule} from '../../../source/games/boggle/module.ts';
import {startRound} from '../../support/round.ts';

/** Starts a round on a fixed board, unless `options` has another. */
export function startBoggle(options = {}, settings = {}) {
	const round = startRound(boggle, gameModule, {options: {board: 'plntieaodsrcmguh', ...options}, ...settings});
	return {...round, submitWord: (word: string, seat = 0) => round.sendMove({type: 'word', word}, seat)};
}
