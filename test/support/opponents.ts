import {startRound} from './round.ts';

/**
 * Plays `roundCount` seeded rounds against the computer, with `chooseMove` in seat 0. `roundIndex` alternates who
 * starts. In a race, where timing matters, `playRound(round)` plays instead. Returns the finished rounds.
 */
export function simulateRounds({game, rules, chooseMove, playRound, options = {}}, level: string, roundCount: number) {
	return Array.from({length: roundCount}, (_, roundIndex) => {
		const round = startRound(game, {rules}, {level, options, seed: `opponents ${roundIndex}`, round: roundIndex});
		if (playRound) playRound(round);
		else round.playToEnd(chooseMove);
		return round;
	});
}

/** The share of `rounds` that seat 0 won. A draw counts as half a win. */
export function getWinRate(rounds) {
	const scores = rounds.map(round => {
		const [hasWon, ...otherWins] = round.getOutcomes().map(({won}) => Boolean(won));
		return hasWon === otherWins.includes(true) ? 0.5 : Number(hasWon);
	});
	return scores.reduce((sum, score) => sum + score, 0) / rounds.length;
}
