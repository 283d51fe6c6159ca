import type {Language} from '../dictionary/language.ts';
import type {ExternalStore} from '../utils/events.ts';
import type {Countdown} from './clock.ts';
import type {MoveResult, Outcome, Player, ViewerSeat} from './rules.ts';

/** What one client sees at one moment. */
export type MatchSnapshot<View = unknown> = {
	view: View;
	/** At a shared keyboard, the seat whose turn it is. */
	seat: ViewerSeat;
	players: readonly Player[];
	language: Language;
	activeSeats: readonly number[];
	countdown: Countdown | undefined;
	/** The time of the last log entry, which is the round's duration once it is over. */
	elapsedSeconds: number;
	/** Undefined until the round is over. A review gets undefined for a round that did not count. */
	outcomes: (Outcome | undefined)[] | undefined;
	/** The round was given up, or ended by a room's host. */
	isStopped: boolean;
};

/** A screen's handle on a match. It exposes views, never the state. */
export type MatchClient = ExternalStore<MatchSnapshot> & {sendMove(move: unknown): MoveResult};
