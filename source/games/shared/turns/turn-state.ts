import type {Level, MatchConfig, TimerConfig} from '../../../engine/rules.ts';

/** The turn order of a game in which one seat moves at a time. */
export type TurnState = {
	seat: number;
	/** Increases with every turn, which restarts the timer and clears the input. */
	turnIndex: number;
	/** Each seat's remaining lives or turns. A seat with 0 is skipped. */
	remaining: readonly number[];
	/** All seats are human players at one keyboard, so no message calls one of them "you". */
	isSharedKeyboard: boolean;
};

export function createTurnState({players, roundIndex, inRoom}: MatchConfig, countPerSeat: number): TurnState {
	return {
		seat: roundIndex % players.length,
		turnIndex: 0,
		remaining: players.map(() => countPerSeat),
		isSharedKeyboard: !inRoom && players.every(player => !player.isComputer),
	};
}

export function getRemainingSeats({remaining}: TurnState): number[] {
	return remaining.flatMap((count, seat) => (count > 0 ? [seat] : []));
}

export function startTurn(turns: TurnState, seat: number): TurnState {
	return {...turns, seat, turnIndex: turns.turnIndex + 1};
}

export function advanceTurn(turns: TurnState, previousSeat = turns.seat): TurnState {
	const seats = getRemainingSeats(turns);
	return startTurn(turns, seats.find(seat => seat > previousSeat) ?? seats[0] ?? previousSeat);
}

export function decrementRemaining(turns: TurnState, seat = turns.seat): TurnState {
	return {...turns, remaining: turns.remaining.with(seat, (turns.remaining[seat] ?? 0) - 1)};
}

/** Easy has no timer outside a room, where a slow turn delays no remote player. */
export function getTurnTimer(
	{turnIndex}: TurnState,
	secondsByLevel: Record<Level, number>,
	{level, inRoom}: MatchConfig,
): TimerConfig | undefined {
	return level === 'easy' && !inRoom ? undefined : {seconds: secondsByLevel[level], key: turnIndex};
}

/**
 * A ranking score per seat: more lives, or a later elimination, score higher. `losingSeats` has one entry per lost
 * life, oldest first.
 */
export function getSurvivalScores({remaining}: TurnState, losingSeats: readonly number[]): number[] {
	return remaining.map((lives, seat) => (lives > 0 ? losingSeats.length + lives : losingSeats.lastIndexOf(seat)));
}

const maxTimeoutsPerSeat = 2;

/** Whether one more timeout stops the round, because each of `seatCount` seats has had `maxTimeoutsPerSeat` in a row. */
export const isLastTimeout = (consecutiveTimeouts: number, seatCount: number): boolean =>
	consecutiveTimeouts + 1 >= seatCount * maxTimeoutsPerSeat;
