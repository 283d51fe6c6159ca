import type {Dictionary} from '../dictionary/dictionary.ts';
import type {Result} from '../utils/result.ts';
import type {BuiltInLists} from '../word-lists/built-in-lists.ts';
import type {ListEntry, WordList} from '../word-lists/word-list.ts';
import type {OptionValues} from './options.ts';
import type {Random} from './random.ts';

export const levels = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof levels)[number];

/** In a room, `keepsReport` marks the player who gets the round's report. */
export type Player = {name: string; isComputer?: boolean; keepsReport?: boolean};

export const getPlayerName = (players: readonly Player[], seat: number): string => players[seat]?.name ?? '';

/** The seat that a view is for, or undefined for a spectator. */
export type ViewerSeat = number | undefined;

export type Json = string | number | boolean | null | readonly Json[] | {readonly [key: string]: Json | undefined};

/** The part of a round's config that the rules read. It is JSON. */
export type MatchConfig = {
	level: Level;
	options: OptionValues;
	/** One per seat at the start of the round. In a room the host has seat 0. */
	players: readonly Player[];
	inRoom: boolean;
	/** The round is public, and players join while it runs. It implies `inRoom`. */
	inArena?: true;
	/** The number of earlier rounds in this series, which rotates the starting seat. */
	roundIndex: number;
};

/** The services that rules read. Their data can change between releases, so no state holds them. */
export type GameContext = {dictionary: Dictionary; builtInLists: BuiltInLists};

/** `random` is seeded from the round's seed and the log's length, so a rejected move does not advance it. */
export type MoveContext = GameContext & {random: Random};

/** A word that the player has spelled or missed before. `language` is the code of its first round's. */
export type StudyWord = ListEntry & {language: string; isDue: boolean};

/** The FSRS state of a word. `stability` is in days. */
type WordMemory = {stability: number; difficulty: number};

/** `previous` is undefined for a word's first review, and `elapsedDays` counts from the previous one. */
export type WordScheduler = (
	previous: WordMemory | undefined,
	review: {isMissed: boolean; elapsedDays: number; level: Level},
) => {memory: WordMemory; intervalDays: number};

export type PuzzleContext = GameContext & {
	random: Random;
	/** The player's list, filtered to the entries that the game accepts. It is never empty. */
	list?: WordList;
	/** Secrets of earlier rounds, least recent first. */
	usedSecrets: readonly string[];
	/** For a game with `schedulesWords`, in order of due date. Undefined in a room and for a fixed seed. */
	studyWords?: readonly StudyWord[];
	/** For a daily puzzle. `createRandom` gives the same sequence on every day, so `dayNumber` indexes one permutation. */
	daily?: {dayNumber: number; createRandom(): Random};
};

export type MoveErrorCode =
	| 'round-over'
	| 'paused'
	| 'timeout'
	/** Another process has continued the same saved round. */
	| 'conflict'
	/** The sender is a spectator, or it is another seat's turn. */
	| 'inactive-seat'
	/** The move does not exist in this phase, or its resource, such as a hint, is exhausted. */
	| 'unavailable'
	| 'invalid-input'
	| 'invalid-length'
	| 'unknown-word'
	| 'duplicate'
	| 'rule-violation';

export type MoveResult<Value = void> = Result<Value, MoveErrorCode>;

/** A word or a phrase that a player attempted. `text` and `clue` are as its list has them. */
export type WordOutcome = {
	text: string;
	clue?: string;
	isMissed: boolean;
	/** Missed only because the round ended first. */
	isUnfinished?: true;
};

export type Outcome = {
	/** Undefined where a round is only scored. */
	won?: boolean;
	score?: number;
	usedHint?: boolean;
	/** One of the names in the game's `score.ranks`. */
	rank?: string;
	/** At most three, the best first. */
	bestWords?: {word: string; points: number}[];
	/** The secrets that this seat attempted, in order. One that a player typed is private, and is left out. */
	words?: WordOutcome[];
	/** A short line without spoilers, for the daily puzzle. The rows of a grid may follow it. */
	shareText?: string;
};

/** The timer restarts whenever `key` changes. */
export type TimerConfig = {seconds: number; key: number};

/** `addedSeconds` may be negative. `frozenSeconds` stops the timer, and `isRestart` refills it. */
export type TimerChange = {addedSeconds?: number; frozenSeconds?: number; isRestart?: boolean};

/** `delayMs` counts from the seat's previous move, or from the start of the round. */
export type BotPlan<Move = unknown> = {move: Move; delayMs: number};

/**
 * A `Move` is what a player asks for. An `Action` is an accepted move, with every dictionary lookup and random draw
 * resolved. Only actions are logged, and `applyAction` takes no context and cannot fail, so a log replays to the same
 * state after the dictionary or the player's list has changed. `Puzzle` and `Action` are stored formats; `State` is not.
 */
export type Rules<
	Puzzle extends Json = Json,
	State = unknown,
	Move = unknown,
	Action extends Json = Json,
	View = unknown,
> = {
	createPuzzle(config: MatchConfig, context: PuzzleContext): Puzzle;
	/** `context` may only supply derived data, such as a board's words, that no logged action depends on. */
	createState(puzzle: Puzzle, config: MatchConfig, context: GameContext): State;
	/** One seat in a turn-based game, several in a race, and none once the round is over. */
	getActiveSeats(state: State): number[];
	/** Called only for an active `seat`. A rejected move costs nothing. */
	resolveMove(state: State, seat: number, move: Move, context: MoveContext): MoveResult<Action>;
	applyAction(state: State, seat: number, action: Action): State;
	/** Gives `player` the next seat. Defined if players can join a running round. */
	applyJoin?(state: State, player: Player): State;
	/** Ends the round early. */
	applyStop(state: State): State;
	/** Contains no secret before the round is over. */
	getPlayerView(state: State, seat: ViewerSeat, context: GameContext): View;
	/** One per seat, once the round is over. A seat that only set the puzzle has none. */
	getOutcomes(state: State, elapsedSeconds: number): (Outcome | undefined)[];
	getTimer?(state: State): TimerConfig | undefined;
	/** The effect of a move's `action` on the running timer. `state` is the one before the move. */
	getTimerChange?(state: State, seat: number, action: Action): TimerChange | undefined;
	/** The action for the first active seat when the timer expires or that seat is away. Without one, the round stops. */
	resolveTimeout?(state: State, context: MoveContext): Action | undefined;
	/** The secrets that came from `drawSecrets`, which later rounds avoid. */
	getSecrets?(state: State): string[];
	/** Reschedules each of `Outcome.words`, for a game with `schedulesWords`. It is here to load only with that game. */
	scheduleWord?: WordScheduler;
	/** A bot gets only its `view`, so it cannot cheat. */
	chooseBotMove?(view: View, config: MatchConfig, context: MoveContext): Move;
	/**
	 * Replaces `chooseBotMove` in a race, where each bot has its own pace. It is called after every log entry, with a
	 * `random` that changes only when this seat moves. Undefined means that the bot waits.
	 */
	planBotMove?(view: View, config: MatchConfig, context: MoveContext): BotPlan<Move> | undefined;
};
