import type {MatchConfig} from '../../engine/rules.ts';
import type {TurnState} from '../shared/turns/turn-state.ts';

/** Stored format. Ghost has no random setup. */
export type Puzzle = null;

export type Move =
	/** `targetWord` is the word that the bot would name if it were challenged. */
	| {type: 'letter'; letter: string; targetWord?: string}
	| {type: 'word'; word: string}
	| {type: 'challenge' | 'concede' | 'continue'};

/** Stored format. */
export type Action =
	| {type: 'letter'; letter: string; completesWord: boolean; targetWord?: string}
	| {type: 'word'; word: string}
	| {type: 'challenge' | 'concede' | 'continue' | 'timeout'};

/** One lost life. Players know the play up to a loss as a round. */
export type Loss = {
	seat: number;
	cause: 'completed' | 'challenged' | 'conceded' | 'timeout';
	letters: string;
	/** The word that was completed or named. */
	word?: string;
	targetWord?: string;
};

type PublicState = {
	turns: TurnState;
	/** `naming` follows a challenge, and `result` shows the last loss. */
	phase: 'adding' | 'naming' | 'result';
	letters: string;
	lastLetterSeat: number;
	challengerSeat: number;
	losses: Loss[];
};

export type State = PublicState & {
	config: MatchConfig;
	openingSeat: number;
	/** The `targetWord` of each letter that a bot has added to `letters`. */
	targets: {seat: number; word: string}[];
	isStopped: boolean;
};

export type View = PublicState & {
	/** Only in a bot's view, and only its own. */
	targetWord?: string;
	/** The letters that would complete a rare word. Empty on Hard and in a room. */
	warningLetters: string[];
	/** In the `result` phase, the definition of the last loss's word. */
	definition?: string;
};
