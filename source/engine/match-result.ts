import {getRoundPlayers, type LogEntry, type RoundRecord, type RoundState} from './round.ts';
import type {RoundSave} from './round-save.ts';
import type {Outcome, Rules} from './rules.ts';

/** Nobody types more than a word every `minMoveIntervalMs`, but for `spareMoveCount` words. */
const minMoveIntervalMs = 400;
const spareMoveCount = 2;
/** This many more arrive together if they were typed while the connection stalled. */
const stalledMoveCount = 3;

export type MatchResult = {
	outcomes: (Outcome | undefined)[];
	secrets: string[];
	elapsedSeconds: number;
	/** The type of the last log entry. */
	cause: LogEntry['type'];
	/** Stopped before any human player had moved. */
	isUnplayed: boolean;
	/** The round had a countdown, and was paused, resumed or pasted into. */
	isInterrupted: boolean;
};

export const getElapsedSeconds = ({timeMs}: RoundState): number => Math.round(timeMs / 1000);

/** Whether `moves` came faster than they could have been typed, so were pasted without paste brackets. */
function hasMoveBurst(moves: readonly LogEntry[]): boolean {
	let typedAtMs = 0;
	return moves.some(({timeMs}) => {
		// The earliest time at which this move can have been typed.
		typedAtMs = Math.max(typedAtMs, timeMs - stalledMoveCount * minMoveIntervalMs) + minMoveIntervalMs;
		return typedAtMs > timeMs + spareMoveCount * minMoveIntervalMs;
	});
}

/** Undefined until the round is over. `current` is the fold of `record.log`. */
export function createMatchResult(
	rules: Rules,
	record: RoundRecord,
	current: RoundState,
	save: RoundSave | undefined,
): MatchResult | undefined {
	const cause = record.log.at(-1)?.type;
	if (!cause || rules.getActiveSeats(current.state).length > 0) return undefined;
	const players = getRoundPlayers(record);
	const humanMoves = record.log.filter(entry => entry.type === 'move' && !players[entry.seat]?.isComputer);
	const elapsedSeconds = getElapsedSeconds(current);
	return {
		outcomes: rules.getOutcomes(current.state, elapsedSeconds),
		secrets: rules.getSecrets?.(current.state) ?? [],
		elapsedSeconds,
		cause,
		isUnplayed: cause === 'stop' && humanMoves.length === 0,
		isInterrupted: Boolean(save && current.timer && (save.getInterruptions().length > 0 || hasMoveBurst(humanMoves))),
	};
}
