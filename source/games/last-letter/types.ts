import type {MatchConfig} from '../../engine/rules.ts';
import type {CategoryName} from '../../word-lists/built-in-lists.ts';
import type {TurnState} from '../shared/turns/turn-state.ts';

/** Stored format. */
export type Puzzle = {firstLetter: string};

/** Stored format. `text` is displayed, `letters` is its normalized form, and `name` is the same for all its aliases. */
export type Answer = {text: string; letters: string; name: string};

/** Stored format. `text` is the answer that `typedText` nearly matches. */
type Suggestion = {typedText: string; text: string};

/** Stored format. */
export type TurnResult = {type: 'answer'; answer: Answer} | {type: 'pass' | 'timeout'};

export type Move = {type: 'answer'; text: string} | {type: 'pass'};

/** Stored format. `nextLetter` is empty once every answer is used. A suggestion does not end the turn. */
export type Action = (TurnResult & {nextLetter: string}) | {type: 'suggestion'; suggestion: Suggestion};

/** A finished turn. `letter` is the first letter that it required. */
export type ChainEntry = TurnResult & {seat: number; letter: string};

type PublicState = {
	category: CategoryName;
	turns: TurnState;
	/** The first letter that the next answer requires. Empty once every answer is used. */
	letter: string;
	chain: ChainEntry[];
};

export type State = PublicState & {config: MatchConfig; suggestion?: Suggestion; isStopped: boolean};

export type View = PublicState & {
	scores: number[];
	/** Only in the active seat's view. */
	suggestion?: Suggestion;
	/** Once the round is over. `unusedAnswers` has a sample for each entry of `chain`. */
	reveal?: {isStopped: boolean; unusedAnswers: string[][]};
};
