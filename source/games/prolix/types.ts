import type {MatchConfig} from '../../engine/rules.ts';
import type {TurnState} from '../shared/turns/turn-state.ts';

/** Stored format. `drawIndex` is the rack's index in the sequence of `rackSeed`, which includes rejected racks. */
export type Rack = {letters: string; bestWord: string; drawIndex: number};

/** Stored format. Later racks are drawn turn by turn, because each draw scans the dictionary. */
export type Puzzle = {rackSeed: string; firstRack: Rack};

export type Move = {type: 'word'; word: string} | {type: 'pass'};

/** Stored format. `word` is empty after a pass or a timeout. */
export type Action = {word: string; nextRack: Rack};

/** A finished turn. `bestWord` is the highest-scoring common word for `rack`. */
export type Play = {seat: number; rack: string; word: string; points: number; bestWord: string; bestPoints: number};

export type State = {
	config: MatchConfig;
	turns: TurnState;
	rackSeed: string;
	rack: Rack;
	plays: Play[];
	isStopped: boolean;
};

export type View = {turns: TurnState; rack: string; plays: Play[]; scores: number[]};
